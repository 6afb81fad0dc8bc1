"""Tells the formats of demonstrations apart."""

import collections
from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.languages.placing import spelling
from vlajax.suites.base import Suite
from vlajax.suites.demonstrations.hdf5 import Hdf5Files
from vlajax.suites.demonstrations.lerobot import INFO, LeRobotDataSet
from vlajax.suites.demonstrations.recordings import ORIENTATIONS, Recordings


def open_demonstrations(path: Path, suite: Suite, orientation: str | None = None) -> Recordings:
    """Lists the demonstrations of a suite's tasks. Those of other suites are passed over."""
    if orientation not in (None, *ORIENTATIONS):
        raise VlajaxError(f"{orientation!r} is not an orientation. Choose from {', '.join(ORIENTATIONS)}.")
    by_spelling = collections.defaultdict(set)
    for task in suite.tasks:
        for reference in (task.name, task.english):
            by_spelling[spelling(reference)].add(task.index)

    def find_task(reference: str) -> int | None:
        if len(indices := by_spelling.get(spelling(reference), set())) > 1:
            raise VlajaxError(
                f"{path}: {reference!r} is the instruction of tasks {sorted(indices)} of {suite.name}. "
                "Use LIBERO's HDF5 files, whose names tell them apart."
            )
        return next(iter(indices), None)

    recorded: Recordings
    if (path / INFO).is_file():
        recorded = LeRobotDataSet(path, find_task, orientation)
    elif files := _hdf5_files(path / suite.name if (path / suite.name).is_dir() else path):
        recorded = Hdf5Files(path, files, find_task, orientation)
    else:
        reason = f"it has neither .hdf5 files nor {INFO}" if path.exists() else "it does not exist"
        raise VlajaxError(
            f"{path} holds no demonstrations: {reason}. Name LIBERO's HDF5 files or a LeRobot data set on this machine."
        )
    if not recorded.episodes:
        raise VlajaxError(f"{path} has no demonstration of a task of {suite.name}. Check --suite.")
    return recorded


def _hdf5_files(path: Path) -> list[Path]:
    files = [path] if path.is_file() else [file for file in sorted(path.glob("*")) if not file.name.startswith(".")]
    return [file for file in files if file.suffix.lower() in (".hdf5", ".h5")]
