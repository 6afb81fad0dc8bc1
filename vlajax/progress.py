"""Progress and time left, on standard error."""

import contextlib
import datetime
import time
from collections.abc import Callable, Iterator

from rich import progress as bars
from rich.console import Console

from vlajax.errors import log

_SECONDS_BETWEEN_LINES = 30


@contextlib.contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of items done. A terminal gets a bar, and a log file gets lines."""
    console = Console(stderr=True)
    began = last_line = time.monotonic()
    done = 0
    first: tuple[float, int] | None = None
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        bars.TextColumn("{task.fields[left]}"),
    )
    with bars.Progress(*columns, console=console, disable=not console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total, left="")

        def advance(count: int) -> None:
            nonlocal done, last_line, first
            done, now = done + count, time.monotonic()
            # The pace is taken from the first item on, so that compiling and loading do not count.
            first = first or (now, done)
            pace = (now - first[0]) / (done - first[1]) if done > first[1] else (now - began) / done
            left = f"{datetime.timedelta(seconds=round(pace * (total - done)))} left"
            bar.update(task, completed=done, left=left)
            if not console.is_terminal and (
                done == total or (now - last_line > _SECONDS_BETWEEN_LINES and done > count)
            ):
                log.info("%s: %d/%d, %s", label, done, total, left)
                last_line = now

        yield advance
