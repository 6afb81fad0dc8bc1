"""Forecasts how many more initial states or tasks would halve the width of a run's intervals.

Each forecast puts the variation that the run showed into the interval's own formula, at a larger size. It is only as
good as that estimate of the variation, so it is rough for a run of few tasks.
"""

import bisect
import math
from collections.abc import Callable
from typing import TypedDict

import numpy as np

from vlajax.stats.intervals import Interval, wilson
from vlajax.stats.student import student_975
from vlajax.stats.these_tasks import Sample, interval_of

_MOST_GROWTH = 100
_OnTheseTasks = Callable[[float], Interval]
"""Gives the interval for these tasks only, from a run with so many times the initial states."""
_OverTasks = Callable[[int, float, float], Interval]
"""Gives the interval over tasks, from the number of tasks, the variance of their means, and the run's growth."""


class Precision(TypedDict):
    """The widths of a figure's two intervals, and the size of run that would halve each.

    States are counted per task. A size is None if there is no interval, or if 100 times the run would not halve it.
    """

    tasks: int
    states: int
    width_these_tasks: float
    states_to_halve_these_tasks: int | None
    width: float | None
    tasks_to_halve: int | None
    states_to_halve: int | None
    least_width: float | None  # Over tasks, with unlimited states. None unless every task has two states or more.


def _width(interval: Interval) -> float:
    return interval[1] - interval[0]


def _size_to_halve(width_at: Callable[[int], float], size: int) -> int | None:
    sizes, wanted = range(size + 1, _MOST_GROWTH * size + 1), width_at(size) / 2
    index = bisect.bisect_left(sizes, True, key=lambda larger: width_at(larger) <= wanted)
    return sizes[index] if index < len(sizes) else None


def _forecast(sample: Sample, these_tasks: _OnTheseTasks, over_tasks: _OverTasks | None) -> Precision:
    counts = np.bincount(sample.task)
    tasks, states = len(counts), round(float(counts.mean()))
    found = Precision(
        tasks=tasks,
        states=states,
        width_these_tasks=_width(these_tasks(1)),
        states_to_halve_these_tasks=_size_to_halve(lambda more: _width(these_tasks(more / states)), states),
        width=None,
        tasks_to_halve=None,
        states_to_halve=None,
        least_width=None,
    )
    if over_tasks is None or tasks < 2:
        return found
    # The tasks' means vary because the tasks differ and because each has few states. More states shrink the latter.
    spread = float(np.var(sample.task_means(), ddof=1))
    noise = min(spread, tasks * sample.variance())

    def with_more_states(growth: float) -> float:
        return _width(over_tasks(tasks, spread - noise + noise / growth, growth))

    found["width"] = with_more_states(1)
    found["tasks_to_halve"] = _size_to_halve(lambda more: _width(over_tasks(more, spread, more / tasks)), tasks)
    if counts.min() > 1:
        found["states_to_halve"] = _size_to_halve(lambda more: with_more_states(more / states), states)
        found["least_width"] = with_more_states(1e12)
    return found


def of_rate(successes: Sample) -> Precision:
    """Forecasts a success rate's intervals, which are `wilson` and `rate_over_tasks`."""
    rate, trials = min(1.0, successes.mean()), float(1 / np.sum(successes.weights**2))

    def these_tasks(growth: float) -> Interval:
        return wilson(rate, trials * growth)

    def over_tasks(tasks: int, spread: float, growth: float) -> Interval:
        centre = (tasks * rate + 1) / (tasks + 2)
        squares = (tasks - 1) * spread + tasks * (rate - centre) ** 2 + centre**2 + (1 - centre) ** 2
        half, (low, high) = student_975(tasks - 1) * math.sqrt(squares / (tasks + 1) / (tasks + 2)), these_tasks(growth)
        return max(0.0, min(centre - half, low)), min(1.0, max(centre + half, high))

    return _forecast(successes, these_tasks, over_tasks)


def of_change(changes: Sample) -> Precision:
    """Forecasts a paired change's intervals, which are `paired_interval` and `change_over_tasks`."""
    change, variance, size = changes.mean(), changes.variance(), changes.size()

    def these_tasks(growth: float) -> Interval:
        return interval_of(change, variance / growth, size * growth)

    def over_tasks(tasks: int, spread: float, _growth: float) -> Interval:
        half = student_975(tasks - 1) * math.sqrt(spread / tasks)
        return max(-1.0, change - half), min(1.0, change + half)

    return _forecast(changes, these_tasks, over_tasks if np.ptp(changes.task_means()) >= 1e-12 else None)
