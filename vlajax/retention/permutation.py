"""The test of retention, which permutes the languages of each task and replicate among its traces."""

import functools
import math

import jax
import numpy as np
from jaxtyping import Float, Int, UInt8

from vlajax.devices.pending import Pending
from vlajax.devices.rows import RowMap
from vlajax.errors import VlajaxError
from vlajax.retention.pairs import Cells, Tiles
from vlajax.stats.inference import RELABEL, seeded
from vlajax.stats.padding import bucket, padded
from vlajax_kernels.relabelling import relabelled_changes

MOST_DRAWS = 10**12
_DRAWS_AT_ONCE = 2**20
_FEWEST_CELLS = 256
_ROUNDING = 1e-6
_COMPLETE_UP_TO = 7
_TABLE_COLUMNS = math.factorial(_COMPLETE_UP_TO)


def check_draws(cells: Cells, resamples: int) -> int:
    """Counts the pairs of traces that the test looks up, over all resamples, and refuses too many."""
    draws = cells.tile_count * cells.width * resamples if cells.width > 1 else 0
    if draws > MOST_DRAWS:
        raise VlajaxError(
            f"the test would look up {draws:,} pairs of traces, and the limit is {MOST_DRAWS:,}. "
            f"Lower --resamples to {resamples * MOST_DRAWS // draws:,}, or keep fewer replicates of each task."
        )
    return draws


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


def _rounded_up(tiles: int) -> int:
    """Padding costs as much as real tiles, so large chunks are padded by little."""
    return bucket(tiles, step=2) if tiles <= 256 else -(-tiles // 64) * 64


@functools.cache
def _changes(resamples: int) -> RowMap:
    """A row is a whole chunk of tiles, so that no sum depends on the number of devices."""
    return RowMap(lambda shared, chunk: relabelled_changes(*shared, *chunk, resamples), batched=False)


class Relabelling:
    """Gathers the null distribution, tile by tile.

    Relabelling keeps a task's numbers of pairs and its total similarity. So whatever its within sum gains, its cross
    sum loses, and two weighted sums of those gains give a resample's retention.
    """

    def __init__(self, cells: Cells, resamples: int, seed: int) -> None:
        self._key, self._table = seeded(seed, RELABEL), jax.device_put(permutation_table(seed, cells.width))
        self._size = self._distinct = 1
        self._cells, self._resamples = cells, resamples
        self._gains = np.zeros((2, resamples))
        self._pending: list[Pending[list[np.ndarray]]] = []
        self._scale = 0.0

    def add(
        self,
        tiles: Tiles,
        scores: Float[np.ndarray, "tile slot slot"],
        partners: Int[np.ndarray, "tile slot"],
        weights: Float[np.ndarray, "tile 2"],
    ) -> None:
        """Takes some tiles, with the weight of a cross pair and of a within pair in each one's task."""
        self._collect()
        self._scale += np.sum((weights.sum(axis=1) * np.sum(partners >= 0, axis=1)) ** 2)
        # The size never shrinks, so a last short chunk needs no program of its own.
        size = self._size = min(max(self._size, _rounded_up(len(tiles))), max(1, _DRAWS_AT_ONCE // self._resamples))
        # In this order a chunk has few distinct cells, where a task has many replicates.
        order = np.argsort(tiles[:, 1], kind="stable")
        parts = np.split(order, range(size, len(order), size))
        distinct = [np.unique(tiles[part].ravel(), return_inverse=True) for part in parts]
        most = max(len(cells) for cells, _ in distinct)
        # A small chunk has room for all that it could hold, so that its size alone decides its program.
        room = self._distinct = min(bucket(most, max(self._distinct, _FEWEST_CELLS), 2), 2 * size)
        chunks = [
            (
                padded(scores[part].astype(np.float32), size),
                padded(partners[part], size, -1),
                padded(index.reshape(-1, 2), size),
                padded(cells, room),
                padded(self._cells.size[cells], room, 1),
                padded(weights[part].astype(np.float32), size),
            )
            for part, (cells, index) in zip(parts, distinct, strict=True)
        ]
        # The devices work on these while the host prepares the next tiles.
        self._pending.append(_changes(self._resamples).launch((self._key, self._table), chunks))

    def _collect(self) -> None:
        while self._pending:
            for gains in self._pending.pop(0).result():
                self._gains += gains

    def p_value(self, retention: float) -> float:
        """How often relabelling gives a retention as low as the observed one, or lower."""
        self._collect()
        hits = np.sum(self._gains[0] + retention * self._gains[1] >= -_ROUNDING * np.sqrt(self._scale))
        return float((1 + hits) / (1 + self._resamples))
