"""The entry point, which turns errors into messages."""

import functools
import logging
import os
import sys
from collections.abc import Callable
from typing import Any

import tyro

from vlajax.cli import (
    agent,
    bank,
    convert_oft,
    demo,
    doctor,
    evaluate,
    instructions,
    probe,
    report,
    retention,
    serve,
    tune,
)
from vlajax.files.errors import VlajaxError, log


def _cached(command: Callable[..., None]) -> Callable[..., None]:
    """Keeps all that a command compiles."""

    @functools.wraps(command)
    def run(*arguments: Any, **options: Any) -> None:
        import jax

        from vlajax.policies.compilation import keep_every_program

        if options.get("ray") and not options.get("dry_run"):
            jax.config.update("jax_platforms", "cpu")  # This machine's accelerators are for the replicas.
        keep_every_program()
        command(*arguments, **options)

    return run


_COMMANDS = {
    "demo": _cached(demo.run),
    "bank": _cached(bank.run),
    "tune": _cached(tune.run),
    "eval": _cached(evaluate.run),
    "serve": _cached(serve.run),
    "probe": _cached(probe.run),
    "agent": _cached(agent.run),
    "report": _cached(report.run),
    "retention": _cached(retention.run),
    "instructions": instructions.run,
    "convert-oft": convert_oft.run,
    "doctor": doctor.run,
}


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
    try:
        description = "Measure and repair how a robot policy or an agent changes with the language of its task."
        tyro.extras.subcommand_cli_from_dict(_COMMANDS, prog="vlajax", description=description)  # type: ignore[arg-type]
        sys.stdout.flush()
    except VlajaxError as error:
        log.error("%s", error)
        sys.exit(1)
    except KeyboardInterrupt:
        log.error(
            "Interrupted. Nothing is half-written: a run keeps its finished episodes, and the same command resumes it."
        )
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
