"""The distance between two paths."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

if TYPE_CHECKING:
    from jaxtyping import Array, Float


def _frechet(a: Float[Array, "n axis"], b: Float[Array, "m axis"]) -> Float[Array, ""]:
    """Fills the usual table one anti-diagonal at a time, since the entries of one do not depend on each other.

    With `b` reversed, the points that meet `a` on an anti-diagonal are one slice of it. The table holds squared
    distances, which are in the same order as the distances.
    """
    rows, reversed_b = jnp.arange(len(a)), jnp.pad(b[::-1].T, ((0, 0), (len(a) - 1, len(a) - 1)))
    a_by_axis, diagonals = a.T, len(a) + len(b) - 1

    def from_above(diagonal: Array) -> Array:
        return jnp.concatenate([jnp.full(1, jnp.inf, diagonal.dtype), diagonal[:-1]])

    def advance(index: Array, held: tuple[Array, Array]) -> tuple[Array, Array]:
        older, last = held
        columns = index - rows
        met = jax.lax.dynamic_slice_in_dim(reversed_b, diagonals - 1 - index, len(a), axis=1)
        apart = jnp.square(a_by_axis - met).sum(axis=0)
        best = jnp.where(index == 0, 0, jnp.minimum(jnp.minimum(last, from_above(last)), from_above(older)))
        return last, jnp.where((columns >= 0) & (columns < len(b)), jnp.maximum(apart, best), jnp.inf)

    unreached = jnp.full(len(a), jnp.inf, a.dtype)
    return jnp.sqrt(jax.lax.fori_loop(0, diagonals, advance, (unreached, unreached))[1][-1])


@jax.jit
def frechet_distance(a: Float[Array, "*#batch n axis"], b: Float[Array, "*#batch m axis"]) -> Float[Array, "*batch"]:
    """The discrete Fréchet distance: how far apart two walkers must get, if each sets its pace and neither turns back.

    Repeating a point changes nothing, so a path is padded with its last point.

    >>> float(frechet_distance(jnp.array([[0.0, 0], [2, 0]]), jnp.array([[0.0, 0], [2, 1], [2, 0]])))
    1.0
    """
    if min(a.ndim, b.ndim) < 2 or a.shape[-1] != b.shape[-1] or not a.shape[-2] * b.shape[-2]:
        raise ValueError(f"Expected paths [..., n > 0, d] and [..., m > 0, d], not {a.shape} and {b.shape}.")
    rank, dtype = max(a.ndim, b.ndim), jnp.promote_types(jnp.result_type(a, b), jnp.float32)
    a, b = (jax.lax.broadcast_to_rank(path.astype(dtype), rank) for path in (a, b))
    return jnp.vectorize(_frechet, signature="(n,d),(m,d)->()")(a, b)
