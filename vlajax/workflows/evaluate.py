"""What `vlajax eval` does."""

import contextlib
import dataclasses
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from vlajax.alignment.bank import Bank
from vlajax.alignment.methods import NONE
from vlajax.alignment.tuning import Tuning
from vlajax.chat.server import KEY_VARIABLE, Server
from vlajax.evaluation import records, replay
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.rollouts import Job, Rollout, roll_out, sensors_for
from vlajax.evaluation.shards import Shard
from vlajax.files.errors import VlajaxError, log
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import is_foreign
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Policy
from vlajax.report import clips
from vlajax.report.results import SuiteResults, join
from vlajax.runs import timing
from vlajax.runs.journal import Record
from vlajax.runs.store import RunStore, StoredRun
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite
from vlajax.workflows import environment
from vlajax.workflows.preparation import prepare_study
from vlajax.workflows.progress import progress
from vlajax.workflows.reports import Run, write_outputs
from vlajax.workflows.study import Study


def evaluate(
    policy: Policy | str,
    *,
    out: str | os.PathLike[str],
    suite: str = "tabletop",
    config: Any = None,
    languages: str | Iterable[str] | None = None,
    methods: str | Sequence[str] = NONE,
    bank: Bank | str | os.PathLike[str] | None = None,
    instructions: str | os.PathLike[str] | None = None,
    tasks: str | Iterable[int] | None = None,
    episodes: int | None = None,
    replicates: int = 1,
    seed: int = 0,
    sensitivity_episodes: int = 1,
    animations: bool = True,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
    translator_url: str | None = None,
    translator_model: str | None = None,
    api_key_env: str = KEY_VARIABLE,
    tuned: Tuning | str | os.PathLike[str] | None = None,
    paraphrases: str | os.PathLike[str] | None = None,
    hotspots: bool = False,
    shard: str | None = None,
) -> Run:
    """Rolls a policy out in each language under each method, and writes the report. The same call resumes.

    Args:
        policy: A policy, or its name.
        out: The run's folder.
        suite: The suite to roll out.
        config: For `pi05:PATH`, its openpi config, as `load_policy` takes it.
        languages: By default, the ten bundled ones, or English and those of `instructions`. The controls `empty`,
            `wrong-task` and `paraphrase` are given like languages.
        methods: Names with any settings, such as `["none", "stepwise[alpha=0.5]"]`.
        bank: The policy's bank or its folder, for the methods that use hidden states.
        instructions: A file of your own instructions.
        tasks: The tasks' indices; by default, all.
        episodes: How many initial states for each task; by default, LIBERO's 50, or 10 on the tabletop.
        replicates: How often each initial state is run, with other noise.
        seed: Draws the resets and the noise.
        sensitivity_episodes: How many English episodes of each task get r measured at every step.
        animations: Whether to replay one episode for the report's animations.
        batch_size: The most observations that the policy gets at once.
        workers: How many simulator processes to use; by default, one for each core.
        timeout: The seconds after which a simulator counts as hung.
        translator_url: For `translate`, an OpenAI-compatible server.
        translator_model: The model's name there.
        api_key_env: The environment variable that holds its API key.
        tuned: What `tune` chose, or its folder. It gives the bank and the methods' settings; beside `bank`, it gives
            only those of labels such as `stepwise[tuned]`.
        paraphrases: A file of English paraphrases, in place of the bundled ones.
        hotspots: Whether the steps that get r also get each other language's shift of the hidden state.
        shard: `"I/N"` runs only part I of N, from 0. Give each its own `out`, and join them with `write_report`.
    """
    part = None if shard is None else Shard.parse(shard)
    translator = translator_at(translator_url, translator_model, api_key_env)
    resources = Resources(batch_size, workers, timeout)
    study = prepare_study(
        policy,
        suite=load_suite(suite),
        config=config,
        languages=languages,
        methods=methods,
        bank=bank,
        instructions=instructions,
        tasks=tasks,
        episodes=episodes,
        replicates=replicates,
        seed=seed,
        sensitivity_episodes=sensitivity_episodes,
        translator=translator,
        tuned=tuned,
        paraphrases=paraphrases,
        hotspots=hotspots,
    )
    with RunStore(Path(out)) as store:
        return run_study(study, store, resources, animations=animations, shard=part)


