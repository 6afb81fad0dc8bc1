"""LIBERO's HDF5 files, one for each task, as published or as OpenVLA's script regenerates them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.io.text import refuse_lfs_pointer
from vlajax.plugins import import_extra
from vlajax.suites.demonstrations.features import Feature
from vlajax.suites.demonstrations.recordings import Demonstration, Recordings, reading
from vlajax.suites.demonstrations.tasks import TaskFinder, bundled_instruction

# The files hold what the simulator drew, and policies see that turned by 180°. Under robosuite's other convention,
# the simulator has already reversed the rows.
_ORIENTATION_BY_CONVENTION = {"opengl": "rotated", "opencv": "mirrored"}
_FRAMES_AT_ONCE = 32
_CURE = "Use files that were recorded with their observations."


def _text(value: Any) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)


def _feature(column: Any) -> Feature:
    if column.dtype.kind not in "biuf":
        return Feature("text", ())
    return Feature("image" if column.ndim == 4 and 3 in column.shape[1::2] else "numbers", column.shape[1:])


class Hdf5Files(Recordings):
    """A file's task is the one that its name gives, or else its `language_instruction`."""

    kind = "LIBERO HDF5"

    def __init__(
        self,
        path: Path,
        files: Sequence[Path],
        finder: TaskFinder,
        orientation: str | None,
        chosen: str | Mapping[str, str] | None,
    ) -> None:
        super().__init__(path, finder)
        self._h5py = import_extra("h5py", "demonstrations")
        conventions, file_by_task, features = set(), dict[int, Path](), dict[str, Feature]()
        for file in files:
            refuse_lfs_pointer(file)
            with reading(file), self._h5py.File(file, "r") as opened:
                if "data" not in opened:
                    raise VlajaxError(f"{file} has no group called data, so it is not one of LIBERO's files.")
                data = opened["data"]
                if (task := self._task(re.sub(r"(?i)_demo$", "", file.stem), data.attrs)) is None:
                    self._pass_over(self._no_task, len(data))
                    continue
                if self.suite and file_by_task.setdefault(task, file) != file:
                    raise VlajaxError(f"{file_by_task[task]} and {file} both hold task {task}. Name a folder with one.")
                conventions.add(_text(data.attrs.get("macros_image_convention", "opengl")))
                for name in sorted(data, key=lambda name: (len(name), name)):
                    if not (columns := self._columns(data[name])):
                        raise VlajaxError(f"{file}, {name} has nothing under obs. {_CURE}")
                    features |= {key: _feature(column) for key, column in columns.items() if key not in features}
                    frames = len(columns.get("ee_states", next(iter(columns.values()))))
                    self._add(task, frames, f"{file}, {name}", (file, name))
        if not orientation and (len(conventions) > 1 or conventions - set(_ORIENTATION_BY_CONVENTION)):
            raise VlajaxError(f"{path} has the image conventions {sorted(conventions)}. Say which with --orientation.")
        self.orientation = orientation or _ORIENTATION_BY_CONVENTION[next(iter(conventions), "opengl")]
        self._finish(features, chosen if features else None)

    def _task(self, name: str, attributes: Mapping[str, Any]) -> int | None:
        """Policies learn a stock task by its file's name, which often differs from its `language_instruction`."""
        stored = "".join(json.loads(attributes.get("problem_info", "{}")).get("language_instruction", "")).strip('"')
        if self.suite:
            return self._finder.find(stored, name)
        words, scenes = re.subn(r"^[A-Z_]*SCENE\d+_", "", name)
        from_name = words.replace("_", " ")
        return self._finder.find(bundled_instruction(name) or (stored if stored and not scenes else from_name), name)

    def _columns(self, episode: Any) -> dict[str, Any]:
        members = episode.get("obs", {}).items()
        return {name: member for name, member in members if isinstance(member, self._h5py.Dataset) and member.ndim}

    @staticmethod
    def _column(opened: Any, episode: Demonstration, feature: str) -> Any:
        if (column := opened["data"][episode.details[1]]["obs"].get(feature)) is None:
            raise VlajaxError(f"{episode.place} has no obs/{feature}. {_CURE}")
        if len(column) != episode.frames:
            raise VlajaxError(
                f"{episode.place} has {episode.frames} frames, but {len(column)} of obs/{feature}. "
                "Repair or remove that episode."
            )
        return column

    def _check_images(self, episodes: Sequence[Demonstration], feature: str, stride: int) -> None:
        for episode in episodes:
            next(self._frames(episode, feature, episode.frames))

    def _read(self, episode: Demonstration, feature: str, stride: int) -> Iterator[np.ndarray]:
        with self._h5py.File(episode.details[0], "r") as opened:
            column, span = self._column(opened, episode, feature), stride * _FRAMES_AT_ONCE
            for start in range(0, episode.frames, span):
                yield from column[start : start + span : stride]
