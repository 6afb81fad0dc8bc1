"""Prompts that are given like languages, to tell why a policy fails in another language."""

import re
from collections.abc import Sequence

from vlajax.errors import VlajaxError
from vlajax.languages.bundled import ENGLISH, Task, data

PARAPHRASE, WRONG_TASK, EMPTY = "paraphrase", "wrong-task", "empty"
NAMES = {PARAPHRASE: "English paraphrase", WRONG_TASK: "Wrong task", EMPTY: "Empty prompt"}


def find_control(name: str) -> str | None:
    """Returns the control that a name means, whatever its case and spacing, or None."""
    control = re.sub(r"[\s_-]+", "-", name.strip().lower()).removesuffix("s")
    return control if control in NAMES else None


def written_in(language: str) -> str:
    """Returns the language that a prompt is written in, which for every control is English."""
    return ENGLISH if language in NAMES else language


def is_foreign(language: str) -> bool:
    """Whether a code is neither English nor a control."""
    return written_in(language) != ENGLISH


def wrong_task(tasks: Sequence[Task], index: int) -> Task:
    """Returns the next task of the suite that has a different instruction."""
    for task in (*tasks[index + 1 :], *tasks[:index]):
        if task.english != tasks[index].english:
            return task
    raise VlajaxError(f"{WRONG_TASK} needs a suite with two different instructions. Leave it out.")


def bundled_paraphrases(suite: str) -> list[list[str]]:
    """Returns other English wordings of each task. A suite that is not bundled has none."""
    return data("paraphrases").get(suite, [])
