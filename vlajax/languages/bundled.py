"""The tasks and translations that come with vlajax."""

import dataclasses
import functools
from importlib import resources
from typing import Any

ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh", "fr", "ja", "ko", "es", "pt", "ar", "th", "vi")
SUITES = ("tabletop", "libero_spatial", "libero_object", "libero_goal", "libero_10")
ALL_SUITES = (*SUITES, "libero_90")
CALIBRATION = "calibration"
"""In an instruction file, the suite of rows that are for no task and serve only as calibration."""
# Stored runs hold a digest of these suites' instructions, in this order. A newly bundled suite must not be added here.
CALIBRATION_SUITES = ("tabletop", "libero_spatial", "libero_object", "libero_goal", "libero_10")


@dataclasses.dataclass(frozen=True)
class Task:
    """One task of a suite.

    Attributes:
        index: Its place in the suite, counted from 0.
        name: A name by which instruction files may refer to it.
        english: The instruction that the suite gives it.
        reworded_from: If the suite rewords a task on which policies are trained, the instruction that they know.

    >>> vlajax.Task(0, "towel", "fold the towel").english
    'fold the towel'
    """

    index: int
    name: str
    english: str
    reworded_from: str | None = None

    @property
    def known(self) -> str:
        """The instruction by which a policy knows the task."""
        return self.reworded_from or self.english


@functools.cache
def data(name: str, package: str = "vlajax.languages") -> Any:
    """Returns the content of `data/NAME.yaml` in a package."""
    import yaml

    text = resources.files(package).joinpath("data", f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))  # The one in C is ten times as fast.


def rows(suite: str) -> tuple[dict[str, str], ...]:
    """Returns, for each task of a bundled suite, its `name` and its instruction by language."""
    return tuple(data(suite))


def tasks(suite: str) -> tuple[Task, ...]:
    """Returns a bundled suite's tasks."""
    return tuple(Task(index, row["name"], row[ENGLISH]) for index, row in enumerate(rows(suite)))
