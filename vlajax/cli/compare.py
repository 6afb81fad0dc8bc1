"""The command that sets runs side by side."""

from json import dumps
from pathlib import Path

from vlajax.cli.starting import without_policy


def compare(runs: list[Path], /, *, out: Path | None = None, labels: str | None = None, json: bool = False) -> None:
    """Compare runs of different policies, checkpoints or training seeds on the same tasks.

    Args:
        runs: The folders of two or more runs of one suite. Each later run is compared with the first. The shards of
            one run are joined, and count as one run.
        out: A folder for the page, comparison.json, and the tables and figures as files for a paper. Without it,
            nothing is written.
        labels: What to call the runs, separated by commas; by default, the names of their folders.
        json: Print all figures as JSON, in place of the table.
    """
    comparison = without_policy("compare_runs")(*runs, out=out, labels=labels)
    if json:
        print(dumps(comparison, indent=1, allow_nan=False), flush=True)
        return
    from vlajax.comparing.report.terminal import print_summary
    from vlajax.comparing.stored import PAGE

    print_summary(comparison)
    print(f"\nReport: {out / PAGE}" if out else "\nAdd --out FOLDER for the page, and for tables and figures as files.")
