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

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.io import rows as files
from vlajax.io.documents import refuse_lfs_pointer
from vlajax.retention.actions import clean_action, list_actions
from vlajax.retention.columns import UNSTATED_LANGUAGE, Columns, cleaner
from vlajax.retention.traces import MOST_ACTIONS_IN_ALL, MOST_TRACES, Labels, Numbering, Traces, split_groups

_ROWS_AT_ONCE = 2**15
_LOGS_AT_ONCE = 2**9
_IDENTITY = ("task", "init_state", "replicate", "language")


class _Reader:
    """Gathers rows as columns of numbers, so that memory follows the actions and not the text."""

    def __init__(self, columns: Columns, *, match_args: bool) -> None:
        self._columns, self._match_args = columns, match_args
        self._labels = [Numbering(cleaner(role, required=role != "init_state")) for role in _IDENTITY]
        self._labels += [Numbering(cleaner(key, required=False)) for key in columns.group_keys]
        self._actions = Numbering(functools.partial(clean_action, match_args=match_args))
        self._lengths, self._lines = array.array("i"), array.array("q")
        self._keys_seen: set[str] = set()

    def place(self, row: int) -> str:
        """A row's line, with its number where lines do not tell rows apart."""
        if not self._lines:
            return f"row {row + 1}"
        shared = self._lines[max(0, row - 1) : row + 2].count(self._lines[row]) > 1
        return f"line {self._lines[row]}" + (f", row {row + 1}" if shared else "")

    def _places(self, names: Sequence[str]) -> list[int]:
        """The index of the actions and of each column of labels. -1 stands for a blank, and -2 for no language."""
        roles, keys = self._columns.locate(names)
        self._keys_seen |= set(keys)
        labels = [roles.get(role, -2 if role == "language" else -1) for role in _IDENTITY]
        return [roles["actions"], *labels, *(keys.get(key, -1) for key in self._columns.group_keys)]

    def _each(self, values: Iterable[Any], add: Callable[[Any], Any], first: int) -> None:
        """Adds a value for each row from `first` on, and names the row whose value is refused."""
        for row, value in enumerate(values, first):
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
        first = len(labels.column)
        try:
            labels.add(values)
        except (VlajaxError, TypeError):
            self._each(values, labels.__getitem__, first)

    def _add_batch(self, batch: list[tuple[Any, ...]]) -> None:
        if batch:
            traces, *columns = zip(*batch, strict=True)
            for labels, values in zip(self._labels, columns, strict=True):
                self._add_labels(labels, values)
            self._each(traces, self._add_trace, len(self._lengths))
            _refuse_too_many(len(self._lengths), len(self._actions.column))

    def add_rows(self, rows: Iterable[files.Row], *, lines: bool = True) -> None:
        """Takes rows whose columns may differ. One with no values is a header."""
        getters: dict[tuple[str, ...], Callable[[Sequence[Any]], Any]] = {}
        batch: list[tuple[Any, ...]] = []
        for line, names, values in rows:
            if (get := getters.get(names)) is None:
                try:
                    get = getters[names] = operator.itemgetter(*self._places(names))
                except VlajaxError as error:
                    raise VlajaxError(f"{'line' if lines else 'row'} {line}: {error}") from None
            if isinstance(values, pa.Table):
                self._add_batch(batch)
                batch = []
                self._lines.frombytes(np.arange(line, line + len(values), dtype=np.int64).tobytes())
                for some in values.combine_chunks().to_batches():
                    self.add_arrow(some)
            elif values:
                batch.append(get([*values, UNSTATED_LANGUAGE, None]))
                if lines:
                    self._lines.append(line)
                if len(batch) == _LOGS_AT_ONCE:
                    self._add_batch(batch)
                    batch = []
        self._add_batch(batch)

    def wanted(self, names: Sequence[str]) -> list[str]:
        """The columns that must be read."""
        return [names[index] for index in sorted(set(self._places(names))) if index >= 0]

    def add_arrow(self, batch: pa.RecordBatch) -> None:
        """Takes whole columns. Only their distinct values go through Python, where they are plain."""
        traces, *columns = (
            batch.column(index) if index >= 0 else pa.repeat([UNSTATED_LANGUAGE, None][index], len(batch))
            for index in self._places(batch.schema.names)
        )
        for labels, values in zip(self._labels, columns, strict=True):
            # By way of text, a float32 of 0.7 stays 0.7.
            plain = values.cast(pa.string()).cast(pa.float64()) if values.type == pa.float32() else values
            if not _add_distinct(labels, plain):
                self._add_labels(labels, plain.to_pylist())
        listed = pa.types.is_list(traces.type) or pa.types.is_large_list(traces.type)
        names = traces.flatten() if listed else None
        is_text = names is not None and (pa.types.is_string(names.type) or pa.types.is_large_string(names.type))
        if is_text and not names.null_count and _add_distinct(self._actions, names):  # type: ignore[union-attr]
            self._lengths.frombytes(traces.value_lengths().fill_null(0).to_numpy().astype(np.int32).tobytes())
        else:
            for first in range(0, len(traces), _LOGS_AT_ONCE):
                self._each(traces.slice(first, _LOGS_AT_ONCE).to_pylist(), self._add_trace, len(self._lengths))
        _refuse_too_many(len(self._lengths), len(self._actions.column))

    def refuse_cut_end(self, path: Path) -> None:
        """A table's last cell can be cut and still parse. It is refused if it looks cut, and else gets a warning."""
        if not self._lengths:
            return
        last = self.place(len(self._lengths) - 1)
        for labels in (self._actions.labels(), *(each.labels() for each in self._labels)):
            if len(labels.codes) and np.count_nonzero(labels.codes == labels.codes[-1]) == 1:
                name = labels.of(-1)
                longer = [each for each in labels.names if isinstance(each, str) and each.startswith(str(name))]
                if len(longer) > 1 and not str(name)[-1].isdigit():
                    raise VlajaxError(
                        f"{last} has no line end, and its {name!r} occurs nowhere else and looks like a cut "
                        f"{max(longer, key=len)!r}. Complete the line or remove it. If it is whole, add the line end."
                    )
        log.warning("%s: %s has no line end. If the file was cut there, that trace is too short.", path, last)

    def groups(self, source: str) -> list[Traces]:
        """Checks what was read, and splits it."""
        if not self._lengths:
            raise VlajaxError("it holds no traces. Give a row for each, with task, language, replicate and actions.")
        columns = [each.labels() for each in self._labels]
        identity = dict(zip(("task", "state", "replicate", "language"), columns, strict=False))
        named = zip(self._columns.group_keys, columns[len(identity) :], strict=True)
        keys = {key: column for key, column in named if key in self._keys_seen}
        for role, absent, column in (("language", UNSTATED_LANGUAGE, columns[3]), ("init_state", None, columns[1])):
            if absent in column.names and len(column.names) > 1:
                row = int(np.argmax(column.codes == column.names.index(absent)))
                raise VlajaxError(f"{self.place(row)}: its {role} is missing, and other rows have one. Fill it in.")
        actions = self._actions.labels()
        for key, column in keys.items():
            if None in column.names and len(column.names) > 1:
                first = self.place(int(np.argmax(column.codes == column.names.index(None))))
                log.warning("%s: rows with no %s, such as %s, are grouped apart from the rest.", source, key, first)
        if self._match_args and not any(name.endswith(")") for name in actions.names):
            log.warning("%s: no action has arguments, so there are none to match.", source)
        names = Labels(np.zeros(0, np.int32), sorted({name.partition("(")[0] for name in actions.names}))
        if alike := _folded(names)[1]:
            log.warning("%s: actions are taken as written, so %s are different.", source, alike)
        return self._split(source, keys, identity, actions)

    def _split(
        self, source: str, keys: dict[str, Labels], identity: dict[str, Labels], actions: Labels
    ) -> list[Traces]:
        """Labels that differ only in case or a full stop are one label, unless that would double a row."""
        lengths = np.frombuffer(self._lengths, np.int32)
        folded = [{name: _folded(column) for name, column in each.items()} for each in (keys, identity)]
        if alike := next((example for each in folded for _, example in each.values() if example), None):
            joined_keys, joined = ({name: column for name, (column, _) in each.items()} for each in folded)
            try:
                groups = split_groups(joined_keys, joined, lengths, actions, self.place)
            except VlajaxError:
                log.warning("%s: labels such as %s are kept apart, since they have the same rows.", source, alike)
            else:
                log.warning("%s: labels such as %s are read as one.", source, alike)
                return groups
        return split_groups(keys, identity, lengths, actions, self.place)


