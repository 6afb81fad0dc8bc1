"""One pass over a group's pairs, in bounded memory, that gathers the sums behind every figure but the floor."""

import numpy as np
from jaxtyping import Float, Int

from vlajax.retention.options import Settings
from vlajax.retention.pairs import Cells, OnProgress, PairCounts, Tiles, count_pairs
from vlajax.retention.permutation import Relabelling
from vlajax.retention.similarity import Scorer
from vlajax.retention.traces import Traces

_MATRIX_ENTRIES_AT_ONCE = 2**19
ByTask = Float[np.ndarray, " task"]


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """Divides, with NaN where there is nothing to divide by."""
    return np.divide(top, bottom, out=np.full(np.broadcast(top, bottom).shape, np.nan), where=bottom > 0)


class Tally:
    """The sums of similarity over a group's pairs. A task's mean is NaN if the task has no pair of that kind.

    Attributes:
        reference: The index of the reference language, or None if the group lacks it.
        counts: Each task's numbers of pairs.
        within: Each task's mean similarity in one language.
        cross: Each task's mean similarity across languages.
        matrix: For every two languages, taken as if they were the only ones: the sums of the tasks' cross and within
            means, and the number of tasks that have both. The diagonal has a language's own within.
        against: For each task and language, the cross and within means of that language and the reference alone.
        furthest: For each task, the two languages that agree least; one is the reference wherever it can be.
        by_length: For cross pairs and for within pairs, by the two traces' lengths: their number, their weight (which
            is 1 for all of a task's) and their weighted similarity.
        test: The permutation test.
    """

    def __init__(self, traces: Traces, cells: Cells, scorer: Scorer, settings: Settings, progress: OnProgress) -> None:
        self._cells, self._scorer, names = cells, scorer, list(traces.language.names)
        self.reference = names.index(settings.reference) if settings.reference in names else None
        self._language = np.append(traces.language.codes, 0)
        lengths, self._length_rank = np.unique(scorer.length, return_inverse=True)
        tasks, languages = len(traces.task.names), len(names)

        self.counts: PairCounts = count_pairs(traces, cells.rows)
        both = (self.counts.within > 0) & (self.counts.cross > 0)
        self._weights = np.where(both[:, None], 1 / np.maximum(np.stack(self.counts[::-1], axis=1), 1), 0)
        self.within: ByTask = np.full(tasks, np.nan)
        self.cross: ByTask = np.full(tasks, np.nan)
        self.matrix: Float[np.ndarray, "3 language language"] = np.zeros((3, languages, languages))
        self.against: Float[np.ndarray, "2 task language"] = np.full((2, tasks, languages), np.nan)
        self.furthest: Int[np.ndarray, "task 2"] = np.zeros((tasks, 2), int)
        self.by_length: Float[np.ndarray, "3 2 length length"] = np.zeros((3, 2, len(lengths), len(lengths)))
        self.test = Relabelling(cells, settings.resamples, settings.seed) if both.any() and cells.width > 1 else None

        tiles = cells.tiles()
        at_once = scorer.tiles_at_once(cells.width)
        ends = np.searchsorted(cells.task[tiles[:, 0]], np.arange(tasks + 1))
        task = 0
        while task < tasks:
            filling = int(np.searchsorted(ends, ends[task] + at_once, side="right")) - 1
            stop = max(task + 1, min(filling, task + _MATRIX_ENTRIES_AT_ONCE // languages**2))
            sums = np.zeros((2, stop - task, languages, languages))
            for first in range(ends[task], ends[stop], at_once):
                self._add_tiles(tiles[first : min(first + at_once, ends[stop])], sums, task)
                progress(first / len(tiles))
            self._close_tasks(slice(task, stop), *sums)
            task = stop

    def _add_tiles(self, tiles: Tiles, sums: Float[np.ndarray, "2 task language language"], first_task: int) -> None:
        a, b = (self._cells.slots(side, self._cells.width) for side in tiles.T)
        scores = self._scorer.tiles(a, b)
        real = (a >= 0)[:, :, None] & (b >= 0)[:, None, :]
        same = real & (self._language[a][:, :, None] == self._language[b][:, None, :])
        task = self._cells.task[tiles[:, 0]]
        weights = self._weights[task]
        if self.test:
            self.test.add(tiles, scores, np.where(same.any(axis=2), same.argmax(axis=2), -1), weights)

        languages = sums.shape[-1]
        row = ((task - first_task)[:, None] * languages + self._language[a]) * languages
        _add_at(sums, row[:, :, None] + self._language[b][:, None, :], scores, real.astype(float))

        lengths = self.by_length.shape[-1]
        place = (self._length_rank[a] * lengths)[:, :, None] + self._length_rank[b][:, None, :]
        np.add(place, lengths**2, out=place, where=same)
        weight = np.where(same, weights[:, 1, None, None], weights[:, 0, None, None])
        _add_at(self.by_length, place, np.sign(weight), weight, weight * scores)

    def _close_tasks(self, tasks: slice, *sums: Float[np.ndarray, "task language language"]) -> None:
        within_sums, within_counts = (matrix.diagonal(axis1=1, axis2=2) for matrix in sums)
        self.within[tasks] = ratio(within_sums.sum(axis=1), self.counts.within[tasks])
        others = ~np.eye(within_sums.shape[1], dtype=bool)
        self.cross[tasks] = ratio(sums[0].sum(axis=(1, 2), where=others), self.counts.cross[tasks])

        total, count = (matrix + matrix.swapaxes(1, 2) for matrix in sums)
        within_total, within_count = (row[:, :, None] + row[:, None, :] for row in (within_sums, within_counts))
        both = (count > 0) & (within_count > 0)
        cross, within = both * total / np.maximum(count, 1), both * within_total / np.maximum(within_count, 1)
        self.matrix += [cross.sum(axis=0), within.sum(axis=0), both.sum(axis=0)]

        lead = np.where(both & others, cross - within, np.inf)
        if (reference := self.reference) is not None:
            self.against[:, tasks] = np.where(both[:, reference], [cross[:, reference], within[:, reference]], np.nan)
            lead[:, reference] -= 2
        self.furthest[tasks] = np.stack(np.divmod(lead.reshape(len(lead), -1).argmin(axis=1), len(others)), axis=1)


def _add_at(totals: np.ndarray, place: np.ndarray, *values: np.ndarray) -> None:
    for total, value in zip(totals, values, strict=True):
        np.add.at(total.reshape(-1), place.ravel(), value.ravel())
