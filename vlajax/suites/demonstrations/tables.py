"""Finds episodes in a LeRobot data set's Parquet files, and reads their cells a few rows at a time."""

import bisect
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from vlajax.errors import VlajaxError
from vlajax.suites.demonstrations.recordings import reading

NO_TASK = -1
_INDEX_ROWS = 2**14
_BUFFER_BYTES = 2**20


class Run(NamedTuple):
    """Rows of a file that hold successive frames of one episode, all under one task."""

    episode: int
    frame: int
    frames: int
    task: int
    file: Path
    row: int


def opened(file: Path) -> pq.ParquetFile:
    """Opens a file so that it is read page by page. By default, Arrow reads a whole row group ahead."""
    return pq.ParquetFile(file, buffer_size=_BUFFER_BYTES, pre_buffer=False)


def runs_in(file: Path) -> list[Run]:
    """Lists what a file holds, from its index columns alone."""
    runs, row = list[Run](), 0
    with reading(file), opened(file) as table:
        present = table.schema_arrow.names
        if absent := [name for name in ("episode_index", "frame_index") if name not in present]:
            raise VlajaxError(f"{file} has no column {absent[0]}, so it is not one of LeRobot's tables. Move it away.")
        names = [name for name in ("episode_index", "frame_index", "task_index") if name in present]
        for batch in table.iter_batches(_INDEX_ROWS, columns=names, use_threads=False):
            episode, frame, *rest = (_whole_numbers(batch[name]) for name in names)
            task = rest[0] if rest else np.full(len(batch), NO_TASK)
            breaks = np.flatnonzero((np.diff(episode) != 0) | (np.diff(frame) != 1) | (np.diff(task) != 0)) + 1
            for start, stop in itertools.pairwise([0, *breaks.tolist(), len(batch)]):
                if stop > start:
                    first = int(episode[start]), int(frame[start])
                    runs.append(Run(*first, stop - start, int(task[start]), file, row + start))
            row += len(batch)
    return runs


def _whole_numbers(column: pa.Array) -> np.ndarray:
    """Some converters write each number as a list of one."""
    values = column.flatten() if hasattr(column.type, "value_type") else column
    return values.cast(pa.int64()).to_numpy().reshape(len(column))


class Column:
    """Reads one column. It goes on from where it stopped, since a row group may hold a whole file's episodes."""

    def __init__(self, name: str, rows_at_once: int) -> None:
        self._name, self._rows_at_once = name, rows_at_once
        self._file: Path | None = None
        self._first, self._cells = 0, pa.array([])

    def cell(self, file: Path, row: int) -> Any:
        """The value in one row of a file."""
        if file != self._file or not self._first <= row < self._first + len(self._cells):
            try:
                with reading(file):
                    self._move(file, row)
            except VlajaxError:
                self._file = None
                raise
        return self._cells[row - self._first].as_py()

    def _move(self, file: Path, row: int) -> None:
        if file != self._file:
            self._table = opened(file)
            if self._name not in self._table.schema_arrow.names:
                raise VlajaxError(
                    f"{file} has no column {self._name}, although meta/info.json lists it. Download the file again, "
                    "or choose another feature with --features."
                )
            about = self._table.metadata
            sizes = (about.row_group(group).num_rows for group in range(about.num_row_groups))
            self._file, self._starts, self._group = file, [0, *itertools.accumulate(sizes)], -1
        group = bisect.bisect_right(self._starts, row) - 1
        if group != self._group or row < self._first:
            self._batches: Iterator[pa.RecordBatch] = self._table.iter_batches(
                self._rows_at_once, row_groups=[group], columns=[self._name], use_threads=False
            )
            self._group, self._first, self._cells = group, self._starts[group], pa.array([])
        while row >= self._first + len(self._cells):
            self._first, self._cells = self._first + len(self._cells), next(self._batches)[self._name]
