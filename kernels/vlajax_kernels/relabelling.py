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
    tiles: Int[Array, "tile 2"],
    cells: Int[Array, " cell"],
    sizes: Int[Array, " cell"],
    weights: Float[Array, "tile column"],
    resamples: int,
) -> Float[Array, "column resample"]:
    """For each resample, weighted sums of how far the tiles' scores between equal labels move from the observed ones.

    Args:
        key: Draws the permutations.
        table: Entry `[n - 1]` has as its columns permutations that move only the first n items.
        scores: Between the items of each tile's first cell and those of its second.
        partners: For each item of the first cell, the item of the second with its label, or -1.
        tiles: Each tile's two cells, as indices into `cells`. Drawing costs most, so tiles share their cells' draws.
        cells: The cells' numbers. A cell is permuted alike in all calls that have its number.
        sizes: How many items each cell holds.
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

    picks, back = jax.vmap(draw)(cells, sizes)

    def place(cell: Array, item: Array) -> Array:
        return take(table[sizes[cell] - 1, back[cell, item]], picks[cell]).astype(jnp.uint32)

    def change(tile: tuple[Array, ...]) -> Array:
        score, partner, own = tile

        def add(item: Array, sums: Array) -> Array:
            first, second = place(own[0], item), place(own[1], partner[item])
            return sums + jnp.where(partner[item] >= 0, take(score.ravel(), items * first + second), 0)

        sums = jax.lax.fori_loop(0, items, add, jnp.zeros(1 + resamples, scores.dtype))
        return sums[1:] - sums[0]

    # A CPU is fastest with one tile in its cache at a time, and an accelerator with all of them at once.
    changes = jax.lax.platform_dependent(
        (scores, partners, tiles), cpu=functools.partial(jax.lax.map, change), default=jax.vmap(change)
    )
    return jnp.matmul(weights.T, changes, precision=jax.lax.Precision.HIGHEST)
