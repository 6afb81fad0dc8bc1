"""What the converters of checkpoints share: a new folder that is written whole or not at all, with a progress bar."""

import collections
import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from rich.filesize import decimal

from vlajax.errors import log
from vlajax.io import writing
from vlajax.progress import progress

_ROOM_FOR_THE_REST = 2**24


class Conversion(Protocol):
    """A source that has passed every check that can be made without reading its weights.

    Attributes:
        size: How many bytes of weights there are to write.
        converted: How many tensors they come from.
        left_out: The other tensors, each with the reason.
    """

    size: int
    converted: int
    left_out: dict[str, str]

    def write(self, folder: Path, advance: Callable[[int], None]) -> None:
        """Fills an empty folder. `advance` gets each number of bytes done."""


def free_place(destination: str | os.PathLike[str]) -> Path:
    """Checks the destination before the source is looked at, since a place that is no good should cost no download."""
    path = Path(destination).expanduser()
    writing.require_free(path, "checkpoint")
    writing.require_room(path, 1)
    return path


def write(conversion: Conversion, path: Path) -> None:
    """Writes a new folder, whole or not at all, and says what became of the tensors."""
    done = 0
    with progress("Megabytes", math.ceil(conversion.size / 1e6)) as advance:

        def count(size: int) -> None:
            nonlocal done
            before, done = done, done + size
            if megabytes := math.ceil(done / 1e6) - math.ceil(before / 1e6):
                advance(megabytes)

        writing.require_room(path.resolve(), conversion.size + _ROOM_FOR_THE_REST)
        with writing.atomic(path.resolve()) as folder:
            folder.mkdir()
            conversion.write(folder, count)
    reasons = collections.Counter(conversion.left_out.values())
    log.info(
        "Of %d tensors, %d are converted (%s). The model never reads the others: %s.",
        conversion.converted + reasons.total(),
        conversion.converted,
        decimal(conversion.size),
        ", ".join(f"{count} of {reason}" for reason, count in reasons.items()) or "there are none",
    )
