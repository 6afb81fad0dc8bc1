"""Finds the entries in a file of English paraphrases, laid out as LIBERO-Para's table or as LIBERO-PRO's lists."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence

from vlajax.errors import VlajaxError
from vlajax.io.nodes import Node
from vlajax.io.tables import column_key
from vlajax.languages.controls import PARAPHRASE
from vlajax.languages.layouts import ORIGINAL_COLUMNS, PARAPHRASE_COLUMNS, Entry, suite_name

_TEXT, _TASK = PARAPHRASE_COLUMNS, (*ORIGINAL_COLUMNS, "task")
PARAPHRASES_HINT = "Name the columns task and paraphrase, or list the paraphrases under each task's name."


def is_paraphrases_header(cells: Sequence[str]) -> bool:
    """Whether some cells name a column of tasks and a column of paraphrases."""
    names = set(map(column_key, cells))
    return bool(names.intersection(_TEXT) and names.intersection(_TASK))


def find_paraphrases(node: Node, known: Entry, suites: Collection[str]) -> Iterator[Entry]:
    """Yields the paraphrases under a node. `known` has what the keys above it say, and `suites` may stand as keys."""
    if node.text is not None and known.tasks:
        yield dataclasses.replace(known, place=node.place, language=PARAPHRASE, text=node.text)
    for item in node.items:
        yield from find_paraphrases(item, known, suites)
    if is_paraphrases_header([key for key, _ in node.pairs]):
        cells = {column_key(key): child for key, child in node.pairs}
        if len(cells) < len(node.pairs):
            raise VlajaxError(f"{node.place} has a column twice. Keep one.")
        task, text = (next(cells[name] for name in names if name in cells) for names in (_TASK, _TEXT))
        suite = cells["suite"].text if "suite" in cells else known.suite
        yield from find_paraphrases(text, dataclasses.replace(known, suite=suite, tasks=(task.text or "",)), suites)
        return
    for key, child in node.pairs:
        if suite_name(key) in suites:
            yield from find_paraphrases(child, dataclasses.replace(known, suite=key), suites)
        elif child.items and all(item.text is not None for item in child.items):
            yield from find_paraphrases(child, dataclasses.replace(known, tasks=(key,)), suites)
        elif child.text is None:
            yield from find_paraphrases(child, known, suites)
