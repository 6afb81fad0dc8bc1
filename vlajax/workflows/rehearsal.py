"""What `vlajax eval --dry-run` does."""

import contextlib
import time
from pathlib import Path
from typing import Any, NamedTuple

from vlajax.evaluation import records
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.rollouts import roll_out, sensors_for
from vlajax.evaluation.shards import Shard
from vlajax.files.errors import VlajaxError
from vlajax.runs.store import RunStore
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite
from vlajax.workflows.evaluate import remaining_episodes, settings_of, translator_at
from vlajax.workflows.preparation import prepare_study
from vlajax.workflows.progress import progress
from vlajax.workflows.study import Study


class Estimate(NamedTuple):
    """How many episodes a run has and lacks, and the seconds that those would take, judged by `timed` of them."""

    episodes: int
    left: int
    timed: int
    seconds: float


def rehearse(
    policy: str,
    *,
    out: Path,
    suite: str,
    shard: str | None,
    resources: Resources,
    translator_url: str | None,
    translator_model: str | None,
    api_key_env: str,
    **design: Any,
) -> Estimate:
    """Makes the checks that `evaluate` makes, with its arguments, and times a few episodes. It leaves `out` alone."""
    part = None if shard is None else Shard.parse(shard)
    translator = translator_at(translator_url, translator_model, api_key_env)
    study = prepare_study(policy, suite=load_suite(suite), translator=translator, **design)
    store = RunStore(out)
    stored = store.stored()
    study = study.translated(stored)
    settings = settings_of(study, part)
    store.check(records.KIND, settings)
    plan = part.episodes(settings) if part else planned(settings)
    left = remaining_episodes(plan, stored) if stored else plan
    if not left:
        return Estimate(len(plan), 0, 0, 0.0)
    timed, seconds = _time_sample(study, left, resources)
    return Estimate(len(plan), len(left), timed, seconds * len(left) / timed)


def _time_sample(study: Study, left: list[Episode], resources: Resources) -> tuple[int, float]:
    """The sample is of one task, and runs twice, so that loading and compiling do not count for every episode."""
    lineup, own = study.lineup(), [episode for episode in left if episode.task == left[0].task]
    with contextlib.closing(study.suite.simulators(sensors_for(study.policy, study.suite), resources)) as simulators:
        count = min(len(own), max(simulators.capacity, 2 * len(study.methods)))
        sample = [own[(2 * index + 1) * len(own) // (2 * count)] for index in range(count)]
        lineup.measure_gate_rates(sample, simulators, resources.batch_size, progress)

        def run(label: str) -> float:
            start = time.perf_counter()
            with progress(label, count) as advance:
                for ended in roll_out(map(lineup.job, sample), simulators, resources.batch_size):
                    if lost := next((each for each in ended if each.outcome.error), None):
                        raise VlajaxError(f"A trial episode broke off: {lost.outcome.error}.\nTry vlajax doctor.")
                    advance(len(ended))
            return time.perf_counter() - start

        run("Warming up")
        return count, run("Timing")
