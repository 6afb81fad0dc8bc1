"""The test of retention, which permutes the languages of each task and replicate among its traces.

Shuffling every cell afresh for every resample would cost far more than the sums do. So permutations come from a table,
by the scheme of Besag and Clifford (1989): each cell steps back along one of them, and every resample steps forward
along another. The observed labels are then one more resample, so the test is valid with any table.
"""

import functools
import math
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int, UInt8, UInt16

from vlajax.errors import VlajaxError
from vlajax.retention.pairs import ByCell, Cells, Tiles
from vlajax.stats import draws

MOST_DRAWS = 10**12
_DRAWS_AT_ONCE = 2**22
_DRAWS_IN_CACHE = 2**18
_WIDEST_KEPT = 16
_BYTE, _LOW_BYTE = np.array(8, np.uint16), np.array(255, np.uint16)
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


def _permutations(seed: int, sizes: tuple[int, ...]) -> UInt8[np.ndarray, "permutation slot"]:
    """The table's permutations for cells of these sizes, as rows of even length.

    NumPy transposes at a fixed cost for each element, so `_look_up` moves two slots as one 16-bit word.
    """
    width = max(sizes)
    table, rows = permutation_table(seed, width), np.zeros((len(sizes), _TABLE_COLUMNS, width + width % 2), np.uint8)
    for index, size in enumerate(sizes):
        rows[index, :, :width] = table[size - 1].T
    return rows.reshape(-1, rows.shape[-1])


_kept_permutations = functools.lru_cache(maxsize=8)(_permutations)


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
        build = _kept_permutations if cells.width <= _WIDEST_KEPT else _permutations
        self._permutations = build(seed, tuple(sizes.tolist()))
        self._first_permutation = _TABLE_COLUMNS * size_index
        self._total = Gains(np.zeros((2, resamples)), 0.0)

    def _draw(self, cells: ByCell) -> Int[np.ndarray, "cell resample"]:
        """Picks each cell's permutations, led by the one that gives the observed labels.

        They depend on the cell's number alone, so a cell is permuted alike in all of its tiles.
        """
        bits = draws.bits(draws.fold_in(self._key, cells), len(cells), 1 + self._resamples)
        return draws.remainder(bits, _TABLE_COLUMNS) + self._first_permutation[cells, None]

    def _look_up(
        self, picks: Int[np.ndarray, "cell resample"], places: UInt16[np.ndarray, "2 cell pair resample"]
    ) -> None:
        """Writes where each picked permutation sends the even slots, and then the odd ones."""
        even, odd = places[:, : len(picks)]
        odd[...] = self._permutations.view("<u2").take(picks, axis=0).swapaxes(1, 2)
        np.bitwise_and(odd, _LOW_BYTE, out=even)
        odd >>= _BYTE

    def _changes(
        self, tiles: Tiles, scores: Float[np.ndarray, "tile slot slot"], partners: Int[np.ndarray, "tile slot"]
    ) -> Float[np.ndarray, "tile resample"]:
        """How far each tile's sum over equal languages moves."""
        width, (cells, index) = self._width, np.unique(tiles.ravel(), return_inverse=True)
        picks, sides, length = self._draw(cells), index.reshape(-1, 2), 1 + self._resamples
        # A batch fits the cache, and its scores are numbered in 16 bits, which NumPy computes with fastest.
        size = max(1, min(len(tiles), _DRAWS_IN_CACHE // (width * length), 2**16 // width**2))
        origins = (width**2 * np.arange(size)).astype(np.uint16)[:, None, None]

        # Cells that many tiles share are looked up once. Others are looked up with their batch, and stay in the cache.
        is_shared = len(cells) <= len(tiles)
        held, pairs = len(cells) if is_shared else 2 * size, -(-width // 2)
        places = np.empty((2, held, pairs, length), np.uint16)
        if is_shared:
            self._look_up(picks, places)
        owners = sides if is_shared else np.arange(sides.size).reshape(-1, 2) % held
        back = np.argsort(self._permutations[picks[:, 0], :width], axis=1)
        slots = np.stack([back[sides[:, 0]], back[sides[:, 1:], partners]])
        rows, columns = (slots % 2 * held + owners.T[..., None]) * pairs + slots // 2

        by_slot, lacking, sums = places.reshape(-1, length), partners < 0, np.empty((len(tiles), length), np.float32)
        for first in range(0, len(tiles), size):
            batch = slice(first, first + size)
            if not is_shared:
                self._look_up(picks.take(sides[batch].ravel(), axis=0), places)
            where = by_slot.take(rows[batch], axis=0)
            where *= np.uint16(width)
            where += by_slot.take(columns[batch], axis=0)
            if size > 1:
                where += origins[: len(where)]
            found = scores[batch].take(where, mode="wrap")  # No index wraps, but this mode checks them fastest.
            found[lacking[batch]] = 0
            np.add.reduce(found, axis=1, out=sums[batch])
        sums -= sums[:, :1].copy()
        return sums[:, 1:]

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
            sums += np.einsum("tk,tr->kr", weights[part].astype(np.float32), changes)
        return Gains(sums, np.sum((weights.sum(axis=1) * np.sum(partners >= 0, axis=1)) ** 2))

    def add(self, gains: Gains) -> None:
        """Counts some tiles' gains toward the null distribution."""
        self._total = Gains(self._total.sums + gains.sums, self._total.scale + gains.scale)

    def p_value(self, retention: float) -> float:
        """How often relabelling gives a retention as low as the observed one, or lower."""
        sums, scale = self._total
        hits = np.sum(sums[0] + retention * sums[1] >= -_ROUNDING * np.sqrt(scale))
        return float((1 + hits) / (1 + self._resamples))
