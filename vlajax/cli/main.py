"""The entry point, which turns errors into messages."""

import logging
import os
import sys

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

_COMMANDS = {
    "demo": demo.run,
    "bank": bank.run,
    "tune": tune.run,
    "eval": evaluate.run,
    "serve": serve.run,
    "probe": probe.run,
    "agent": agent.run,
    "report": report.run,
    "retention": retention.run,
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
