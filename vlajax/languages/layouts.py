"""Finds the entries in a file of instructions or paraphrases: long, wide, or nested by suite, language and task."""

import functools
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from vlajax.errors import VlajaxError
from vlajax.io.documents import read_document
from vlajax.io.nodes import Node
from vlajax.io.tables import column_key, count_of, warn_of_unused
from vlajax.io.text import reading
from vlajax.languages import drafts
from vlajax.languages.bundled import ALL_SUITES, CALIBRATION, ENGLISH
from vlajax.languages.codes import find_code, find_heading_code
from vlajax.languages.controls import PARAPHRASE

_ROLES = {
    "suite": "suite tasksuite suitename tasksuitename benchmark",
    "task": "task taskid taskindex taskidx taskname taskno tasknumber",
    "label": "id index idx name no number key",
    "language": "language lang languagecode langcode languagename locale",
    "instruction": "instruction translation text prompt translatedinstruction",
    "remark": "note notes comment comments remark remarks label source src translator version flag",
    "wrapper": "instructions translations tasks languages suites data rows records items entries",
}
_ROLE_BY_NAME = {name: role for role, names in _ROLES.items() for name in names.split()}
_ROLE_BY_NAME |= {name.replace("_", ""): "remark" for name in drafts.COLUMNS}
_PARAPHRASE_COLUMNS = ("paraphrase", "paraphrases", "new_instruction")
_ORIGINAL_COLUMNS = ("original_instruction", "original")
_INSTRUCTIONS_HINT = "Name the columns task, language and instruction, or task and then one language for each column."
_PARAPHRASES_HINT = "Name the columns task and paraphrase, or list the paraphrases under each task's name."
LANGUAGE_HINT = "give the file's language with --instructions-language, or name it in the file"


@dataclass(frozen=True)
class Entry:
    """One instruction as the file has it.

    Attributes:
        place: Where it stands in the file.
        suite: The suite, if the file names one.
        tasks: Every way in which the file names its task.
        hints: Other text beside it that may name the task, such as its English.
        language: The language, as written.
        text: The instruction.
        marks: What `vlajax translate` wrote beside it, if it did.
    """

    place: str = ""
    suite: str | None = None
    tasks: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    language: str | None = None
    text: str = ""
    marks: drafts.Marks | None = None


class _Field(NamedTuple):
    key: str
    text: str
    place: str


