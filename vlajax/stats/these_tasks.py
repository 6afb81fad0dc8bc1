"""95% intervals of a change on the tasks that were run, with the initial state as the unit of independence.

The tasks are taken as fixed, so only the variation between the initial states of one task counts. Episodes that share
an initial state, such as its languages and replicates, are one observation.
"""

import collections
import math
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, TypeVar

import numpy as np
from jaxtyping import Float, Int

from vlajax.stats.intervals import Interval
from vlajax.stats.student import student_975

Key = TypeVar("Key", bound=Hashable)


class Sample(NamedTuple):
    """Values grouped by initial state. `by_state` makes one.

    Attributes:
        task: Each state's task, numbered from 0.
        means: The mean of each state's values.
        weights: Each state's weight in the mean of the tasks' means. The weights add up to 1.
    """

    task: Int[np.ndarray, " state"]
    means: Float[np.ndarray, " state"]
    weights: Float[np.ndarray, " state"]

    def mean(self) -> float:
        """Returns the mean of the tasks' means."""
        return float(self.weights @ self.means)

    def task_means(self) -> Float[np.ndarray, " task"]:
        """Returns the mean of each task's values."""
        return np.bincount(self.task, self.weights * self.means) / np.bincount(self.task, self.weights)

    def variance(self) -> float:
        """Estimates how much `mean` would vary if the same tasks were run again from new initial states.

        A task with a single state cannot show its own variation. It is measured from the mean of all tasks instead,
        which errs on the large side.
        """
        states, task_means = np.bincount(self.task)[self.task], self.task_means()
        centre = np.where(states > 1, task_means[self.task], self.mean())
        among = np.where(states > 1, states, len(task_means))
        return float(np.sum((self.weights * (self.means - centre)) ** 2 * among / np.maximum(among - 1, 1)))

    def size(self) -> float:
        """Returns the number of states, or a smaller number if a few of them carry most of the weight."""
        return float(np.sum(self.weights**2) / np.sum(self.weights**3))


def by_state(values: Mapping[Key, float], place: Callable[[Key], tuple[Hashable, Hashable]]) -> Sample:
    """Groups at least one value by `place(key)`, which gives the key's task and its initial state within that task."""
    groups = collections.defaultdict(list)
    for key, value in values.items():
        groups[place(key)].append(value)
    numbers: dict[Hashable, int] = {}
    task = np.array([numbers.setdefault(name, len(numbers)) for name, _ in groups])
    totals, counts = np.array([(sum(group), len(group)) for group in groups.values()], float).T
    return Sample(task, totals / counts, counts / np.bincount(task, counts)[task] / len(numbers))


def _with_extremes(mean: float, variance: float, size: float, low: float, high: float) -> tuple[float, float]:
    """Returns the mean and its variance after one state is added at each end of the values' range."""
    centre = (size * mean + low + high) / (size + 2)
    return centre, (size**2 * variance + (low - centre) ** 2 + (high - centre) ** 2) / (size + 2) ** 2


def _around(estimate: float, centre: float, variance: float, size: float) -> Interval:
    half = student_975(round(size) + 1) * math.sqrt(variance)
    return max(-1.0, min(estimate, centre - half)), min(1.0, max(estimate, centre + half))


def interval_of(change: float, variance: float, size: float) -> Interval:
    """Returns the interval of `paired_interval` from a sample's `mean`, `variance` and `size`."""
    return _around(change, *_with_extremes(change, variance, size, -1, 1), size)


def paired_interval(changes: Sample) -> Interval:
    """Returns the 95% interval of a mean paired change on these tasks, for changes from -1 to 1.

    One state that changes by -1 and one that changes by +1 are added, as in Bonett and Price's interval for paired
    proportions. States that all happen to agree therefore never give an interval of no width.

    >>> unchanged = by_state({(task, state): 0 for task in range(12) for state in range(10)}, lambda key: key)
    >>> [round(100 * end, 1) for end in paired_interval(unchanged)]
    [-2.3, 2.3]
    """
    return interval_of(changes.mean(), changes.variance(), changes.size())


def unpaired_interval(later: Sample, earlier: Sample) -> Interval:
    """Returns the 95% interval of one mean minus another, for independent samples of values from 0 to 1.

    A 0 and a 1 are added to each sample, as in Agresti and Caffo's interval for two proportions.
    """
    (after, after_variance), (before, before_variance) = (
        _with_extremes(side.mean(), side.variance(), side.size(), 0, 1) for side in (later, earlier)
    )
    size = min(later.size(), earlier.size())
    return _around(later.mean() - earlier.mean(), after - before, after_variance + before_variance, size)
