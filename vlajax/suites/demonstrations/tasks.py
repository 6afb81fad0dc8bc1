"""Which task a recorded episode belongs to: one of a suite's, or one that the data set itself has."""

import collections
import functools
from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.io.text import visible
from vlajax.languages import bundled
from vlajax.languages.bundled import Task
from vlajax.languages.placing import spelling
from vlajax.suites.base import Suite


@functools.cache
def _bundled_by_name() -> dict[str, str]:
    return {spelling(task.name): task.english for suite in bundled.SUITES for task in bundled.tasks(suite)}


def bundled_instruction(name: str) -> str | None:
    """The instruction of the bundled task that has this name."""
    return _bundled_by_name().get(spelling(name))


class OwnTasks:
    """Makes a task of each new instruction. Those that differ only in case, spaces or a final stop are one task."""

    suite = None

    def __init__(self) -> None:
        self._tasks: dict[str, Task] = {}
        self.respelled: set[str] = set()

    @property
    def tasks(self) -> tuple[Task, ...]:
        """The tasks so far."""
        return tuple(self._tasks.values())

    def find(self, instruction: str, name: str | None = None) -> int | None:
        """The index of an instruction's task; None if the instruction has no word."""
        text = " ".join(visible(instruction).split())
        if not spelling(text):
            return None
        task = self._tasks.setdefault(text.casefold().rstrip(".! "), Task(len(self._tasks), name or text, text))
        if text != task.english:
            self.respelled.add(text)
        return task.index


class SuiteTasks:
    """Knows a suite's tasks by their names and instructions."""

    def __init__(self, path: Path, suite: Suite) -> None:
        self._path, self.suite, self.tasks = path, suite.name, suite.tasks
        self._by_spelling = collections.defaultdict(set)
        for task in suite.tasks:
            # A suite may keep a stock task's name for another goal, which the stock task's recordings do not show.
            name_fits = spelling(bundled_instruction(task.name) or task.known) == spelling(task.known)
            for reference in (task.english, task.known, *([task.name] if name_fits else [])):
                self._by_spelling[spelling(reference)].add(task.index)

    def find(self, instruction: str, name: str | None = None) -> int | None:
        """The index of the task that has the name, or else the instruction; None if the suite has none."""
        for reference in filter(None, (name, instruction)):
            if len(indices := self._by_spelling.get(spelling(reference), set())) > 1:
                raise VlajaxError(
                    f"{self._path}: {reference!r} is the instruction of tasks {sorted(indices)} of {self.suite}. "
                    "Use LIBERO's HDF5 files, whose names tell them apart, or leave --suite out."
                )
            if indices:
                return next(iter(indices))
        return None


TaskFinder = OwnTasks | SuiteTasks
