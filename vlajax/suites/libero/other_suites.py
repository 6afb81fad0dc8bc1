"""LIBERO suites beyond the stock five: those that the installed LIBERO registers, and folders of BDDL files."""

import abc
import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.suites.base import TASK_FILES, Outcome, Resources, Sensors, Start, next_event
from vlajax.suites.libero import checks, install, task_files
from vlajax.suites.libero.suite import MAX_SIM_STEPS, LiberoSuite, open_pool
from vlajax.suites.libero.task_files import TaskFiles
from vlajax.suites.libero.trial import Trial
from vlajax.suites.libero.wording import word_tasks

DEFAULT_MAX_STEPS = max(MAX_SIM_STEPS.values())
_MOST_FILES = 20_000
# `read_initial_states` also finds each of these with `.npz` added.
_STATE_SUFFIXES = (".pruned_init", ".init", ".npz")


class _OtherSuite(LiberoSuite):
    """Reads its files when it is made, and refuses those that are broken."""

    def __init__(self, name: str, max_steps: int, *, keep_stock_names: bool) -> None:
        self.name, self.max_sim_steps = name, max_steps
        found = self._find_files()
        problems = checks.checked_problems([task.problem for task in found])
        self._wordings = word_tasks([task.name for task in found], problems, keep_stock_names=keep_stock_names)
        self.tasks = tuple(wording.task for wording in self._wordings)
        self._state_counts = [len(install.read_initial_states(task.states)) if task.states else 0 for task in found]
        self.published_states = min(filter(None, self._state_counts), default=None)
        # Taken now, so that a worker notices a file that changes after its instruction was read.
        self._digests = [task_files.task_digest(task) for task in self.files()]

    @abc.abstractmethod
    def _find_files(self) -> list[TaskFiles]: ...

    def files(self) -> list[TaskFiles]:
        """A file that holds no initial state counts as none."""
        return [
            task._replace(states=task.states if count else None, original=wording.original)
            for task, count, wording in zip(self._find_files(), self._state_counts, self._wordings, strict=True)
        ]

    def versions(self) -> dict[str, str]:
        """Ties a run to the files and the step limit."""
        own = {TASK_FILES: task_files.short_digest(*self._digests), "max_steps": str(self.max_sim_steps)}
        return super().versions() | own

    def check(self, seed: int, tasks: Sequence[int], sensors: Sensors, resources: Resources) -> list[str]:
        """Refuses tasks that LIBERO cannot start, and warns of those whose results could mislead."""
        super().check(seed, tasks, sensors, resources)
        solved = self._solved_at_the_start(seed, tasks, resources)
        doubtful = [task for task in tasks if self._wordings[task].doubtful]
        seeded = [task for task in tasks if self.published_states and not self._state_counts[task]]
        kinds = {
            "the goal already holds at the start, so an episode can succeed whatever the policy is told": solved,
            "the instruction is that of a stock task and the goal is not, so the two may not agree": doubtful,
            "there are no initial states, so episodes start from seeded resets": seeded,
        }
        warnings = [
            f"In task{'s' if len(found) > 1 else ''} {', '.join(map(str, found))}, {what}."
            for what, found in kinds.items()
            if found
        ]
        if (most := max(self._state_counts)) > (least := self.published_states or 0):
            warnings.append(f"The tasks have from {least} to {most} initial states, so each uses its first {least}.")
        for warning in warnings:
            log.warning("%s", warning)
        return warnings

    def _solved_at_the_start(self, seed: int, tasks: Sequence[int], resources: Resources) -> list[int]:
        """Starts each task once, and lists all that fail to in one error."""
        files, solved, faults = self.files(), [], []
        log.info("Checking that LIBERO can start the tasks of %s.", self.name)
        with contextlib.closing(open_pool(Trial(files), resources)) as pool:
            for task in tasks:
                pool.start(task, Start(task, seed % 2**32))
                while not isinstance(outcome := next_event(pool), Outcome):
                    pool.step(task, np.empty((0, self.action_size)))
                if outcome.success:
                    solved.append(task)
                elif outcome.error:
                    path, lost = files[task].problem, outcome.success is None
                    faults.append((path, f"{path}: {outcome.error} at the start." if lost else outcome.error))
        checks.refuse(faults)
        return solved


class RegisteredSuite(_OtherSuite):
    """A suite in the installed LIBERO's list. Its step limit is that of the stock suite whose name it begins with."""

    def __init__(self, name: str, max_steps: int | None = None) -> None:
        self._task_names = install.task_names(name)
        limits = (limit for stock, limit in MAX_SIM_STEPS.items() if name.startswith(f"{stock}_"))
        super().__init__(name, max_steps or next(limits, DEFAULT_MAX_STEPS), keep_stock_names=True)

    def _find_files(self) -> list[TaskFiles]:
        folders = install.task_folders(self.name)
        return [task_files.registered_files(folders, name) for name in self._task_names]


class FolderSuite(_OtherSuite):
    """The BDDL files in a folder and below it, in the order of their paths."""

    def __init__(self, folder: Path, max_steps: int | None = None) -> None:
        paths = _problem_files(folder)
        stems = [path.stem for path in paths]
        names = stems if len(set(stems)) == len(stems) else [_relative_name(path, folder) for path in paths]
        self._files = [TaskFiles(name, path, _states_of(path)) for name, path in zip(names, paths, strict=True)]
        super().__init__(f"libero:{folder.name}", max_steps or DEFAULT_MAX_STEPS, keep_stock_names=False)

    def _find_files(self) -> list[TaskFiles]:
        return self._files


def _relative_name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).with_suffix("").as_posix()


def _problem_files(folder: Path) -> list[Path]:
    """Passes over hidden files and folders, where editors and macOS keep their copies."""

    def refuse(error: OSError) -> None:
        raise VlajaxError(f"Cannot read {error.filename}: {error.strerror}. Check the path.")

    paths: list[Path] = []
    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths += [Path(parent, name) for name in names if name.lower().endswith(".bddl") and not name.startswith(".")]
        if len(paths) > _MOST_FILES:
            raise VlajaxError(f"{folder} has more than the limit of {_MOST_FILES:,} BDDL files. Name a subfolder.")
    if not paths:
        raise VlajaxError(f"{folder} has no .bddl file, nor have its subfolders. Name the folder that holds the tasks.")
    return sorted(paths, key=lambda path: path.parts)


def _states_of(problem: Path) -> Path | None:
    """Looks beside a BDDL file, and then at the same place under the `init_files` that lies beside `bddl_files`."""
    places = [problem]
    if root := next((folder for folder in problem.parents if folder.name == "bddl_files"), None):
        places.append(root.with_name("init_files") / problem.relative_to(root))
    candidates = (place.with_suffix(suffix) for place in places for suffix in _STATE_SUFFIXES)
    return next(filter(install.has_initial_states, candidates), None)
