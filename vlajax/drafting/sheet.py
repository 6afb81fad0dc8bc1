"""The draft's file: takes in the user's edits and the source's changes, says what is missing, and saves."""

import collections
import dataclasses
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from vlajax.agents.benchmarks.user_file import (
    ANSWER_COLUMNS,
    LANGUAGE_COLUMNS,
    PROMPT_COLUMNS,
    TASK_COLUMNS,
    is_blank,
)
from vlajax.drafting.flags import Checker
from vlajax.drafting.keys import TaskFinder, TaskKey, language_of, plain_number, task_key
from vlajax.drafting.source import Source, SourceRow
from vlajax.errors import VlajaxError, bullets
from vlajax.io.editing import EditableRow, EditableTable, cell_text, table_format
from vlajax.io.tables import column_key
from vlajax.languages import controls, drafts
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import in_order
from vlajax.languages.drafts import BACK, FLAG, ORIGINAL, SEAL, SOURCE, STALE, USER, Seal, plain, short_digest

_SUITE = "suite"
_FEWEST_TO_TELL_SOURCES_APART = 3


class Request(NamedTuple):
    """A text, and the language that it is wanted in."""

    text: str
    language: str


@dataclasses.dataclass(frozen=True)
class DraftRow:
    """One translation in a draft.

    Attributes:
        suite: The task's suite, or empty text.
        task: The task's id.
        language: The language's code.
        text: The translation.
        english: The task's English.
        back_translation: What the model made of the translation alone, or empty text for a row of the user's.
        source: `model-translated by MODEL`, or `user`.
        flag: Why the row may be wrong, or empty text.
    """

    suite: str
    task: str
    language: str
    text: str
    english: str
    back_translation: str
    source: str
    flag: str


def _get(row: EditableRow, column: str) -> str:
    return cell_text(row.cells.get(column)).strip()


def open_draft(path: Path) -> EditableTable:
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


