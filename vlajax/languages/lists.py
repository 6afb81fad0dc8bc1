"""Reads files that are plain lists: the prompts to interpret, and the English instructions that a policy knows."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from vlajax.errors import VlajaxError, bullets
from vlajax.io.documents import MOST_BYTES, WORKBOOK_ENDINGS, YAML_ENDINGS, read_document
from vlajax.io.json_values import JSON_ENDINGS
from vlajax.io.rows import PARQUET_ENDINGS
from vlajax.io.tables import TABLE_ENDINGS, count_of, is_plain_comment
from vlajax.io.text import reading, visible, whole_text
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import find_code
from vlajax.languages.faults import MOST_CHARACTERS, fault_of
from vlajax.languages.layouts import Entry, read_entries

_STRUCTURED_ENDINGS = {*TABLE_ENDINGS, *WORKBOOK_ENDINGS, *JSON_ENDINGS, *YAML_ENDINGS, *PARQUET_ENDINGS} - {".txt"}
_count_headings = count_of("instruction", "instructions", "en", "english")
_PLAIN_HINT = "You can also write one English instruction on each line of a .txt file."


def _lines(path: Path) -> list[Entry]:
    """The lines that are not blank, without the spaces around them."""
    with reading(path, most_bytes=MOST_BYTES):
        numbered = enumerate(whole_text(path).replace("\ufeff", "").split("\n"), 1)
        lines = [Entry(f"line {number}", text=line.strip()) for number, line in numbered if visible(line).strip()]
        if not lines:
            raise VlajaxError("the file is empty.")
        if long := next((line for line in lines if len(line.text) > MOST_CHARACTERS), None):
            raise VlajaxError(f"{long.place} is over the limit of {MOST_CHARACTERS:,} characters. Shorten it.")
    return lines


def read_prompts(path: Path) -> list[str]:
    """Returns each line of a text file that is not blank. Invisible marks stay, as they do in a server's requests."""
    if path.suffix.lower() in _STRUCTURED_ENDINGS:
        raise VlajaxError(f"{path} is not a plain text file. Write one prompt on each line of a .txt file.")
    return [line.text for line in _lines(path)]


def read_known(path: Path) -> tuple[str, ...]:
    """Returns the distinct instructions of a text file with one on each line, or an instruction file's English ones."""
    lines = [] if path.suffix.lower() in _STRUCTURED_ENDINGS else _lines(path)
    if lines and not any("\t" in line.text or _count_headings(re.split("[,;|]", line.text)) for line in lines):
        entries = [line for line in lines if not is_plain_comment("", line.text)]
    else:
        entries = [entry for entry in _entries(path) if find_code(entry.language or ENGLISH) == ENGLISH]
    # A no-break space from a web page, or a line break in a cell, is not what the policy was trained on.
    entries = [Entry(entry.place, text=text) for entry in entries if (text := " ".join(visible(entry.text).split()))]
    if not entries:
        raise VlajaxError(f"{path} has no English instructions. Give it a column named en. {_PLAIN_HINT}")
    faults = [f"{entry.place} {fault}" for entry in entries if (fault := fault_of(entry.text, ENGLISH))]
    if faults := [fault.partition("; if the script is meant")[0] for fault in faults]:
        raise VlajaxError(f"{path}:\n{bullets(faults)}\nThe known instructions are English. Mend or remove these.")
    return tuple(dict.fromkeys(entry.text for entry in entries))


def _entries(path: Path) -> list[Entry]:
    """Reads an instruction file, or else a list that names no language, or else a table that names no task."""
    try:
        return read_entries(path)
    except VlajaxError as error:
        with contextlib.suppress(VlajaxError):
            return read_entries(path, language=ENGLISH)
        with contextlib.suppress(VlajaxError):
            return list(_single_column(path))
        raise VlajaxError(f"{error} {_PLAIN_HINT}") from None


def _single_column(path: Path) -> Iterator[Entry]:
    document = read_document(path, lambda cells: _count_headings(cells) == sum(map(bool, cells)) == 1, "")
    for row in document.items or (row for sheet in document.children for row in sheet.items):
        if len(row.pairs) != 1 or not _count_headings([row.pairs[0][0]]) or row.pairs[0][1].text is None:
            raise VlajaxError("It is not a single column.")
        yield Entry(row.place, text=row.pairs[0][1].text)
