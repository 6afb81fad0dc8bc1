"""`vlajax eval --dry-run`: checks the options, and estimates how long the run would take."""

import time
from pathlib import Path
from typing import NamedTuple

from vlajax.errors import VlajaxError
from vlajax.evaluation.assignments import assign, backlog_of, episodes_to_run
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.pilots import run_pilots
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.runner import local_runner, run_with_progress
from vlajax.store.runs import RunStore


class Estimate(NamedTuple):
    """How many episodes a run has and how many are left, and the seconds for those, judged from `timed` of them.

    `reused` of those that are left repeat another episode, and so take no time.
    """

    episodes: int
    left: int
    timed: int = 0
    seconds: float = 0.0
    reused: int = 0


def estimate(options: EvalOptions) -> Estimate:
    """Times a few episodes of one task on this machine, and writes nothing.

    They run twice, and the second time counts, so that loading and compiling are not charged to every episode.
    """
    store = RunStore(Path(options.out))
    plan = make_plan(options).translated(store.stored())
    backlog, jobs = backlog_of(plan, store), plan.jobs()
    total, left = len(backlog.episodes), len(backlog.left)
    if not left or not (to_run := episodes_to_run(plan, backlog, jobs)):
        return Estimate(total, left, reused=left)
    of_task = [episode for episode in to_run if episode.task == to_run[0].task]
    with local_runner(plan.policy, plan.suite, jobs, plan.resources) as runner:
        count = min(len(of_task), max(runner.simulators.capacity, 2 * len(plan.arms)))
        sample = [of_task[(2 * index + 1) * len(of_task) // (2 * count)] for index in range(count)]
        piloted = run_pilots(plan, sample, runner)
        assignments = [assignment._replace(measure=False) for assignment in assign(plan, sample, piloted)]
        for title in ("Warming up", "Timing"):
            start = time.perf_counter()
            for ended in run_with_progress(runner, title, assignments, count):
                if errors := [result.record["error"] for result in ended if result.record["error"]]:
                    raise VlajaxError(f"A trial episode broke off: {errors[0]}.\nTry vlajax doctor.")
        return Estimate(total, left, count, (time.perf_counter() - start) * len(to_run) / count, left - len(to_run))
