"""Prompts that are given like languages, to tell why a policy fails in another language."""

import functools
import re
from collections.abc import Sequence
from importlib import resources

import yaml

from vlajax.errors import VlajaxError
from vlajax.languages.bundled import ENGLISH, Task

PARAPHRASE, WRONG_TASK, EMPTY = "paraphrase", "wrong-task", "empty"
NAMES = {PARAPHRASE: "English paraphrase", WRONG_TASK: "Wrong task", EMPTY: "Empty prompt"}


def find_control(name: str) -> str | None:
    """The control that a name means, whatever its case and spacing, or None."""
    spelt = re.sub(r"[\s_-]+", "-", name.strip().lower()).removesuffix("s")
    return spelt if spelt in NAMES else None


def written_in(language: str) -> str:
    """The language that a method is told. Every control is English, or nothing."""
    return ENGLISH if language in NAMES else language


def is_foreign(language: str) -> bool:
    """Whether it is one of the other languages: neither English nor a control."""
    return written_in(language) != ENGLISH


def wrong_task(tasks: Sequence[Task], index: int) -> Task:
    """The next task of the suite that has another instruction."""
    for task in (*tasks[index + 1 :], *tasks[:index]):
        if task.english != tasks[index].english:
            return task
    raise VlajaxError(f"{WRONG_TASK} needs a suite with two different instructions. Leave it out.")


@functools.cache
def bundled_paraphrases(suite: str) -> list[list[str]]:
    """For each task, other English wordings. A suite that is not bundled has none."""
    text = resources.files("vlajax.languages").joinpath("data", "paraphrases.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(text).get(suite, [])
