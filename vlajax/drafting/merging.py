"""Brings the changes in a draft's source into the draft, without losing the user's own."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from vlajax.drafting.contents import SUITE, Contents, cell
from vlajax.drafting.keys import TaskKey, plain_number
from vlajax.drafting.source import Source, SourceRow
from vlajax.errors import VlajaxError, bullets
from vlajax.io.editing import EditableRow, cell_text
from vlajax.languages import controls, drafts
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.drafts import SEAL, SOURCE, USER, Seal, plain, short_digest

_FEWEST_TO_TELL_SOURCES_APART = 3


def merge(draft: Contents, source: Source) -> list[str]:
    """Updates a draft's rows, and returns warnings about how the source and the draft still differ."""
    merger, keys, warnings = _Merger(draft, source), {given.key for given in source.rows}, []
    merger.refuse_another_source()
    if differing := merger.take_rows():
        warnings.append(
            f"These differ between {source.name} and {draft.path}, which keeps its own:\n{bullets(differing)}\n"
            f"To take a row from {source.name}, delete it in {draft.path}."
        )
    if gone := [key.task for key in merger.copies() if key not in keys]:
        warnings.append(
            f"These tasks are not in {source.name}, and stay in {draft.path} until you delete their rows:\n"
            f"{bullets(gone)}"
        )
    return warnings


class _Merger:
    def __init__(self, draft: Contents, source: Source) -> None:
        self._draft, self._source = draft, source

    def _cells(self, given: SourceRow) -> dict[str, Any]:
        """Returns a source row as the draft would hold it."""
        cells = {key: self._draft.storable(key, value, given.place) for key, value in given.cells.items()}
        if given.language == ENGLISH:
            cells = {key: value for key, value in cells.items() if key not in drafts.COLUMNS}
        cells |= {self._draft.task_column: given.task, self._draft.text_column: given.text}
        return ({SUITE: given.suite} if given.suite else {}) | cells

    def take_rows(self) -> list[str]:
        """Takes in each row of the source, and names those for which the draft keeps the user's own text."""
        differing = []
        for given in self._source.rows:
            row, cells = self._draft.rows.get(given.key, {}).get(given.language), self._cells(given)
            if given.language == ENGLISH:
                self._take_english(given, cells)
            elif given.language in controls.NAMES:
                if (given.key, plain(given.text)) not in self._draft.paraphrases:
                    self._draft.add(given.key, given.language, cells)
            elif row is None:
                self._draft.add(given.key, given.language, cells)
            elif plain(cell(row, self._draft.text_column)) != plain(given.text):
                if self._is_by_model(EditableRow(cells), given.language):  # The source is a draft too.
                    continue
                if self._is_by_model(row, given.language) or not cell(row, self._draft.text_column):
                    row.cells |= dict.fromkeys(drafts.COLUMNS, "") | cells
                    self._draft.add_columns(row)
                else:
                    differing.append(f"{given.language}, task {given.task}")
        return differing

    def copies(self) -> dict[TaskKey, EditableRow]:
        """Returns the English rows that came from a source, in the suites that this source has."""
        suites = {given.key.suite for given in self._source.rows}
        english = {
            key: rows[ENGLISH] for key, rows in self._draft.rows.items() if ENGLISH in rows and key.suite in suites
        }
        return {key: row for key, row in english.items() if self._draft.seal(row)}

    def refuse_another_source(self) -> None:
        """With the wrong --out, every task's English would seem to have changed, and the draft would be replaced."""
        given = [row for row in self._source.rows if row.language == ENGLISH]
        texts, copies = {short_digest(ENGLISH, row.text) for row in given}, self.copies()
        seals = {seal.text for row in copies.values() if (seal := self._draft.seal(row))}
        shares_no_english = len(copies) >= _FEWEST_TO_TELL_SOURCES_APART and not seals & texts
        only_one_names_suites = any(key.suite for key in self._draft.rows) != any(row.suite for row in given)
        if shares_no_english or (self._draft.rows and only_one_names_suites):
            raise VlajaxError(
                f"{self._draft.path} was drafted from something other than {self._source.name}. Nothing was changed. "
                "Choose another --out."
            )

    def _take_english(self, given: SourceRow, cells: dict[str, Any]) -> None:
        """Merges a task's English and its other cells. The seal shows whether the source or the user changed each."""
        columns = [key for key in self._source.headings if key not in drafts.COLUMNS]
        now = Seal(short_digest(ENGLISH, given.text), _digest_of(cells, columns))
        rows = self._draft.rows.get(given.key, {})
        if (row := rows.get(ENGLISH)) is None:
            self._draft.add(given.key, ENGLISH, cells | {SOURCE: self._source.label, SEAL: str(now)})
            return
        text = cell(row, self._draft.text_column) or given.text
        here, before = Seal(short_digest(ENGLISH, text), _digest_of(row.cells, columns)), self._draft.seal(row)
        for part, name in enumerate(("English", "other cells")):
            if before and len({now[part], here[part], before[part]}) == 3:
                raise VlajaxError(
                    f"{self._draft.place(row)}: the {name} of task {given.task[:60]} changed both there and in "
                    f"{self._source.name}. Nothing was changed. Make the two the same, or delete that row."
                )
        row.cells[self._draft.text_column] = given.text if before and here.text == before.text else text
        if before and here.rest == before.rest != now.rest:
            for column in columns:
                old = _canonical(row.cells.get(column))
                for other in (other for other in rows.values() if _canonical(other.cells.get(column)) == old):
                    if old != _canonical(cells.get(column)):
                        other.cells[column] = cells.get(column, "")
            self._draft.add_columns(row)
        is_the_sources = plain(cell(row, self._draft.text_column)) == plain(given.text)
        row.cells |= {SOURCE: self._source.label if is_the_sources else USER, SEAL: str(now)}

    def _is_by_model(self, row: EditableRow, language: str) -> bool:
        marks = drafts.Marks.read(row.cells, self._draft.place(row))
        return drafts.is_by_model(drafts.origin_of(marks, language, cell(row, self._draft.text_column), None).source)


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
