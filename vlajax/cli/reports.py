"""The command that writes a report again, and how every command shows one."""

from pathlib import Path

import vlajax
from vlajax.cli.starting import without_policy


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
    write_report = without_policy("write_report")
    show(write_report(*runs, out=out, export=export, sections=sections.split(",") if sections else ()))
