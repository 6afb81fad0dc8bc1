"""`vlajax report`."""

from pathlib import Path

import vlajax


def show(finished: "vlajax.Run") -> None:
    """Prints a run's main table, and where its report is."""
    if finished.summary.get("kind") == "agent":
        from vlajax.agents.report.terminal import print_summary
    else:
        from vlajax.evaluation.report.terminal import print_summary

    print_summary(finished.summary)
    print(f"\nReport: {finished.report}")


def run(runs: list[Path], /, *, out: Path | None = None, export: bool = False) -> None:
    """Write the report of one or more runs again, finished or not.

    Args:
        runs: The runs' folders. Several are joined, with a section for each suite, or for each model and benchmark.
        out: Where to write; by default, into a single run's own folder, or into joined-report for several.
        export: Also write the tables as CSV, Markdown and LaTeX, and the figures as PDF and PNG. Files that were
            exported before are brought up to date even without it.
    """
    show(vlajax.write_report(*runs, out=out, export=export))
