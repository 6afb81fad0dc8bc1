"""Progress, time left and what a wait is for, on standard error."""

import contextlib
import dataclasses
import datetime
import functools
import itertools
import logging
import math
import os
import re
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TextIO

from vlajax.errors import log

if TYPE_CHECKING:  # Rich is imported where it is used, since a quick command may never draw.
    from rich.console import RenderableType

_SECONDS_BETWEEN_LINES = 30
_SECONDS_OF_SILENCE = 2.0
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_OF_A_PAUSE = 0.1
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@dataclasses.dataclass(eq=False)
class _Wait:
    describe: Callable[[], str]
    due: float
    is_bar: bool = False
    is_logged: bool = False


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


class _Watched:
    """Stands in for a stream, and hands what is written to it to a function."""

    def __init__(self, stream: TextIO, write: Callable[[TextIO, str], int]) -> None:
        self.stream, self.write = stream, functools.partial(write, stream)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class _Spinner:
    """A line on the terminal that gives way to all else that is printed, such as the bar of a library's download."""

    def __init__(self) -> None:
        self.text, self._frames = "", itertools.cycle("|/-\\")
        self._lock, self._terminal = threading.RLock(), sys.stderr
        self._is_drawn, self._is_line_free = False, True
        streams = {name: getattr(sys, name) for name in ("stdout", "stderr")}
        self._watched = {name: _Watched(each, self._write) for name, each in streams.items() if _is_terminal(each)}
        vars(sys).update(self._watched)

    def _write(self, stream: TextIO, text: str) -> int:
        with self._lock:
            self._erase()
            if shown := _ESCAPES.sub("", text):
                self._is_line_free = shown.endswith("\n")
            return stream.write(text)

    def _erase(self) -> None:
        if self._is_drawn:
            self._is_drawn = False
            print("\r\x1b[K", end="", file=self._terminal, flush=True)

    def show(self, label: str | None, *, has_bar: bool) -> None:
        """A terminal can redraw only one display, so while there is a bar of ours, that draws the `text`."""
        with self._lock:
            self.text = f"{next(self._frames)} {label}" if label else ""
            if self.text and self._is_line_free and not has_bar:
                self._is_drawn, room = True, shutil.get_terminal_size().columns - 1
                print(f"\r{self.text[:room]}\x1b[K", end="", file=self._terminal, flush=True)
            else:
                self._erase()

    def close(self) -> None:
        """Gives the streams back, unless something else has taken them since."""
        vars(sys).update({name: each.stream for name, each in self._watched.items() if getattr(sys, name) is each})


class _Waits:
    """The waits under way in this process. A thread shows the latest to begin among those that have lasted."""

    def __init__(self) -> None:
        self.spinner: _Spinner | None = None
        self._open: list[_Wait] = []
        self._lock = threading.RLock()
        self._is_watched = False
        self._last: tuple[_Wait, float] | None = None

    @contextlib.contextmanager
    def during(self, wait: _Wait) -> Iterator[None]:
        try:
            with self._lock:
                if not self._open and log.isEnabledFor(logging.INFO) and _is_terminal(sys.stderr):
                    self.spinner = _Spinner()
                if earlier := self._continued_by(wait):
                    wait.due, wait.is_logged = min(wait.due, earlier.due), earlier.is_logged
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
                if self.spinner and not self._open:
                    self.spinner.close()
                    self.spinner = None

    def _continued_by(self, wait: _Wait) -> _Wait | None:
        """Waits for the same thing that are nested or back to back, as in compiling small programs, count as one."""
        just_ended = [self._last[0]] if self._last and time.monotonic() - self._last[1] < _SECONDS_OF_A_PAUSE else []
        return next((other for other in (*self._open, *just_ended) if other.describe() == wait.describe()), None)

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
        if self.spinner:
            label = wait.describe() if wait and not wait.is_bar else None
            self.spinner.show(label, has_bar=any(other.is_bar for other in self._open))
        elif wait and not wait.is_bar and not wait.is_logged:
            label = wait.describe()
            log.info("%s...", label)
            for other in self._open:
                other.is_logged |= other is wait or other.describe() == label


_waits = _Waits()


@contextlib.contextmanager
def waiting(label: str) -> Iterator[None]:
    """Says what a block, or a function that it decorates, is doing once that has taken two seconds.

    A terminal gets a spinner, and a log file gets one line. Like our other messages, these appear in Python only if the
    `vlajax` logger's level is INFO. Waits may be nested, and may be inside or around `progress`.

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
    from rich.text import Text

    class Bar(bars.Progress):
        def get_renderables(self) -> Iterable["RenderableType"]:
            yield from super().get_renderables()
            if (spinner := _waits.spinner) and spinner.text and not self.finished:
                yield Text(spinner.text)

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
