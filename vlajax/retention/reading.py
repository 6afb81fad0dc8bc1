"""Reads traces from a file, a table or a list of rows."""

import array
import collections
import functools
import operator
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from vlajax.errors import VlajaxError, log
from vlajax.io.json_values import JSON_ENDINGS
from vlajax.io.rows import PARQUET_ENDINGS, ArrowLines, stream_rows
from vlajax.io.tables import TABLE_ENDINGS, Row, TableReader
from vlajax.io.text import reading
from vlajax.retention.actions import clean_action, list_actions
from vlajax.retention.columns import UNSTATED_LANGUAGE, Columns, cleaner
from vlajax.retention.traces import MOST_ACTIONS_IN_ALL, MOST_TRACES, Labels, Numbering, Traces, split_groups

_ARROW_ROWS_AT_ONCE = 2**15
# A row may hold a whole chat log, so far fewer are kept as Python objects.
_PYTHON_ROWS_AT_ONCE = 2**9
_IDENTITY = ("task", "init_state", "replicate", "language")
# These stand after a row's own cells, so that a column which it lacks can have one of the two negative indices.
_DEFAULTS = (UNSTATED_LANGUAGE, None)
_NO_LANGUAGE, _BLANK = -2, -1


class _Collector:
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

    def add_arrow(self, batch: pa.RecordBatch) -> None:
        """Adds whole columns. Of a column with simple values, only the distinct ones go through Python."""
        traces, *columns = (
            batch.column(index) if index >= 0 else pa.repeat(_DEFAULTS[index], len(batch))
            for index in self.column_indices(batch.schema.names)
        )
        for labels, values in zip(self._labels, columns, strict=True):
            # By way of text, a float32 of 0.7 stays 0.7.
            widened = values.cast(pa.string()).cast(pa.float64()) if values.type == pa.float32() else values
            if not _add_distinct(labels, widened):
                self._add_labels(labels, widened.to_pylist())
        if _is_lists_of_names(traces) and _add_distinct(self._actions, traces.flatten()):
            self._lengths.frombytes(traces.value_lengths().fill_null(0).to_numpy().astype(np.int32).tobytes())
        else:
            for first in range(0, len(traces), _PYTHON_ROWS_AT_ONCE):
                self._add_one_by_one(traces.slice(first, _PYTHON_ROWS_AT_ONCE).to_pylist(), self._add_trace, len(self))
        _refuse_too_many(len(self), len(self._actions.column))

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


def _is_lists_of_names(traces: pa.Array) -> bool:
    is_list = pa.types.is_list(traces.type) or pa.types.is_large_list(traces.type)
    return is_list and traces.type.value_type in (pa.string(), pa.large_string()) and not traces.flatten().null_count


def _add_distinct(labels: Numbering, values: pa.Array) -> bool:
    """Adds a column by way of its distinct values. If one of them is refused, adds nothing and returns False."""
    try:
        plain = values.dictionary_decode() if pa.types.is_dictionary(values.type) else values
        coded = plain.dictionary_encode(null_encoding="encode")
        numbers = np.array([labels[value] for value in coded.dictionary.to_pylist()], np.int32)
    except (VlajaxError, TypeError, pa.ArrowNotImplementedError):
        return False
    labels.column.frombytes(numbers[coded.indices.to_numpy()].tobytes())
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


def _ends_mid_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 16))
        return not file.read().rstrip(b"\x00\x1a ").endswith((b"\n", b"\r", b'"'))


def read_file(path: Path, columns: Columns, *, match_args: bool) -> list[Traces]:
    """Reads the groups of traces in a file, whose format is told by its ending."""
    traces, ending = _Collector(columns, match_args=match_args), path.suffix.lower()
    with reading(path, pa.ArrowException):
        if ending in PARQUET_ENDINGS:
            with path.open("rb") as file, pq.ParquetFile(file) as parquet:
                _refuse_too_many(parquet.metadata.num_rows, 0)
                names = parquet.schema_arrow.names
                wanted = [names[index] for index in sorted(set(traces.column_indices(names))) if index >= 0]
                for batch in parquet.iter_batches(_ARROW_ROWS_AT_ONCE, columns=wanted):
                    traces.add_arrow(batch)
        elif ending in (*JSON_ENDINGS, *TABLE_ENDINGS):
            traces.add_rows(stream_rows(path, TableReader(columns.recognise), with_arrow=True))
        else:
            raise VlajaxError("cannot tell the format. Save it as .jsonl, .json, .csv, .tsv or .parquet.")
        # Unlike JSON, a table that is cut in its last cell still parses.
        if ending in TABLE_ENDINGS and traces and _ends_mid_line(path):
            last = traces.place(len(traces) - 1)
            log.warning("%s: %s has no line end. If the file was cut there, that trace is too short.", path, last)
        return traces.groups(str(path))


def read_memory(source: Any, columns: Columns, *, match_args: bool) -> list[Traces]:
    """Reads the groups of traces in a list of mappings, or in a table that Arrow takes, such as a data frame."""
    traces = _Collector(columns, match_args=match_args)

    def to_row(number: int, mapping: Any) -> Row:
        if not isinstance(mapping, Mapping):
            raise VlajaxError(f"row {number} is a {type(mapping).__name__}. Give a path, a table or a list of dicts.")
        return Row(tuple(map(str, mapping)), list(mapping.values()), f"row {number}")

    try:
        if hasattr(source, "__arrow_c_stream__"):
            for batch in pa.table(source).to_batches(_ARROW_ROWS_AT_ONCE):
                traces.add_arrow(batch)
        else:
            mappings = source if isinstance(source, Iterable) else [source]
            traces.add_rows(to_row(number, mapping) for number, mapping in enumerate(mappings, 1))
        return traces.groups("The traces")
    except (VlajaxError, pa.ArrowException) as error:
        raise VlajaxError(f"The traces: {error}") from None
