"""The effect between two independent samples of the same tasks, whose episodes cannot be paired.

Each task still gives one difference, that of the two samples' means, and `paired` tests these over tasks.
"""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

import numpy as np

from vlajax.stats.paired import Effect, paired
from vlajax.stats.these_tasks import Sample

Key = TypeVar("Key", bound=Hashable)


def stratified(values: Mapping[Key, float], place: Callable[[Key], tuple[int, int, str]]) -> Sample:
    """Groups values by initial state, with equal weights for the tasks, and for the languages within a task.

    Two samples of the same tasks and languages then differ in no weight, whichever episodes each of them lacks.

    Args:
        values: At least one value.
        place: Gives a key's task, its initial state and its language. The tasks are numbered in sorted order.
    """
    task, state, language = (
        np.unique(column, return_inverse=True)[1] for column in zip(*map(place, values), strict=True)
    )
    cell = np.unique(task * (language.max() + 1) + language, return_inverse=True)[1]
    shares = 1 / np.bincount(cell)[cell]
    weights = shares / np.bincount(task, shares)[task] / (task.max() + 1)
    _, first, group = np.unique(task * (state.max() + 1) + state, return_index=True, return_inverse=True)
    total = np.bincount(group, weights)
    return Sample(task[first], np.bincount(group, weights * list(values.values())) / total, total)


def same_sizes(later: Sample, earlier: Sample) -> bool:
    """Returns whether each task has as much data in both samples, so that chance differences are symmetric."""
    return np.allclose(np.bincount(later.task, later.weights**2), np.bincount(earlier.task, earlier.weights**2), atol=0)


def unpaired(later: Sample, earlier: Sample, most: float = 1.0) -> Effect | None:
    """Returns the effect that the tasks' differences of means show, for samples that number their tasks alike.

    The sign-flip test needs differences that are symmetric by chance, and samples of unequal sizes do not give those.
    If a policy succeeds 9 times in 10, a single episode beats the mean of 50 on nearly every task. So where the sizes
    differ, the p-value is the larger of the sign-flip test's and that of a test within the tasks.
    """
    effect = paired(later.task_means() - earlier.task_means(), most)
    if effect and effect["p_value"] is not None and not same_sizes(later, earlier):
        effect["p_value"] = effect["p_holm"] = max(effect["p_value"], _p_within_tasks(later, earlier))
    return effect


def _p_within_tasks(later: Sample, earlier: Sample) -> float:
    """The two-sided normal p-value of the difference, with each task's variance pooled over both samples."""
    task, means, weights = (np.concatenate(columns) for columns in zip(later, earlier, strict=True))
    states = np.bincount(task)
    squares = np.bincount(task, (means - (np.bincount(task, means) / states)[task]) ** 2)
    variance = float(squares / (states - 1) @ np.bincount(task, weights**2))
    return math.erfc(abs(later.mean() - earlier.mean()) / math.sqrt(2 * variance)) if variance > 0 else 1.0
