"""LeRobot data sets of versions 2 and 3, with their images in the tables or in videos."""

import io
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq
from PIL import Image

from vlajax.files.documents import read_object, refuse_lfs_pointer
from vlajax.files.errors import VlajaxError
from vlajax.files.imports import import_extra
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

    def _file(self, row: dict[str, Any], video: str | None = None) -> Path:
        if self._is_v3:
            prefix = f"videos/{video}" if video else "data"
            numbers = {name: row[f"{prefix}/{name}"] for name in ("chunk_index", "file_index")}
        else:
            index = row["episode_index"]
            numbers = {"episode_index": index, "episode_chunk": index // self._info["chunks_size"]}
        return self._inside(self._info["video_path" if video else "data_path"].format(video_key=video, **numbers))

    def _read(self, episode: Demonstration, key: str, stride: int) -> np.ndarray:
        features, row = self._info["features"], episode.details
        if (name := next((each for each in _FEATURES[key] if each in features), None)) is None:
            raise VlajaxError(
                f"{self.path / INFO} has no {' or '.join(_FEATURES[key])} for {key}. It has: {', '.join(features)}."
            )
        if features[name]["dtype"] == "video":
            return self._decode(episode, name, stride)
        own = [("episode_index", "==", row["episode_index"])]
        table = pq.read_table(self._file(row), columns=[name, "frame_index"], filters=own).sort_by("frame_index")
        cells = table[name][::stride].to_pylist() if len(table) else []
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
