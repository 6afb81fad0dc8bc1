"""Progress, time left and what a wait is for, on standard error."""

import contextlib
import dataclasses
import datetime
import logging
import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from vlajax.errors import log

if TYPE_CHECKING:  # Rich is imported where it is used, since a quick command may never draw.
    from rich.console import RenderableType

_SECONDS_BETWEEN_LINES = 30
_SECONDS_OF_SILENCE = 2.0
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_OF_A_PAUSE = 0.1


@dataclasses.dataclass(eq=False)
class _Wait:
    describe: Callable[[], str]
    due: float
    is_bar: bool = False
    is_logged: bool = False


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


class _Terminal:
    """The spinner. A terminal can redraw only one display, so while there is a bar, that draws the spinner's `rows`."""

    def __init__(self) -> None:
        from rich.console import Console
        from rich.live import Live
        from rich.spinner import Spinner
        from rich.text import Text

        self.rows: list[RenderableType] = []
        self._text = Text()
        self._spinner = Spinner("dots", self._text)
        self._new_line = lambda: Live(
            self._spinner, console=Console(stderr=True), transient=True, redirect_stdout=False
        )
        self._line: Live | None = None

    def show(self, label: str | None, *, has_bar: bool) -> None:
        self.rows, self._text.plain = [self._spinner] if label else [], label or ""
        if self._line and (has_bar or not label):
            self._line.stop()
            self._line = None
        elif label and not (has_bar or self._line):
            self._line = self._new_line()
            self._line.start(refresh=True)


class _Waits:
    """The waits under way in this process. A thread shows the latest to begin among those that have lasted."""

    def __init__(self) -> None:
        self.terminal: _Terminal | None = None
        self._open: list[_Wait] = []
        self._lock = threading.RLock()
        self._is_watched = False
        self._logged_at: dict[str, float] = {}
        self._last: tuple[_Wait, float] | None = None

    @contextlib.contextmanager
    def during(self, wait: _Wait) -> Iterator[None]:
        try:
            with self._lock:
                if not self._open:
                    self.terminal = (self.terminal or _Terminal()) if _is_terminal() else None
                if self._last and self._continues(wait, *self._last):
                    wait.due = min(wait.due, self._last[0].due)
                self._open.append(wait)
                if wait.is_bar:
                    self._show()  # The spinner must give up the terminal before the bar takes it.
                if not self._is_watched:
                    self._is_watched = True
                    threading.Thread(target=self._watch, name="vlajax-waits", daemon=True).start()
            yield
        finally:
            with self._lock:
                self._open = [other for other in self._open if other is not wait]
                self._last = wait, time.monotonic()
                if self._latest() is None:
                    self._show()  # The spinner must be gone before the caller prints.

    @staticmethod
    def _continues(wait: _Wait, earlier: _Wait, ended: float) -> bool:
        """Many short waits for the same thing, such as compiling small programs, add up to one that is long."""
        return time.monotonic() - ended < _SECONDS_OF_A_PAUSE and wait.describe() == earlier.describe()

    def _latest(self) -> _Wait | None:
        return next((wait for wait in reversed(self._open) if wait.due <= time.monotonic()), None)

    def _watch(self) -> None:
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            with self._lock:
                if not self._open:
                    self._is_watched = False
                    return
                self._show()

    def _show(self) -> None:
        wait = self._latest()
        if self.terminal:
            label = wait.describe() if wait and not wait.is_bar else None
            self.terminal.show(label, has_bar=any(other.is_bar for other in self._open))
        elif wait and not wait.is_bar and not wait.is_logged:
            self._log(wait)

    def _log(self, wait: _Wait) -> None:
        wait.is_logged, label = True, wait.describe()
        if time.monotonic() - self._logged_at.get(label, -math.inf) > _SECONDS_BETWEEN_LINES:
            self._logged_at[label] = time.monotonic()
            log.info("%s...", label)


_waits = _Waits()


@contextlib.contextmanager
def waiting(label: str) -> Iterator[None]:
    """Says what a block, or a function that it decorates, is doing once that has taken two seconds.

    A terminal gets a spinner, and a log file gets one line. Like our other messages, these appear in Python only if the
    `vlajax` logger's level is INFO. Waits may be nested, and may be inside or around `progress`. The block should not
    print to standard output, which would share the spinner's line.

    Args:
        label: What is being done, with no full stop, such as "Loading the policy".
    """
    with _waits.during(_after_silence(lambda: label)) if log.isEnabledFor(logging.INFO) else contextlib.nullcontext():
        yield


def _after_silence(describe: Callable[[], str]) -> _Wait:
    return _Wait(describe, due=time.monotonic() + _SECONDS_OF_SILENCE)


@contextlib.contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of items done. A terminal gets a bar, and a log file gets lines."""
    from rich import progress as bars
    from rich.console import Console

    class Bar(bars.Progress):
        def get_renderables(self) -> Iterable["RenderableType"]:
            yield from super().get_renderables()
            if _waits.terminal and not self.finished:
                yield from _waits.terminal.rows

    console, last_line = Console(stderr=True), time.monotonic()
    bar = Bar(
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
    )
    task_id = bar.add_task(label, total=total)
    [task] = bar.tasks
    if console.is_terminal:
        wait = _Wait(lambda: label, due=-math.inf, is_bar=True)
    else:
        wait = _after_silence(lambda: f"{label}: {task.completed}/{total}")

    def advance(count: int) -> None:
        nonlocal last_line
        bar.advance(task_id, count)
        is_due = task.finished or time.monotonic() - last_line > _SECONDS_BETWEEN_LINES
        if is_due and not console.is_terminal and (seconds := task.time_remaining) is not None:
            log.info("%s: %d/%d, %s left", label, task.completed, total, datetime.timedelta(seconds=seconds))
            last_line, wait.is_logged = time.monotonic(), True

    with _waits.during(wait), bar:
        yield advance
