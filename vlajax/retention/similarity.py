"""Feeds traces to the similarity kernel in a few fixed shapes, and divides in float64."""

import numpy as np
from jaxtyping import Float, Int

from vlajax.retention.traces import MOST_ACTIONS, Labels, Rows
from vlajax.stats.padding import bucket, padded
from vlajax_kernels.sequences import Measure, similarity_fraction

_PAIRS_AT_ONCE = 2**19
_ACTIONS_AT_ONCE = 2**21
_PAIRED_ACTIONS_AT_ONCE = 2**17
_WIDTHS = np.array([64, 128, 256, 512, 1024, 2048, 4096, 6144, MOST_ACTIONS])
_WIDEST_TILE = 128


class Scorer:
    """Compares rows of one set of traces. Row -1 is an empty trace, and a pair with an empty trace scores 0."""

    def __init__(self, actions: Labels, start: Rows, length: Rows, measure: Measure) -> None:
        self._symbols = actions.codes if len(actions.codes) else np.zeros(1, np.int32)
        self._start, self.length = np.append(start, 0), np.append(length, 0).astype(np.int32)
        self._measure, self._tiles = measure, 256
        self._symbol_limit = bucket(len(actions.names), 8, 8)
        # A few long traces go through `pairs`, so that they do not widen every tile.
        usual = np.quantile(self.length, 0.995, method="higher")
        self._width = min(bucket(int(usual), 16, 2), _WIDEST_TILE)

    def _actions(self, rows: Int[np.ndarray, "*shape"], width: int) -> Int[np.ndarray, "*shape action"]:
        step = np.arange(width)
        symbols = self._symbols.take(self._start[rows][..., None] + step, mode="clip")
        return np.where(step < self.length[rows][..., None], symbols, np.int32(-1))

    def _score(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        part, whole = similarity_fraction(a, b, self._measure, self._symbol_limit)
        return np.asarray(part) / np.asarray(whole)

    def tiles_at_once(self, slots: int) -> int:
        """The largest number of tiles to pass to `tiles` in one call."""
        return max(1, min(_PAIRS_AT_ONCE // slots**2, _ACTIONS_AT_ONCE // (slots * self._width), 2**14))

    def tiles(
        self, first: Int[np.ndarray, "tile slot"], second: Int[np.ndarray, "tile slot"]
    ) -> Float[np.ndarray, "tile slot slot"]:
        """The similarity of each row of `first` to each row of `second`, tile by tile."""
        # The size never shrinks, so a last short chunk needs no program of its own.
        size = self._tiles = min(bucket(len(first), self._tiles), max(len(first), self.tiles_at_once(first.shape[1])))
        a, b = (self._actions(padded(rows, size, -1), self._width) for rows in (first, second))
        scores = self._score(a[:, :, None], b[:, None, :])[: len(first)]
        length_a, length_b = self.length[first], self.length[second]
        scores[length_a == 0] = 0
        scores.swapaxes(1, 2)[length_b == 0] = 0
        if max(length_a.max(), length_b.max()) > self._width:
            tile, row, column = np.nonzero((length_a > self._width)[:, :, None] | (length_b > self._width)[:, None, :])
            scores[tile, row, column] = self.pairs(first[tile, row], second[tile, column])
        return scores

    def pairs(self, first: Rows, second: Rows) -> Float[np.ndarray, " row"]:
        """The similarity of each row of `first` to the row at the same place in `second`, for traces of any length."""
        swap = self.length[first] < self.length[second]
        longer, shorter = np.where(swap, second, first), np.where(swap, first, second)
        scores = np.zeros(len(first))
        widths = np.where(self.length[shorter] > 0, _WIDTHS[np.searchsorted(_WIDTHS, self.length[longer])], 0)
        for width in np.unique(widths[widths > 0]).tolist():
            # A batch takes as many steps as the longest of its shorter sides has actions.
            alike = np.flatnonzero(widths == width)
            alike = alike[np.argsort(self.length[shorter[alike]], kind="stable")]
            size = _PAIRED_ACTIONS_AT_ONCE // width
            for batch in np.split(alike, range(size, len(alike), size)):
                a, b = (self._actions(padded(rows[batch], size, -1), width) for rows in (longer, shorter))
                scores[batch] = self._score(a, b)[: len(batch)]
        return scores
