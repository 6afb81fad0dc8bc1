"""The command that writes a report again, and how every command shows one."""

from pathlib import Path

import vlajax
from vlajax.cli.starting import without_policy
from vlajax.cli.tracking import check_account, log_figures


def show(finished: "vlajax.Run") -> None:
    """Prints a run's main table, its findings and the path of its report."""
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


def report(
    runs: list[Path],
    /,
    *,
    out: Path | None = None,
    export: bool = False,
    sections: str | None = None,
    track: bool = False,
) -> None:
    """Write the report of one or more runs again, even if they have not finished.

    Args:
        runs: The runs' folders. Several are joined, with a part for each suite, or for each model and benchmark.
        out: Where to write; by default, into a single run's own folder, or into joined-report for several.
        export: Also write the tables as CSV, Markdown and LaTeX, and the figures as PDF and PNG. Files that were
            exported before are brought up to date even without it.
        sections: Sections of your own to add, as py:MODULE:FUNCTION, separated by commas.
        track: Also log the figures to Weights & Biases, which needs vlajax[track].
    """
    check_account(track)
    write_report = without_policy("write_report")
    finished = write_report(*runs, out=out, export=export, sections=sections.split(",") if sections else ())
    show(finished)
    log_figures(track, finished)
