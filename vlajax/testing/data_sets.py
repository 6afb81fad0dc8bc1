"""Writes recordings in the published layouts. An episode is an instruction and upright arrays by feature."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from jaxtyping import Array, UInt8
from PIL import Image

from vlajax.languages import bundled
from vlajax.plugins import import_extra
from vlajax.suites.base import IMAGE, STATE
from vlajax.suites.base import WRIST_IMAGE as WRIST
from vlajax.suites.seeds import Purpose, reset_seed
from vlajax.suites.tabletop import camera, world

Arrays = dict[str, np.ndarray]
"""An episode's frames by feature."""
Recording = tuple[str | Sequence[str], Arrays]
FPS = 10
# LeRobot allows no slash in a name. Version 2 gets openpi's names for LIBERO's keys, and version 3 LeRobot's.
_LIBERO_NAMES = {
    "v2": {IMAGE: "image", WRIST: "wrist_image", STATE: "state"},
    "v3": {IMAGE: "observation.images.image", WRIST: "observation.images.image2", STATE: "observation.state"},
}
_CODECS = {
    "lossless": ("libx264rgb", "rgb24", {"crf": "0", "g": "4"}),
    "av1": ("libsvtav1", "yuv420p", {"crf": "10", "g": "2", "preset": "12"}),
}
# The shape of a frame of each feature, as openpi's conversion scripts and LeRobot's port_droid.py name them.
DROID: dict[str, dict[str, tuple[int, ...]]] = {
    "openpi": {
        **dict.fromkeys(("exterior_image_1_left", "exterior_image_2_left", "wrist_image_left"), (18, 32, 3)),
        "joint_position": (7,),
        "gripper_position": (1,),
        "actions": (8,),
    },
    "lerobot": {
        **{f"observation.images.{name}_left": (18, 32, 3) for name in ("wrist", "exterior_1", "exterior_2")},
        "observation.state.gripper_position": (1,),
        "observation.state.cartesian_position": (6,),
        "observation.state.joint_position": (7,),
        "observation.state": (8,),
        "action.joint_position": (7,),
    },
}
ALOHA: dict[str, tuple[int, ...]] = {
    **{f"observation.images.cam_{name}": (24, 32, 3) for name in ("high", "low", "left_wrist", "right_wrist")},
    "observation.state": (14,),
    "action": (14,),
}


def made_up(shapes: Mapping[str, tuple[int, ...]], seed: int, frames: int) -> Arrays:
    """Random arrays for one episode."""
    rng = np.random.default_rng(seed)

    def draw(shape: tuple[int, ...]) -> np.ndarray:
        if len(shape) == 3:
            return rng.integers(0, 256, (frames, *shape), np.uint8)
        return rng.uniform(-0.3, 0.3, (frames, *shape)).astype(np.float32)

    return {name: draw(shape) for name, shape in shapes.items()}


def write_hdf5(path: Path, episodes: Iterable[Arrays], **attributes: Any) -> Path:
    """Its episodes are arrays by LIBERO's keys alone. As the simulator draws them, the images are upside down."""
    with import_extra("h5py", "demonstrations").File(_made(path), "w") as file:
        file.create_group("data").attrs.update(attributes)
        for index, own in enumerate(episodes):
            obs = file["data"].create_group(f"demo_{index}/obs")
            obs["agentview_rgb"], obs["eye_in_hand_rgb"] = own[IMAGE][:, ::-1, ::-1], own[WRIST][:, ::-1, ::-1]
            obs["ee_states"], obs["gripper_states"] = own[STATE][:, :6], own[STATE][:, 6:]
    return path


def _made(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _image_cell(frame: UInt8[np.ndarray, "height width 3"], file: str | None, root: Path) -> dict[str, Any]:
    stored = io.BytesIO()
    Image.fromarray(frame).save(stored, "png")
    if file is None:
        return {"bytes": stored.getvalue(), "path": "frame.png"}
    _made(root / file).write_bytes(stored.getvalue())
    return {"bytes": None, "path": file}


def write_video(path: Path, frames: Sequence[np.ndarray], codec: str = "lossless", **options: str) -> None:
    """Writes an MP4 file, whose container takes the options."""
    av = import_extra("av", "demonstrations")
    name, pixels, settings = _CODECS[codec]
    with av.open(str(_made(path)), "w", options=options) as video:
        stream = video.add_stream(name, FPS, options=settings)
        stream.height, stream.width, stream.pix_fmt = *frames[0].shape[:2], pixels
        for frame in frames:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "rgb24")))
        video.mux(stream.encode())


def _declared(values: np.ndarray, video: bool | str, channels_first: bool) -> dict[str, Any]:
    if values.ndim < 4:
        return {"dtype": values.dtype.name, "shape": values.shape[1:] or [1]}
    return {"dtype": "video" if video else "image", "shape": np.roll(values.shape[1:], channels_first).tolist()}


