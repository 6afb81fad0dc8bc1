"""A draft's rows, filed by task and language, and their order in the file."""

import collections
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from vlajax.agents.benchmarks.user_file import ANSWER_COLUMNS, LANGUAGE_COLUMNS, PROMPT_COLUMNS, TASK_COLUMNS
from vlajax.drafting.keys import TaskFinder, TaskKey, language_of, task_key
from vlajax.drafting.source import Source
from vlajax.errors import VlajaxError, bullets
from vlajax.io.editing import EditableRow, EditableTable, cell_text, table_format
from vlajax.io.tables import column_key
from vlajax.languages import controls, drafts
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.drafts import ORIGINAL, SEAL, SOURCE, Seal, plain

SUITE = "suite"


def cell(row: EditableRow, column: str) -> str:
    """Returns a cell as text, without the spaces around it."""
    return cell_text(row.cells.get(column)).strip()


def _open(path: Path) -> EditableTable:
    """Reads a draft, or starts one where there is no file or an empty one. Any other file is refused."""
    cure = "Nothing was changed. Mend it, or choose another --out."
    if path.exists() and not path.is_file():
        raise VlajaxError(f"{path} is not a file. Give --out the name of a file, such as drafts/mine.csv.")
    kind = table_format(path)
    try:
        table = kind(path, lambda names: SEAL in map(column_key, names))
    except VlajaxError as error:
        raise VlajaxError(f"The file at --out is not a draft that can be added to. {error}\n{cure}") from None
    needed = {"task": TASK_COLUMNS, "language": LANGUAGE_COLUMNS, "of texts": PROMPT_COLUMNS, SOURCE: [SOURCE]}
    if table.headings and SEAL not in table.headings:
        raise VlajaxError(
            f"{path} exists and is not a draft, since it has no column {SEAL}. It is never overwritten. Choose a new "
            "file for --out; if you give this one as the file to translate, its rows are carried over."
        )
    if lacking := [name for name, keys in needed.items() if table.headings and table.headings.keys().isdisjoint(keys)]:
        raise VlajaxError(f"{path} has lost its column {lacking[0]}. {cure}")
    return table


class Contents:
    """The rows of a draft's file.

    Args:
        path: The file, which need not exist yet.
        source: What it is drafted from, which gives a new file its columns.

    Attributes:
        rows: For each task, its row in each language.
        paraphrases: The task and the text of each English control in the file.
    """

    def __init__(self, path: Path, source: Source | None) -> None:
        self.path, self._source = path, source
        self.table = table = _open(path)
        if source and not table.headings:
            own = (*([SUITE] if any(row.suite for row in source.rows) else []), source.task_column, "language")
            table.headings = {key: key for key in (*own, source.text_column)}
            table.headings |= {key: name for key, name in source.headings.items() if key not in drafts.COLUMNS}
        table.headings |= {key: key for key in drafts.COLUMNS if key not in table.headings}
        self.task_column, self._language_column, self.text_column = (
            next(key for key in names if key in table.headings)
            for names in (TASK_COLUMNS, LANGUAGE_COLUMNS, PROMPT_COLUMNS)
        )
        self.rows: dict[TaskKey, dict[str, EditableRow]] = {}
        self._added: dict[TaskKey, list[EditableRow]] = collections.defaultdict(list)
        self.paraphrases: set[tuple[TaskKey, str]] = set()
        self._keys = self._index()
        self._as_read = list(table.rows)
        self._note_originals()

    def place(self, row: EditableRow) -> str:
        """Names a row for an error."""
        return f"{self.path}, {row.place}"

    def seal(self, row: EditableRow) -> Seal | None:
        """Returns what a row held when vlajax last wrote it, or None for a row that the user added."""
        return Seal.parse(cell(row, SEAL), self.place(row))

    def _index(self) -> dict[EditableRow, TaskKey]:
        """Files each row under its task and language, and returns each row's task."""
        keys = {row: task_key(cell(row, SUITE), cell(row, self.task_column)) for row in self.table.rows}
        languages = {row: language_of(cell(row, self._language_column), self.place(row)) for row in keys}
        english = {keys[row]: cell(row, self.text_column) for row in keys if languages[row] == ENGLISH}
        find, problems = TaskFinder(english), []
        for row, language in languages.items():
            key = keys[row] = find(keys[row])
            self.seal(row)  # Refuses a later release's file before anything is changed.
            if key.suite and not cell(row, SUITE):
                row.cells[SUITE] = key.suite
            if not key.task:
                problems.append(f"{row.place} does not say which task it is")
            elif language in controls.NAMES:
                self.paraphrases.add((key, plain(cell(row, self.text_column))))
            elif (first := self.rows.setdefault(key, {}).setdefault(language, row)) is not row:
                problems.append(f"{row.place} and {first.place} are both task {key.task[:60]} in {language}")
        if problems:
            raise VlajaxError(f"{self.path}:\n{bullets(problems)}\nNothing was changed. Mend or remove these rows.")
        return keys

    def _note_originals(self) -> None:
        """A row that does not say what it was translated from, such as the user's, is of the English beside it."""
        for rows in (rows for rows in self.rows.values() if ENGLISH in rows):
            for row in rows.values():
                if row is not rows[ENGLISH] and not cell(row, ORIGINAL):
                    row.cells[ORIGINAL] = cell(rows[ENGLISH], self.text_column)

    def add(self, key: TaskKey, language: str, cells: Mapping[str, Any]) -> EditableRow:
        """Adds a row, and any columns that it needs."""
        row = EditableRow({**cells, self._language_column: language})
        self._added[key].append(row)
        if language not in controls.NAMES:
            self.rows.setdefault(key, {})[language] = row
        self.add_columns(row)
        return row

    def add_columns(self, row: EditableRow) -> None:
        """Gives the file each of a row's columns that it lacks."""
        for key in (key for key in row.cells if key not in self.table.headings):
            self.table.headings[key] = self._source.headings.get(key, key) if self._source else key

    def storable(self, column: str, value: Any, place: str) -> Any:
        """Returns a value as the file can hold it. A list of answers in a table's cell would be read as one text."""
        if column not in ANSWER_COLUMNS or not isinstance(value, list) or self.table.holds_lists:
            return value
        if len(value) > 1:
            raise VlajaxError(f"{place} has several answers, which {self.path} cannot hold. End --out in .jsonl.")
        return value[0] if value else ""

    def save(self, languages: Sequence[str]) -> None:
        """Writes the file if that changes it. A task's new rows follow the order of these languages."""
        self.table.rows = list(self._in_order(languages))
        self.table.save()

    def _in_order(self, languages: Sequence[str]) -> Iterator[EditableRow]:
        """Yields the file's rows as they were, with the new ones placed the same whichever replies came first."""
        last = {self._keys[row]: row for row in self._as_read}
        order = {language: index for index, language in enumerate((ENGLISH, *languages))}
        ranks = {row: order[code] for rows in self.rows.values() for code, row in rows.items() if code in order}
        new = {key: sorted(rows, key=lambda row: ranks.get(row, len(order))) for key, rows in self._added.items()}
        for row in self._as_read:
            waiting = new.get(key := self._keys[row], [])
            while waiting and ranks.get(waiting[0], len(order)) < ranks.get(row, 0):
                yield waiting.pop(0)
            yield row
            if last[key] is row:
                yield from new.pop(key, ())
        for rows in new.values():
            yield from rows
