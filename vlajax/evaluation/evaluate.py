"""What `vlajax eval` does."""

import contextlib
import functools
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from vlajax.chat.server import KEY_VARIABLE, Server
from vlajax.errors import VlajaxError, log
from vlajax.evaluation import records, replay
from vlajax.evaluation.analysis.results import SuiteResults, join
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.executors import Cluster, here, machine_for
from vlajax.evaluation.plan import Study
from vlajax.evaluation.planning import prepare_study
from vlajax.evaluation.report import clips
from vlajax.evaluation.report.outputs import write_outputs
from vlajax.evaluation.report.problems import causes, lost_records
from vlajax.evaluation.rollouts import CURE_FOR_LOSSES
from vlajax.evaluation.runner import Runner, measure_gate_rates
from vlajax.evaluation.shards import Shard
from vlajax.interventions.bank import Bank
from vlajax.methods.base import NONE
from vlajax.methods.tuned import Tuning
from vlajax.policies.base import Policy
from vlajax.progress import progress
from vlajax.store import timing
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore, StoredRun
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite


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
    ray: str | None = None,
    ray_replicas: int | None = None,
    instructions_language: str | None = None,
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
        ray: The address of a Ray cluster to run on: `HOST:PORT` or `auto`. The policy must then be given by name.
        ray_replicas: How many copies of the policy run there, each with `workers` simulators; by default, one for
            each GPU, or else for each node.
        instructions_language: The language of `instructions`, for a file that names none.

    Raises:
        VlajaxError: For bad input, and if every episode, or a long row of them, is lost to infrastructure errors.
            The report of what there is has then been written.
    """
    part = None if shard is None else Shard.parse(shard)
    resources = Resources(batch_size, workers, timeout)
    design: dict[str, Any] = {
        "policy": policy,
        "config": config,
        "languages": languages,
        "methods": methods,
        "bank": bank,
        "instructions": instructions,
        "instructions_language": instructions_language,
        "tasks": tasks,
        "episodes": episodes,
        "replicates": replicates,
        "seed": seed,
        "sensitivity_episodes": sensitivity_episodes,
        "translator": translator_at(translator_url, translator_model, api_key_env),
        "tuned": tuned,
        "paraphrases": paraphrases,
        "hotspots": hotspots,
    }
    cluster = Cluster.checked(ray, ray_replicas, design)
    study = prepare_study(**design, suite=load_suite(suite))
    with RunStore(Path(out)) as store:
        return run_study(study, store, resources, animations=animations, shard=part, cluster=cluster)


def run_study(
    study: Study,
    store: RunStore,
    resources: Resources,
    *,
    animations: bool = True,
    shard: Shard | None = None,
    cluster: Cluster | None = None,
) -> Run:
    """Runs the episodes that the store lacks, and writes the report."""
    renderer = {} if cluster else {"renderer": study.suite.renderer()}
    study = study.translated(store.stored())
    settings, _, remaining = plan_of(study, store, shard)
    begin = functools.partial(store.begin, records.KIND, settings, study.about())
    watch, replicas = timing.Stopwatch(), {}
    if not cluster:
        begin(machine_for(study) | renderer)
    if remaining and cluster:
        with _reporting_losses(store), cluster.runner(study, resources, begin) as teams:
            _run_episodes(study, remaining, teams, store, watch)
            replicas = {"replicas": list(teams.seconds.values())}
    elif remaining:
        with _reporting_losses(store), here(study, resources, watch) as runner:
            _run_episodes(study, remaining, runner, store, watch)
    with watch.phase("report"):
        results = join([StoredRun.open(store.path)])
        if animations:
            _film(study, results[0], store.path, resources)
        run = write_outputs(results, store.path)
    if remaining:
        timing.add_try(store.path, {"episodes": len(remaining), "seconds": watch.seconds(), **replicas})
    if not results[0].counted():
        lost = lost_records(results[0])
        raise VlajaxError(
            f"Every episode of {store.path} was lost to an infrastructure error, so it has no result. {causes(lost)}\n"
            f"{CURE_FOR_LOSSES}"
        )
    return run


@contextlib.contextmanager
def _reporting_losses(store: RunStore) -> Iterator[None]:
    """Writes the report of a run that lost episodes and then gave up, before the error goes on to the caller."""
    try:
        yield
    except VlajaxError:
        # A report that cannot be written must not hide why the run stopped.
        with contextlib.suppress(VlajaxError):
            if lost_records((results := join([StoredRun.open(store.path)]))[0]):
                write_outputs(results, store.path)
        raise


def translator_at(url: str | None, model: str | None, key_variable: str) -> Server | None:
    """The server for `translate`, if one is named."""
    if url and model:
        return Server(url=url, model=model, key_variable=key_variable)
    if url or model:
        raise VlajaxError("--translator-url and --translator-model go together. Give both.")
    return None


def plan_of(study: Study, store: RunStore, shard: Shard | None) -> tuple[dict[str, Any], list[Episode], list[Episode]]:
    """The run's settings, its episodes, and those of them that have no result in the store."""
    # A shard keeps the whole study's settings, from which a report knows what the other shards owe.
    settings = study.settings() | ({"shard": str(shard)} if shard else {})
    plan = shard.episodes(settings) if shard else planned(settings)
    stored = store.check(records.KIND, settings)
    held = records.latest_records(stored) if stored else {}
    remaining = [episode for episode in plan if not records.counts(held.get(episode))]
    if held:
        log.info("Resuming %s: %d of %d episodes are done.", store.path, len(plan) - len(remaining), len(plan))
    return settings, plan, remaining


def _run_episodes(
    study: Study, episodes: list[Episode], runner: Runner, store: RunStore, watch: timing.Stopwatch
) -> None:
    with watch.phase("validation"):
        rates = measure_gate_rates(runner, study.lineup().validation_plan(episodes), progress)
    with progress("Episodes", len(episodes)) as advance:
        for ended in runner.records(episodes, rates):
            with watch.phase("records"):
                store.append(ended)
            advance(len(ended))


def _film(study: Study, results: SuiteResults, folder: Path, resources: Resources) -> None:
    counted = results.counted()
    shown = clips.choose(counted, results.methods)
    if all(clips.path_of(folder, episode).is_file() for episode in shown):
        return
    log.info("Replaying one episode for each animation.")
    films = replay.film([records.whole(counted[each]) for each in shown], study.suite, study.seed, resources)
    length = max(counted[episode]["steps"] for episode in shown) + 1
    frame_ms = 1000 * study.policy.spec.actions_per_query // study.suite.sim_steps_per_second
    for episode, frames in zip(shown, films, strict=True):
        if frames is None:
            log.warning("%s did not replay as recorded, so it has no animation.", episode)
        else:
            clips.save(clips.path_of(folder, episode), frames, counted[episode], length=length, frame_ms=frame_ms)
