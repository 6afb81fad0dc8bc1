"""LIBERO suites beyond the stock five: those that the installed LIBERO registers, and folders of BDDL files."""

import abc
import os
from collections.abc import Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, bullets, log
from vlajax.languages.bundled import Task
from vlajax.suites.libero import checks, install, task_files, wording
from vlajax.suites.libero.bddl import Problem
from vlajax.suites.libero.suite import MAX_SIM_STEPS, LiberoSuite
from vlajax.suites.libero.task_files import TaskFiles

DEFAULT_MAX_STEPS = max(MAX_SIM_STEPS.values())
_MOST_FILES = 20_000
# `read_initial_states` also finds each of these with `.npz` added.
_STATE_SUFFIXES = (".pruned_init", ".init", ".npz")


class _OtherSuite(LiberoSuite):
    """Reads and checks all its files when it is made."""

    def __init__(self, name: str, files: Sequence[TaskFiles], max_steps: int) -> None:
        self.name, self.max_sim_steps = name, max_steps
        problems = checks.checked_problems([task.problem for task in files])
        self.tasks = tuple(map(self._task, range(len(files)), [task.name for task in files], problems))
        self._state_counts = [len(install.read_initial_states(task.states)) if task.states else 0 for task in files]
        self.published_states = min(filter(None, self._state_counts), default=None)
        # Taken now, so that a worker notices a file that changes after its instruction was read.
        self._digests = [task_files.task_digest(task) for task in self.files()]

    @abc.abstractmethod
    def _task(self, index: int, name: str, problem: Problem) -> Task: ...

    @abc.abstractmethod
    def _all_files(self) -> list[TaskFiles]: ...

    def files(self) -> list[TaskFiles]:
        """A file that holds no initial state counts as none."""
        tasks = zip(self._all_files(), self._state_counts, strict=True)
        return [task if count else task._replace(states=None) for task, count in tasks]

    def task_changes(self) -> None:
        """There are no stock files to differ from."""

    def versions(self) -> dict[str, str]:
        """Ties a run to the files and the step limit, and warns if the tasks differ in their initial states."""
        without = [f"task {task.index} ({task.name})" for task in self.tasks if not self._state_counts[task.index]]
        if without and self.published_states:
            log.warning("These have no initial states, so they start from seeded resets:\n%s", bullets(without))
        if (most := max(self._state_counts)) > (self.published_states or 0):
            log.warning(
                "The tasks of %s have from %d to %d initial states. Only the first %d of each are used.",
                *(self.name, self.published_states, most, self.published_states),
            )
        own = {"task_files": task_files.short_digest(*self._digests), "max_steps": str(self.max_sim_steps)}
        return super().versions() | own


class RegisteredSuite(_OtherSuite):
    """A suite in the installed LIBERO's list. Its step limit is that of the stock suite whose name it begins with."""

    def __init__(self, name: str, max_steps: int | None = None) -> None:
        self.name, self._task_names = name, install.task_names(name)
        limits = (limit for stock, limit in MAX_SIM_STEPS.items() if name.startswith(f"{stock}_"))
        super().__init__(name, self._all_files(), max_steps or next(limits, DEFAULT_MAX_STEPS))

    def _task(self, index: int, name: str, problem: Problem) -> Task:
        return wording.registered_task(index, name, problem)

    def _all_files(self) -> list[TaskFiles]:
        folders = install.task_folders(self.name)
        return [task_files.registered_files(folders, name) for name in self._task_names]


class FolderSuite(_OtherSuite):
    """The BDDL files in a folder and below it, in the order of their paths."""

    def __init__(self, folder: Path, max_steps: int | None = None) -> None:
        paths = _problem_files(folder)
        stems = [path.stem for path in paths]
        names = stems if len(set(stems)) == len(stems) else [_relative_name(path, folder) for path in paths]
        self._files = [TaskFiles(name, path, _states_of(path)) for name, path in zip(names, paths, strict=True)]
        super().__init__(f"libero:{folder.name}", self._files, max_steps or DEFAULT_MAX_STEPS)

    def _task(self, index: int, name: str, problem: Problem) -> Task:
        return wording.own_task(index, name, problem)

    def _all_files(self) -> list[TaskFiles]:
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