def suite_name(text: str) -> str:
    """Returns a suite's name in its standard spelling, so that `LIBERO-Goal` is `libero_goal`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


@functools.lru_cache(maxsize=1024)
def role_of(key: str) -> str | None:
    """Returns what a column of this name holds, such as `task` or `instruction`, or None for an unknown name."""
    return _ROLE_BY_NAME.get(re.sub(r"[\W_]", "", key.casefold()))


def _language(key: str, value: str | None = None) -> str | None:
    """Returns the language that a key names. `id` and `no` are languages only above text, not above numbers."""
    role = role_of(key)
    if column_key(key) in _PARAPHRASE_COLUMNS:
        return PARAPHRASE
    if role and (role != "label" or len(key.strip()) != 2 or re.fullmatch(r"[\d.]*|\w*_\w*", value or "text")):
        return None
    rest = re.sub(r"(?i)instruction|translation|prompt|text", "", key)
    return find_heading_code(key if rest == key else rest.strip("()_.- "))


def _is_instructions_header(cells: Sequence[str]) -> bool:
    """Whether some cells name a column of tasks and a column of instructions."""
    roles, languages = {role_of(cell) for cell in cells}, {_language(cell) for cell in cells} - {None}
    names_task = bool(roles & {"task", "label"}) or ENGLISH in languages
    has_text = "instruction" in roles or bool(languages)
    return sum(map(bool, cells)) > 1 and names_task and has_text and len(roles - {None}) + len(languages) > 1


def _instructions(
    node: Node, known: Entry, unused: list[str], has_language: bool, suites: Collection[str]
) -> Iterator[Entry]:
    """Yields the instructions under a node, and adds to `unused` the keys that name no language and no known column.

    `known` holds what the keys above the node have said. Texts that stand directly under their tasks count only if it
    has a language. `has_language` says that the user gave the file's, so that a column of English only names the tasks.
    A key is a suite's name if it is in `suites`.
    """
    node = _transposed(node) or node
    for index, item in enumerate(node.items):
        if item.text is None:
            yield from _instructions(item, known, unused, has_language, suites)
        elif known.language:
            yield replace(known, place=item.place, tasks=known.tasks or (str(index),), text=item.text)
    fields = [_Field(key, child.text.strip(), child.place) for key, child in node.pairs if child.text is not None]
    known = _with_fields(known, fields, node.place)
    instructions = [field for field in fields if role_of(field.key) == "instruction"]
    by_language = [(code, field) for field in fields if (code := _language(field.key, field.text))]
    english = tuple(field.text for code, field in by_language if code == ENGLISH)
    others = [field for field in fields if not _language(field.key, field.text) and not role_of(field.key)]
    originals = [field for field in others if column_key(field.key) in _ORIGINAL_COLUMNS]
    if originals and any(code == PARAPHRASE for code, _ in by_language):
        known = replace(known, tasks=tuple(field.text for field in originals))
        others = [field for field in others if field not in originals]
    only_english = has_language and len(english) == len(by_language)
    if instructions and (known.language is not None or not by_language or only_english):
        marks = drafts.Marks.read({column_key(field.key): field.text for field in fields}, node.place)
        for field in instructions:
            yield replace(known, hints=english, text=field.text, place=field.place, marks=marks)
    elif by_language:
        hints = english + tuple(field.text for field in instructions)
        for code, field in by_language:
            yield replace(known, hints=hints, language=code, text=field.text, place=field.place)
    elif known.language and not known.tasks:
        yield from (replace(known, tasks=(key,), text=text, place=place) for key, text, place in others)
        others = []
    unused += [field.key for field in others]
    for key, child in node.pairs:
        if child.text is None and role_of(key) != "remark":
            yield from _instructions(child, _below(key, known, suites), unused, has_language, suites)


def _below(key: str, known: Entry, suites: Collection[str]) -> Entry:
    if suite_name(key) in suites and (known.suite is None or suite_name(key) in ALL_SUITES):
        return replace(known, suite=key)
    if known.language is None and (code := _language(key)):
        return replace(known, language=code)
    if role_of(key) or known.tasks:
        return known
    # Below a sheet's title or another wrapper, rows name their own tasks and so replace this.
    return replace(known, tasks=(key,))


def _with_fields(known: Entry, fields: list[_Field], place: str) -> Entry:
    def values(role: str) -> tuple[str, ...]:
        return tuple(text for key, text, _ in fields if role_of(key) == role and not _language(key, text))

    suites, languages = set(values("suite")), values("language")
    if len(suites) > 1 or len({find_code(name) for name in languages}) > 1:
        raise VlajaxError(f"{place} names two suites or two languages. Keep one column for each.")
    labels = tuple(filter(None, values("label")))
    # A bare `id` or `name` may be a row number, so it counts only where no column is called `task`.
    tasks = values("task") or labels or known.tasks
    return replace(
        known, suite=next(iter(suites), known.suite), tasks=tasks, language=next(iter(languages), known.language)
    )


def _transposed(node: Node) -> Node | None:
    """Turns a mapping of columns, as data frames write them, into rows. Returns None for any other node."""
    columns = {
        key: dict(child.pairs) or {str(index): item for index, item in enumerate(child.items)}
        for key, child in node.pairs
    }
    tasks = next((column for key, column in columns.items() if role_of(key) == "task"), None)
    if not tasks or any(cell.text is None for cell in tasks.values()):
        return None
    if len(columns) < len(node.pairs) or any(column.keys() != tasks.keys() for column in columns.values()):
        raise VlajaxError(f"{node.place}: the columns differ in length, or one is doubled. Give each task one value.")
    rows = (Node(tasks[row].place, pairs=tuple((key, column[row]) for key, column in columns.items())) for row in tasks)
    return Node(node.place, items=tuple(rows))


def _in_language(entries: list[Entry], language: str) -> list[Entry]:
    """Gives a language to the entries that name none. It never replaces one that the file names."""
    named = {entry.language and (find_code(entry.language) or entry.language) for entry in entries}
    if all(named) and language not in named:
        listed = ", ".join(sorted(map(str, named))[:10])
        raise VlajaxError(
            f"it names its own languages ({listed}), and not {language}. Leave --instructions-language out."
        )
    return [entry if entry.language else replace(entry, language=language) for entry in entries]


def _is_paraphrases_header(cells: Sequence[str]) -> bool:
    """Whether some cells name a column of tasks and a column of paraphrases."""
    return bool(count_of(*_PARAPHRASE_COLUMNS)(cells) and count_of(*_ORIGINAL_COLUMNS, "task")(cells))


def _paraphrases(node: Node, known: Entry) -> Iterator[Entry]:
    """Yields the paraphrases in LIBERO-Para's table or LIBERO-PRO's lists. `known` has what the keys above say."""
    if node.text is not None and known.tasks:
        yield replace(known, place=node.place, language=PARAPHRASE, text=node.text)
    for item in node.items:
        yield from _paraphrases(item, known)
    if _is_paraphrases_header([key for key, _ in node.pairs]):
        cells = {column_key(key): child for key, child in node.pairs}
        if len(cells) < len(node.pairs):
            raise VlajaxError(f"{node.place} has a column twice. Keep one.")
        task = next(cells[name] for name in (*_ORIGINAL_COLUMNS, "task") if name in cells)
        text = next(cells[name] for name in _PARAPHRASE_COLUMNS if name in cells)
        suite = cells["suite"].text if "suite" in cells else known.suite
        yield from _paraphrases(text, replace(known, suite=suite, tasks=(task.text or "",)))
        return
    for key, child in node.pairs:
        if suite_name(key) in ALL_SUITES:
            yield from _paraphrases(child, replace(known, suite=key))
        elif child.items and all(item.text is not None for item in child.items):
            yield from _paraphrases(child, replace(known, tasks=(key,)))
        elif child.text is None:
            yield from _paraphrases(child, known)


def read_entries(
    path: Path, *, paraphrases: bool = False, language: str | None = None, suite: str | None = None
) -> list[Entry]:
    """Reads a file of instructions or paraphrases into entries, in the file's order.

    Args:
        path: The file.
        paraphrases: Whether the user gave it as paraphrases, so that any other columns do not matter.
        language: The code of the language of the entries that name none.
        suite: The name of a suite that is not bundled, under which the file may nest its rows.
    """
    suites = {*ALL_SUITES, CALIBRATION, *([suite_name(suite)] if suite else [])}
    kind, hint = ("paraphrases", _PARAPHRASES_HINT) if paraphrases else ("instructions", _INSTRUCTIONS_HINT)
    document = read_document(path, lambda cells: _is_instructions_header(cells) or _is_paraphrases_header(cells), hint)

    def instructions(assumed_language: str | None) -> tuple[list[Entry], list[str]]:
        unused: list[str] = []
        return list(_instructions(document, Entry(language=assumed_language), unused, bool(language), suites)), unused

    with reading(path):
        if paraphrases and (entries := list(_paraphrases(document, Entry()))):
            return entries
        entries, unused = instructions(None)
        if not entries and language:
            entries, unused = instructions(language)
        elif not entries:
            # With no language anywhere, lists of texts under their tasks are LIBERO-PRO's paraphrases.
            entries, unused = list(_paraphrases(document, Entry())), []
            if not (entries or paraphrases) and instructions("und")[0]:
                raise VlajaxError(f"no language is named. If it holds instructions by task, {LANGUAGE_HINT}.")
        if entries and language:
            entries = _in_language(entries, language)
    if not entries:
        raise VlajaxError(f"{path} holds no {kind}. {hint}")
    warn_of_unused(path, unused)
    return entries
