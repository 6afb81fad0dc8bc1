"""The commands by name, and how JAX is set up for each."""

import functools
import os
from collections.abc import Callable
from typing import Any

import tyro

from vlajax.cli import checks, interpret, reports, robots, translate

Command = Callable[..., None]


def _spare_gpu_memory() -> None:
    """JAX would otherwise reserve 75% of every GPU, on which a server or a training job may be running."""
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


def _stay_on_cpu() -> None:
    """Leaves the accelerators alone, unless `JAX_PLATFORMS` asks for them."""
    import jax

    _spare_gpu_memory()
    if not os.environ.get("JAX_PLATFORMS"):
        jax.config.update("jax_platforms", "cpu")


def _after(setup: Callable[[], None], command: Command) -> Command:
    @functools.wraps(command)
    def run(*arguments: Any, **options: Any) -> None:
        setup()
        command(*arguments, **options)

    return run


def _cached(command: Command) -> Command:
    """Keeps all that a command compiles. It uses no accelerator here if its policy runs elsewhere."""

    @functools.wraps(command)
    def run(*arguments: Any, **options: Any) -> None:
        import jax

        from vlajax.devices.compilation import keep_every_program

        if options.get("ray") and not options.get("dry_run"):
            jax.config.update("jax_platforms", "cpu")  # This machine's accelerators are for the replicas.
        elif arguments and str(arguments[0]).startswith(("ws:", "wss:")):
            _stay_on_cpu()
        keep_every_program()
        command(*arguments, **options)

    return run


COMMANDS = {
    "demo": _cached(robots.demo),
    "verify": _cached(checks.verify),
    "bank": _cached(robots.bank),
    "tune": _cached(robots.tune),
    "eval": _cached(robots.evaluate),
    "scan": _cached(robots.scan),
    "study": robots.study,
    "serve": _cached(robots.serve),
    "interpret": _after(_stay_on_cpu, _cached(interpret.interpret)),
    "probe": _cached(robots.probe),
    "agent": _after(_stay_on_cpu, _cached(reports.agent)),
    "report": _after(_stay_on_cpu, _cached(reports.report)),
    "retention": _after(_stay_on_cpu, _cached(reports.retention)),
    "instructions": checks.instructions,
    "translate": _after(_stay_on_cpu, translate.translate),
    "convert-oft": _after(_stay_on_cpu, robots.convert_oft),
    "doctor": _after(_spare_gpu_memory, checks.doctor),
}


def run() -> None:
    """Parses the command line, and runs its command."""
    description = "Measure and repair how a robot policy or an agent changes with the language of its task."
    tyro.extras.subcommand_cli_from_dict(COMMANDS, prog="vlajax", description=description)
