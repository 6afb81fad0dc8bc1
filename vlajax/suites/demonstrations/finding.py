"""Finds the files of a data set, and reads none."""

from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.suites.demonstrations.recordings import ORIENTATIONS

INFO = "meta/info.json"
_MOST_SUGGESTED = 5


def find_files(path: Path, suite: str | None, orientation: str | None) -> list[Path] | None:
    """Returns the HDF5 files of a folder or of its folder for the suite, or None for a LeRobot data set."""
    if orientation not in (None, *ORIENTATIONS):
        raise VlajaxError(f"{orientation!r} is not an orientation. Choose from {', '.join(ORIENTATIONS)}.")
    if (path / INFO).is_file():
        return None
    if files := _hdf5_files(path / suite if suite and (path / suite).is_dir() else path):
        return files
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
