"""The test of retention, which permutes the languages of each task and replicate among its traces.

Shuffling every cell afresh for every resample would cost far more than the sums do. So permutations come from a table,
by the scheme of Besag and Clifford (1989): each cell steps back along one of them, and every resample steps forward
along another. The observed labels are then one more resample, so the test is valid with any table.
"""

import math
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int, UInt8, UInt16

from vlajax.errors import VlajaxError
from vlajax.retention.pairs import ByCell, Cells, Tiles
from vlajax.stats import draws

MOST_DRAWS = 10**12
_DRAWS_AT_ONCE = 2**22
_DRAWS_IN_CACHE = 2**16
_ROUNDING = 1e-6
_COMPLETE_UP_TO = 7
_TABLE_COLUMNS = math.factorial(_COMPLETE_UP_TO)


def check_draws(cells: Cells, resamples: int) -> int:
    """Counts the pairs of traces that the test looks up, over all resamples, and refuses too many."""
    count = cells.tile_count * cells.width * resamples if cells.width > 1 else 0
    if count > MOST_DRAWS:
        raise VlajaxError(
            f"the test would look up {count:,} pairs of traces, and the limit is {MOST_DRAWS:,}. "
            f"Lower --resamples to {resamples * MOST_DRAWS // count:,}, or keep fewer replicates of each task."
        )
    return count


def permutation_table(seed: int, items: int) -> UInt8[np.ndarray, "size item column"]:
    """Entry `[n - 1]` has 5,040 permutations that move only the first n items: all, equally often, up to n = 7."""
    rng = np.random.default_rng(seed)
    table = np.tile(np.arange(items, dtype=np.uint8)[:, None], (items, 1, _TABLE_COLUMNS))
    for last in range(1, items):
        if last < _COMPLETE_UP_TO:
            value = np.arange(_TABLE_COLUMNS) // math.factorial(last) % (last + 1)
        else:
            value = rng.integers(0, last + 1, _TABLE_COLUMNS)
        earlier = table[last - 1, :last]
        table[last, :last], table[last, last] = earlier + (earlier >= value), value
    return table


class Gains(NamedTuple):
    """What relabelling does to some tiles.

    Attributes:
        sums: For each resample, how far the scores between equal languages move from the observed ones, summed with
            the weight of a cross pair and with that of a within pair.
        scale: The squared size of those sums' terms, which says how much of a difference may be rounding.
    """

    sums: Float[np.ndarray, "2 resample"]
    scale: float


