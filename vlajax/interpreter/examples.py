"""The bundled examples that calibrate an encoder. None is a task of a bundled suite."""

import csv
from importlib import resources
from typing import NamedTuple

from vlajax.interpreter.moods import Mood

TASK_KINDS = ("task", "paraphrase")
MOOD_KINDS = tuple(mood.name.lower() for mood in Mood)
NEAR_MISS_KINDS = ("reversal", "object", "place", "action", "partial", *MOOD_KINDS)


class Example(NamedTuple):
    """A prompt, with the known instruction that it means or nearly means. One with no scene teaches only moods."""

    scene: str
    kind: str
    instruction: str
    language: str
    text: str


def examples() -> tuple[dict[str, list[str]], list[Example]]:
    """Each scene's known instructions, and the prompts."""
    lines = resources.files("vlajax.interpreter").joinpath("data", "examples.csv").read_text("utf-8").splitlines()
    _, *rows = csv.reader(line for line in lines if not line.startswith("#"))
    numbered = {(scene, number): text for scene, kind, number, _, text in rows if kind == "known"}
    known: dict[str, list[str]] = {}
    for (scene, _), text in numbered.items():
        known.setdefault(scene, []).append(text)
    prompts = (Example(scene, kind, numbered.get((scene, number), ""), *rest) for scene, kind, number, *rest in rows)
    return known, [prompt for prompt in prompts if prompt.kind != "known"]
