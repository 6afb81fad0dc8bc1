"""LeRobot data sets of versions 2 and 3, with their images in the tables or in videos."""

import collections
import functools
import io
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from PIL import Image

from vlajax.errors import VlajaxError, bullets
from vlajax.io.documents import read_object
from vlajax.io.text import refuse_lfs_pointer
from vlajax.plugins import import_extra
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE
from vlajax.suites.demonstrations.recordings import Demonstration, Recordings, reading

INFO = "meta/info.json"
_FEATURES = {
    IMAGE: ("image", "observation.images.image", "observation.image"),
    WRIST_IMAGE: ("wrist_image", "observation.images.wrist_image", "observation.images.image2"),
    STATE: ("state", "observation.state"),
}
_CURE = "Name the folder of a whole LeRobot data set."


class LeRobotDataSet(Recordings):
    """LIBERO's conversions, openpi's and LeRobot's own, hold images that are already upright."""

    kind = "LeRobot"

    def __init__(self, path: Path, find_task: Callable[[str], int | None], orientation: str | None) -> None:
        self.path, self.orientation, self.episodes = path, orientation or "upright", []
        self._info = read_object(path / INFO, _CURE)
        version = str(self._info.get("codebase_version"))
        if not re.fullmatch(r"v[23]\.\d+", version):
            raise VlajaxError(f"{path / INFO} is of version {version}, and vlajax reads v2 and v3. Convert it first.")
        self._is_v3 = version.startswith("v3")
        with reading(f"The list of episodes in {path / 'meta'}"):
            for row in sorted(self._listed(), key=lambda row: row["episode_index"]):
                if len(row["tasks"]) == 1 and (task := find_task(row["tasks"][0])) is not None:
                    place = f"{path}, episode {row['episode_index']}"
                    self.episodes.append(Demonstration(task, int(row["length"]), place, row))

    def _listed(self) -> list[dict[str, Any]]:
        if not self._is_v3:
            lines = (self.path / "meta/episodes.jsonl").read_text("utf-8-sig").split("\n")
            return [json.loads(line) for line in lines if line.strip()]
        files = sorted(self.path.glob("meta/episodes/*/*.parquet"))
        return [row for file in files for row in pq.read_table(file).to_pylist()]

    def _inside(self, name: str) -> Path:
        if Path(name).is_absolute() or ".." in Path(name).parts or not (self.path / name).is_file():
            raise VlajaxError(f"{self.path} has no file {name}. {_CURE}")
        refuse_lfs_pointer(self.path / name)
        return self.path / name

    @functools.cached_property
    def _scanned_tables(self) -> tuple[dict[int, list[Path]], list[str]]:
        """The data files that hold each episode, and the errors of those that cannot be read.

        The list of episodes names a file for each, but that `data/file_index` is stale in some published data sets.
        """
        tables, unreadable = collections.defaultdict(list), []
        for file in sorted(self.path.glob(re.sub(r"\{[^}]*\}", "*", self._info["data_path"]))):
            try:
                with reading(file):
                    rows = pq.read_table(self._inside(str(file.relative_to(self.path))), columns=["episode_index"])
            except VlajaxError as error:
                unreadable.append(str(error))
                continue
            for index in rows["episode_index"].unique().to_pylist():
                tables[index].append(file)
        return dict(tables), unreadable

    def _tables(self, episode: Demonstration) -> list[Path]:
        if not self._is_v3:
            return [self._file(episode.details)]
        tables, unreadable = self._scanned_tables
        if (index := episode.details["episode_index"]) not in tables:
            cure = f"\n{bullets(unreadable)}" if unreadable else " Download the whole data set."
            raise VlajaxError(f"{episode.place} is listed, but no data file that can be read holds it.{cure}")
        return tables[index]

    def _file(self, row: dict[str, Any], video: str | None = None) -> Path:
        """An episode's video, or its table in version 2."""
        if self._is_v3:
            numbers = {name: row[f"videos/{video}/{name}"] for name in ("chunk_index", "file_index")}
        else:
            index = row["episode_index"]
            numbers = {"episode_index": index, "episode_chunk": index // self._info["chunks_size"]}
        return self._inside(self._info["video_path" if video else "data_path"].format(video_key=video, **numbers))

    def _read(self, episode: Demonstration, key: str, stride: int) -> np.ndarray:
        features, row = self._info["features"], episode.details
        if (name := next((name for name in _FEATURES[key] if name in features), None)) is None:
            raise VlajaxError(
                f"{self.path / INFO} has no {' or '.join(_FEATURES[key])} for {key}. It has: {', '.join(features)}."
            )
        if features[name]["dtype"] == "video":
            return self._decode(episode, name, stride)
        filters = [("episode_index", "==", row["episode_index"])]
        parts = [pq.read_table(file, columns=[name, "frame_index"], filters=filters) for file in self._tables(episode)]
        table = pa.concat_tables(parts).sort_by("frame_index")
        if not len(table) == (different := len(table["frame_index"].unique())) == episode.frames:
            raise VlajaxError(
                f"{episode.place} should have {episode.frames} different frames, but has {different} in "
                f"{len(table)} rows. Download the whole data set again, into an empty folder."
            )
        cells = table[name][::stride].to_pylist()
        return np.array(cells if key == STATE else [self._picture(cell) for cell in cells])

    def _picture(self, cell: dict[str, Any]) -> np.ndarray:
        with Image.open(io.BytesIO(cell["bytes"]) if cell["bytes"] else self._inside(cell["path"])) as image:
            return np.asarray(image.convert("RGB"))

    def _decode(self, episode: Demonstration, name: str, stride: int) -> np.ndarray:
        """In version 3 a video holds many episodes, each from its own time."""
        av, frames = import_extra("av", "demonstrations"), []
        start = episode.details[f"videos/{name}/from_timestamp"] if self._is_v3 else 0.0
        with self._file(episode.details, name).open("rb") as file, av.open(file, format="mp4") as video:
            stream = video.streams.video[0]
            video.seek(int(start / stream.time_base), stream=stream)
            for frame in video.decode(stream):
                if (index := round((frame.time - start) * self._info["fps"])) >= episode.frames:
                    break
                if index >= 0 and index % stride == 0:
                    frames.append(frame.to_ndarray(format="rgb24"))
        return np.array(frames)
