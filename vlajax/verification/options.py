"""The options of `vlajax verify`."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from vlajax.errors import VlajaxError, require_count
from vlajax.options import PYTHON_ONLY, Indices, PolicyOptions, SuiteOrName

_MOST_BATCH = 1024


@dataclasses.dataclass(frozen=True, kw_only=True)
class VerifyOptions(PolicyOptions):
    """The options of `vlajax verify`."""

    suite: SuiteOrName | None = None
    """The suite whose simulator and instructions are used, such as libero_goal; by default, the tabletop."""
    batch_sizes: Indices = (1, 4, 16)
    """The batch sizes to time."""
    example: Annotated[Mapping[str, Any] | None, PYTHON_ONLY] = None
    """An observation, for a policy of your own that reads other keys than the suite gives."""
    checked: Annotated[Callable[[Any], object] | None, PYTHON_ONLY] = None
    """A function that is called with each check as soon as it has ended."""
    episodes: int | None = None
    """For a checkpoint converted from LeRobot, how many English episodes of each task of the suite are run under the
    prompt of earlier releases and under that of later ones, to see which it was trained with."""

    def sizes(self) -> list[int]:
        """Checks the options, and gives the batch sizes in rising order, with 1 among them."""
        if self.episodes is not None:
            require_count("episodes", self.episodes)
            if self.suite is None:
                raise VlajaxError("--episodes needs the tasks that the policy was trained on. Name them with --suite.")
        given = self.batch_sizes
        parts = [part.strip() for part in given.split(",")] if isinstance(given, str) else list(given)
        sizes: list[Any] = [int(part) if isinstance(part, str) and part.isdecimal() else part for part in parts]
        for size in sizes:
            require_count("A batch size", size, most=_MOST_BATCH)
        return sorted({1, *map(int, sizes)})
