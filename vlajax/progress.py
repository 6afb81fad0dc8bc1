"""Progress and time left, on standard error."""

import contextlib
import datetime
import math
import time
from collections.abc import Callable, Iterator

from rich import progress as bars
from rich.console import Console

from vlajax.errors import log

_SECONDS_BETWEEN_LINES = 30


@contextlib.contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of items done. A terminal gets a bar, and a log file gets lines."""
    console, last_line = Console(stderr=True), time.monotonic()
    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        bars.TimeRemainingColumn(),
        "left",
        console=console,
        disable=not console.is_terminal,
        redirect_stdout=False,
        speed_estimate_period=math.inf,  # One item may take longer than the default period of 30 s.
    ) as bar:
        task_id = bar.add_task(label, total=total)
        [task] = bar.tasks

        def advance(count: int) -> None:
            nonlocal last_line
            bar.advance(task_id, count)
            is_due = task.finished or time.monotonic() - last_line > _SECONDS_BETWEEN_LINES
            if is_due and not console.is_terminal and (seconds := task.time_remaining) is not None:
                log.info("%s: %d/%d, %s left", label, task.completed, total, datetime.timedelta(seconds=seconds))
                last_line = time.monotonic()

        yield advance
