"""Digests of the files that define a suite's tasks, and whether they are stock LIBERO's."""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, cause_of
from vlajax.store.digests import digest
from vlajax.suites.base import TaskChanges
from vlajax.suites.libero import install

# For each suite, `task_digest` of its tasks in commit 8f1084e of Lifelong-Robot-Learning/LIBERO.
_STOCK = Path(__file__).with_name("stock_digests.json")
_ABSENT = "(absent)"  # A run of other tasks may not need the file.


def _short_digest(*parts: str) -> str:
    return f"{digest(*parts):032x}"[:16]


def _problem_tokens(path: Path) -> list[str]:
    """The words and brackets of a BDDL file, without the comments and white space that its parser ignores."""
    try:
        text = path.read_text(encoding="utf-8")
    except FileNotFoundError:
        return [_ABSENT]
    except (OSError, UnicodeError) as error:
        raise VlajaxError(f"Cannot read {path} ({cause_of(error)}). Restore it, or reinstall LIBERO.") from None
    return re.findall(r"[()]|[^\s()]+", re.sub(r";.*", "", text))


def _states_digest(path: Path) -> str:
    """Covers the numbers alone, since distributions of LIBERO store them in different formats."""
    if not path.exists() and not install.converted_states(path).exists():
        return _ABSENT
    states = install.read_initial_states(path)
    return f"{states.shape} {hashlib.sha256(states.astype('<f8').tobytes()).hexdigest()}"


def task_digest(folders: install.TaskFolders, task_name: str) -> str:
    """Identifies a task's name, its BDDL file and its initial states."""
    tokens = _problem_tokens(folders.problem(task_name))
    return _short_digest(task_name, _states_digest(folders.initial_states(task_name)), *tokens)


def changes_from_stock(suite: str, digests: Sequence[str]) -> TaskChanges | None:
    """Compares the digests of a suite's tasks, in order, with stock LIBERO's. Returns None if all are the same."""
    stock, current = dict(enumerate(json.loads(_STOCK.read_text(encoding="utf-8"))[suite])), dict(enumerate(digests))
    changed = tuple(task for task in stock | current if stock.get(task) != current.get(task))
    return TaskChanges(changed, _short_digest(*digests)) if changed else None
