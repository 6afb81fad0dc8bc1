"""`vlajax verify`."""

import contextlib
import json as json_format
import sys
import textwrap
from typing import Any

import vlajax

_STATUS = {True: "pass", False: "FAIL", None: "-"}
_WIDTH = 110


def run(
    policy: str,
    /,
    *,
    suite: str | None = None,
    config: str | None = None,
    batch_sizes: str = "1,4,16",
    json: bool = False,
) -> None:
    """Check a policy on your own weights and device before a long run, and measure its time and memory.

    Args:
        policy: mini, pi05:PATH, oft:PATH, ws://HOST:PORT or py:MODULE:FACTORY.
        suite: The suite whose simulator and instructions are used, such as libero_goal; by default, the tabletop.
        config: The openpi config of pi05:PATH, as NAME or MODULE:NAME; by default, pi05_libero.
        batch_sizes: The sizes of batch to time, with commas.
        json: Print the checks and the environment as JSON, which is what to attach to a bug report.
    """
    stream = sys.stderr if json else sys.stdout
    with contextlib.redirect_stdout(sys.stderr):  # Whatever the policy prints must not end up in the JSON.
        result = vlajax.verify(
            policy,
            suite=suite,
            config=config,
            batch_sizes=batch_sizes,
            checked=lambda check: print(describe(check), file=stream, flush=True),
        )
    outcomes, about = [check["passed"] for check in result["checks"]], result["environment"]
    machine = f"{about['devices']} × {about['device']}, with jax {about['jax']} and batching {about['batching']}"
    print(f"\n{outcomes.count(True)} passed and {outcomes.count(False)} failed on {machine}.", file=stream, flush=True)
    if json:
        print(json_format.dumps(result, indent=2, allow_nan=False), flush=True)
    if failed := [check for check in result["checks"] if check["passed"] is False]:
        raise vlajax.VlajaxError("\n".join(f'The check "{each["name"]}" failed. {each["detail"]}' for each in failed))


def describe(check: dict[str, Any]) -> str:
    """A check's outcome and figure on one line, and its detail below."""
    figure = "" if check["figure"] is None else f"{_number(check['figure'])} {check['unit']}".rstrip()
    if figure and check["limit"] is not None:
        figure += f" (limit {_number(check['limit'])})"
    details = [textwrap.indent(textwrap.fill(line, _WIDTH), " " * 8) for line in check["detail"].splitlines()]
    return "\n".join([f"{_STATUS[check['passed']]:<5} {check['name']:<35} {figure}".rstrip(), *details])


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
