"""`vlajax eval`: runs a plan's episodes into a folder, and then reports on them."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, log
from vlajax.evaluation import records, verdicts
from vlajax.evaluation.analysis.results import SuiteResults, join
from vlajax.evaluation.assignments import Backlog, assign, backlog_of
from vlajax.evaluation.cluster.connection import check_cluster
from vlajax.evaluation.cluster.launch import cluster_runner
from vlajax.evaluation.duplicates import Duplicates
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.pilots import run_pilots
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.replay import save_clips
from vlajax.evaluation.report.problems import causes, lost_records
from vlajax.evaluation.reuse import Reuse, rounds_alike
from vlajax.evaluation.rollouts import CURE_FOR_LOSSES, sensors_for
from vlajax.evaluation.runner import Runner, local_runner, machine_for
from vlajax.evaluation.writer import RunWriter
from vlajax.options import takes
from vlajax.progress import progress, waiting
from vlajax.store import timing
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore, StoredRun
from vlajax.suites.own.gymnasium_env import NEVER_JUDGED
from vlajax.suites.own.seeding import UNREPEATED
from vlajax.suites.own.suite import OwnSuite

_EPISODES_BEFORE_WARNING = 10
Report = Callable[[Sequence[SuiteResults], Path], object]


@takes(EvalOptions)
def evaluate(options: EvalOptions) -> Run:
    """Rolls a policy out in each language under each method, and writes the report. The same call resumes.

    It is `run_episodes` followed by `write_report`. A call with more episodes, replicates, tasks, languages or methods
    extends the run that `out` holds.

    Raises:
        VlajaxError: For bad input, and if every episode, or a long row of them, is lost to infrastructure errors.
            The report of what there is has then been written.

    >>> run = vlajax.evaluate("mini", languages="en,th", tasks=[0], episodes=2, animations=False, out="run")
    >>> [(cell["language"], cell["episodes"]) for cell in run.summary["cells"]]
    [('en', 2), ('th', 2)]
    """
    from vlajax.evaluation.report.outputs import write_outputs  # It loads Matplotlib, which `run_episodes` never needs.

    return Run(_run(options, write_outputs))


@takes(EvalOptions)
def run_episodes(options: EvalOptions) -> Path:
    """Runs and stores the episodes of `evaluate`, and writes no report. The same call resumes.

    Returns:
        The run's folder, for `write_report`.

    >>> folder = vlajax.run_episodes("mini", languages="en", tasks=[0], episodes=2, animations=False, out="episodes")
    >>> vlajax.write_report(folder).episodes.num_rows
    2
    """
    return _run(options, lambda results, folder: None)


def _run(options: EvalOptions, report: Report) -> Path:
    """Holds the folder's lock until `report` has returned."""
    check_cluster(options, options.policy)
    plan = make_plan(options)
    with RunStore(Path(options.out)) as store:
        with waiting("Trying the renderer"):
            here = {} if options.ray else machine_for(plan.policy) | {"renderer": plan.suite.renderer()}
        plan = plan.translated(store.stored())
        backlog = backlog_of(plan, store)
        may_lack_verdicts = isinstance(plan.suite, OwnSuite)
        if may_lack_verdicts and verdicts.mark_as_lost(store):  # The run was interrupted before it could do this.
            backlog = backlog_of(plan, store)
        left, jobs = backlog.left, plan.jobs()
        about = _checked_about(plan, left, stored := store.stored())
        writer = RunWriter(store, plan, about, backlog.done)
        elsewhere = not rounds_alike([here, *stored.environments]) if stored else False
        reuse = Reuse(Duplicates(plan.arms, jobs, seeds_repeat=not about.get("unpaired")), backlog.done, elsewhere)
        watch, replicas = timing.Stopwatch(), {}
        try:
            if not options.ray:
                writer.begin(here)
            if left and options.ray:
                with cluster_runner(plan, options.ray, writer.begin) as cluster:
                    _run_into(writer, plan, backlog, reuse, cluster, watch)
                    replicas = {"replicas": list(cluster.seconds.values())}
            elif left:
                with local_runner(plan.policy, plan.suite, jobs, plan.resources, watch) as runner:
                    _run_into(writer, plan, backlog, reuse, runner, watch)
        except VlajaxError:
            # A run that gave up over lost episodes gets a report, but one that fails must not hide why the run stopped.
            with contextlib.suppress(VlajaxError):
                if lost_records((results := join([StoredRun.open(store.path)]))[0]):
                    report(results, store.path)
            raise
        writer.extend()
        if may_lack_verdicts:
            verdicts.mark_as_lost(store)
        with watch.phase("report"):
            results = join([StoredRun.open(store.path)])
            if options.animations:
                with waiting("Replaying an episode for the animations"):
                    save_clips(plan, results[0], store.path)
            report(results, store.path)
        if left:
            timing.add_try(store.path, {"episodes": len(left), "seconds": watch.seconds(), **replicas})
    if not results[0].counted():
        raise VlajaxError(
            f"Every episode of {store.path} was lost to an infrastructure error, so it has no result. "
            f"{causes(lost_records(results[0]))}\n{CURE_FOR_LOSSES}"
        )
    return store.path


def _checked_about(plan: Plan, left: Sequence[Episode], stored: records.RobotRun | None) -> records.RunAbout:
    """Tries the tasks that are still to be run, and adds what is wrong with them to the run's description."""
    about, sensors = plan.about(), sensors_for(plan.policy, plan.suite)
    tasks = sorted({episode.task for episode in left})
    with waiting("Trying the simulator"):
        found = plan.suite.check(int(plan.options.seed), tasks, sensors, plan.resources) if tasks else []
    if warnings := list(dict.fromkeys([*(stored.about.get("warnings", []) if stored else []), *found])):
        about["warnings"] = warnings
    if any(warning.startswith(UNREPEATED) for warning in warnings):
        about["unpaired"], about["deterministic"] = True, False  # No episode can stand as its own second replicate.
    return about


def _run_into(
    writer: RunWriter, plan: Plan, backlog: Backlog, reuse: Reuse, runner: Runner, watch: timing.Stopwatch
) -> None:
    if any(arm.method._pilot() for arm in plan.arms.values()):
        writer.extend()  # Stored pilots must be of the stored settings.
    with watch.phase("validation"):
        piloted = run_pilots(plan, backlog.left, runner, writer.store.path)
    first: list[records.EpisodeRecord] = []
    with progress("Episodes", len(backlog.left)) as advance:
        for ended in reuse.run(runner, assign(plan, backlog.of_unfinished_starts(), piloted)):
            with watch.phase("records"):
                writer.append([result.record for result in ended])
            advance(sum(result.episode not in backlog.done for result in ended))
            if len(first) < _EPISODES_BEFORE_WARNING:
                first += [result.record for result in ended if "reused_from" not in result.record]
                if len(first) >= _EPISODES_BEFORE_WARNING and verdicts.without_verdict(first):
                    log.warning("%s. If that holds for the whole run, it will have no result.", NEVER_JUDGED)
