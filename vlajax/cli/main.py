"""The entry point, which turns errors into messages."""

import atexit
import gc
import logging
import os
import signal
import sys

from vlajax.cli.interrupts import Interrupts
from vlajax.errors import VlajaxError, log


class _Messages(logging.Handler):
    """Looks up `sys.stderr` each time, since a progress bar takes it over."""

    def emit(self, record: logging.LogRecord) -> None:
        prefix = "" if record.levelno == logging.INFO else f"{record.levelname.lower()}: "
        print(prefix + record.getMessage(), file=sys.stderr, flush=True)


def main() -> None:
    """Runs one command."""
    log.handlers, log.propagate = [_Messages()], False
    log.setLevel(logging.INFO)
    # A terminal or pipe in a legacy encoding must not fail a run over its last table.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    atexit.register(gc.freeze)  # Python would otherwise spend a third of a second on collecting JAX's objects.
    interrupts = Interrupts()
    try:
        with interrupts.watched():
            from vlajax.cli import commands  # Imported here, so that Ctrl-C is handled while it loads.

            commands.run()
            sys.stdout.flush()
    except (Exception, KeyboardInterrupt) as error:
        if interrupts.received or isinstance(error, KeyboardInterrupt):
            log.error(
                "Interrupted. Nothing is half-written: a run keeps its finished episodes, "
                "and the same command resumes it."
            )
            sys.exit(128 + (interrupts.received or signal.SIGINT))
        if isinstance(error, VlajaxError):
            log.error("%s", error)
            sys.exit(1)
        if isinstance(error, BrokenPipeError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(128 + signal.SIGPIPE)
        raise
