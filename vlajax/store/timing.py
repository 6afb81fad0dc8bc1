"""Where a run's time went. It has a file of its own, since the rest of a run is the same on every try."""

import collections
import contextlib
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from vlajax.errors import VlajaxError, log
from vlajax.io import manifest

VERSION = 1


class Stopwatch:
    """Adds up wall-clock seconds by phase. Where phases nest, the outer one gets the time."""

    def __init__(self) -> None:
        self._start = time.perf_counter()
        self._seconds: dict[str, float] = collections.defaultdict(float)
        self._depth = 0

    @contextlib.contextmanager
    def phase(self, name: str) -> Iterator[None]:
        """Counts the block's time under `name`."""
        start, self._depth = time.perf_counter(), self._depth + 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                self._seconds[name] += time.perf_counter() - start

    def seconds(self) -> dict[str, float]:
        """Returns each phase's time, and the rest as `other`, so that they add up to the time since the start."""
        return {**self._seconds, "other": time.perf_counter() - self._start - sum(self._seconds.values())}


def add_try(folder: Path, entry: Mapping[str, object]) -> None:
    """Appends to the run's `timing.json`. One that cannot be read stays as it is, and does not fail the run."""
    tries = []
    if (folder / "timing.json").exists():
        try:
            tries = manifest.read(folder, "timing", VERSION, ("tries",), "Delete it to record times again.")["tries"]
        except VlajaxError as error:
            log.warning("%s", error)
            return
    manifest.write(folder, "timing", VERSION, {"tries": [*tries, entry]})
