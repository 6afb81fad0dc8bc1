"""The commands that run an agent or read stored runs. Each makes one call and prints the result."""

import dataclasses
import json
from pathlib import Path

import vlajax
from vlajax.agents.options import AgentOptions
from vlajax.cli.flags import command
from vlajax.errors import VlajaxError, bullets
from vlajax.options import fields_of
from vlajax.retention.options import RetentionOptions


def show(finished: "vlajax.Run") -> None:
    """Prints a run's main table, and where its report is."""
    summary = finished.summary
    if summary.get("kind") == "agent":
        from vlajax.agents.report import terminal as agent_terminal

        agent_terminal.print_summary(summary)
    elif summary.get("kind") == "scan":
        from vlajax.scanning.report import outputs as scan_outputs

        scan_outputs.print_summary(summary)
    else:
        from vlajax.evaluation.report import terminal as robot_terminal

        robot_terminal.print_summary(summary)
    print(f"\nReport: {finished.report}")


def report(runs: list[Path], /, *, out: Path | None = None, export: bool = False, sections: str | None = None) -> None:
    """Write the report of one or more runs again, finished or not.

    Args:
        runs: The runs' folders. Several are joined, with a part for each suite, or for each model and benchmark.
        out: Where to write; by default, into a single run's own folder, or into joined-report for several.
        export: Also write the tables as CSV, Markdown and LaTeX, and the figures as PDF and PNG. Files that were
            exported before are brought up to date even without it.
        sections: Sections of your own to add, as py:MODULE:FUNCTION, separated by commas.
    """
    show(vlajax.write_report(*runs, out=out, export=export, sections=sections.split(",") if sections else ()))


@dataclasses.dataclass(frozen=True, kw_only=True)
class _AgentFlags(AgentOptions):
    temperatures: str = "0"  # A flag's default is text, like its value.
    dry_run: bool = False
    """Count the requests and print the first one in each language, without sending any."""


@command
def agent(options: _AgentFlags) -> None:
    """Give a tool-using agent the same tasks in each language, and write the report."""
    if options.dry_run:
        from vlajax.agents.plan import first_requests, make_plan
        from vlajax.report.terminal import print_blocks

        print_blocks(first_requests(make_plan(options)))
    else:
        show(vlajax.run_agent(**fields_of(options, AgentOptions)))


@dataclasses.dataclass(frozen=True, kw_only=True)
class _RetentionFlags(RetentionOptions):
    task_column: str | None = None
    """Your name for the column `task`."""
    language_column: str | None = None
    """Your name for the column `language`."""
    replicate_column: str | None = None
    """Your name for the column `replicate`."""
    actions_column: str | None = None
    """Your name for the column `actions`, which may also hold chat messages with tool calls."""
    init_state_column: str | None = None
    """The column of an initial state that the two traces of a pair must share."""
    json: bool = False
    """Print every figure as JSON."""


@command
def retention(options: _RetentionFlags) -> None:
    """Measure how far a policy or an agent takes the same route in every language."""
    named = {flag: name for flag, name in vars(options).items() if flag.endswith("_column") and name is not None}
    columns = {flag.removesuffix("_column"): name for flag, name in named.items()}
    result = vlajax.measure_retention(**fields_of(dataclasses.replace(options, columns=columns), RetentionOptions))
    if options.json:
        print(json.dumps(result, indent=1, allow_nan=False), flush=True)
    else:
        from vlajax.retention.terminal import print_retention

        print_retention(result)
    if failures := result["failures"]:
        raise VlajaxError(f"{options.source} fails --fail-under {options.fail_under:g}:\n{bullets(failures)}")
