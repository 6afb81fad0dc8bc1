"""Intervals and tests that take the task as the unit of independence."""

import collections
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from vlajax.stats.draws import BOOTSTRAP, FLIP, seeded
from vlajax.stats.padding import padded
from vlajax.stats.resampling import bootstrap_means, flip_width, sign_flip_test
from vlajax.stats.student import student_975
from vlajax_kernels.formulas import Alternative

_MOST_TASKS_ENUMERATED = 16
_MOST_WIDENING = 1.5
_ROUNDING = 1e-12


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
    drawn = bootstrap_means(seeded(seed, BOOTSTRAP), moments.reshape(len(top), -1), resamples)
    sums = len(top) * drawn.astype(float).reshape(resamples, *moments.shape[1:])
    moved, scale, squares, products, scale_squares = sums.swapaxes(0, 1)
    shift = moved / np.maximum(scale, _ROUNDING)
    spread = (squares - 2 * shift * products + shift**2 * scale_squares) * tasks / freedom
    studentised = moved / np.sqrt(np.maximum(spread, _ROUNDING))

    student = np.array([student_975(each) for each in freedom.tolist()])
    reach = np.quantile(np.sort(studentised.T), [0.975, 0.025], axis=1, method="weibull") * [[1], [-1]]
    below, above = error * np.clip(reach, student, _MOST_WIDENING * student)
    bounds = np.stack([np.maximum(estimate - below, least), estimate + above], axis=1)
    return [ends.tolist() if known else None for ends, known in zip(bounds, defined, strict=True)]


def flip_tasks(
    differences: Sequence[Float[np.ndarray, " task"]],
    resamples: int,
    seed: int,
    alternative: Alternative = "two-sided",
) -> list[float | None]:
    """Returns the sign-flip p-value of each set of differences: exact up to 16 tasks, and None for fewer than two."""
    p_values: list[float | None] = [None] * len(differences)
    alike = collections.defaultdict(list)
    for index, by_task in enumerate(differences):
        if len(by_task) > 1:
            alike[len(by_task) <= _MOST_TASKS_ENUMERATED, flip_width(len(by_task))].append(index)
    for (exact, _), indices in alike.items():
        longest = max(len(differences[index]) for index in indices)
        rows = np.stack([padded(np.asarray(differences[index], float), longest) for index in indices])
        rows = np.where(np.abs(rows) < _ROUNDING, 0, rows).astype(np.float32)
        if not np.isfinite(rows).all():
            raise ValueError("The differences of a sign-flip test must be finite.")
        shares = sign_flip_test(seeded(seed, FLIP), rows, resamples, alternative, exact=exact)
        for index, p in zip(indices, shares.tolist(), strict=True):
            p_values[index] = p
    return p_values


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Applies Holm's correction to a family's p-values. A None stays None, and does not count as a test."""
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(ranked):
        adjusted[index] = highest = max(highest, min(1.0, (len(ranked) - rank) * p))
    return adjusted