def _add_distinct(labels: Numbering, values: pa.Array) -> bool:
    """Adds a column by way of its distinct values. It adds nothing, and says so, if one of them is refused."""
    try:
        plain = values.dictionary_decode() if pa.types.is_dictionary(values.type) else values
        coded = plain.dictionary_encode(null_encoding="encode")
        numbers = np.array([labels[each] for each in coded.dictionary.to_pylist()], np.int32)
    except (VlajaxError, TypeError, pa.ArrowNotImplementedError):
        return False
    labels.column.frombytes(numbers[coded.indices.to_numpy()].tobytes())
    return True


def _refuse_too_many(traces: int, actions: int) -> None:
    for what, count, limit in (("traces", traces, MOST_TRACES), ("actions", actions, MOST_ACTIONS_IN_ALL)):
        if count > limit:
            raise VlajaxError(f"it holds more than the limit of {limit:,} {what}. Split it by model or benchmark.")


def _folded(column: Labels) -> tuple[Labels, str | None]:
    """Joins labels that differ only in case, width or a last full stop under the commonest, and quotes two such."""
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


def read_file(path: Path, columns: Columns, *, match_args: bool) -> list[Traces]:
    """Reads a file by its ending."""
    refuse_lfs_pointer(path)
    reader, ending = _Reader(columns, match_args=match_args), path.suffix.lower()
    try:
        if ending in (".parquet", ".pq"):
            with path.open("rb") as file, pq.ParquetFile(file) as parquet:
                _refuse_too_many(parquet.metadata.num_rows, 0)
                for batch in parquet.iter_batches(_ROWS_AT_ONCE, columns=reader.wanted(parquet.schema_arrow.names)):
                    reader.add_arrow(batch)
        elif ending in files.JSON_ENDINGS:
            reader.add_rows(files.json_rows(path, columns.recognise))
        elif ending in files.TABLE_ENDINGS:
            reader.add_rows(files.table_rows(path, columns.recognise))
            if files.ends_mid_line(path):
                reader.refuse_cut_end(path)
        else:
            raise VlajaxError("cannot tell the format. Save it as .jsonl, .json, .csv, .tsv or .parquet.")
        return reader.groups(str(path))
    except VlajaxError as error:
        raise VlajaxError(f"{path}: {error}") from None
    except RecursionError:
        raise VlajaxError(f"{path}: it is nested too deeply. Save it as a plain list of rows.") from None
    except (OSError, UnicodeError, pa.ArrowException) as error:
        raise VlajaxError(f"{path} cannot be read ({cause_of(error)}). It may be cut; write it again.") from None


def read_memory(source: Any, columns: Columns, *, match_args: bool) -> list[Traces]:
    """Reads mappings, or a table that Arrow takes, such as one of pandas or Polars."""
    reader = _Reader(columns, match_args=match_args)

    def row_of(number: int, row: Any) -> files.Row:
        if not isinstance(row, Mapping):
            raise VlajaxError(f"row {number} is a {type(row).__name__}. Give a path, a table or a list of dicts.")
        return number, tuple(map(str, row)), list(row.values())

    try:
        if hasattr(source, "__arrow_c_stream__"):
            for batch in pa.table(source).to_batches(_ROWS_AT_ONCE):
                reader.add_arrow(batch)
        else:
            listed = source if isinstance(source, Iterable) else [source]
            reader.add_rows((row_of(number, row) for number, row in enumerate(listed, 1)), lines=False)
        return reader.groups("The traces")
    except (VlajaxError, pa.ArrowException) as error:
        raise VlajaxError(f"The traces: {error}") from None
