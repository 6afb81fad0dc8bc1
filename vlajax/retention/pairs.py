"""Decides which pairs of traces are compared.

A *block* is a task's initial state, a *cell* is one replicate of a block with a trace for each of its languages, and
a *tile* is two cells, each trace of one paired with each of the other. Cells hold only the traces that exist and are
not empty, so unbalanced data needs no special case.
"""

import dataclasses
import functools
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Int

from vlajax.errors import VlajaxError
from vlajax.retention.traces import Labels, Rows, Traces, run_starts

MOST_LANGUAGES = 256
MOST_TILES = 20_000_000
MOST_WORK = 2 * 10**12
Tiles = Int[np.ndarray, "tile 2"]
ByCell = Int[np.ndarray, " cell"]
OnProgress = Callable[[float], None]
"""A function that is called with the share of some work that is done."""


class PairCounts(NamedTuple):
    """For each task, its pairs from different replicates: in one language, and in two."""

    within: Int[np.ndarray, " task"]
    cross: Int[np.ndarray, " task"]


def count_pairs(traces: Traces, rows: Rows) -> PairCounts:
    """Counts the pairs among some rows, which must be in order."""
    task, state = traces.task.codes[rows], traces.state.codes[rows]

    def pairs_in(starts: Rows, sizes: np.ndarray) -> np.ndarray:
        return np.bincount(task[starts], sizes * (sizes - 1) // 2, len(traces.task.names)).astype(np.int64)

    blocks, cells = run_starts(task, state), run_starts(task, state, traces.replicate.codes[rows])
    block_sizes, languages = np.diff(blocks, append=len(rows)), len(traces.language.names)
    # Sorting by block and language moves no row out of its block, and so none out of its task.
    alike = np.repeat(languages * np.arange(len(blocks)), block_sizes) + traces.language.codes[rows]
    runs = run_starts(np.sort(alike, kind="stable"))
    within = pairs_in(runs, np.diff(runs, append=len(rows)))
    return PairCounts(
        within, pairs_in(blocks, block_sizes) - pairs_in(cells, np.diff(cells, append=len(rows))) - within
    )


def partners(language: Labels, a: Int[np.ndarray, "tile slot"], b: Int[np.ndarray, "tile slot"]) -> np.ndarray:
    """For each row of `a`, the slot of its tile in `b` that has the same language, or -1. A row of -1 is padding."""
    slot_of, tile = np.full((len(a), len(language.names) + 1), -1, np.int16), np.arange(len(a))[:, None]
    slot_of[tile, np.where(b >= 0, language.codes[b], -1)] = np.arange(b.shape[1])
    return np.where(a >= 0, slot_of[tile, language.codes[a]], -1)


def spread(first: Int[np.ndarray, " n"], count: Int[np.ndarray, " n"]) -> tuple[np.ndarray, np.ndarray]:
    """Concatenates the ranges that begin at `first`. Returns the index of each entry's range, and the entries."""
    owner = np.repeat(np.arange(len(count)), count)
    return owner, np.arange(len(owner)) + (first - (np.cumsum(count) - count))[owner]


@dataclasses.dataclass(frozen=True)
class Cells:
    """The cells of a group, in order.

    Attributes:
        rows: The traces that they hold, cell after cell.
        first: Where each cell begins in `rows`.
        size: How many traces it has.
        task: Its task.
        replicate: Its replicate.
        blocks: The first cell of each block, and then the number of cells.
        work: The products of the two traces' lengths, summed over all pairs.
    """

    rows: Rows
    first: ByCell
    size: ByCell
    task: ByCell
    replicate: ByCell
    blocks: Int[np.ndarray, " block+1"]
    work: float

    @classmethod
    def of(cls, traces: Traces, rows: Rows) -> Self:
        """Arranges rows of traces into cells, or refuses them if comparing them would take too long."""
        if len(traces.language.names) > MOST_LANGUAGES:
            raise VlajaxError(
                f"there are {len(traces.language.names):,} languages, and the limit is {MOST_LANGUAGES}. "
                "Check that the language column is the right one."
            )
        task, state, replicate = (column.codes[rows] for column in (traces.task, traces.state, traces.replicate))
        first = run_starts(task, state, replicate)
        blocks = np.append(run_starts(task[first], state[first]), len(first))
        actions = np.add.reduceat(traces.length[rows].astype(float), first)
        work = (np.sum(np.add.reduceat(actions, blocks[:-1]) ** 2) - np.sum(actions**2)) / 2
        cells = cls(rows, first, np.diff(first, append=len(rows)), task[first], replicate[first], blocks, float(work))
        for what, amount, limit in (("replicates", cells.tile_count, MOST_TILES), ("actions", work, MOST_WORK)):
            if amount > limit:
                raise VlajaxError(
                    f"there are {amount:,.0f} pairs of {what} to compare, and the limit is {limit:,}. "
                    "Keep fewer replicates of each task."
                )
        return cells

    @functools.cached_property
    def width(self) -> int:
        """The most traces in a cell."""
        return int(self.size.max(initial=1))

    @property
    def tile_count(self) -> int:
        """How many `tiles` there are. It grows with the square of the number of replicates."""
        replicates = np.diff(self.blocks)
        return int(np.sum(replicates * (replicates - 1) // 2))

    def place_in_block(self) -> ByCell:
        """For each cell, the number of cells that come before it in its block."""
        return np.arange(len(self.first)) - np.repeat(self.blocks[:-1], np.diff(self.blocks))

    def tiles(self) -> Tiles:
        """Every pair of cells that are in the same block."""
        following = np.arange(len(self.first)) + 1
        return np.stack(spread(following, np.repeat(self.blocks[1:], np.diff(self.blocks)) - following), axis=1)

    def slots(self, cells: ByCell, width: int) -> Int[np.ndarray, "cell slot"]:
        """The rows of some cells, padded with -1."""
        slot = np.arange(width)
        return np.where(slot < self.size[cells, None], self.rows.take(self.first[cells, None] + slot, mode="clip"), -1)
