"""Picks the instruction of a task that is not stock, and finds the stock task that it rewords."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vlajax.languages import bundled
from vlajax.languages.bundled import Task
from vlajax.suites.libero import install
from vlajax.suites.libero.bddl import Problem, read_problem
from vlajax.suites.libero.suite import MAX_SIM_STEPS, english_of


class _StockTask(NamedTuple):
    suite: str
    name: str
    english: str
    problem: Problem

    def is_worded(self, language: str) -> bool:
        return language in (self.english, self.problem.language)


@functools.cache
def _read_suite(suite: str, folder: Path) -> list[_StockTask]:
    """LIBERO-plus keeps thousands of its own files among the stock ones."""
    names = {task.name for task in bundled.tasks(suite)} if suite in bundled.SUITES else None
    paths = [path for path in sorted(folder.glob("*.bddl")) if names is None or path.stem in names]
    return [_StockTask(suite, path.stem, english_of(path.stem), read_problem(path)) for path in paths]


def _stock_tasks() -> list[_StockTask]:
    return [task for suite in MAX_SIM_STEPS for task in _read_suite(suite, install.packaged_folders(suite).problems)]


def _stock_instruction(problem: Problem, stock: Sequence[_StockTask]) -> str | None:
    """The instruction of the stock task with the same goal, if that also has the same words or is in this scene.

    Few policies are trained on `libero_90`, so its instructions are no better known than the task's own.
    """
    same_goal = [task for task in stock if task.suite in bundled.SUITES and set(task.problem.goal) == set(problem.goal)]
    same_words = {task.english for task in same_goal if task.is_worded(problem.language)}
    same_scene = {
        task.english
        for task in same_goal
        if task.problem.things.items() <= problem.things.items() and problem.agrees_on(problem.goal, task.problem)
    }
    found = same_words or same_scene
    return found.pop() if len(found) == 1 else None


def _gist(problem: Problem) -> set[tuple[str, ...]]:
    """A goal with each thing reduced to its noun, so that a yellow cabinet is as good as a wooden one."""

    def noun(name: str) -> str:
        if (region := problem.regions.get(name)) is None:
            return problem.things.get(name, name).rpartition("_")[2]
        return "surface" if region.ranges else name.removeprefix(region.target)

    return {(predicate, *map(noun, names)) for predicate, *names in problem.goal}


class Wording(NamedTuple):
    """How a task relates to the stock ones.

    Attributes:
        task: The task, with its instruction.
        original: As in `TaskFiles`.
        doubtful: Whether it has a stock task's words and another goal, so that the words may be left over.
    """

    task: Task
    original: Problem | None
    doubtful: bool


def word_tasks(names: Sequence[str], problems: Sequence[Problem], *, keep_stock_names: bool) -> list[Wording]:
    """Gives each task the instruction under its `:language`.

    Args:
        names: The tasks' names.
        problems: What their files say.
        keep_stock_names: Whether a file with a stock file's name and `:language` gets the stock instruction. That comes
            from the name and often differs, so a suite that only moves objects would test another wording too.
    """
    stock, wordings = _stock_tasks(), []
    for index, (name, problem) in enumerate(zip(names, problems, strict=True)):
        same_words = [task for task in stock if task.is_worded(problem.language)]
        copied = next((task for task in same_words if task.name == name), None)
        if copied and keep_stock_names:
            task = Task(index, name, copied.english)
        else:
            known = _stock_instruction(problem, stock)
            task = Task(index, name, problem.language, reworded_from=None if known == problem.language else known)
        original = copied.problem if copied and problem.renaming(copied.problem) else None
        doubtful = bool(same_words) and _gist(problem) not in [_gist(task.problem) for task in same_words]
        wordings.append(Wording(task, original, doubtful))
    return wordings
