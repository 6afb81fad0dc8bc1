"""Intervals and tests that take the task as the unit of independence."""

import functools
from collections.abc import Sequence
from typing import Literal

import jax
import numpy as np
from jax import Array
from jaxtyping import Float
from scipy import special

from vlajax.devices.rows import RowMap
from vlajax.stats.padding import bucket, padded
from vlajax_kernels import bootstrap_means, sign_flip_test

RELABEL, _BOOTSTRAP, _FLIP = range(3)
_MOST_TASKS_ENUMERATED = 16
_MOST_WIDENING = 1.5
_ROUNDING = 1e-12


def seeded(seed: int, purpose: int) -> Array:
    """Returns a random key of its own for each use of a seed, made without compiling anything."""
    return jax.random.wrap_key_data(jax.device_put(np.array([seed, purpose], np.uint32)), impl="threefry2x32")


def ratio_intervals(
    top: Float[np.ndarray, "task column"],
    bottom: Float[np.ndarray, "task column"],
    resamples: int,
    seed: int,
    least: float = 0.0,
) -> list[list[float] | None]:
    """Returns for each column a 95% interval of mean(top) / mean(bottom). NaN marks a task that the column lacks.

    Each side reaches as far as the studentised bootstrap over tasks says, which follows skew. With few tasks that can
    be too short or without bound, so it is held between Student's interval and one and a half times that. No
    interval reaches below `least`.
    """
    tasks, kept = np.isfinite(top).sum(axis=0), np.isfinite(top).any(axis=1)
    top, bottom = np.nan_to_num(top[kept]), np.nan_to_num(bottom[kept])
    defined = (tasks > 1) & (bottom.sum(axis=0) > 0)
    if not defined.any():
        return [None] * len(tasks)
    total, freedom = np.where(defined, bottom.sum(axis=0), 1), np.maximum(tasks - 1, 1)
    estimate = top.sum(axis=0) / total
    residual = top - estimate * bottom
    error = np.sqrt(np.sum(residual**2, axis=0) * tasks / freedom) / total

    moments = np.stack([residual, bottom, residual**2, residual * bottom, bottom**2], axis=1, dtype=np.float32)
    key = seeded(seed, _BOOTSTRAP)
    drawn = bootstrap_means(key, padded(moments, bucket(len(top), step=2)), resamples, units=np.int32(len(top)))
    moved, scale, squares, products, scale_squares = len(top) * np.asarray(drawn, float).swapaxes(0, 1)
    shift = moved / np.maximum(scale, _ROUNDING)
    spread = (squares - 2 * shift * products + shift**2 * scale_squares) * tasks / freedom
    studentised = moved / np.sqrt(np.maximum(spread, _ROUNDING))

    student = special.stdtrit(freedom, 0.975)
    reach = [np.quantile(side * studentised, 0.975, axis=0, method="weibull") for side in (1, -1)]
    below, above = error * np.clip(reach, student, _MOST_WIDENING * student)
    bounds = np.stack([np.maximum(estimate - below, least), estimate + above], axis=1)
    return [ends.tolist() if known else None for ends, known in zip(bounds, defined, strict=True)]


def flip_tasks(
    differences: Sequence[Float[np.ndarray, " task"]],
    resamples: int,
    seed: int,
    alternative: Literal["two-sided", "greater"] = "two-sided",
) -> list[float | None]:
    """Returns the sign-flip p-value of each set of differences: exact up to 16 tasks, and None for fewer than two."""
    p_values: list[float | None] = [None] * len(differences)
    for exact in (True, False):
        rows = {
            index: padded(
                np.where(np.abs(by_task) < _ROUNDING, 0, by_task).astype(np.float32),
                _MOST_TASKS_ENUMERATED if exact else bucket(len(by_task), 128, 2),
            )
            for index, by_task in enumerate(differences)
            if len(by_task) > 1 and exact == (len(by_task) <= _MOST_TASKS_ENUMERATED)
        }
        shares = _flips(resamples, alternative, exact)(seeded(seed, _FLIP), list(rows.values())) if rows else []
        # The kernel's float32 cannot hold a share such as 50 / 1000, which a reader compares with 0.05.
        draws = 2**_MOST_TASKS_ENUMERATED if exact else 1 + resamples
        for index, p in zip(rows, shares, strict=True):
            p_values[index] = round(float(p) * draws) / draws
    return p_values


@functools.cache
def _flips(resamples: int, alternative: str, exact: bool) -> RowMap:
    test = functools.partial(sign_flip_test, resamples=resamples, alternative=alternative, exact=exact)
    return RowMap(test, batched=False)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Applies Holm's correction to a family's p-values. A None stays None, and does not count as a test."""
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(ranked):
        adjusted[index] = highest = max(highest, min(1.0, (len(ranked) - rank) * p))
    return adjusted
