"""What `vlajax eval --dry-run` does."""

import dataclasses
import time
from pathlib import Path
from typing import Any, NamedTuple

from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.evaluate import plan_of, translator_at
from vlajax.evaluation.executors import here
from vlajax.evaluation.plan import Study
from vlajax.evaluation.planning import prepare_study
from vlajax.evaluation.runner import measure_gate_rates
from vlajax.evaluation.shards import Shard
from vlajax.progress import progress
from vlajax.store.runs import RunStore
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite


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
    """Checks `evaluate`'s arguments, and times a few episodes on this machine. It only reads `out`."""
    part = None if shard is None else Shard.parse(shard)
    translator = translator_at(translator_url, translator_model, api_key_env)
    study = prepare_study(policy, suite=load_suite(suite), translator=translator, **design)
    store = RunStore(out)
    study = study.translated(store.stored())
    _, plan, left = plan_of(study, store, part)
    if not left:
        return Estimate(len(plan), 0, 0, 0.0)
    timed, seconds = _time_sample(study, left, resources)
    return Estimate(len(plan), len(left), timed, seconds * len(left) / timed)


def _time_sample(study: Study, left: list[Episode], resources: Resources) -> tuple[int, float]:
    """The sample is of one task, and runs twice, so that loading and compiling do not count for every episode."""
    own = [episode for episode in left if episode.task == left[0].task]
    with here(dataclasses.replace(study, sensitivity_episodes=0), resources, Stopwatch()) as runner:
        count = min(len(own), max(runner.simulators.capacity, 2 * len(study.methods)))
        sample = [own[(2 * index + 1) * len(own) // (2 * count)] for index in range(count)]
        rates = measure_gate_rates(runner, runner.lineup.validation_plan(sample), progress)

        def run(label: str) -> float:
            start = time.perf_counter()
            with progress(label, count) as advance:
                for ended in runner.records(sample, rates):
                    if lost := next((each for each in ended if each["error"]), None):
                        raise VlajaxError(f"A trial episode broke off: {lost['error']}.\nTry vlajax doctor.")
                    advance(len(ended))
            return time.perf_counter() - start

        run("Warming up")
        return count, run("Timing")
