"""Decodes the frames of a video, and single images."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image

from vlajax.errors import VlajaxError
from vlajax.plugins import import_extra
from vlajax.suites.demonstrations.recordings import reading


def video_frames(file: Path, start: float, fps: float, wanted: range, place: str) -> Iterator[np.ndarray]:
    """Yields some frames of the episode that begins `start` seconds into a video."""
    av, remaining = import_extra("av", "demonstrations"), iter(wanted)
    expected = next(remaining)
    with reading(file), file.open("rb") as stored, av.open(stored, format="mp4") as video:
        stream = video.streams.video[0]
        video.seek(int((start + expected / fps) / stream.time_base), stream=stream)
        for frame in video.decode(stream):
            if (index := round((frame.time - start) * fps)) > expected:
                break
            if index == expected:
                yield frame.to_ndarray(format="rgb24")
                if (expected := next(remaining, -1)) < 0:
                    return
    raise VlajaxError(
        f"{file} has no picture at {start + expected / fps:.2f} s, which is frame {expected} of {place}. "
        f"The video is cut, or does not have the {fps:g} frames a second that meta/info.json gives. Copy it again."
    )


def picture(source: Path | BinaryIO, place: str) -> np.ndarray:
    """Decodes one image as RGB."""
    with reading(place), Image.open(source, formats=("PNG", "JPEG", "WEBP", "BMP", "TIFF")) as image:
        if image.mode.startswith(("I", "F")):
            raise VlajaxError(f"{place} holds depth, not colours. Choose another feature with --features.")
        return np.asarray(image.convert("RGB"))