class Relabelling:
    """Gathers the null distribution, tile by tile.

    Relabelling keeps a task's numbers of pairs and its total similarity. So whatever its within sum gains, its cross
    sum loses, and two weighted sums of those gains give a resample's retention.
    """

    def __init__(self, cells: Cells, resamples: int, seed: int) -> None:
        self._key, self._width, self._resamples = draws.seeded(seed, draws.RELABEL), cells.width, resamples
        sizes, size_index = np.unique(cells.size, return_inverse=True)
        table = permutation_table(seed, cells.width)
        # Two slots are moved as one 16-bit word, since NumPy transposes at a fixed cost for each element.
        permutations = np.zeros((len(sizes), _TABLE_COLUMNS, cells.width + cells.width % 2), np.uint8)
        for index, size in enumerate(sizes):
            permutations[index, :, : cells.width] = table[size - 1].T
        self._permutations = permutations.reshape(-1, permutations.shape[-1])
        self._first_permutation = _TABLE_COLUMNS * size_index
        self._total = Gains(np.zeros((2, resamples)), 0.0)

    def _draw(self, cells: ByCell) -> tuple[UInt16[np.ndarray, "cell slot resample"], Int[np.ndarray, "cell slot"]]:
        """Each cell's permutations, led by the one that gives the observed labels, and the step back along that one.

        They depend on the cell's number alone, so a cell is permuted alike in all of its tiles.
        """
        bits = draws.bits(draws.fold_in(self._key, cells), len(cells), 1 + self._resamples)
        picks = draws.remainder(bits, _TABLE_COLUMNS) + self._first_permutation[cells, None]
        twos = self._permutations.view("<u2")
        places = np.empty((len(cells), twos.shape[1], 2, picks.shape[1]), np.uint16)
        size = max(1, _DRAWS_IN_CACHE // places[0].size)
        for first in range(0, len(cells), size):
            batch = slice(first, first + size)
            drawn = np.ascontiguousarray(twos.take(picks[batch], axis=0).swapaxes(1, 2))
            np.bitwise_and(drawn, 255, out=places[batch, :, 0])
            np.right_shift(drawn, 8, out=places[batch, :, 1])
        back = np.argsort(self._permutations[picks[:, 0], : self._width], axis=1)
        return places.reshape(len(cells), -1, picks.shape[1]), back

    def _changes(
        self, tiles: Tiles, scores: Float[np.ndarray, "tile slot slot"], partners: Int[np.ndarray, "tile slot"]
    ) -> Float[np.ndarray, "tile resample"]:
        """How far each tile's sum over equal languages moves."""
        width, (cells, index) = self._width, np.unique(tiles.ravel(), return_inverse=True)
        places, back = self._draw(cells)
        a, b = index.reshape(-1, 2).T[..., None]
        rows, columns = a * places.shape[1] + back[a[:, 0]], b * places.shape[1] + back[b, partners]
        places = places.reshape(-1, places.shape[2])
        # A batch's scores are numbered in 16 bits, which NumPy computes with fastest.
        size = max(1, min(_DRAWS_IN_CACHE // (width * places.shape[1]), 2**16 // width**2))
        origins = (width**2 * np.arange(size)).astype(np.uint16)[:, None, None]
        sums = np.empty((len(tiles), places.shape[1]), np.float32)
        for first in range(0, len(tiles), size):
            batch = slice(first, first + size)
            where = places.take(rows[batch], axis=0)
            where *= np.uint16(width)
            where += places.take(columns[batch], axis=0)
            if size > 1:
                where += origins[: len(where)]
            found = scores[batch].take(where, mode="wrap")  # No index wraps, but this mode checks them fastest.
            found[partners[batch] < 0] = 0
            found.sum(axis=1, out=sums[batch])
        return sums[:, 1:] - sums[:, :1]

    def gains(
        self,
        tiles: Tiles,
        scores: Float[np.ndarray, "tile slot slot"],
        partners: Int[np.ndarray, "tile slot"],
        weights: Float[np.ndarray, "tile 2"],
    ) -> Gains:
        """Relabels some tiles. It changes nothing, so several threads may call it.

        Args:
            tiles: The two cells of each tile.
            scores: The similarities between the traces of a tile's first cell and those of its second.
            partners: For each trace of the first cell, the slot of the second that has its language, or -1.
            weights: The weight of a cross pair and of a within pair in each tile's task.
        """
        size = max(1, _DRAWS_AT_ONCE // (self._width * (1 + self._resamples)))
        # Drawing costs most. In this order a part has few distinct cells, where a task has many replicates.
        order = np.argsort(tiles[:, 1], kind="stable")
        sums = np.zeros((2, self._resamples))
        for part in np.array_split(order, -(-len(order) // size)):
            changes = self._changes(tiles[part], scores[part].astype(np.float32), partners[part])
            sums += np.einsum("tk,tr->kr", weights[part], changes.astype(float))
        return Gains(sums, np.sum((weights.sum(axis=1) * np.sum(partners >= 0, axis=1)) ** 2))

    def add(self, gains: Gains) -> None:
        """Counts some tiles' gains toward the null distribution."""
        self._total = Gains(self._total.sums + gains.sums, self._total.scale + gains.scale)

    def p_value(self, retention: float) -> float:
        """How often relabelling gives a retention as low as the observed one, or lower."""
        sums, scale = self._total
        hits = np.sum(sums[0] + retention * sums[1] >= -_ROUNDING * np.sqrt(scale))
        return float((1 + hits) / (1 + self._resamples))
