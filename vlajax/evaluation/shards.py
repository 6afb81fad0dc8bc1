"""The part of a run that one of several machines takes."""

import itertools
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode, planned


class Shard(NamedTuple):
    """Part `number` of `parts`, from 0."""

    number: int
    parts: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `I/N`."""
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", str(text))
        if not match or int(match[1]) >= int(match[2]):
            raise VlajaxError(f"--shard is {text!r}. Give I/N with I from 0 to N - 1, such as 0/3, 1/3 or 2/3.")
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.parts}"

    def episodes(self, settings: Mapping[str, Any]) -> list[Episode]:
        """Gives this shard's episodes, in the run's order.

        An initial state stays whole, so that each paired comparison runs on one machine. A shard's states are
        neighbours, so that it loads few tasks.
        """
        states = list(itertools.product(settings["tasks"], range(settings["episodes"])))
        if self.parts > len(states):
            raise VlajaxError(
                f"--shard {self} asks for more shards than the run has initial states. Use at most {len(states)}."
            )
        first, end = (len(states) * number // self.parts for number in (self.number, self.number + 1))
        mine = set(states[first:end])
        return [episode for episode in planned(settings) if (episode.task, episode.init_state) in mine]
