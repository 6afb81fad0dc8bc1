"""The steps of a policy's English episodes, for the studies of the contrast."""

from collections.abc import Iterator

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.runner import Result, local_runner, run_all
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.stats.paired import Means, paired
from vlajax.suites.seeds import Purpose


def english_episodes(plan: Plan, purpose: Purpose) -> Iterator[Result]:
    """Yields each episode with its observations and noise, on the initial states of a purpose."""
    assignments = [
        Assignment(Episode(plan.suite.name, task, index, 0, ENGLISH, NONE), purpose, keep_steps=True)
        for task in plan.tasks
        for index in range(plan.episodes)
    ]
    with local_runner(plan.policy, plan.suite, plan.jobs(), plan.resources) as runner:
        yield from run_all(runner, "English episodes", assignments)


def over_tasks(by_task: Means, form: str, scale: float = 1, *, with_p: bool = False) -> str:
    """Writes the mean of the tasks' figures with its 95% interval, and the sign-flip test's p if asked."""
    if (effect := paired(by_task, most=2)) is None:
        return "–"
    text = f"{scale * effect['difference']:{form}}"
    if effect["interval"]:
        text += " [{:{form}}, {:{form}}]".format(*(scale * end for end in effect["interval"]), form=form)
    return f"{text}, {effect['p_value']:.2g}" if with_p and effect["p_value"] else text
