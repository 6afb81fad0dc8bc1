"""The commands that check a policy, the installation or an instruction file before a run."""

import contextlib
import dataclasses
import sys
import textwrap
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING

import vlajax
from vlajax.cli.flags import command
from vlajax.cli.starting import spare_gpu_memory, with_policy
from vlajax.options import fields_of
from vlajax.verification.options import VerifyOptions

if TYPE_CHECKING:
    from vlajax.verification.check import CheckRecord

_STATUS = {True: "pass", False: "FAIL", None: "-"}
_WIDTH = 110


@dataclasses.dataclass(frozen=True, kw_only=True)
class _VerifyFlags(VerifyOptions):
    batch_sizes: str = "1,4,16"
    json: bool = False
    """Print the checks and the environment as JSON, which is what to attach to a bug report."""


@command
def verify(options: _VerifyFlags) -> None:
    """Check a policy on your own weights and device before a long run, and measure its time and memory."""
    stream = sys.stderr if options.json else sys.stdout
    options = dataclasses.replace(options, checked=lambda check: print(describe(check), file=stream, flush=True))
    with contextlib.redirect_stdout(sys.stderr):  # Whatever the policy prints must not end up in the JSON.
        result = with_policy("verify", options)(**fields_of(options, VerifyOptions))
    outcomes, about = [check["passed"] for check in result["checks"]], result["environment"]
    machine = f"{about['devices']} × {about['device']}, with jax {about['jax']} and batching {about['batching']}"
    print(f"\n{outcomes.count(True)} passed and {outcomes.count(False)} failed on {machine}.", file=stream, flush=True)
    if options.json:
        print(dumps(result, indent=2, allow_nan=False), flush=True)
    if failed := [check for check in result["checks"] if check["passed"] is False]:
        raise vlajax.VlajaxError("\n".join('The check "{name}" failed. {detail}'.format(**check) for check in failed))


def describe(check: "CheckRecord") -> str:
    """A check's outcome and figure on one line, and its detail below."""
    figure = "" if check["figure"] is None else f"{_number(check['figure'])} {check['unit']}".rstrip()
    if check["figure"] is not None and check["limit"] is not None:
        is_floor = check["passed"] == (check["figure"] > check["limit"])
        figure += f" (must be {'over' if is_floor else 'at most'} {_number(check['limit'])})"
    details = [textwrap.indent(textwrap.fill(line, _WIDTH), " " * 8) for line in check["detail"].splitlines()]
    return "\n".join([f"{_STATUS[check['passed']]:<5} {check['name']:<35} {figure}".rstrip(), *details])


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def doctor() -> None:
    """Try each part of the installation, and say what is missing or broken."""
    spare_gpu_memory()
    checks = vlajax.doctor()
    for check in checks:
        print(f"{check.status:<8} {check.name:<13} {textwrap.indent(check.detail, ' ' * 23).lstrip()}")
    if broken := [check.name for check in checks if check.status == "broken"]:
        raise vlajax.VlajaxError(f"Broken: {', '.join(broken)}. See the lines above.")


def instructions(
    file: Path | None = None,
    /,
    *,
    suite: str = "tabletop",
    languages: str | None = None,
    tasks: str | None = None,
    json: bool = False,
    instructions_language: str | None = None,
) -> None:
    """Show the bundled instructions, or check a file of your own and show it as understood.

    Args:
        file: Your instructions, as CSV, TSV, xlsx, JSON, JSON Lines or YAML.
        suite: The suite that they are for, as eval takes it. A file whose tasks belong to no suite needs none.
        languages: Codes or names, such as en,zh; by default, all that there are.
        tasks: Task indices, such as 0,1; by default, all that there are.
        json: Print a list of rows, which is itself a valid instruction file.
        instructions_language: The language of an instruction file that names none, such as sv.
    """
    rows = vlajax.load_instructions(
        file, suite=suite, languages=languages, tasks=tasks, instructions_language=instructions_language
    )
    if json:
        sys.stdout.buffer.write(
            dumps([dataclasses.asdict(row) for row in rows], ensure_ascii=False, indent=1).encode() + b"\n"
        )
        return
    # The instruction comes last and unpadded, since terminals disagree on the width and direction of its scripts.
    print(f"{'task':<5} {'language':<10} {'source':<17} instruction")
    for row in rows:
        print(f"{row.task:<5} {row.language:<10} {row.source:<17} {row.instruction}")
