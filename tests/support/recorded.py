"""Writes demonstrations in the published layouts. An episode is an instruction and upright arrays by key."""

import io
import json

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from PIL import Image

IMAGE, WRIST, STATE = "observation/image", "observation/wrist_image", "observation/state"
FPS = 10


def write_hdf5(path, episodes, **attributes):
    """As the simulator draws them, the images are upside down."""
    import h5py

    path.parent.mkdir(parents=True, exist_ok=True)
    with h5py.File(path, "w") as file:
        file.create_group("data").attrs.update(attributes)
        for index, own in enumerate(episodes):
            obs = file["data"].create_group(f"demo_{index}/obs")
            obs["agentview_rgb"], obs["eye_in_hand_rgb"] = own[IMAGE][:, ::-1, ::-1], own[WRIST][:, ::-1, ::-1]
            obs["ee_states"], obs["gripper_states"] = own[STATE][:, :6], own[STATE][:, 6:]
    return path


def _png(frame):
    file = io.BytesIO()
    Image.fromarray(frame).save(file, "png")
    return {"bytes": file.getvalue(), "path": "frame.png"}


def _made(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _write_video(path, frames):
    import av

    with av.open(str(_made(path)), "w") as video:
        stream = video.add_stream("libx264rgb", FPS, options={"crf": "0", "g": "4"})
        stream.height, stream.width, stream.pix_fmt = *frames.shape[1:3], "rgb24"
        for frame in frames:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "rgb24")))
        video.mux(stream.encode())


def write_lerobot(root, episodes, version, video):
    """Version 2 has openpi's names for the features, and version 3 has LeRobot's."""
    v3 = version.startswith("v3")
    names = ("observation.images.image", "observation.images.image2", "observation.state")
    names = dict(zip((IMAGE, WRIST, STATE), names if v3 else ("image", "wrist_image", "state"), strict=True))
    file = "chunk-{chunk_index:03d}/file-{file_index:03d}"
    old = "chunk-{episode_chunk:03d}/%sepisode_{episode_index:06d}"
    info = {
        "codebase_version": version,
        "fps": FPS,
        "chunks_size": 2,
        "data_path": f"data/{file if v3 else old % ''}.parquet",
        "video_path": f"videos/{'{video_key}/' + file if v3 else old % '{video_key}/'}.mp4",
        "features": {
            name: {"dtype": "float32" if key == STATE else "video" if video else "image"} for key, name in names.items()
        },
    }
    _made(root / "meta/info.json").write_text(json.dumps(info))
    listed, tables, videos = [], {}, {}
    for index, (text, own) in enumerate(episodes):
        numbers = {"episode_index": index, "episode_chunk": index // 2, "chunk_index": 0, "file_index": index // 2}
        length = len(own[STATE])
        row = {"episode_index": index, "tasks": [text], "length": length}
        columns = {"episode_index": [index] * length, "frame_index": range(length), names[STATE]: own[STATE].tolist()}
        for key in (IMAGE, WRIST):
            if video:
                frames = videos.setdefault(info["video_path"].format(video_key=names[key], **numbers), [])
                row[f"videos/{names[key]}/from_timestamp"] = len(frames) / FPS
                frames.extend(own[key])
            else:
                columns[names[key]] = list(map(_png, own[key]))
        for part in ("data", *(f"videos/{names[key]}" for key in (IMAGE, WRIST))):
            row |= {f"{part}/{name}": numbers[name] for name in ("chunk_index", "file_index")}
        tables.setdefault(info["data_path"].format(**numbers), []).append(pa.table(columns))
        listed.append(row)
    for name, parts in tables.items():
        pq.write_table(pa.concat_tables(parts), _made(root / name))
    for name, frames in videos.items():
        _write_video(root / name, np.array(frames))
    if v3:
        pq.write_table(pa.Table.from_pylist(listed), _made(root / "meta/episodes/chunk-000/file-000.parquet"))
    else:
        (root / "meta/episodes.jsonl").write_text("".join(json.dumps(row) + "\n" for row in listed))
    return root
