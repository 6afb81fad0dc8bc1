"""Tells when two rows are about the same task, however each names it."""

import collections
import re
from collections.abc import Mapping
from typing import NamedTuple

from vlajax.agents.benchmarks.items import language_code
from vlajax.io.tables import Row
from vlajax.languages import controls
from vlajax.languages.drafts import plain
from vlajax.languages.layouts import suite_name
from vlajax.languages.placing import spelling


class TaskKey(NamedTuple):
    """A task's suite, which may be empty, and its id."""

    suite: str
    task: str


def plain_number(text: str) -> str:
    """Returns a whole number in one form, since a spreadsheet may save `007` as `7`, or `7` as `7.0`."""
    return re.sub(r"^0*(\d+)(?:[.,]0{1,2})?$", r"\1", text)


def task_key(suite: str, task: str) -> TaskKey:
    """Returns the key of a task, which stays the same when a spreadsheet saves the file."""
    return TaskKey(suite_name(suite), plain_number(plain(task)))


def language_of(name: str, place: str) -> str:
    """Returns the code of a row's language or control, and refuses a name that is neither."""
    return controls.find_control(name) or language_code(Row((), (), place), name.rstrip("."))


class TaskFinder:
    """Finds the task of a row that names it by its English, by its id in other letter case, or without its suite."""

    def __init__(self, english: Mapping[TaskKey, str]) -> None:
        self._english = english
        self._by_name = collections.defaultdict(set)
        for key, text in english.items():
            for suite in (key.suite, ""):
                self._by_name[suite, spelling(text)].add(key)
                self._by_name[suite, key.task.casefold()].add(key)

    def __call__(self, key: TaskKey) -> TaskKey:
        """Returns the one task that a key can mean, or else the key itself."""
        if key in self._english:
            return key
        found = self._by_name.get((key.suite, key.task.casefold())) or self._by_name.get(
            (key.suite, spelling(key.task))
        )
        return next(iter(found)) if found and len(found) == 1 else key
