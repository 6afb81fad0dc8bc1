"""What `vlajax eval` does."""

import contextlib
import functools
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from vlajax.alignment.bank import Bank
from vlajax.alignment.methods import NONE
from vlajax.chat.server import KEY_VARIABLE, Server
from vlajax.evaluation import records, replay
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.rollouts import Job, roll_out, sensors_for
from vlajax.files.errors import VlajaxError, log
from vlajax.languages.bundled import ENGLISH
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Policy
from vlajax.report import clips
from vlajax.report.results import SuiteResults, join
from vlajax.runs.store import RunStore, StoredRun
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite
from vlajax.workflows import environment
from vlajax.workflows.progress import progress
from vlajax.workflows.reports import Run, write_outputs
from vlajax.workflows.study import Study, prepare_study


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
) -> Run:
    """Rolls a policy out in each language under each method, and writes the report. The same call resumes.

    Args:
        policy: A policy, or its name.
        out: The run's folder.
        suite: The suite to roll out.
        config: For `pi05:PATH`, its openpi config, as `load_policy` takes it.
        languages: By default, the ten bundled ones, or English and those of `instructions`.
        methods: Names with any settings, such as `["none", "stepwise[alpha=0.5]"]`.
        bank: The policy's bank or its folder, for `stepwise` and `average-shift`.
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
    """
    translator = None
    if translator_url or translator_model:
        if not (translator_url and translator_model):
            raise VlajaxError("--translator-url and --translator-model go together. Give both.")
        translator = Server(url=translator_url, model=translator_model, key_variable=api_key_env)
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
    )
    with RunStore(Path(out)) as store:
        return run_study(study, store, resources, animations=animations)


def run_study(study: Study, store: RunStore, resources: Resources, *, animations: bool = True) -> Run:
    """Runs the episodes that the store lacks, and writes the report."""
    machine = environment.describe() | {"dtype": study.policy.spec.dtype, "renderer": study.suite.renderer()}
    study = study.translated(StoredRun.open(store.path) if store.started else None)
    stored = store.begin(records.KIND, study.settings(), study.about(), machine)
    if remaining := _remaining(study, stored):
        _run_episodes(study, remaining, store, resources)
    results = join([stored])
    if animations:
        _film(study, results[0], store.path, resources)
    return write_outputs(results, store.path)


def _remaining(study: Study, stored: StoredRun) -> list[Episode]:
    plan, held = planned(study.settings()), records.latest_records(stored)
    remaining = [episode for episode in plan if not records.counts(held.get(episode))]
    if held:
        log.info("Resuming %s: %d of %d episodes are done.", stored.path, len(plan) - len(remaining), len(plan))
    return remaining


def _run_episodes(study: Study, episodes: list[Episode], store: RunStore, resources: Resources) -> None:
    prompts = {(row.task, row.language): row.instruction for row in study.instructions}
    policies = {label: functools.cache(method.policies(study.materials)) for label, method in study.methods.items()}
    measurable = study.policy if isinstance(study.policy, AlignablePolicy) else None
    first_method = next(iter(study.methods))

    def job(episode: Episode) -> Job:
        comparable = (episode.language, episode.method, episode.replicate) == (ENGLISH, first_method, 0)
        return Job(
            episode=episode,
            start=episode.start(study.suite, study.seed),
            noise_seed=episode.noise_seed(study.seed),
            prompt=study.methods[episode.method].prompt(
                prompts[episode.task, episode.language], episode.language, study.materials
            ),
            policy=policies[episode.method](episode.language),
            keep_observations=bool(measurable) and comparable and episode.init_state < study.sensitivity_episodes,
        )

    with (
        contextlib.closing(study.suite.simulators(sensors_for(study.policy, study.suite), resources)) as simulators,
        progress("Episodes", len(episodes)) as advance,
    ):
        for ended in roll_out(map(job, episodes), simulators, resources.batch_size):
            store.append(records.to_record(rollout, measurable) for rollout in ended)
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
