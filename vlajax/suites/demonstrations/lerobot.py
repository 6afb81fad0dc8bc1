"""LeRobot data sets of versions 2 and 3, with their images in the tables, in files or in videos."""

import collections
import functools
import io
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import numpy as np

from vlajax.errors import VlajaxError, bullets, log
from vlajax.io.text import refuse_lfs_pointer
from vlajax.suites.demonstrations.finding import INFO
from vlajax.suites.demonstrations.lerobot_meta import CURE, Meta
from vlajax.suites.demonstrations.pictures import picture, video_frames
from vlajax.suites.demonstrations.recordings import Demonstration, Recordings, reading
from vlajax.suites.demonstrations.tables import NO_TASK, Column, Run, runs_in
from vlajax.suites.demonstrations.tasks import TaskFinder

_IMAGES_AT_ONCE, _NUMBERS_AT_ONCE = 16, 1024
_MANY_EPISODES = 5000


class _Part(NamedTuple):
    """Frames of one episode that have one instruction. `row` is the episode's row in the list of episodes."""

    row: dict[str, Any]
    first: int
    frames: int
    instruction: str


class LeRobotDataSet(Recordings):
    """LeRobot's data sets, and so LIBERO's conversions too, hold images that are already upright."""

    kind = "LeRobot"

    def __init__(
        self, path: Path, finder: TaskFinder, orientation: str | None, chosen: str | Mapping[str, str] | None
    ) -> None:
        super().__init__(path, finder)
        self.orientation, self._meta, self._columns = orientation or "upright", Meta(path), dict[str, Column]()
        # A suite's task is a whole episode, so the list of episodes is enough to find it.
        rows, instructions = self._meta.episodes(), {} if self.suite else self._meta.tasks()
        if len(rows) >= _MANY_EPISODES:
            log.info("Listing the %s episodes of %s.", f"{len(rows):,}", path)
        parts = [part for row in rows for part in self._parts(row, instructions)]
        used = dict.fromkeys(part.instruction for part in parts)
        in_order = [*(text for _, text in sorted(instructions.items()) if text in used), *used]
        tasks = {text: finder.find(text) for text in dict.fromkeys(in_order)}
        for part in parts:
            span = "" if part.frames == part.row["length"] else f" from frame {part.first}"
            self._add(tasks[part.instruction], part.frames, f"{self._place(part.row)}{span}", part)
        self._finish(self._meta.features, chosen)

    def _place(self, row: dict[str, Any]) -> str:
        return f"{self.path}, episode {row['episode_index']}"

    def _parts(self, row: dict[str, Any], instructions: dict[int, str]) -> list[_Part]:
        """Splits an episode where its `task_index` changes, since that is what a policy is trained with."""
        try:
            runs = self._runs(row) if instructions else []
        except VlajaxError:  # `check` says so, if the episode is used. A part of a large data set is enough for some.
            runs = []
        if not runs or runs[0].task == NO_TASK:
            if len(row["tasks"]) > 1:
                self._pass_over("having several tasks" + ("" if self.suite else " and no task_index that can be read"))
                return []
            return [_Part(row, 0, row["length"], next(iter(row["tasks"]), None) or "")]
        if unlisted := [run for run in runs if run.task not in instructions]:
            raise VlajaxError(
                f"{unlisted[0].file} has the task_index {unlisted[0].task}, which the list of tasks in "
                f"{self.path / 'meta'} lacks. Add its instruction there."
            )
        parts: list[_Part] = []
        for instruction, same in itertools.groupby(runs, lambda run: instructions[run.task]):
            first = parts[-1].first + parts[-1].frames if parts else 0
            parts.append(_Part(row, first, sum(run.frames for run in same), instruction))
        if len(parts) > 1:
            self._counts["Episodes split where their instruction changes"] += 1
        return parts

    def _inside(self, name: str) -> Path:
        if Path(name).is_absolute() or ".." in Path(name).parts or not (self.path / name).is_file():
            raise VlajaxError(f"{self.path} has no file {name}. Download or copy it. {CURE}")
        refuse_lfs_pointer(self.path / name)
        return self.path / name

    def _file(self, row: dict[str, Any], video: str | None = None) -> Path:
        """An episode's video, or its table in version 2."""
        info, index = self._meta.info, row["episode_index"]
        try:
            if self._meta.is_v3:
                numbers = {name: row[f"videos/{video}/{name}"] for name in ("chunk_index", "file_index")}
            else:
                numbers = {"episode_index": index, "episode_chunk": index // info["chunks_size"]}
            name = info["video_path" if video else "data_path"].format(video_key=video, **numbers)
        except (LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError) as error:
            raise VlajaxError(
                f"{self._place(row)}: neither {INFO} nor the list of episodes says which file holds its "
                f"{video or 'table'} ({error!r}). Restore the meta folder from a copy."
            ) from None
        return self._inside(name)

    @functools.cached_property
    def _scanned_tables(self) -> tuple[dict[int, list[Run]], list[str]]:
        """Where each episode's rows are, and the errors of the data files that cannot be read.

        The list of episodes names a file for each, but that `data/file_index` is stale in some published data sets.
        """
        runs, unreadable = collections.defaultdict(list), []
        with reading(self.path / INFO):
            files = sorted(self.path.glob(re.sub(r"\{[^}]*\}", "*", self._meta.info["data_path"])))
        for file in files:
            try:
                for run in runs_in(self._inside(str(file.relative_to(self.path)))):
                    runs[run.episode].append(run)
            except VlajaxError as error:
                unreadable.append(str(error))
        return dict(runs), unreadable

    def _runs(self, row: dict[str, Any]) -> list[Run]:
        """The rows of an episode, in the order of its frames."""
        index = row["episode_index"]
        if self._meta.is_v3:
            scanned, unreadable = self._scanned_tables
            if index not in scanned:
                cure = f"\n{bullets(unreadable)}" if unreadable else " Download the whole data set."
                raise VlajaxError(f"{self._place(row)} is listed, but no data file that can be read holds it.{cure}")
            runs = sorted(scanned[index])
        else:
            runs = sorted(run for run in runs_in(self._file(row)) if run.episode == index)
        repeats = any(later.frame < run.frame + run.frames for run, later in itertools.pairwise(runs))
        if (count := sum(run.frames for run in runs)) != row["length"] or repeats:
            files = ", ".join(sorted({str(run.file) for run in runs})) or self._file(row)
            raise VlajaxError(
                f"{self._place(row)} should have {row['length']} different frames, but has {count} rows"
                f"{', some of the same frame,' if repeats else ''} in {files}. "
                "Download the whole data set again, into an empty folder."
            )
        return runs

    def _cells(self, episode: Demonstration, feature: str, stride: int) -> Iterator[Any]:
        at_once = _NUMBERS_AT_ONCE if self._meta.features[feature].kind == "numbers" else _IMAGES_AT_ONCE
        column, part = self._columns.setdefault(feature, Column(feature, at_once)), episode.details
        places = ((run.file, row) for run in self._runs(part.row) for row in range(run.row, run.row + run.frames))
        return itertools.starmap(column.cell, itertools.islice(places, part.first, part.first + part.frames, stride))

    def _read(self, episode: Demonstration, feature: str, stride: int) -> Iterator[np.ndarray]:
        kind, part = self._meta.features[feature].kind, episode.details
        if kind == "video":
            return self._video(part.row, feature, range(part.first, part.first + part.frames, stride))
        cells = self._cells(episode, feature, stride)
        if kind == "numbers":
            return map(np.array, cells)
        return (self._picture(cell, f"{episode.place}: {feature}") for cell in cells)

    def _picture(self, cell: Any, place: str) -> np.ndarray:
        if isinstance(cell, list):
            return np.array(cell, np.uint8)
        if file := self._image_file(cell, place):
            return picture(file, str(file))
        return picture(io.BytesIO(cell["bytes"]), place)

    def _image_file(self, cell: Any, place: str) -> Path | None:
        """The file of an image that is not in the table itself."""
        if isinstance(cell, list) or (isinstance(cell, dict) and cell.get("bytes")):
            return None
        if not (name := cell.get("path") if isinstance(cell, dict) else cell):
            raise VlajaxError(f"{place} has a frame with no image. Repair or remove that episode.")
        # An absolute path is that of the machine which recorded the data set.
        if PurePosixPath(name).is_absolute() and "/images/" in name:
            name = "images/" + name.rpartition("/images/")[2]
        return self._inside(name)

    def _start(self, row: dict[str, Any], feature: str) -> float:
        """In version 3 a video holds many episodes, each from its own time."""
        return float(row[f"videos/{feature}/from_timestamp"]) if self._meta.is_v3 else 0.0

    def _video(self, row: dict[str, Any], feature: str, wanted: range) -> Iterator[np.ndarray]:
        file = self._file(row, feature)
        return video_frames(file, self._start(row, feature), self._meta.fps, wanted, f"episode {row['episode_index']}")

    def _check_images(self, episodes: Sequence[Demonstration], feature: str, stride: int) -> None:
        """Decodes the last frame that is needed of each video, since a video is cut at its end."""
        last: dict[Path, tuple[float, dict[str, Any], range]] = {}
        for episode in episodes:
            row, first, frames, _ = episode.details
            with reading(place := f"{episode.place}: {feature}"):
                if self._meta.features[feature].kind == "video":
                    file, frame = self._file(row, feature), range(first, first + frames, stride)[-1:]
                    time = self._start(row, feature) + frame[0] / self._meta.fps
                    if file not in last or time > last[file][0]:
                        last[file] = time, row, frame
                    continue
                for cell in self._cells(episode, feature, stride):
                    if not self._image_file(cell, place):
                        break
        for _, row, frame in last.values():
            list(self._video(row, feature, frame))
