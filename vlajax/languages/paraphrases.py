"""Finds the entries in a file of English paraphrases, laid out as LIBERO-Para's table or as LIBERO-PRO's lists."""

import dataclasses
from collections.abc import Collection, Iterator
from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.io.documents import read_document, spelt
from vlajax.io.nodes import Node
from vlajax.languages.controls import PARAPHRASE
from vlajax.languages.layouts import ORIGINAL_COLUMNS, PARAPHRASE_COLUMNS, Entry, suite_name

_TEXT, _TASK = PARAPHRASE_COLUMNS, (*ORIGINAL_COLUMNS, "task")
_HINT = "Name the columns task and paraphrase, or list the paraphrases under each task's name."


def _is_header(cells: list[str]) -> bool:
    names = set(map(spelt, cells))
    return bool(names.intersection(_TEXT) and names.intersection(_TASK))


def _walk(node: Node, known: Entry, suites: Collection[str]) -> Iterator[Entry]:
    if node.text is not None and known.tasks:
        yield dataclasses.replace(known, place=node.place, text=node.text)
    for item in node.items:
        yield from _walk(item, known, suites)
    if _is_header([key for key, _ in node.pairs]):
        cells = {spelt(key): each for key, each in node.pairs}
        if len(cells) < len(node.pairs):
            raise VlajaxError(f"{node.place} has a column twice. Keep one.")
        task, text = (next(cells[name] for name in names if name in cells) for names in (_TASK, _TEXT))
        suite = cells["suite"].text if "suite" in cells else known.suite
        yield from _walk(text, dataclasses.replace(known, suite=suite, tasks=(task.text or "",)), suites)
        return
    for key, child in node.pairs:
        if suite_name(key) in suites:
            yield from _walk(child, dataclasses.replace(known, suite=key), suites)
        elif child.items and all(item.text is not None for item in child.items):
            yield from _walk(child, dataclasses.replace(known, tasks=(key,)), suites)
        elif child.text is None:
            yield from _walk(child, known, suites)


def read_paraphrases(path: Path, suites: Collection[str]) -> list[Entry]:
    """Every paraphrase of a file, in its order. `suites` are the names that may stand as keys."""
    document = read_document(path, _is_header, _HINT)
    try:
        entries = list(_walk(document, Entry(language=PARAPHRASE), suites))
    except VlajaxError as error:
        raise VlajaxError(f"{path}: {error}") from None
    if not entries:
        raise VlajaxError(f"{path} holds no paraphrases. {_HINT}")
    return entries
