"""Animations of one episode in English, in another language, and under each method."""

import hashlib
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from jaxtyping import UInt8
from PIL import Image, ImageDraw

from vlajax.evaluation.episodes import Episode
from vlajax.io import writing
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.methods.labels import CENTRED
from vlajax.store.journal import Record

_MOST_METHODS = 3
_PAUSE_MS = 1500


def choose(counted: dict[Episode, Record], methods: Sequence[str]) -> list[Episode]:
    """The first episode that shows the most: English succeeds, the other language fails, and a method repairs it."""
    clean = {
        episode: record["success"]
        for episode, record in counted.items()
        if record["error"] is None and episode.language not in CONTROLS
    }
    shown = dict.fromkeys([*methods[:_MOST_METHODS], *(each for each in methods if each == CENTRED)])

    def panels(episode: Episode) -> list[Episode]:
        twins = [episode._replace(method=method) for method in shown]
        return [each for each in dict.fromkeys([twins[0]._replace(language=ENGLISH), *twins]) if each in clean]

    def interest(own: list[Episode]) -> tuple[int, ...]:
        return len(own), *(clean[each] != (each.language != ENGLISH and each.method == NONE) for each in own)

    return max((panels(episode) for episode in clean if episode.method == methods[0]), key=interest, default=[])


def path_of(run: Path, episode: Episode) -> Path:
    """Where an episode's animation is kept. The name is a hash, so no label can lead out of the folder."""
    return run / "clips" / f"{hashlib.sha256(repr(tuple(episode)).encode()).hexdigest()[:16]}.webp"


def save(
    path: Path, frames: Sequence[UInt8[np.ndarray, "height width 3"]], record: Record, *, length: int, frame_ms: int
) -> None:
    """Writes a looping WebP of `length` frames, so that clips of different episodes stay in step.

    A frame gets an orange border where the gate opened.
    """
    images = [Image.fromarray(frame) for frame in frames]
    for image, opened in zip(images, record["by_step"].get("gate", ()), strict=False):
        if opened:
            ImageDraw.Draw(image).rectangle((0, 0, image.width - 1, image.height - 1), outline="#e69f00", width=7)
    durations = [frame_ms] * (len(images) - 1) + [frame_ms * (length - len(images)) + _PAUSE_MS]
    file = io.BytesIO()
    images[0].save(file, "webp", save_all=True, append_images=images[1:], duration=durations, loop=0, quality=80)
    writing.write_bytes(path, file.getvalue())
