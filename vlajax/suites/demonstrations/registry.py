"""Tells the formats of recordings apart."""

import os
from collections.abc import Mapping
from pathlib import Path

from vlajax.errors import VlajaxError, log
from vlajax.progress import waiting
from vlajax.suites.base import Suite
from vlajax.suites.demonstrations.finding import find_files
from vlajax.suites.demonstrations.recordings import Recordings
from vlajax.suites.demonstrations.tasks import OwnTasks, SuiteTasks, TaskFinder

Features = str | Mapping[str, str] | None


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


@waiting("Reading the data set")
def _open(path: Path, finder: TaskFinder, orientation: str | None, features: Features) -> Recordings:
    """Each format's reader is imported only here, since PyArrow is slow to load."""
    if files := find_files(path, finder.suite, orientation):
        from vlajax.suites.demonstrations.hdf5 import Hdf5Files

        return Hdf5Files(path, files, finder, orientation, features)
    from vlajax.suites.demonstrations.lerobot import LeRobotDataSet

    return LeRobotDataSet(path, finder, orientation, features)
