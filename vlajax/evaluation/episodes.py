"""Which episodes a run has, and how each one begins."""

import itertools
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from vlajax.languages.codes import english_name
from vlajax.store.digests import digest
from vlajax.suites.base import Start, Suite
from vlajax.suites.seeds import Purpose, reset_seed

MOST_EPISODES = 5_000_000


class Episode(NamedTuple):
    """What tells one episode of a run from another."""

    suite: str
    task: int
    init_state: int
    replicate: int
    language: str
    method: str

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> Self:
        """The episode that a record is about."""
        return cls(*(record[field] for field in cls._fields))

    def start(self, suite: Suite, seed: int, purpose: Purpose = Purpose.EVALUATION) -> Start:
        """Only evaluation loads the published initial states; every other purpose keeps its seeded reset."""
        published = self.init_state if purpose is Purpose.EVALUATION and suite.published_states else None
        return Start(self.task, reset_seed(purpose, seed, self.suite, self.task, self.init_state), published)

    def noise_seed(self, seed: int, purpose: Purpose = Purpose.EVALUATION) -> int:
        """Leaves out the language and the method, so that their comparisons are paired."""
        return digest("noise", purpose, seed, self.suite, self.task, self.init_state, self.replicate)


def describe(episode: Episode) -> str:
    """Names an episode within a sentence."""
    return (
        f"task {episode.task} in {english_name(episode.language)} under {episode.method} "
        f"(initial state {episode.init_state}, replicate {episode.replicate})"
    )


def instruction_label(task: int, language: str) -> str:
    """The key under which a run stores an instruction, and what it knows of it."""
    return f"task {task} in {language}"


def planned(settings: Mapping[str, Any]) -> list[Episode]:
    """A run's episodes by initial state, so that a run which is stopped has about as many of each task and method."""
    states, replicates = range(settings["episodes"]), range(settings["replicates"])
    grid = itertools.product(states, settings["tasks"], settings["methods"], settings["languages"], replicates)
    return [
        Episode(settings["suite"], task, init_state, replicate, language, method)
        for init_state, task, method, language, replicate in grid
    ]
