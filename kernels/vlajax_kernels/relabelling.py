"""The null distribution of a sum over matched pairs, when labels are permuted inside each cell.

A *cell* holds a few labelled items, and a *tile* holds the scores between the items of two cells. Shuffling every cell
afresh for every resample would cost far more than the sums do. So permutations come from a table, by the scheme of
Besag and Clifford (1989): each cell steps back along one of them, and every resample steps forward along another.
The observed labels are then one more resample, so the test is valid with any table.
"""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int, UInt8


@functools.partial(jax.jit, static_argnames="resamples")
def relabelled_changes(
    key: Array,
    table: UInt8[Array, "size item draw"],
    scores: Float[Array, "tile item item"],
    partners: Int[Array, "tile item"],
    cells: Int[Array, "tile 2"],
    sizes: Int[Array, "tile 2"],
    weights: Float[Array, "tile column"],
    resamples: int,
) -> Float[Array, "column resample"]:
    """For each resample, weighted sums of how far the tiles' scores between equal labels move from the observed ones.

    Args:
        key: Draws the permutations.
        table: Entry `[n - 1]` has as its columns permutations that move only the first n items.
        scores: Between the items of each tile's first cell and those of its second.
        partners: For each item of the first cell, the item of the second with its label, or -1.
        cells: The two cells' numbers. A cell is permuted alike in all tiles and calls that have its number.
        sizes: How many items each of them holds.
        weights: Each tile's weight in each sum.
        resamples: How many relabellings to draw.
    """
    _, items, draws = table.shape

    def take(values: Array, index: Array) -> Array:
        return values.at[index].get(mode="promise_in_bounds")

    def draw(cell: Array, size: Array) -> tuple[Array, Array]:
        """Each resample's column, led by the one that gives the observed labels, and the step back along that one."""
        picks = jax.random.bits(jax.random.fold_in(key, cell), (1 + resamples,), jnp.uint32) % draws
        return picks, jnp.argsort(table[size - 1, :, picks[0]])

    picks, back = jax.vmap(jax.vmap(draw))(cells, sizes)

    def change(tile: tuple[Array, ...]) -> Array:
        score, partner, size, picks, back = tile

        def add(item: Array, sums: Array) -> Array:
            first = take(table[size[0] - 1, back[0, item]], picks[0]).astype(jnp.uint32)
            second = take(table[size[1] - 1, back[1, partner[item]]], picks[1])
            return sums + jnp.where(partner[item] >= 0, take(score.ravel(), items * first + second), 0)

        sums = jax.lax.fori_loop(0, items, add, jnp.zeros(1 + resamples, scores.dtype))
        return sums[1:] - sums[0]

    # A CPU is fastest with one tile in its cache at a time, and an accelerator with all of them at once.
    changes = jax.lax.platform_dependent(
        (scores, partners, sizes, picks, back), cpu=functools.partial(jax.lax.map, change), default=jax.vmap(change)
    )
    return jnp.matmul(weights.T, changes, precision=jax.lax.Precision.HIGHEST)
