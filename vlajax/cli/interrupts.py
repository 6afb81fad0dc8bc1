"""Makes sure that Ctrl-C and SIGTERM stop a command, wherever they find it.

Python raises `KeyboardInterrupt` in whatever code is running. JAX's callback for the garbage collector discards it, and
a library that is being imported may catch it, turn it into another error or crash. This module imports only the
standard library, so that it is in place before any of those load.
"""

import contextlib
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from types import FrameType
from typing import Any

_SECONDS_BETWEEN_TRIES = 0.02
# An import of the user's own may load a model for minutes.
_MOST_SECONDS_FOR_AN_IMPORT = 3


class Interrupts:
    """Raises `KeyboardInterrupt` for a signal once no import is under way, and again if Python discards it.

    Attributes:
        received: The first signal that came, if any. An error that follows it is only its consequence.
    """

    def __init__(self) -> None:
        self.received: int | None = None
        self._deadline = 0.0
        self._retry: threading.Timer | None = None
        self._report_unraisable = sys.unraisablehook

    @contextlib.contextmanager
    def watched(self) -> Iterator[None]:
        """Handles both signals inside the block. One that the parent process has set to be ignored stays so."""
        numbers = [kind for kind in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(kind) != signal.SIG_IGN]
        previous = {number: signal.signal(number, self._handle) for number in numbers}
        sys.unraisablehook = self._handle_unraisable
        try:
            yield
        finally:
            if self._retry:
                self._retry.cancel()
            sys.unraisablehook = self._report_unraisable
            for number, handler in previous.items():
                signal.signal(number, handler)

    def _handle(self, number: int, frame: FrameType | None) -> None:
        if self.received is None:
            self.received, self._deadline = number, time.monotonic() + _MOST_SECONDS_FOR_AN_IMPORT
        importing = any(outer.f_code.co_name == "_find_and_load" for outer, _ in traceback.walk_stack(frame))
        if importing and time.monotonic() < self._deadline:
            self._try_again()
        else:
            raise KeyboardInterrupt

    def _handle_unraisable(self, unraisable: Any) -> None:
        if unraisable.exc_type is KeyboardInterrupt and self.received:
            self._try_again()
        else:
            self._report_unraisable(unraisable)

    def _try_again(self) -> None:
        if self._retry:
            self._retry.cancel()
        arguments = (threading.main_thread().ident, self.received)
        self._retry = threading.Timer(_SECONDS_BETWEEN_TRIES, signal.pthread_kill, arguments)
        self._retry.start()
