"""The files that define a suite's tasks, their digests, and whether they are stock LIBERO's."""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vlajax.store.digests import digest
from vlajax.suites.base import TaskChanges
from vlajax.suites.libero import bddl, install

# For each suite, `task_digest` of its tasks in commit 8f1084e of Lifelong-Robot-Learning/LIBERO.
_STOCK = Path(__file__).with_name("stock_digests.json")
_ABSENT = "(absent)"  # A run of other tasks may not need the file.


class TaskFiles(NamedTuple):
    """Where one task is defined.

    Attributes:
        name: The task's name.
        problem: Its BDDL file.
        states: Its file for `read_initial_states`; None if each of its episodes starts from a seeded reset.
        scene: The scene that LIBERO's name for it gives, such as `KITCHEN_SCENE3`.
        original: The stock task of which it is a copy, perhaps with other objects in the same places.
    """

    name: str
    problem: Path
    states: Path | None
    scene: str | None = None
    original: bddl.Problem | None = None


def registered_files(folders: install.TaskFolders, name: str) -> TaskFiles:
    """The files of a task in LIBERO's own layout."""
    scene = re.match(r"[A-Z_]+SCENE\d+", name)
    return TaskFiles(name, folders.problem(name), folders.initial_states(name), scene[0] if scene else None)


def short_digest(*parts: str) -> str:
    """Sixteen hexadecimal digits that identify the parts."""
    return f"{digest(*parts):032x}"[:16]


def _states_digest(path: Path | None) -> str:
    """Covers the numbers alone, since distributions of LIBERO store them in different formats."""
    if path is None or not install.has_initial_states(path):
        return _ABSENT
    states = install.read_initial_states(path)
    return f"{states.shape} {hashlib.sha256(states.astype('<f8').tobytes()).hexdigest()}"


def task_digest(files: TaskFiles) -> str:
    """Identifies a task's name, its BDDL file and its initial states."""
    tokens = bddl.read_tokens(files.problem) if files.problem.exists() else [_ABSENT]
    return short_digest(files.name, _states_digest(files.states), *tokens)


def changes_from_stock(suite: str, digests: Sequence[str]) -> TaskChanges | None:
    """Compares the digests of a suite's tasks, in order, with stock LIBERO's. Returns None if all are the same."""
    stock, current = dict(enumerate(json.loads(_STOCK.read_text(encoding="utf-8"))[suite])), dict(enumerate(digests))
    changed = tuple(task for task in stock | current if stock.get(task) != current.get(task))
    return TaskChanges(changed, short_digest(*digests)) if changed else None
