"""Gathers rows of traces as columns of numbers, checks them, and splits them into groups."""

import array
import collections
import functools
import operator
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.io.rows import ArrowLines
from vlajax.io.tables import Row
from vlajax.retention.actions import clean_action, list_actions
from vlajax.retention.columns import UNSTATED_LANGUAGE, Columns, cleaner
from vlajax.retention.traces import MOST_ACTIONS_IN_ALL, MOST_TRACES, Labels, Numbering, Traces, split_groups

if TYPE_CHECKING:
    import pyarrow as pa

ARROW_ROWS_AT_ONCE = 2**16
# Python goes through fewer rows than this in the time that importing Arrow's functions takes.
_FEWEST_ARROW_ROWS = 2**10
# A row may hold a whole chat log, so far fewer are kept as Python objects.
_PYTHON_ROWS_AT_ONCE = 2**9
_IDENTITY = ("task", "init_state", "replicate", "language")
# These stand after a row's own cells, so that a column which it lacks can have one of the two negative indices.
_DEFAULTS = (UNSTATED_LANGUAGE, None)
_NO_LANGUAGE, _BLANK = -2, -1


class Collector:
    """Gathers rows as columns of numbers, so that memory grows with the number of actions and not with the text."""

    def __init__(self, columns: Columns, *, match_args: bool) -> None:
        self._columns, self._match_args = columns, match_args
        self._labels = [Numbering(cleaner(role, required=role != "init_state")) for role in _IDENTITY]
        self._labels += [Numbering(cleaner(key, required=False)) for key in columns.group_keys]
        self._actions = Numbering(functools.partial(clean_action, match_args=match_args))
        self._lengths, self._lines = array.array("i"), array.array("q")
        self._keys_seen: set[str] = set()

    def __len__(self) -> int:
        return len(self._lengths)

    def place(self, row: int) -> str:
        """Returns a row's line, and its number as well where several rows share the line."""
        if not self._lines:
            return f"row {row + 1}"
        shared = self._lines[max(0, row - 1) : row + 2].count(self._lines[row]) > 1
        return f"line {self._lines[row]}" + (f", row {row + 1}" if shared else "")

    def column_indices(self, names: Sequence[str]) -> list[int]:
        """Returns the index among `names` of the actions, and then of each column of labels."""
        roles, keys = self._columns.locate(names)
        self._keys_seen |= set(keys)
        labels = [roles.get(role, _NO_LANGUAGE if role == "language" else _BLANK) for role in _IDENTITY]
        return [roles["actions"], *labels, *(keys.get(key, _BLANK) for key in self._columns.group_keys)]

    def _add_one_by_one(self, values: Iterable[Any], add: Callable[[Any], Any], first_row: int) -> None:
        """Adds a value for each row from `first_row` on, and names the row whose value is refused."""
        for row, value in enumerate(values, first_row):
            try:
                add(value)
            except VlajaxError as error:
                raise VlajaxError(f"{self.place(row)}: {error}") from None
            except (TypeError, RecursionError):
                raise VlajaxError(
                    f"{self.place(row)}: a list or an object stands where one value belongs. Give each trace a row of "
                    "its own, or name another column."
                ) from None

    def _add_trace(self, value: Any) -> None:
        actions = list_actions(value, match_args=self._match_args)
        self._actions.add(actions)
        self._lengths.append(len(actions))

    def _add_labels(self, labels: Numbering, values: Sequence[Any]) -> None:
        first_row = len(labels.column)
        try:
            labels.add(values)
        except (VlajaxError, TypeError):
            self._add_one_by_one(values, labels.__getitem__, first_row)

    def _flush(self, pending: list[tuple[Any, ...]]) -> None:
        if pending:
            traces, *columns = zip(*pending, strict=True)
            pending.clear()
            for labels, values in zip(self._labels, columns, strict=True):
                self._add_labels(labels, values)
            self._add_one_by_one(traces, self._add_trace, len(self))
            _refuse_too_many(len(self), len(self._actions.column))

    def add_rows(self, rows: Iterable[Row]) -> None:
        """Adds rows, whose columns may differ from one row to the next."""
        getters: dict[tuple[str, ...], Callable[[Sequence[Any]], Any]] = {}
        pending: list[tuple[Any, ...]] = []
        for row in rows:
            if row.names not in getters:
                try:
                    getters[row.names] = operator.itemgetter(*self.column_indices(row.names))
                except VlajaxError as error:
                    raise VlajaxError(f"{row.place}: {error}") from None
            if isinstance(row, ArrowLines):
                self._flush(pending)
                self._lines.frombytes(np.arange(row.number, row.number + len(row.cells), dtype=np.int64).tobytes())
                self.add_arrow(row.cells.combine_chunks().to_batches()[0])
            elif row.cells:
                pending.append(getters[row.names]((*row.cells, *_DEFAULTS)))
                if row.number:
                    self._lines.append(row.number)
                if len(pending) == _PYTHON_ROWS_AT_ONCE:
                    self._flush(pending)
        self._flush(pending)

    def add_arrow(self, batch: "pa.RecordBatch") -> None:
        """Adds whole columns. Of a long column with simple values, only the distinct ones go through Python."""
        from vlajax.io import arrow

        actions_index, *indices = self.column_indices(batch.schema.names)
        traces, is_long = batch.column(actions_index), len(self) + len(batch) >= _FEWEST_ARROW_ROWS
        for labels, index in zip(self._labels, indices, strict=True):
            if index < 0:
                labels.column.extend(array.array("i", [labels[_DEFAULTS[index]]]) * len(batch))
                continue
            values = arrow.widened(batch.column(index))
            if not (is_long and _add_distinct(labels, values)):
                self._add_labels(labels, values.to_pylist())
        if is_long and arrow.holds_lists_of_text(traces) and _add_distinct(self._actions, traces.flatten()):
            self._lengths.frombytes(traces.value_lengths().fill_null(0).to_numpy().astype(np.int32).tobytes())
        else:
            for first in range(0, len(traces), _PYTHON_ROWS_AT_ONCE):
                self._add_one_by_one(traces.slice(first, _PYTHON_ROWS_AT_ONCE).to_pylist(), self._add_trace, len(self))
        _refuse_too_many(len(self), len(self._actions.column))

    def add_parquet(self, path: Path) -> None:
        """Adds the rows of a Parquet file, of which it reads only the columns that it needs."""
        from vlajax.io.arrow import parquet_batches

        def choose(names: Sequence[str], rows: int) -> list[str]:
            _refuse_too_many(rows, 0)
            return [names[index] for index in sorted(set(self.column_indices(names))) if index >= 0]

        for batch in parquet_batches(path, choose, ARROW_ROWS_AT_ONCE):
            self.add_arrow(batch)

    def groups(self, source: str) -> list[Traces]:
        """Checks what was read, and splits it into groups. `source` names the traces in warnings."""
        if not self._lengths:
            raise VlajaxError("it holds no traces. Give a row for each, with task, language, replicate and actions.")
        task, state, replicate, language, *key_columns = (labels.labels() for labels in self._labels)
        identity = {"task": task, "state": state, "replicate": replicate, "language": language}
        keys = dict(zip(self._columns.group_keys, key_columns, strict=True))
        keys = {key: column for key, column in keys.items() if key in self._keys_seen}
        for role, column, missing in (("language", language, UNSTATED_LANGUAGE), ("init_state", state, None)):
            if place := self._first_gap(column, missing):
                raise VlajaxError(f"{place}: its {role} is missing, and other rows have one. Fill it in.")
        for key, column in keys.items():
            if place := self._first_gap(column, None):
                log.warning("%s: rows with no %s, such as %s, are grouped apart from the rest.", source, key, place)
        actions = self._actions.labels()
        if self._match_args and not any(name.endswith(")") for name in actions.names):
            log.warning("%s: no action has arguments, so there are none to match.", source)
        names = Labels(np.zeros(0, np.int32), sorted({name.partition("(")[0] for name in actions.names}))
        if alike := _folded(names)[1]:
            log.warning("%s: actions are taken as written, so %s are different.", source, alike)
        return self._split(source, keys, identity, actions)

    def _first_gap(self, column: Labels, missing: str | None) -> str | None:
        """Returns the place of the first row with no value, if other rows have one."""
        if missing in column.names and len(column.names) > 1:
            return self.place(int(np.argmax(column.codes == column.names.index(missing))))
        return None

    def _split(
        self, source: str, keys: dict[str, Labels], identity: dict[str, Labels], actions: Labels
    ) -> list[Traces]:
        """Reads labels that differ only in case or a full stop as one label, unless that would double a row."""
        lengths = np.frombuffer(self._lengths, np.int32)
        folded = [{name: _folded(column) for name, column in part.items()} for part in (keys, identity)]
        if alike := next((example for part in folded for _, example in part.values() if example), None):
            joined_keys, joined = ({name: column for name, (column, _) in part.items()} for part in folded)
            try:
                groups = split_groups(joined_keys, joined, lengths, actions, self.place)
            except VlajaxError:
                log.warning("%s: labels such as %s are kept apart, since they have the same rows.", source, alike)
            else:
                log.warning("%s: labels such as %s are read as one.", source, alike)
                return groups
        return split_groups(keys, identity, lengths, actions, self.place)


