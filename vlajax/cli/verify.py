"""`vlajax verify`."""

import contextlib
import dataclasses
import json
import sys
import textwrap
from typing import TYPE_CHECKING

import vlajax
from vlajax.cli.flags import command
from vlajax.options import fields_of
from vlajax.verification.options import VerifyOptions

if TYPE_CHECKING:
    from vlajax.verification.check import CheckRecord

_STATUS = {True: "pass", False: "FAIL", None: "-"}
_WIDTH = 110


@dataclasses.dataclass(frozen=True, kw_only=True)
class _Options(VerifyOptions):
    batch_sizes: str = "1,4,16"
    json: bool = False
    """Print the checks and the environment as JSON, which is what to attach to a bug report."""


@command
def run(options: _Options) -> None:
    """Check a policy on your own weights and device before a long run, and measure its time and memory."""
    stream = sys.stderr if options.json else sys.stdout
    options = dataclasses.replace(options, checked=lambda check: print(describe(check), file=stream, flush=True))
    with contextlib.redirect_stdout(sys.stderr):  # Whatever the policy prints must not end up in the JSON.
        result = vlajax.verify(**fields_of(options, VerifyOptions))
    outcomes, about = [check["passed"] for check in result["checks"]], result["environment"]
    machine = f"{about['devices']} × {about['device']}, with jax {about['jax']} and batching {about['batching']}"
    print(f"\n{outcomes.count(True)} passed and {outcomes.count(False)} failed on {machine}.", file=stream, flush=True)
    if options.json:
        print(json.dumps(result, indent=2, allow_nan=False), flush=True)
    if failed := [check for check in result["checks"] if check["passed"] is False]:
        raise vlajax.VlajaxError("\n".join('The check "{name}" failed. {detail}'.format(**check) for check in failed))


def describe(check: "CheckRecord") -> str:
    """A check's outcome and figure on one line, and its detail below."""
    figure = "" if check["figure"] is None else f"{_number(check['figure'])} {check['unit']}".rstrip()
    if figure and check["limit"] is not None:
        figure += f" (limit {_number(check['limit'])})"
    details = [textwrap.indent(textwrap.fill(line, _WIDTH), " " * 8) for line in check["detail"].splitlines()]
    return "\n".join([f"{_STATUS[check['passed']]:<5} {check['name']:<35} {figure}".rstrip(), *details])


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
