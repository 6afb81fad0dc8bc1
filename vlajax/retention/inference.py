"""Intervals and tests that take the task as the unit of independence."""

from collections.abc import Sequence
from typing import Literal

import jax
import numpy as np
from jax import Array
from jaxtyping import Float
from scipy import special

from vlajax.retention.similarity import bucket, padded
from vlajax_kernels import bootstrap_means, sign_flip_test

_MOST_TASKS_ENUMERATED = 16
_ROUNDING = 1e-12


def seeded(seed: int, purpose: int) -> Array:
    """A key of its own for each use of a seed."""
    return jax.random.fold_in(jax.random.key(seed), purpose)


def ratio_intervals(
    key: Array, top: Float[np.ndarray, "task column"], bottom: Float[np.ndarray, "task column"], resamples: int
) -> list[list[float] | None]:
    """For each column, a 95% interval of mean(top) / mean(bottom). NaN marks a task that the column lacks.

    Tasks are resampled. With few of them the percentiles lie too close, so they are moved out from the estimate by
    the factor by which Student's interval is wider than a normal one with the plug-in variance.
    """
    tasks = np.isfinite(top).sum(axis=0)
    kept = np.isfinite(top).any(axis=1)
    top, bottom = np.nan_to_num(top[kept]), np.nan_to_num(bottom[kept])
    defined = (tasks > 1) & (bottom.sum(axis=0) > 0)
    if not defined.any():
        return [None] * len(tasks)
    estimate = top.sum(axis=0) / np.where(defined, bottom.sum(axis=0), 1)
    values = np.stack([top - estimate * bottom, bottom], axis=1).astype(np.float32)
    drawn = bootstrap_means(key, padded(values, bucket(len(values), step=2)), resamples, units=np.int32(len(values)))
    intervals: list[list[float] | None] = []
    for column, (residual, scale) in enumerate(np.asarray(drawn, float).T):
        # A resample can miss every task that a column has.
        usable = scale > 1e-5 * bottom[:, column].max()
        if not defined[column] or not usable.any():
            intervals.append(None)
            continue
        count = tasks[column]
        widening = special.stdtrit(count - 1, 0.975) / special.ndtri(0.975) * np.sqrt(count / (count - 1))
        low, high = widening * np.quantile(residual[usable] / scale[usable], [0.025, 0.975], method="weibull")
        intervals.append([float(max(0, estimate[column] + min(low, 0))), float(estimate[column] + max(high, 0))])
    return intervals


def flip_tasks(
    key: Array,
    differences: Sequence[Float[np.ndarray, " task"]],
    resamples: int,
    alternative: Literal["two-sided", "greater"] = "two-sided",
) -> list[float | None]:
    """The sign-flip p-value of each set of tasks' differences: exact up to 16 tasks, and None for fewer than two."""
    p_values: list[float | None] = []
    for each in differences:
        values = np.where(np.abs(each) < _ROUNDING, 0, each).astype(np.float32)
        exact = len(values) <= _MOST_TASKS_ENUMERATED
        values = padded(values, _MOST_TASKS_ENUMERATED if exact else bucket(len(values), step=2))
        p = sign_flip_test(key, values, resamples, alternative=alternative, exact=exact)
        # The kernel's float32 cannot hold a share such as 50 / 1000, which a reader compares with 0.05.
        draws = 2**_MOST_TASKS_ENUMERATED if exact else 1 + resamples
        p_values.append(round(float(p) * draws) / draws if len(each) > 1 else None)
    return p_values


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's correction over those of a family's p-values that exist."""
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(ranked):
        adjusted[index] = highest = max(highest, min(1.0, (len(ranked) - rank) * p))
    return adjusted