def write_lerobot(
    root: Path,
    episodes: Iterable[Recording],
    version: str = "v3.0",
    video: bool | str = False,
    *,
    image_files: bool = False,
    channels_first: bool = False,
    per_file: int = 2,
) -> Path:
    """Writes a LeRobot data set.

    Args:
        root: Its folder.
        episodes: Pairs of an instruction, or a list of one for each frame, and arrays [frame, ...] by feature.
        version: v2.0, v2.1 or v3.0.
        video: True for lossless videos, or "av1".
        image_files: Whether images are files that the tables name.
        channels_first: Whether info.json declares images so, as openpi's ALOHA script does.
        per_file: How many episodes share a folder in version 2, or a file in version 3.
    """
    v3, file = version.startswith("v3"), "chunk-{chunk_index:03d}/file-{file_index:03d}"
    old = "chunk-{episode_chunk:03d}/%sepisode_{episode_index:06d}"
    info: dict[str, Any] = {
        "codebase_version": version,
        "fps": FPS,
        "chunks_size": per_file,
        "data_path": f"data/{file if v3 else old % ''}.parquet",
        "video_path": f"videos/{'{video_key}/' + file if v3 else old % '{video_key}/'}.mp4",
    }
    listed, tasks, tables, videos = [], dict[str, int](), dict[str, list[pa.Table]](), dict[str, list[np.ndarray]]()
    for index, (text, given) in enumerate(episodes):
        own = {_LIBERO_NAMES[version[:2]].get(key, key): np.asarray(values) for key, values in given.items()}
        info["features"] = {name: _declared(values, video, channels_first) for name, values in own.items()}
        numbers = {"chunk_index": 0, "file_index": index // per_file}
        names = {"episode_index": index, "episode_chunk": index // per_file, **numbers}
        length = len(next(iter(own.values())))
        texts = [text] * length if isinstance(text, str) else text
        row = {"episode_index": index, "tasks": sorted(set(texts)), "length": length}
        columns: dict[str, Any] = {"episode_index": [index] * length, "frame_index": range(length)}
        columns["task_index"] = [tasks.setdefault(each, len(tasks)) for each in texts]
        row |= {f"data/{name}": number for name, number in numbers.items() if v3}
        for name, values in own.items():
            if values.ndim < 4:  # LeRobot stores a feature of one number as a scalar.
                columns[name] = values.ravel() if values.size == length else values.tolist()
            elif video:
                frames = videos.setdefault(info["video_path"].format(video_key=name, **names), [])
                place = {"from_timestamp": len(frames) / FPS, **numbers}
                row |= {f"videos/{name}/{part}": value for part, value in place.items() if v3}
                frames.extend(values)
            else:
                files = (f"images/{name}/{index}/{frame}.png" if image_files else None for frame in range(length))
                columns[name] = [_image_cell(*pair, root) for pair in zip(values, files, strict=True)]
        tables.setdefault(info["data_path"].format(**names), []).append(pa.table(columns))
        listed.append(row)
    _made(root / "meta/info.json").write_text(json.dumps(info))
    for name, parts in tables.items():
        with pq.ParquetWriter(_made(root / name), parts[0].schema) as writer:
            for part in parts:
                writer.write_table(part)
    for name, frames in videos.items():
        write_video(root / name, frames, video if isinstance(video, str) else "lossless")
    if v3:
        pq.write_table(pa.Table.from_pylist(listed), _made(root / "meta/episodes/chunk-000/file-000.parquet"))
        by_index = {"task_index": list(tasks.values()), "__index_level_0__": list(tasks)}
        pq.write_table(pa.table(by_index), root / "meta/tasks.parquet")
    else:
        rows: dict[str, Any] = {
            "episodes": listed,
            "tasks": [{"task_index": index, "task": text} for text, index in tasks.items()],
        }
        for name, lines in rows.items():
            (root / f"meta/{name}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return root


def write_droid(
    root: Path, instructions: Iterable[str], frames: int = 11, names: str = "lerobot", **options: Any
) -> Path:
    """One random episode for each instruction; by default as lerobot/droid_1.0.1 is laid out."""
    episodes = [(text, made_up(DROID[names], seed, frames)) for seed, text in enumerate(instructions)]
    return write_lerobot(root, episodes, video=options.pop("video", True), **options)


def write_aloha(root: Path, instructions: Iterable[str], frames: int = 11, **options: Any) -> Path:
    """One random episode for each instruction; by default as openpi's conversion lays it out."""
    episodes = [(text, made_up(ALOHA, seed, frames)) for seed, text in enumerate(instructions)]
    layout: dict[str, Any] = {"version": "v2.1", "channels_first": True}
    return write_lerobot(root, episodes, **layout | options)


@jax.jit
def _scripted_step(state: world.World, task: Array) -> tuple[dict[str, Array], world.World, Array]:
    """Heads for the object, and then carries it to the target."""
    thing, target = jnp.divmod(task, len(world.TARGETS))
    carrying = state.held == thing
    way = jnp.where(carrying, state.targets[target], state.objects[thing]) - state.gripper
    distance = jnp.linalg.norm(way)
    grips = jnp.where(carrying, distance > 0.07, (distance < 0.05) & ~state.closed)
    action = jnp.zeros(7).at[:2].set(way / jnp.maximum(distance, world.SPEED)).at[6].set(jnp.where(grips, 1, -1))
    after = world.step(state, action)
    return camera.observe(state), after, world.has_ended(after, task)


def tabletop_episodes(
    tasks: Iterable[int] | None = None, episodes: int = 1, *, purpose: Purpose = Purpose.TRAINING, seed: int = 0
) -> list[Recording]:
    """A scripted expert's episodes, with a frame for each action, from the initial states that `purpose` draws."""
    known, recorded = bundled.tasks("tabletop"), list[Recording]()
    for task in range(len(known)) if tasks is None else tasks:
        for index in range(episodes):
            start = reset_seed(purpose, seed, "tabletop", task, index)
            state, frames, ended = world.reset(jax.random.key(np.uint32(start))), [], False
            while not ended:
                obs, state, ended = _scripted_step(state, task)
                frames.append(jax.device_get(obs))
            assert world.tasks_done(state)[task]
            recorded.append((known[task].english, {key: np.stack([obs[key] for obs in frames]) for key in frames[0]}))
    return recorded


def write_tabletop(root: Path, tasks: Iterable[int] | None = None, episodes: int = 1, **options: Any) -> Path:
    """Writes the scripted expert's episodes as a LeRobot data set."""
    return write_lerobot(root, tabletop_episodes(tasks, episodes), **options)
