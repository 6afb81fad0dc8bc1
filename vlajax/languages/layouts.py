"""Finds the entries in an instruction file, whether it is long, wide or nested by suite, language and task."""

import functools
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from vlajax.errors import VlajaxError
from vlajax.io.nodes import Node
from vlajax.io.tables import column_key
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import find_code, find_heading_code
from vlajax.languages.controls import PARAPHRASE

_ROLES = {
    "suite": "suite tasksuite suitename tasksuitename benchmark",
    "task": "task taskid taskindex taskidx taskname taskno tasknumber",
    "label": "id index idx name no number key",
    "language": "language lang languagecode langcode languagename locale",
    "instruction": "instruction translation text prompt translatedinstruction",
    "remark": "note notes comment comments remark remarks label source src translator version",
    "wrapper": "instructions translations tasks languages suites data rows records items entries",
}
_ROLE_BY_NAME = {name: role for role, names in _ROLES.items() for name in names.split()}
PARAPHRASE_COLUMNS = ("paraphrase", "paraphrases", "new_instruction")
ORIGINAL_COLUMNS = ("original_instruction", "original")
INSTRUCTIONS_HINT = "Name the columns task, language and instruction, or task and then one language for each column."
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
    """

    place: str = ""
    suite: str | None = None
    tasks: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    language: str | None = None
    text: str = ""


class _Field(NamedTuple):
    key: str
    text: str
    place: str


def suite_name(text: str) -> str:
    """Returns a suite's name in its standard spelling, so that `LIBERO-Goal` is `libero_goal`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


@functools.lru_cache(maxsize=1024)
def _role(key: str) -> str | None:
    return _ROLE_BY_NAME.get(re.sub(r"[\W_]", "", key.casefold()))


def _language(key: str, value: str | None = None) -> str | None:
    """Returns the language that a key names. `id` and `no` are languages only above text, not above numbers."""
    role = _role(key)
    if column_key(key) in PARAPHRASE_COLUMNS:
        return PARAPHRASE
    if role and (role != "label" or len(key.strip()) != 2 or re.fullmatch(r"[\d.]*|\w*_\w*", value or "text")):
        return None
    rest = re.sub(r"(?i)instruction|translation|prompt|text", "", key)
    return find_heading_code(key if rest == key else rest.strip("()_.- "))


def is_instructions_header(cells: Sequence[str]) -> bool:
    """Whether some cells name a column of tasks and a column of instructions."""
    roles, languages = {_role(cell) for cell in cells}, {_language(cell) for cell in cells} - {None}
    names_task = bool(roles & {"task", "label"}) or ENGLISH in languages
    has_text = "instruction" in roles or bool(languages)
    return sum(map(bool, cells)) > 1 and names_task and has_text and len(roles - {None}) + len(languages) > 1


class _Walker:
    def __init__(self, suites: Collection[str], *, has_language: bool) -> None:
        self._suites, self._has_language = suites, has_language
        self.unused: dict[str, None] = {}

    def walk(self, node: Node, known: Entry) -> Iterator[Entry]:
        """Yields the entries under a node. `known` holds what the keys above it have said."""
        for index, item in enumerate(node.items):
            if item.text is None:
                yield from self.walk(item, known)
            elif known.language and not known.tasks:
                yield replace(known, place=item.place, tasks=(str(index),), text=item.text)
            elif known.language:
                yield replace(known, place=item.place, text=item.text)
        if rows := _transposed(node):
            yield from self.walk(rows, known)
        elif node.pairs:
            yield from self._mapping(node, known)

    def _mapping(self, node: Node, known: Entry) -> Iterator[Entry]:
        fields = [_Field(key, child.text.strip(), child.place) for key, child in node.pairs if child.text is not None]
        known = _with_fields(known, fields, node.place)
        instructions = [field for field in fields if _role(field.key) == "instruction"]
        by_language = [(code, field) for field in fields if (code := _language(field.key, field.text))]
        english = tuple(field.text for code, field in by_language if code == ENGLISH)
        others = [field for field in fields if not _language(field.key, field.text) and not _role(field.key)]
        originals = [field for field in others if column_key(field.key) in ORIGINAL_COLUMNS]
        if originals and any(code == PARAPHRASE for code, _ in by_language):
            known = replace(known, tasks=tuple(field.text for field in originals))
            others = [field for field in others if field not in originals]
        only_english = self._has_language and len(english) == len(by_language)
        if instructions and (known.language is not None or not by_language or only_english):
            for field in instructions:
                yield replace(known, hints=known.hints + english, text=field.text, place=field.place)
        elif by_language:
            hints = known.hints + english + tuple(field.text for field in instructions)
            for code, field in by_language:
                yield replace(known, hints=hints, language=code, text=field.text, place=field.place)
        elif known.language and not known.tasks:
            yield from (replace(known, tasks=(key,), text=text, place=place) for key, text, place in others)
            others = []
        self.unused.update(dict.fromkeys(field.key for field in others))
        for key, child in node.pairs:
            if child.text is None and _role(key) != "remark":
                yield from self.walk(child, self._below(key, known))

    def _below(self, key: str, known: Entry) -> Entry:
        if suite_name(key) in self._suites:
            return replace(known, suite=key)
        if known.language is None and (code := _language(key)):
            return replace(known, language=code)
        if _role(key) or known.tasks:
            return known
        # Below a sheet's title or another wrapper, rows name their own tasks and so replace this.
        return replace(known, tasks=(key,))


def _with_fields(known: Entry, fields: list[_Field], place: str) -> Entry:
    def values(role: str) -> tuple[str, ...]:
        return tuple(text for key, text, _ in fields if _role(key) == role and not _language(key, text))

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
    tasks = next((column for key, column in columns.items() if _role(key) == "task"), None)
    if not tasks or any(cell.text is None for cell in tasks.values()):
        return None
    if len(columns) < len(node.pairs) or any(column.keys() != tasks.keys() for column in columns.values()):
        raise VlajaxError(f"{node.place}: the columns differ in length, or one is doubled. Give each task one value.")
    rows = (Node(tasks[row].place, pairs=tuple((key, column[row]) for key, column in columns.items())) for row in tasks)
    return Node(node.place, items=tuple(rows))


def in_language(entries: list[Entry], language: str) -> list[Entry]:
    """Gives a language to the entries that name none. It never replaces one that the file names."""
    named = {entry.language and (find_code(entry.language) or entry.language) for entry in entries}
    if all(named) and language not in named:
        listed = ", ".join(sorted(map(str, named))[:10])
        raise VlajaxError(
            f"it names its own languages ({listed}), and not {language}. Leave --instructions-language out."
        )
    return [entry if entry.language else replace(entry, language=language) for entry in entries]


def find_instructions(
    document: Node, suites: Collection[str], language: str | None, *, has_language: bool
) -> tuple[list[Entry], list[str]]:
    """Returns a document's entries in order, and the keys that name no language and no known column.

    Args:
        document: The file's content.
        suites: The names of suites, which may stand as keys.
        language: The language of every entry. Texts that stand directly under their tasks count only if it is given.
        has_language: Whether the user gave the file's language, so that a column of English only names the tasks.
    """
    walker = _Walker(suites, has_language=has_language)
    return list(walker.walk(document, Entry(language=language))), list(walker.unused)
