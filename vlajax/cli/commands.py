"""The commands by name."""

import pkgutil
import sys
from collections.abc import Callable

from vlajax.cli.starting import loading

COMMANDS = {
    "demo": "robots:demo",
    "verify": "checks:verify",
    "bank": "robots:bank",
    "tune": "robots:tune",
    "eval": "robots:evaluate",
    "scan": "robots:scan",
    "study": "robots:study",
    "serve": "robots:serve",
    "interpret": "interpret:interpret",
    "probe": "robots:probe",
    "agent": "agent:agent",
    "report": "reports:report",
    "compare": "compare:compare",
    "replay": "replay:replay",
    "retention": "retention:retention",
    "traces": "traces:traces",
    "instructions": "checks:instructions",
    "translate": "translate:translate",
    "convert-oft": "robots:convert_oft",
    "convert-pi05": "robots:convert_pi05",
    "doctor": "checks:doctor",
}
"""Each command's module in this package, and its function. Only the command that is run is imported."""


def load(name: str) -> Callable[..., None]:
    """Imports a command's function."""
    return pkgutil.resolve_name(f"{__package__}.{COMMANDS[name]}")


def run() -> None:
    """Parses the command line, and runs its command."""
    with loading():
        import tyro

        commands = {name: load(name) for name in COMMANDS.keys() & sys.argv[1:2] or COMMANDS}
    description = "Measure and repair how a robot policy or an agent changes with the language of its task."
    tyro.extras.subcommand_cli_from_dict(commands, prog="vlajax", description=description)
