"""Animations of one episode in English, in another language, and under each method."""

import hashlib
import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from jaxtyping import UInt8
from PIL import Image, ImageDraw

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import EpisodeRecord
from vlajax.io import writing
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.methods.labels import bundled_methods
from vlajax.report.blocks import Animation, Block, Gallery, Heading, Span, Text
from vlajax.report.explorer import linked

_MOST_METHODS, _MOST_EVENTS = 3, 8
_PAUSE_MS = 1500
_FOLDER = "clips"


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows a few animations of one start, each with a link to its episode."""
    results = report.results
    paths, counted = films(results), results.counted()
    for run in results.runs:
        filmed = {episode: counted[episode] for episode in paths if path_of(run.path, episode).is_file()}
        if shown := choose(filmed, list(run.settings["methods"])):
            yield Heading("One episode, side by side", opened=True)
            yield Text(
                f"Task {shown[0].task}, initial state {shown[0].init_state}, replayed from the recorded actions. It "
                "was picked to show a failure and its repair where the run has one, so it is not typical. An orange "
                "border marks a step where the gate opened.",
                "note",
            )
            yield Gallery([_captioned(path_of(run.path, episode), filmed[episode]) for episode in shown])
            return


def films(results: SuiteResults) -> dict[Episode, Path]:
    """Returns the animation of each episode that has a result, and an animation in any of the runs."""
    folders = [run.path / _FOLDER for run in reversed(results.runs) if run.path]
    stored = {path.name: path for folder in folders for path in folder.glob("*.webp")}
    episodes = results.counted() if stored else {}
    return {episode: stored[name] for episode in episodes if (name := _file_name(episode)) in stored}


def _captioned(path: Path, record: EpisodeRecord) -> Animation:
    language, method, events = english_name(record["language"]), record["method"], record["actions"]
    outcome = Span("success", "good") if record["success"] else Span("failure", "bad")
    trace = " → ".join(events[:_MOST_EVENTS]) + (" …" if len(events) > _MOST_EVENTS else "")
    identity = Episode.of(record)._asdict()
    name = linked(f"{language}, {method}", identity.pop("suite"), item=identity)
    caption = [
        Text([Span(name, "strong"), ": ", outcome]),
        Text([Span(record["instruction"], language=record["language"])]),
        Text([Span(trace, "code")]),
    ]
    if (told := record.get("told", record["instruction"])) != record["instruction"]:
        caption.insert(2, Text("Not understood" if told is None else ["Told: ", Span(told)], "note"))
    return Animation(path.read_bytes(), f"Animation in {language} with {method}", caption)


def choose(counted: Mapping[Episode, EpisodeRecord], methods: Sequence[str]) -> list[Episode]:
    """Returns the twin episodes to animate: one in English, and one in another language under each of a few methods.

    It takes the first set that shows the most: English succeeds, the other language fails, and a method repairs it.
    """
    clean = {
        episode: record["success"]
        for episode, record in counted.items()
        if record["error"] is None and episode.language not in CONTROLS
    }
    featured = [name for name, kind in bundled_methods().items() if kind.featured and name in methods]
    shown = dict.fromkeys([*methods[:_MOST_METHODS], *featured])

    def panels(episode: Episode) -> list[Episode]:
        twins = [episode._replace(method=method) for method in shown]
        return [twin for twin in dict.fromkeys([twins[0]._replace(language=ENGLISH), *twins]) if twin in clean]

    def interest(twins: list[Episode]) -> tuple[int, ...]:
        return len(twins), *(clean[twin] != (twin.language != ENGLISH and twin.method == NONE) for twin in twins)

    return max((panels(episode) for episode in clean if episode.method == methods[0]), key=interest, default=[])


def path_of(run: Path, episode: Episode) -> Path:
    """Returns where an episode's animation is kept. The name is a hash, so no label can lead out of the folder."""
    return run / _FOLDER / _file_name(episode)


def _file_name(episode: Episode) -> str:
    return f"{hashlib.sha256(repr(tuple(episode)).encode()).hexdigest()[:16]}.webp"


def save(
    path: Path,
    frames: Sequence[UInt8[np.ndarray, "height width 3"]],
    record: EpisodeRecord,
    *,
    length: int,
    frame_ms: int,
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
