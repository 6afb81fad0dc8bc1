"""Exact nearest neighbours by cosine."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int

_TILE = 16
_BLOCK = 64


@jax.jit
def unit(x: Float[Array, "*batch width"]) -> Float[Array, "*batch width"]:
    """Scales each vector to length 1, in at least float32. A zero vector stays zero."""
    x = x.astype(jnp.promote_types(x.dtype, jnp.float32))
    # Dividing by the largest entry first keeps the squares from overflowing or vanishing.
    largest = jnp.max(jnp.abs(x), axis=-1, keepdims=True)
    x = x / jnp.where(largest == 0, 1, largest)
    return x / jnp.sqrt(jnp.where(largest == 0, 1, jnp.sum(x * x, axis=-1, keepdims=True)))


@functools.partial(jax.jit, static_argnames="k")
def cosine_top_k(
    queries: Float[Array, "*query width"],
    unit_keys: Float[Array, "entry width"],
    k: int,
    *,
    among: Bool[Array, " entry"] | None = None,
) -> tuple[Float[Array, "*query k"], Int[Array, "*query k"]]:
    """Finds the `k` keys nearest to each query, best first.

    The product is taken in full float32 on every device, also for bfloat16 inputs. Ties go to the lowest index, and
    a zero vector has similarity 0 to everything.

    >>> cosine_top_k(jnp.array([[0.0, 2.0]]), jnp.eye(2), k=1)[1].tolist()
    [[1]]

    Args:
        queries: Vectors of any length.
        unit_keys: Vectors of length 1 or 0, as `unit` gives them.
        k: How many to find. With fewer keys than that, all are returned.
        among: The keys that may be found, if not all. There must be at least `k` of them.

    Returns:
        The similarities and the keys' indices.
    """
    if k < 1:
        raise ValueError(f"k must be at least 1, not {k}.")
    if unit_keys.ndim != 2 or not len(unit_keys) or queries.shape[-1:] != unit_keys.shape[1:]:
        raise ValueError(f"Expected queries [..., d] and keys [n > 0, d], not {queries.shape} and {unit_keys.shape}.")
    queries = unit(queries)
    entries, k = len(unit_keys), min(k, len(unit_keys))
    # With a single query on the left, XLA may pick a CPU loop that is twenty times slower.
    left, right = (unit_keys, queries) if queries.ndim == 1 else (queries, unit_keys)
    rough = jnp.inner(left.astype(queries.dtype), right.astype(queries.dtype), precision=jax.lax.Precision.HIGHEST)
    # A matrix product sums the rows at the edge of its tiles in another order, so equal keys can differ in the last
    # bit. A shortlist of whole tiles is scored again, every row alike, and that settles the order.
    tiles = -(-k // _TILE) + 1
    if among is None:
        index = _best(rough, min(tiles * _TILE, entries))
    else:
        index = _best(jnp.where(jnp.broadcast_to(among, rough.shape), rough, -jnp.inf), min(tiles * _TILE, entries))
        index = jnp.where(among[index], index, entries)
    index = jnp.pad(
        index, [(0, 0)] * (index.ndim - 1) + [(0, tiles * _TILE - index.shape[-1])], constant_values=entries
    )

    def score(pair: tuple[Array, Array]) -> Array:
        query, chosen = pair
        shortlist = jnp.take(unit_keys, chosen, axis=0, mode="clip").astype(query.dtype)
        return _without_negative_zero(jnp.sum(query[..., None, :] * shortlist, axis=-1))

    # On a CPU, one query's shortlist stays in the cache, and those of many do not.
    one_by_one = queries.ndim > 1 and jax.default_backend() == "cpu"
    similarity = jax.lax.map(score, (queries, index)) if one_by_one else score((queries, index))
    order = jnp.lexsort((index, -similarity, index == entries), axis=-1)[..., :k]
    return jnp.take_along_axis(similarity, order, axis=-1), jnp.take_along_axis(index, order, axis=-1)


def _best(scores: Float[Array, "*query entry"], count: int) -> Int[Array, "*query count"]:
    """What `top_k` finds. The best `count` entries lie in the `count` blocks with the best maxima."""
    blocks = scores.shape[-1] // _BLOCK
    if blocks < 4 * count:
        return jax.lax.top_k(_without_negative_zero(scores), count)[1]
    batch = scores.shape[:-1]
    maxima = scores[..., : blocks * _BLOCK].reshape(*batch, blocks, _BLOCK).max(axis=-1)
    chosen = jnp.sort(jax.lax.top_k(_without_negative_zero(maxima), count)[1], axis=-1)
    within = jnp.add(*jnp.broadcast_arrays(chosen[..., None] * _BLOCK, jnp.arange(_BLOCK, dtype=chosen.dtype)))
    rest = jnp.arange(blocks * _BLOCK, scores.shape[-1], dtype=chosen.dtype)
    index = jnp.concatenate([within.reshape(*batch, count * _BLOCK), jnp.broadcast_to(rest, (*batch, len(rest)))], -1)
    best = jax.lax.top_k(_without_negative_zero(jnp.take_along_axis(scores, index, axis=-1)), count)[1]
    return jnp.take_along_axis(index, best, axis=-1)


def _without_negative_zero(x: Array) -> Array:
    """`top_k` would rank -0.0 below 0.0."""
    return jnp.where(x == 0, 0, x)
