"""The formulas that the jitted kernels share with callers that work in NumPy.

This module imports no array library, so such a caller need not wait for JAX. A function that needs more than
operators takes the library, `jax.numpy` or `numpy`, as `xp`.
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any, Literal

Array = Any
"""An array of JAX or of NumPy."""
Words = tuple[Array, ...]
Measure = Literal["lcs", "edit", "exact"]
Alternative = Literal["two-sided", "greater"]

WORD = 32
_VALUES_AT_ONCE = 2**20


def lcs_step(state: Words, match: Array, carries: Words = ()) -> tuple[Words, Words]:
    """Hyyrö's recurrence, which advances a column of the table of longest common subsequences by one symbol.

    Args:
        state: One array of words, whose bits are set where the column does not rise. It starts with all bits set.
        match: A bit for each position that holds the symbol.
        carries: What the word below carried out, which starts as 0. A sequence that fits one word has no carries.

    Returns:
        The new state, and the carries for the word above.
    """
    [flat] = state
    met = flat & match
    total = partial = flat + met
    if carries:
        total = partial + carries[0]
        carries = (((partial < flat) | (total < partial)).astype(flat.dtype),)
    return (total | (flat ^ met),), carries


def edit_step(state: Words, match: Array, carries: Words = ()) -> tuple[Words, Words]:
    """Myers's recurrence for the edit distance, with the arguments and results of `lcs_step`.

    The state is where the column rises, which starts as everywhere, and where it falls. The carries are a gain, which
    starts as 1, and a loss. Words that have carries are `WORD` bits wide.
    """
    (rises, falls), (gain_in, loss_in) = state, carries or (1, 0)
    match = match | loss_in
    level = (((match & rises) + rises) ^ rises) | match | falls
    gains, losses = falls | ~(level | rises), level & rises
    if carries:
        carries = (gains >> (WORD - 1), losses >> (WORD - 1))
    gains, losses = (gains << 1) | gain_in, (losses << 1) | loss_in
    return (losses | ~(level | gains), gains & level), carries


def fraction(xp: ModuleType, measure: Measure, found: Array, length_a: Array, length_b: Array) -> tuple[Array, Array]:
    """The numerator and the denominator of a similarity. Two empty sequences score 1.

    `found` is the length of the longest common subsequence, the edit distance, or 1 for equal sequences, as the measure
    requires.
    """
    if measure == "lcs":
        part, whole = 2 * found, length_a + length_b
    elif measure == "edit":
        whole = xp.maximum(length_a, length_b)
        part = whole - found
    else:
        return found, xp.ones_like(found)
    both_empty = (whole == 0).astype(whole.dtype)
    return part + both_empty, whole + both_empty


def resample_chunks(resamples: int, values_each: int) -> tuple[int, int]:
    """How many chunks the resamples are drawn in, and the size of each. Seeded results depend on both."""
    if resamples < 1:
        raise ValueError(f"resamples must be at least 1, not {resamples}.")
    size = -(-resamples // min(resamples, -(-resamples * values_each // _VALUES_AT_ONCE)))
    return -(-resamples // size), size


def sign_flip_p(
    xp: ModuleType, values: Array, flipped_sums: Callable[[Array], Array], alternative: Alternative, *, exact: bool
) -> Array:
    """The p-value of the sign-flip test, for each row of `values`.

    Args:
        xp: The array library.
        values: The paired differences, as floats `[..., pair]`.
        flipped_sums: Gives the sums of such values under each set of signs, as `[..., resample]`.
        alternative: `greater` counts only sums that are at least as high as the observed one.
        exact: Whether those are all possible sets of signs, so that the observed one is among them.
    """
    largest = xp.max(xp.abs(values), axis=-1, keepdims=True)
    values = values / xp.where(largest == 0, 1, largest)
    null, observed = flipped_sums(values), xp.sum(values, axis=-1, keepdims=True)
    if alternative == "two-sided":
        null, observed = xp.abs(null), xp.abs(observed)
    rounding = 8 * xp.finfo(values.dtype).eps * xp.sum(xp.abs(values), axis=-1, keepdims=True)
    hits = xp.sum(null >= observed - rounding, axis=-1, dtype=null.dtype)
    p = hits / null.shape[-1] if exact else (1 + hits) / (1 + null.shape[-1])
    return xp.where(xp.isfinite(values).all(axis=-1), xp.minimum(p, 1), xp.nan)


def resampled_means(xp: ModuleType, values: Array, count: Array, drawn_sums: Callable[[Array], Array]) -> Array:
    """The bootstrap's means of the columns of `values`, as `[resample, column]`.

    Args:
        xp: The array library.
        values: Floats `[unit, column]`, which may be padded with rows of zeros.
        count: How many of the rows are real.
        drawn_sums: Gives the sums of such rows over each resample's draws.
    """
    # Sums of deviations lose less to rounding than sums of the values.
    centre = xp.sum(values, axis=0, keepdims=True) / count
    return centre + drawn_sums(values - centre) / count