def _add_distinct(labels: Numbering, values: "pa.Array") -> bool:
    """Adds a column by way of its distinct values. If one of them is refused, adds nothing and returns False."""
    from vlajax.io import arrow

    try:
        names, indices = arrow.distinct(values)
        numbers = np.array([labels[name] for name in names], np.int32)
    except (VlajaxError, TypeError, NotImplementedError):
        return False
    labels.column.frombytes(numbers.take(indices).tobytes())
    return True


def _refuse_too_many(traces: int, actions: int) -> None:
    for what, count, limit in (("traces", traces, MOST_TRACES), ("actions", actions, MOST_ACTIONS_IN_ALL)):
        if count > limit:
            raise VlajaxError(f"it holds more than the limit of {limit:,} {what}. Split it by model or benchmark.")


def _folded(column: Labels) -> tuple[Labels, str | None]:
    """Gives labels that differ only in case, width or a last full stop their commonest spelling.

    Returns:
        The new column, and two of the labels that were joined, quoted for a warning; or None if none were.
    """
    spellings = collections.defaultdict(list)
    for code, label in enumerate(column.names):
        key = unicodedata.normalize("NFKC", label).casefold().rstrip(".。") if isinstance(label, str) else label
        spellings[key].append(code)
    if len(spellings) == len(column.names):
        return column, None
    counts = np.bincount(column.codes, minlength=len(column.names))
    codes, names = np.zeros(len(column.names), np.int32), []
    for joined, alike in enumerate(spellings.values()):
        codes[alike] = joined
        names.append(min((-counts[code], column.names[code]) for code in alike)[1])
    first, second, *_ = next(alike for alike in spellings.values() if len(alike) > 1)
    return Labels(codes[column.codes], names), f"{column.names[first]!r} and {column.names[second]!r}"
