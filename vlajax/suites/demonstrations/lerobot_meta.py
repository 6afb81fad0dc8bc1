"""What the `meta` folder of a LeRobot data set says of its features, tasks and episodes."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.io import text
from vlajax.io.documents import read_object
from vlajax.suites.demonstrations.features import Feature
from vlajax.suites.demonstrations.finding import INFO
from vlajax.suites.demonstrations.recordings import reading
from vlajax.suites.demonstrations.tables import opened

CURE = "Name the folder of a whole LeRobot data set."
_INDEX_FEATURES = ("index", "episode_index", "frame_index", "task_index", "timestamp")
_EPISODE_COLUMNS = re.compile(r"episode_index|tasks|length|videos/.*/(chunk_index|file_index|from_timestamp)")


class Meta:
    """The description of a data set of version 2 or 3."""

    def __init__(self, path: Path) -> None:
        self._path, self.info = path, read_object(path / INFO, CURE)
        version = str(self.info.get("codebase_version"))
        if not re.fullmatch(r"v[23]\.\d+", version):
            raise VlajaxError(f"{path / INFO} is of version {version}, and vlajax reads v2 and v3. Convert it first.")
        self.is_v3 = version.startswith("v3")
        for name, kind in (("features", dict), ("data_path", str)):
            if not isinstance(self.info.get(name), kind):
                raise VlajaxError(f"{path / INFO} gives no {name}. {CURE}")
        with reading(path / INFO):
            declared = self.info["features"].items()
            self.features = {name: _feature(about) for name, about in declared if name not in _INDEX_FEATURES}

    @property
    def fps(self) -> float:
        """The frames a second of the videos."""
        if not isinstance(fps := self.info.get("fps"), int | float) or not 0 < fps < math.inf:
            raise VlajaxError(f"{self._path / INFO} gives {fps!r} as its fps. Write the videos' frames a second there.")
        return fps

    def episodes(self) -> list[dict[str, Any]]:
        """The rows of the list of episodes, in order and without their statistics."""
        files = sorted(self._path.glob("meta/episodes/*/*.parquet" if self.is_v3 else "meta/episodes.jsonl"))
        if not files:
            raise VlajaxError(f"{self._path} has no meta/episodes{'/' if self.is_v3 else '.jsonl'}. {CURE}")
        rows: dict[int, dict[str, Any]] = {}
        for file in files:
            for place, row in _rows(file, _EPISODE_COLUMNS):
                tasks = row.get("tasks") or []
                row["tasks"] = [tasks] if isinstance(tasks, str) else tasks
                if not all(type(row.get(name)) is int for name in ("episode_index", "length")):
                    raise VlajaxError(f"{place} gives no episode_index or no length. Restore the file from a copy.")
                if not isinstance(row["tasks"], list) or not all(isinstance(each, str | None) for each in row["tasks"]):
                    raise VlajaxError(f"{place} has tasks that are not text. Write the instructions there.")
                if rows.setdefault(row["episode_index"], row) is not row:
                    raise VlajaxError(f"{place} lists episode {row['episode_index']} again. List each episode once.")
        return [rows[index] for index in sorted(rows)]

    def tasks(self) -> dict[int, str]:
        """The instruction of each `task_index`, if the data set lists them."""
        file, tasks = self._path / ("meta/tasks.parquet" if self.is_v3 else "meta/tasks.jsonl"), dict[int, str]()
        for place, row in _rows(file, re.compile(".*")) if file.exists() else ():
            # pandas writes the instructions as the table's index, which has no name in the earlier releases.
            instruction = row.get("task", row.get("__index_level_0__", ...))
            if type(row.get("task_index")) is not int or not isinstance(instruction, str | None):
                raise VlajaxError(f"{place} gives no task_index or no instruction. Restore the file from a copy.")
            if tasks.setdefault(row["task_index"], instruction or "") != (instruction or ""):
                raise VlajaxError(f"{place} gives task_index {row['task_index']} a second instruction. Keep only one.")
        return tasks


def _feature(about: dict[str, Any]) -> Feature:
    dtype, shape = str(about["dtype"]), tuple(about.get("shape") or ())
    if dtype in ("image", "video"):
        marks = {**(about.get("info") or {}), **(about.get("video_info") or {})}
        if marks.get("is_depth_map") or marks.get("video.is_depth_map"):
            return Feature("depth", shape)
        return Feature("video" if dtype == "video" else "image", shape)
    if dtype == "uint8" and len(shape) == 3 and 3 in shape[::2]:
        return Feature("image", shape)
    return Feature("numbers" if re.fullmatch(r"bool|(u?int|float)\d*", dtype) else "text", shape)


def _rows(file: Path, columns: re.Pattern[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row of a Parquet or JSON Lines file, with its place."""
    text.refuse_lfs_pointer(file)
    if file.suffix == ".parquet":
        with reading(file), opened(file) as table:
            names = list(filter(columns.fullmatch, table.schema_arrow.names))
            rows = table.read(names, use_threads=False).to_pylist()
        yield from ((f"{file}, row {number}", row) for number, row in enumerate(rows, 1))
        return
    with text.reading(file, most_bytes=text.MOST_BYTES_IN_MEMORY):
        lines = text.whole_text(file).split("\n")
    for number, line in enumerate(lines, 1):
        if line.strip():
            with reading(place := f"{file}, line {number}"):
                row = {name: value for name, value in json.loads(line).items() if columns.fullmatch(name)}
            yield place, row
