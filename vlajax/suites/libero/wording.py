"""Picks the instruction of a task that is not stock, and finds the stock task that it rewords."""

import functools
from pathlib import Path
from typing import NamedTuple

from vlajax.languages.bundled import Task
from vlajax.suites.libero import install
from vlajax.suites.libero.bddl import Problem, read_problem
from vlajax.suites.libero.suite import MAX_SIM_STEPS, english_of


class _StockTask(NamedTuple):
    name: str
    english: str
    problem: Problem


@functools.cache
def _stock_tasks(folder: Path) -> list[_StockTask]:
    return [_StockTask(path.stem, english_of(path.stem), read_problem(path)) for path in sorted(folder.glob("*.bddl"))]


def _all_stock_tasks() -> list[_StockTask]:
    return [task for suite in MAX_SIM_STEPS for task in _stock_tasks(install.packaged_folders(suite).problems)]


def _stock_instruction(problem: Problem) -> str | None:
    """The instruction of the stock task with the same goal, if that also has the same words or is in this scene."""
    same_goal = [task for task in _all_stock_tasks() if set(task.problem.goal) == set(problem.goal)]
    same_words = {task.english for task in same_goal if problem.language in (task.english, task.problem.language)}
    same_scene = {
        task.english
        for task in same_goal
        if task.problem.things.items() <= problem.things.items() and problem.agrees_on(problem.goal, task.problem)
    }
    found = same_words or same_scene
    return found.pop() if len(found) == 1 else None


def own_task(index: int, name: str, problem: Problem) -> Task:
    """A task whose instruction is the one in its file."""
    stock = _stock_instruction(problem)
    return Task(index, name, problem.language, reworded_from=None if stock == problem.language else stock)


def registered_task(index: int, name: str, problem: Problem) -> Task:
    """As `own_task`, but a copy of a stock file that keeps its name and its `:language` keeps its instruction.

    Policies are trained on a stock task's name, which often differs from its `:language`. A suite that only moves or
    recolours the objects would otherwise test another wording too.
    """
    if any((task.name, task.problem.language) == (name, problem.language) for task in _all_stock_tasks()):
        return Task(index, name, english_of(name))
    return own_task(index, name, problem)
