"""Permutation tests and the bootstrap. Each maps over its resamples in chunks, so their number costs no memory."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

import jax
import jax.numpy as jnp

from vlajax_kernels.formulas import resample_chunks, resampled_means, sign_flip_p

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int, UInt32

_MOST_EXACT = 20


def _map_resamples(
    draw: Callable[[Int[Array, ""], int], Array], resamples: int, values_each: int
) -> Float[Array, "resample ..."]:
    """Joins the results of `draw(chunk's index, chunk's size)`, with few enough resamples in a chunk to stay small."""
    chunks, size = resample_chunks(resamples, values_each)
    drawn = jax.lax.map(lambda chunk: draw(chunk, size), jnp.arange(chunks))
    return drawn.reshape(-1, *drawn.shape[2:])[:resamples]


def _signed_sums(values: Float[Array, " n"]) -> Callable[[UInt32[Array, "resample word"]], Float[Array, " resample"]]:
    """Sums the values under the signs that packed bits give them: a look-up for each byte, not a product a bit."""
    eights = jnp.pad(values, (0, -len(values) % 32)).reshape(-1, 8)
    signs = 1 - 2 * ((jnp.arange(256)[None, :] >> jnp.arange(8)[:, None]) & 1).astype(values.dtype)
    table = jnp.matmul(eights, signs, precision=jax.lax.Precision.HIGHEST).ravel()
    first_of_word = 4 * 256 * jnp.arange(len(eights) // 4, dtype=jnp.uint32)[None, :]

    def sums(bits: Array) -> Array:
        places = (first_of_word + 256 * byte + ((bits >> 8 * byte) & 255) for byte in range(4))
        return jnp.sum(sum(table.at[each].get(mode="promise_in_bounds") for each in places), axis=1)

    return sums


@functools.partial(jax.jit, static_argnames=("resamples", "alternative", "exact"))
def sign_flip_test(
    key: Array,
    differences: Float[Array, "*batch pair"],
    resamples: int = 9999,
    *,
    alternative: Literal["two-sided", "greater"] = "two-sided",
    exact: bool = False,
) -> Float[Array, "*batch"]:
    """Tests whether paired differences have mean zero, by giving them random signs.

    p = (1 + hits) / (1 + resamples), where a hit is a mean at least as far out as the observed one. Means that differ
    by rounding alone are ties, and so hits. Zeros change nothing, so they can pad. NaN or infinity gives NaN.

    >>> float(sign_flip_test(jax.random.key(0), jnp.array([0.1, 0.2, 0.3, 0.4]), exact=True))
    0.125

    Args:
        key: Draws the signs, which all tests of a batch share.
        differences: One for each independent unit, such as a task.
        resamples: How many sets of signs to draw.
        alternative: `greater` counts only means that are at least as high.
        exact: Try every set of signs, for up to 20 pairs. p is then the share of hits.
    """
    differences = jnp.asarray(differences)
    if not differences.ndim or not differences.shape[-1]:
        raise ValueError(f"Expected differences [..., n > 0], not {differences.shape}.")
    if alternative not in ("two-sided", "greater"):
        raise ValueError(f"The alternative must be two-sided or greater, not {alternative!r}.")
    pairs = differences.shape[-1]
    if exact and pairs > _MOST_EXACT:
        raise ValueError(f"An exact test takes at most {_MOST_EXACT} pairs, not {pairs}.")
    words, dtype = -(-pairs // 32), jnp.promote_types(differences.dtype, jnp.float32)

    def flipped_sums(values: Array) -> Array:
        sums = _signed_sums(values)

        def draw(chunk: Array, size: int) -> Array:
            return sums(jax.random.bits(jax.random.fold_in(key, chunk), (size, words), jnp.uint32))

        if exact:
            return sums(jnp.arange(2**pairs, dtype=jnp.uint32)[:, None])
        return _map_resamples(draw, resamples, words)

    def test(values: Array) -> Array:
        return sign_flip_p(jnp, values, flipped_sums, alternative, exact=exact)

    return jax.lax.map(test, differences.astype(dtype).reshape(-1, pairs)).reshape(differences.shape[:-1])


@functools.partial(jax.jit, static_argnames="resamples")
def bootstrap_means(
    key: Array, values: Float[Array, "unit ..."], resamples: int = 9999, *, units: Int[Array, ""] | None = None
) -> Float[Array, "resample ..."]:
    """Draws the rows with replacement, and gives each resample's mean of each column.

    >>> bootstrap_means(jax.random.key(0), jnp.array([[1.0, 5.0], [3.0, 5.0]]), resamples=100)[:, 1].mean().item()
    5.0

    Args:
        key: Draws the rows.
        values: A row for each independent unit, such as a task.
        resamples: How many resamples to draw.
        units: How many of the first rows count. The rest are padding, so that one compilation serves many sizes.
    """
    if not values.ndim or not len(values):
        raise ValueError(f"Expected values [n > 0, ...], not {values.shape}.")
    rows = len(values)
    count = rows if units is None else units
    real = jnp.arange(rows) < count
    flat = jnp.where(real[:, None], values.reshape(rows, -1), 0).astype(jnp.promote_types(values.dtype, jnp.float32))

    def times_drawn(picks: Array) -> Array:
        return jnp.zeros(rows, flat.dtype).at[picks].add(real.astype(flat.dtype), mode="promise_in_bounds")

    def drawn_sums(terms: Array) -> Array:
        def draw(chunk: Array, size: int) -> Array:
            picks = jax.random.randint(jax.random.fold_in(key, chunk), (size, rows), 0, count)
            return jnp.matmul(jax.vmap(times_drawn)(picks), terms, precision=jax.lax.Precision.HIGHEST)

        return _map_resamples(draw, resamples, rows)

    return resampled_means(jnp, flat, count, drawn_sums).reshape(resamples, *values.shape[1:])
