"""Scores pairs of traces in float64: short ones in NumPy, and long ones with the jitted kernel once they are many."""

import numpy as np
from jaxtyping import Float, Int

from vlajax.retention import words
from vlajax.retention.traces import MOST_ACTIONS, Labels, Rows
from vlajax.stats.padding import bucket, padded
from vlajax_kernels.formulas import Measure

_PAIRS_AT_ONCE = 2**17
_ACTIONS_AT_ONCE = 2**19
_PAIRED_ACTIONS_AT_ONCE = 2**17
_WIDTHS = np.array([words.WIDEST, 128, 256, 512, 1024, 2048, 4096, 6144, MOST_ACTIONS])
_WIDEST_TILE = 128
_LONGEST_QUICK = 256
Slots = Int[np.ndarray, "tile slot"]


class _Allowance:
    """How long this process may still spend on long traces in NumPy.

    The kernel is far faster on those, but importing JAX and compiling take about a second. So it takes over once about
    that much would have been spent without it. Both give the same whole numbers.
    """

    seconds = 1.0

    @classmethod
    def covers(cls, steps: int, width: int, measure: Measure) -> bool:
        """Spends the rough time of so many steps over traces of this width, and says whether there was enough."""
        cls.seconds -= steps * (2e-7 + 2e-10 * width) * (4 if measure == "edit" else 1)
        return cls.seconds > 0


class Scorer:
    """Compares rows of one set of traces. Row -1 is an empty trace, and a pair with an empty trace scores 0.

    Attributes:
        length: How many actions each row has.
        is_quick: Whether every call of `tiles` is sure to take well under a second, once compiled.
    """

    def __init__(self, actions: Labels, start: Rows, length: Rows, measure: Measure) -> None:
        self._symbols = actions.codes if len(actions.codes) else np.zeros(1, np.int32)
        self._start, self.length = np.append(start, 0), np.append(length, 0).astype(np.int32)
        self._measure, self._symbol_count = measure, len(actions.names)
        self.is_quick = bool(self.length.max() <= _LONGEST_QUICK)
        # A few long traces go through `pairs`, so that they do not widen every tile.
        usual = np.quantile(self.length, 0.995, method="higher")
        self._width = min(bucket(int(usual), 16, 2), _WIDEST_TILE)

    def _actions(self, rows: Slots, width: int) -> words.Actions:
        step = np.arange(width, dtype=np.int32)[:, None, None]
        symbols = self._symbols.take(self._start[rows] + step, mode="clip")
        return np.where(step < self.length[rows], symbols, np.int32(-1))

    def _score(self, first: Slots, second: Slots, width: int, tiles: int) -> Float[np.ndarray, "tile slot slot"]:
        """Compares the traces' first `width` actions. The kernel gets `tiles` tiles, so that it sees few shapes."""
        lengths = np.minimum(self.length[first], width), np.minimum(self.length[second], width)
        steps, bits = (int(side.max(initial=1)) for side in lengths)
        if bits <= words.WIDEST or _Allowance.covers(steps * first.size * second.shape[1], bits, self._measure):
            a, b = self._actions(first, steps), self._actions(second, bits)
            return np.divide(*words.similarity_fraction(a, b, lengths, self._measure, self._symbol_count), dtype=float)
        from vlajax_kernels.sequences import similarity_fraction

        a, b = (np.moveaxis(self._actions(padded(rows, tiles, -1), width), 0, -1) for rows in (first, second))
        part, whole = similarity_fraction(b[:, None], a[:, :, None], self._measure, bucket(self._symbol_count, 8, 8))
        return np.asarray(part)[: len(first)] / np.asarray(whole)[: len(first)]

    def tiles_at_once(self, slots: int) -> int:
        """The largest number of tiles to pass to `tiles` in one call."""
        return max(1, min(_PAIRS_AT_ONCE // slots**2, _ACTIONS_AT_ONCE // (slots * self._width), 2**14))

    def tiles(self, first: Slots, second: Slots) -> Float[np.ndarray, "tile slot slot"]:
        """The similarity of each row of `first` to each row of `second`, tile by tile."""
        size = min(bucket(len(first), 256), max(len(first), self.tiles_at_once(first.shape[1])))
        scores = self._score(first, second, self._width, size)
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
                scores[batch] = self._score(shorter[batch, None], longer[batch, None], width, size)[:, 0, 0]
        return scores