class Sheet:
    """A draft as it stands in its file, brought up to date with its source.

    Args:
        path: The draft's file, which need not exist yet.
        source: What it is drafted from, or None if that is the draft's own English rows.
        languages: The languages that every task is wanted in.

    Attributes:
        warnings: What the user should know of how the source and the draft differ.
    """

    def __init__(self, path: Path, source: Source | None, languages: Sequence[str]) -> None:
        self._path, self._source, self._languages = path, source, languages
        self._table = table = open_draft(path)
        if source and not table.headings:
            own = (*([_SUITE] if any(row.suite for row in source.rows) else []), source.task_column, "language")
            table.headings = {key: key for key in (*own, source.text_column)}
            table.headings |= {key: name for key, name in source.headings.items() if key not in drafts.COLUMNS}
        table.headings |= {key: key for key in drafts.COLUMNS if key not in table.headings}
        self._task, self._language, self._text = (
            next(key for key in names if key in table.headings)
            for names in (TASK_COLUMNS, LANGUAGE_COLUMNS, PROMPT_COLUMNS)
        )
        self._rows: dict[TaskKey, dict[str, EditableRow]] = {}
        self._added: dict[TaskKey, list[EditableRow]] = collections.defaultdict(list)
        self._paraphrases: set[tuple[TaskKey, str]] = set()
        self._stale: set[EditableRow] = set()
        self.warnings: list[str] = []
        self._keys = self._index()
        self._as_read = list(table.rows)
        self._note_originals()
        if source:
            self._take_source(source)
        english = {key: _get(rows[ENGLISH], self._text) for key, rows in self._rows.items() if ENGLISH in rows}
        self._english = {key: text for key, text in english.items() if not is_blank(text)}
        self._checker = Checker(self._english)
        for key, language, row in self._translations():
            self._take_edit(row, language, self._english[key])

    @property
    def for_robots(self) -> bool:
        """Whether its texts are a robot's instructions, and not an agent's tasks."""
        return self._text == "instruction"

    def was_changed_elsewhere(self) -> bool:
        """Whether another program has saved the file since it was read or saved here."""
        return self._table.was_changed_elsewhere()

    def _place(self, row: EditableRow) -> str:
        return f"{self._path}, {row.place}"

    def _seal(self, row: EditableRow) -> Seal | None:
        return Seal.parse(_get(row, SEAL), self._place(row))

    def _index(self) -> dict[EditableRow, TaskKey]:
        """Files each row under its task and language, and returns each row's task."""
        keys = {row: task_key(_get(row, _SUITE), _get(row, self._task)) for row in self._table.rows}
        languages = {row: language_of(_get(row, self._language), self._place(row)) for row in keys}
        english = {keys[row]: _get(row, self._text) for row in keys if languages[row] == ENGLISH}
        find, problems = TaskFinder(english), []
        for row, language in languages.items():
            key = keys[row] = find(keys[row])
            self._seal(row)  # Refuses a later release's file before anything is changed.
            if key.suite and not _get(row, _SUITE):
                row.cells[_SUITE] = key.suite
            if not key.task:
                problems.append(f"{row.place} does not say which task it is")
            elif language in controls.NAMES:
                self._paraphrases.add((key, plain(_get(row, self._text))))
            elif (first := self._rows.setdefault(key, {}).setdefault(language, row)) is not row:
                problems.append(f"{row.place} and {first.place} are both task {key.task[:60]} in {language}")
        if problems:
            raise VlajaxError(f"{self._path}:\n{bullets(problems)}\nNothing was changed. Mend or remove these rows.")
        return keys

    def _note_originals(self) -> None:
        """A row that does not say what it was translated from, such as the user's, is of the English beside it."""
        for rows in (rows for rows in self._rows.values() if ENGLISH in rows):
            for row in rows.values():
                if row is not rows[ENGLISH] and not _get(row, ORIGINAL):
                    row.cells[ORIGINAL] = _get(rows[ENGLISH], self._text)

    def _add(self, key: TaskKey, language: str, cells: Mapping[str, Any]) -> EditableRow:
        row = EditableRow({**cells, self._language: language})
        self._added[key].append(row)
        if language not in controls.NAMES:
            self._rows.setdefault(key, {})[language] = row
        self._add_columns(row)
        return row

    def _add_columns(self, row: EditableRow) -> None:
        for key in (key for key in row.cells if key not in self._table.headings):
            self._table.headings[key] = self._source.headings.get(key, key) if self._source else key

    def _storable(self, column: str, value: Any, place: str) -> Any:
        """A table's cell holds one answer, and a list written into it would be read as one text."""
        if column not in ANSWER_COLUMNS or not isinstance(value, list) or self._table.holds_lists:
            return value
        if len(value) > 1:
            raise VlajaxError(f"{place} has several answers, which {self._path} cannot hold. End --out in .jsonl.")
        return value[0] if value else ""

    def _cells(self, given: SourceRow) -> dict[str, Any]:
        """Returns a source row as the draft would hold it."""
        cells = {key: self._storable(key, value, given.place) for key, value in given.cells.items()}
        if given.language == ENGLISH:
            cells = {key: value for key, value in cells.items() if key not in drafts.COLUMNS}
        return ({_SUITE: given.suite} if given.suite else {}) | cells | {self._task: given.task, self._text: given.text}

    def _take_source(self, source: Source) -> None:
        self._refuse_another_source(source)
        differing = []
        for given in source.rows:
            row, cells = self._rows.get(given.key, {}).get(given.language), self._cells(given)
            if given.language == ENGLISH:
                self._take_english(source, given, cells)
            elif given.language in controls.NAMES:
                if (given.key, plain(given.text)) not in self._paraphrases:
                    self._add(given.key, given.language, cells)
            elif row is None:
                self._add(given.key, given.language, cells)
            elif plain(_get(row, self._text)) != plain(given.text):
                if self._is_by_model(EditableRow(cells), given.language):  # The source is a draft too.
                    continue
                if self._is_by_model(row, given.language) or not _get(row, self._text):
                    row.cells |= dict.fromkeys(drafts.COLUMNS, "") | cells
                    self._add_columns(row)
                else:
                    differing.append(f"{given.language}, task {given.task}")
        if differing:
            self.warnings.append(
                f"These differ between {source.name} and {self._path}, which keeps its own:\n{bullets(differing)}\n"
                f"To take a row from {source.name}, delete it in {self._path}."
            )
        keys = {given.key for given in source.rows}
        if gone := [key.task for key in self._copies(source) if key not in keys]:
            self.warnings.append(
                f"These tasks are not in {source.name}, and stay in {self._path} until you delete their rows:\n"
                f"{bullets(gone)}"
            )

    def _copies(self, source: Source) -> dict[TaskKey, EditableRow]:
        """Returns the English rows that came from a source, in the suites that this source has."""
        suites = {given.key.suite for given in source.rows}
        english = {key: rows[ENGLISH] for key, rows in self._rows.items() if ENGLISH in rows and key.suite in suites}
        return {key: row for key, row in english.items() if self._seal(row)}

    def _refuse_another_source(self, source: Source) -> None:
        """With the wrong --out, every task's English would seem to have changed, and the draft would be replaced."""
        given = [row for row in source.rows if row.language == ENGLISH]
        texts, copies = {short_digest(ENGLISH, row.text) for row in given}, self._copies(source)
        seals = {seal.text for row in copies.values() if (seal := self._seal(row))}
        shares_no_english = len(copies) >= _FEWEST_TO_TELL_SOURCES_APART and not seals & texts
        only_one_names_suites = any(key.suite for key in self._rows) != any(row.suite for row in given)
        if shares_no_english or (self._rows and only_one_names_suites):
            raise VlajaxError(
                f"{self._path} was drafted from something other than {source.name}. Nothing was changed. "
                "Choose another --out."
            )

    def _take_english(self, source: Source, given: SourceRow, cells: dict[str, Any]) -> None:
        """Merges a task's English and its other cells. The seal shows whether the source or the user changed each."""
        columns = [key for key in source.headings if key not in drafts.COLUMNS]
        now = Seal(short_digest(ENGLISH, given.text), _digest_of(cells, columns))
        rows = self._rows.get(given.key, {})
        if (row := rows.get(ENGLISH)) is None:
            self._add(given.key, ENGLISH, cells | {SOURCE: source.label, SEAL: str(now)})
            return
        text = _get(row, self._text) or given.text
        here, before = Seal(short_digest(ENGLISH, text), _digest_of(row.cells, columns)), self._seal(row)
        for part, name in enumerate(("English", "other cells")):
            if before and len({now[part], here[part], before[part]}) == 3:
                raise VlajaxError(
                    f"{self._place(row)}: the {name} of task {given.task[:60]} changed both there and in "
                    f"{source.name}. Nothing was changed. Make the two the same, or delete that row."
                )
        row.cells[self._text] = given.text if before and here.text == before.text else text
        if before and here.rest == before.rest != now.rest:
            for column in columns:
                old = _canonical(row.cells.get(column))
                for other in (other for other in rows.values() if _canonical(other.cells.get(column)) == old):
                    if old != _canonical(cells.get(column)):
                        other.cells[column] = cells.get(column, "")
            self._add_columns(row)
        is_the_sources = plain(_get(row, self._text)) == plain(given.text)
        row.cells |= {SOURCE: source.label if is_the_sources else USER, SEAL: str(now)}

    def _translations(self) -> Iterator[tuple[TaskKey, str, EditableRow]]:
        for key in self._english:
            for language in in_order(self._rows[key].keys() - {ENGLISH}):
                if not is_blank(_get(row := self._rows[key][language], self._text)):
                    yield key, language, row

    def _is_by_model(self, row: EditableRow, language: str) -> bool:
        marks = drafts.Marks.read(row.cells, self._place(row))
        return drafts.is_by_model(drafts.origin_of(marks, language, _get(row, self._text), None).source)

    def _take_edit(self, row: EditableRow, language: str, english: str) -> None:
        """Makes an edited row the user's own, and notes a row of theirs whose English has changed under it."""
        digest, seal = short_digest(language, _get(row, self._text)), self._seal(row)
        if seal is None or seal.text != digest:
            if drafts.is_by_model(_get(row, SOURCE)) or not _get(row, SOURCE):
                row.cells[SOURCE] = USER
            row.cells |= {BACK: "", SEAL: str(Seal(digest, short_digest("")))} | ({FLAG: ""} if seal else {})
        if drafts.is_by_model(_get(row, SOURCE)):
            return
        original = plain(_get(row, ORIGINAL))
        if STALE in _get(row, FLAG) or original not in ("", plain(english)):
            self._stale.add(row)
        if original != plain(english):
            row.cells[ORIGINAL] = english

    def _is_outdated(self, key: TaskKey, row: EditableRow) -> bool:
        return plain(_get(row, ORIGINAL)) not in ("", plain(self._english[key]))

    def _missing(self) -> Iterator[tuple[TaskKey, str]]:
        for key in self._english:
            for language in self._languages:
                row = self._rows[key].get(language)
                if row is None or is_blank(_get(row, self._text)) or self._is_outdated(key, row):
                    yield key, language

    def _unchecked(self) -> Iterator[EditableRow]:
        for key, language, row in self._translations():
            is_wanted = language in self._languages and not _get(row, BACK) and not self._is_outdated(key, row)
            if is_wanted and drafts.is_by_model(_get(row, SOURCE)):
                yield row

    def missing_translations(self) -> list[Request]:
        """Returns the requests for rows that are absent or empty, or that a model made from other English."""
        return list(dict.fromkeys(Request(self._english[key], language) for key, language in self._missing()))

    def missing_back_translations(self) -> list[Request]:
        """Returns the requests for a model's rows that have not been translated back."""
        return list(dict.fromkeys(Request(_get(row, self._text), ENGLISH) for row in self._unchecked()))

    def fill(self, translations: Mapping[Request, str], model: str) -> None:
        """Puts a model's translations and back-translations into the rows that lack them."""
        for key, language in list(self._missing()):
            if text := translations.get(Request(self._english[key], language)):
                row = self._rows[key].get(language) or self._add(key, language, self._carried_over(key, language))
                row.cells |= {self._text: text, ORIGINAL: self._english[key], BACK: "", SEAL: ""}
                row.cells[SOURCE] = drafts.model_label(model)
                self._stale.discard(row)
        for row in self._unchecked():
            row.cells[BACK] = translations.get(Request(_get(row, self._text), ENGLISH), "")

    def _carried_over(self, key: TaskKey, language: str) -> dict[str, Any]:
        """Returns the English row's cells for a new row, without the columns that the user added to the draft."""
        english, source = self._rows[key][ENGLISH].cells, self._source
        columns = {_SUITE, self._task, *ANSWER_COLUMNS, *(source.headings if source else english)} - {*drafts.COLUMNS}
        cells = {column: value for column, value in english.items() if column in columns}
        if source and (key, language) in source.answers:
            column = next(column for column in ANSWER_COLUMNS if column in source.headings)
            cells[column] = self._storable(column, source.answers[key, language], source.name)
        return cells

    def save(self) -> None:
        """Flags every translation, and writes the file if that changes it."""
        rows = [(key, language, _get(row, self._text), row) for key, language, row in self._translations()]
        collisions = self._checker.collisions(row[:3] for row in rows)
        for key, language, text, row in rows:
            if self._is_outdated(key, row):
                flags = [STALE]
            else:
                back = _get(row, BACK) if drafts.is_by_model(_get(row, SOURCE)) else None
                flags = [*self._checker.flags(key, language, text, back), collisions.get((key, language), "")]
                flags += [STALE] if row in self._stale else []
            flag = "; ".join(filter(None, flags))
            # While the same flags are found, the cell stays as the user left it, so an emptied flag is accepted.
            if self._seal(row) != (seal := Seal(short_digest(language, text), short_digest(flag))):
                row.cells |= {FLAG: flag, SEAL: str(seal)}
        self._table.rows = list(self._in_order())
        self._table.save()

    def _in_order(self) -> Iterator[EditableRow]:
        """Yields the file's rows as they were, with each task's new ones after its last and in a fixed order."""
        last = {self._keys[row]: row for row in self._as_read}
        order = {language: index for index, language in enumerate((ENGLISH, *self._languages))}

        def added(key: TaskKey) -> list[EditableRow]:
            return sorted(self._added.get(key, ()), key=lambda row: order.get(row.cells[self._language], len(order)))

        for row in self._as_read:
            yield row
            if last[self._keys[row]] is row:
                yield from added(self._keys[row])
        for key in (key for key in self._added if key not in last):
            yield from added(key)

    def rows(self) -> list[DraftRow]:
        """Returns every translation that the draft has, by task."""
        return [
            DraftRow(
                *(key.suite, _get(self._rows[key][ENGLISH], self._task), language, _get(row, self._text)),
                *(self._english[key], _get(row, BACK), _get(row, SOURCE), _get(row, FLAG)),
            )
            for key, language, row in self._translations()
        ]


def _canonical(value: Any) -> Any:
    """Returns a cell's value in a form that is the same in every format, of which some hold only text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            return plain(value)
    if isinstance(value, dict):
        return [[str(key), _canonical(item)] for key, item in value.items()]
    if isinstance(value, list):
        return [_canonical(item) for item in value]
    text = plain(cell_text(value))
    return text.lower() if text.lower() in ("true", "false") else plain_number(text)


def _digest_of(cells: Mapping[str, Any], columns: Sequence[str]) -> str:
    filled = {column: value for column in sorted(columns) if (value := _canonical(cells.get(column)))}
    return short_digest(json.dumps(filled))
