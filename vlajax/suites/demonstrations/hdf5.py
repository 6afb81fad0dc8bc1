"""LIBERO's HDF5 files, one for each task, as published or as OpenVLA's script regenerates them."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.io.text import refuse_lfs_pointer
from vlajax.plugins import import_extra
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE
from vlajax.suites.demonstrations.recordings import Demonstration, Recordings, reading

_DATA_SETS = {IMAGE: ("agentview_rgb",), WRIST_IMAGE: ("eye_in_hand_rgb",), STATE: ("ee_states", "gripper_states")}
# The files hold what the simulator drew, and policies see that turned by 180°. Under robosuite's other convention,
# the simulator has already reversed the rows.
_ORIENTATION_BY_CONVENTION = {"opengl": "rotated", "opencv": "mirrored"}


def _text(value: Any) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)


class Hdf5Files(Recordings):
    """A file's task is the one that its name gives, or else its `language_instruction`."""

    kind = "LIBERO HDF5"

    def __init__(
        self, path: Path, files: Sequence[Path], find_task: Callable[[str], int | None], orientation: str | None
    ) -> None:
        self._h5py, self.path, self.episodes = import_extra("h5py", "demonstrations"), path, []
        conventions, file_by_task = set(), dict[int, Path]()
        for file in files:
            refuse_lfs_pointer(file)
            with reading(file), self._h5py.File(file, "r") as opened:
                if "data" not in opened:
                    raise VlajaxError(f"{file} has no group called data, so it is not one of LIBERO's files.")
                data = opened["data"]
                if (task := find_task(re.sub(r"(?i)_demo$", "", file.stem))) is None:
                    instruction = json.loads(data.attrs.get("problem_info", "{}")).get("language_instruction", "")
                    task = find_task("".join(instruction))
                if task is None:
                    continue
                if file_by_task.setdefault(task, file) != file:
                    raise VlajaxError(f"{file_by_task[task]} and {file} both hold task {task}. Name a folder with one.")
                conventions.add(_text(data.attrs.get("macros_image_convention", "opengl")))
                for name in sorted(data, key=lambda name: (len(name), name)):
                    frames = len(self._column(data[name], "ee_states", f"{file}, {name}"))
                    self.episodes.append(Demonstration(task, frames, f"{file}, {name}", (file, name)))
        if not orientation and (len(conventions) > 1 or conventions - set(_ORIENTATION_BY_CONVENTION)):
            raise VlajaxError(f"{path} has the image conventions {sorted(conventions)}. Say which with --orientation.")
        self.orientation = orientation or _ORIENTATION_BY_CONVENTION[next(iter(conventions), "opengl")]

    @staticmethod
    def _column(episode: Any, name: str, place: str) -> Any:
        if f"obs/{name}" not in episode:
            raise VlajaxError(f"{place} has no obs/{name}. Use files that were recorded with their observations.")
        return episode[f"obs/{name}"]

    def _read(self, episode: Demonstration, key: str, stride: int) -> np.ndarray:
        file, name = episode.details
        with self._h5py.File(file, "r") as opened:
            parts = [self._column(opened["data"][name], part, episode.place)[::stride] for part in _DATA_SETS[key]]
        return np.concatenate(parts, axis=-1)