def run_study(
    study: Study, store: RunStore, resources: Resources, *, animations: bool = True, shard: Shard | None = None
) -> Run:
    """Runs the episodes that the store lacks, and writes the report."""
    machine = environment.describe() | {"dtype": study.policy.spec.dtype, "renderer": study.suite.renderer()}
    study = study.translated(store.stored())
    settings, watch = settings_of(study, shard), timing.Stopwatch()
    plan = shard.episodes(settings) if shard else planned(settings)
    stored = store.begin(records.KIND, settings, study.about(), machine)
    if remaining := remaining_episodes(plan, stored):
        _run_episodes(study, remaining, store, resources, watch)
    with watch.phase("report"):
        results = join([stored])
        if animations:
            _film(study, results[0], store.path, resources)
        run = write_outputs(results, store.path)
    if remaining:
        timing.add_try(store.path, {"episodes": len(remaining), "seconds": watch.seconds()})
    return run


def translator_at(url: str | None, model: str | None, key_variable: str) -> Server | None:
    """The server for `translate`, if one is named."""
    if url and model:
        return Server(url=url, model=model, key_variable=key_variable)
    if url or model:
        raise VlajaxError("--translator-url and --translator-model go together. Give both.")
    return None


def settings_of(study: Study, shard: Shard | None) -> dict[str, Any]:
    """A shard keeps the whole study's settings, from which a report knows what the other shards owe."""
    return study.settings() | ({"shard": str(shard)} if shard else {})


def remaining_episodes(plan: list[Episode], stored: StoredRun) -> list[Episode]:
    """Those that have no result yet."""
    held = records.latest_records(stored)
    remaining = [episode for episode in plan if not records.counts(held.get(episode))]
    if held:
        log.info("Resuming %s: %d of %d episodes are done.", stored.path, len(plan) - len(remaining), len(plan))
    return remaining


def _run_episodes(
    study: Study, episodes: list[Episode], store: RunStore, resources: Resources, watch: timing.Stopwatch
) -> None:
    lineup, first_method = study.lineup(), next(iter(study.methods))
    measurable = study.policy if isinstance(study.policy, AlignablePolicy) else None

    def job(episode: Episode) -> Job:
        comparable = (episode.language, episode.method, episode.replicate) == (ENGLISH, first_method, 0)
        keep = bool(measurable) and comparable and episode.init_state < study.sensitivity_episodes
        return dataclasses.replace(lineup.job(episode), keep_observations=keep)

    def record(rollout: Rollout) -> Record:
        rows = study.instructions if study.hotspots and rollout.observations else ()
        task = rollout.job.episode.task
        others = {row.language: row.instruction for row in rows if row.task == task and is_foreign(row.language)}
        found = lineup.retrieval(rollout)
        return records.to_record(rollout, measurable, others) | found

    with contextlib.closing(study.suite.simulators(sensors_for(study.policy, study.suite), resources)) as simulators:
        with watch.phase("validation"):
            lineup.measure_gate_rates(episodes, simulators, resources.batch_size, progress)
        with progress("Episodes", len(episodes)) as advance:
            for ended in roll_out(map(job, episodes), simulators, resources.batch_size, watch):
                with watch.phase("records"):
                    store.append(map(record, ended))
                advance(len(ended))


def _film(study: Study, results: SuiteResults, folder: Path, resources: Resources) -> None:
    counted = results.counted()
    shown = clips.choose(counted, results.methods)
    if all(clips.path_of(folder, episode).is_file() for episode in shown):
        return
    log.info("Replaying one episode for each animation.")
    films = replay.film([counted[episode] for episode in shown], study.suite, study.seed, resources)
    length = max(counted[episode]["steps"] for episode in shown) + 1
    frame_ms = 1000 * study.policy.spec.actions_per_query // study.suite.sim_steps_per_second
    for episode, frames in zip(shown, films, strict=True):
        if frames is None:
            log.warning("%s did not replay as recorded, so it has no animation.", episode)
        else:
            clips.save(clips.path_of(folder, episode), frames, counted[episode], length=length, frame_ms=frame_ms)
