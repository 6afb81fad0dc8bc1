"""Tells the formats of recordings apart."""

import os
from collections.abc import Mapping
from pathlib import Path

from vlajax.errors import VlajaxError, log
from vlajax.suites.base import Suite
from vlajax.suites.demonstrations.hdf5 import Hdf5Files
from vlajax.suites.demonstrations.lerobot import LeRobotDataSet
from vlajax.suites.demonstrations.lerobot_meta import INFO
from vlajax.suites.demonstrations.recordings import ORIENTATIONS, Recordings
from vlajax.suites.demonstrations.tasks import OwnTasks, SuiteTasks, TaskFinder

Features = str | Mapping[str, str] | None
_MOST_SUGGESTED = 5


def open_data_set(
    path: str | os.PathLike[str], orientation: str | None = None, features: Features = None
) -> Recordings:
    """Lists all the episodes of a data set, with a task for each distinct instruction.

    Args:
        path: A LeRobot data set, or one or a folder of LIBERO's HDF5 files.
        orientation: How the images are stored, if not as is usual for the format.
        features: The feature that supplies some of a policy's keys, as a mapping or as `KEY=FEATURE,...`.
    """
    recorded = _open(Path(path), OwnTasks(), orientation, features)
    if not recorded.episodes:
        why = " ".join(recorded.notes) or "It lists none."
        raise VlajaxError(f"{path} has no episode that can be used. {why} An episode needs frames and an instruction.")
    for note in recorded.notes:
        log.warning("%s: %s", path, note)
    return recorded


def open_demonstrations(
    path: Path, suite: Suite, orientation: str | None = None, features: Features = None, *, or_own_tasks: bool = False
) -> Recordings:
    """Lists the demonstrations of a suite's tasks. If there are none, `or_own_tasks` lists all, as `open_data_set`."""
    recorded = _open(path, SuiteTasks(path, suite), orientation, features)
    if recorded.episodes:
        for note in recorded.notes:
            log.info("%s: %s", path, note)
        return recorded
    if not or_own_tasks:
        raise VlajaxError(f"{path} has no demonstration of a task of {suite.name}. Check --suite.")
    recorded = open_data_set(path, orientation, features)
    log.info("%s shows no task of %s, so its own tasks are used: %d.", path, suite.name, len(recorded.tasks))
    return recorded


def _open(path: Path, finder: TaskFinder, orientation: str | None, features: Features) -> Recordings:
    if orientation not in (None, *ORIENTATIONS):
        raise VlajaxError(f"{orientation!r} is not an orientation. Choose from {', '.join(ORIENTATIONS)}.")
    if (path / INFO).is_file():
        return LeRobotDataSet(path, finder, orientation, features)
    if files := _hdf5_files(path / finder.suite if finder.suite and (path / finder.suite).is_dir() else path):
        return Hdf5Files(path, files, finder, orientation, features)
    reason = f"it has neither .hdf5 files nor {INFO}" if path.exists() else "it does not exist"
    inner = [each for each in sorted(path.glob("*/")) if (each / INFO).is_file() or _hdf5_files(each)]
    if inner:
        cure = f"Name one of its folders: {', '.join(each.name for each in inner[:_MOST_SUGGESTED])}."
    else:
        cure = "Name LIBERO's HDF5 files or a LeRobot data set on this machine."
    raise VlajaxError(f"{path} holds no demonstrations: {reason}. {cure}")


def _hdf5_files(path: Path) -> list[Path]:
    files = [path] if path.is_file() else [file for file in sorted(path.glob("*")) if not file.name.startswith(".")]
    return [file for file in files if file.suffix.lower() in (".hdf5", ".h5")]
