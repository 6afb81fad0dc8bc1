"""The chance floor: how alike the traces of different tasks are."""

import numpy as np
from jaxtyping import Bool, Int

from vlajax.retention import words
from vlajax.retention.pairs import Cells, OnProgress, Tiles, partners, spread
from vlajax.retention.similarity import Scorer
from vlajax.retention.traces import Traces
from vlajax.stats.threads import in_threads

_PAIR_BUDGET = 2**23
_TILE_BUDGET = 2**19
_WORK_BUDGET = 2**34
_MOST_REPLICATES_MET = 100


def _task_pairs(tasks: Int[np.ndarray, " task"], cells: Cells, seed: int) -> Int[np.ndarray, "2 pair"]:
    """Every pair of tasks if that is cheap, and otherwise each task with the next few in a random ring."""
    replicates = np.diff(cells.blocks)
    tiles_a_round = int(np.sum(replicates * np.minimum(replicates, _MOST_REPLICATES_MET)))
    rounds = min(_PAIR_BUDGET // cells.width**2, _TILE_BUDGET) // tiles_a_round
    rounds = max(1, min(rounds, int(_WORK_BUDGET // (2 * cells.work))))
    if 2 * rounds >= len(tasks) - 1:
        return tasks[np.stack(np.triu_indices(len(tasks), 1))]
    ring = np.random.default_rng(seed).permutation(tasks)
    return np.concatenate([[ring, np.roll(ring, shift)] for shift in range(1, rounds + 1)], axis=1)


def _tiles(cells: Cells, pairs: Int[np.ndarray, "2 pair"]) -> tuple[Int[np.ndarray, " tile"], Tiles]:
    """The n-th block of one task meets the n-th of the other, in different replicates. Also gives each tile's pair.

    Where replicates are very many, each meets only the next few of the other block, so that time and memory grow
    with their number and not with its square.
    """
    block_task = cells.task[cells.blocks[:-1]]
    first, last = (np.searchsorted(block_task, pairs, side) for side in ("left", "right"))
    pair, block = spread(first[0], np.min(last - first, axis=0))
    other = block + (first[1] - first[0])[pair]
    sizes = np.diff(cells.blocks)
    meeting, cell = spread(cells.blocks[block], sizes[block])
    start, size = cells.blocks[other][meeting], sizes[other][meeting]
    following = np.where(size > _MOST_REPLICATES_MET, cell - cells.blocks[block][meeting] + 1, 0)
    owner, place = spread(following, np.minimum(size, _MOST_REPLICATES_MET))
    tiles = np.stack([cell[owner], start[owner] + place % size[owner]], axis=1)
    apart = cells.replicate[tiles[:, 0]] != cells.replicate[tiles[:, 1]]
    return pair[meeting[owner]][apart], tiles[apart]


def measure_floor(
    traces: Traces, cells: Cells, scorer: Scorer, used: Bool[np.ndarray, " task"], seed: int, on_progress: OnProgress
) -> float | None:
    """The mean over pairs of `used` tasks of their traces' similarity, across languages unless there is only one."""
    if used.sum() < 2:
        return None
    pairs = _task_pairs(np.flatnonzero(used), cells, seed)
    pair, tiles = _tiles(cells, pairs)
    at_once = scorer.tiles_at_once(cells.width)
    # A chunk takes as long as its longest traces need, so tiles of like lengths go together.
    longest = np.maximum.reduceat(traces.length[cells.rows], cells.first)[tiles]
    order = np.lexsort((longest[:, 0], longest[:, 1] > words.NARROWEST))
    pair, tiles = pair[order], tiles[order]

    def compare(first: int) -> tuple[np.ndarray, np.ndarray]:
        """The total similarity of each tile of a chunk, and its number of pairs."""
        chunk = tiles[first : first + at_once]
        a, b = (cells.slots(side, cells.width) for side in chunk.T)
        scores, counts = scorer.tiles(a, b), cells.size[chunk].prod(axis=1)
        if len(traces.language.names) > 1:
            partner = partners(traces.language, a, b)
            tile, slot = np.nonzero(partner >= 0)
            scores[tile, slot, partner[tile, slot]] = 0
            counts -= np.sum(partner >= 0, axis=1)
        return scores.sum(axis=(1, 2)), counts.astype(float)

    total, count = np.zeros((2, pairs.shape[1]))
    firsts = range(0, len(tiles), at_once)
    for first, (sums, counts) in zip(firsts, in_threads(compare, firsts, are_quick=scorer.is_quick), strict=True):
        np.add.at(total, pair[first : first + at_once], sums)
        np.add.at(count, pair[first : first + at_once], counts)
        on_progress(first / len(tiles))
    return float(np.mean(total[count > 0] / count[count > 0])) if count.any() else None
