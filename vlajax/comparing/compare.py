"""Compares stored runs of a robot policy. It checks them before it imports anything that takes long to load."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from vlajax.comparing.compatibility import require_comparable
from vlajax.comparing.inputs import open_runs
from vlajax.comparing.stored import require_own_folder
from vlajax.progress import waiting

if TYPE_CHECKING:
    from vlajax.comparing.schema import Comparison


def compare_runs(
    *runs: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    labels: Sequence[str] | str | None = None,
) -> "Comparison":
    """Compares each later run with the first, in success, wrong tasks, the language gap and the route.

    Episodes that start from the same initial state are paired, and every difference is tested over tasks. Runs that
    do not share their initial states are compared unpaired. No policy or simulator is needed.

    Args:
        runs: The folders of two or more runs of one suite, with the same instructions. The shards of one run are
            joined, and count as one run.
        out: A folder for the page, `comparison.json`, and the tables and figures as files for a paper. Without it,
            nothing is written.
        labels: What to call the runs, one label for each; by default, the names of their folders.

    Returns:
        The content of `comparison.json`. Its `comparisons` list has, for each language and method, the later run's
        success minus the first run's as a share (`difference`), with its 95% `interval` over tasks and its `p_value`.

    Examples:
        >>> quick = {"tasks": [0], "episodes": 1, "sensitivity_episodes": 0, "animations": False}
        >>> for seed in (0, 1):
        ...     _ = vlajax.evaluate("mini", languages="en", seed=seed, **quick, out=f"seed-{seed}")
        >>> [row] = vlajax.compare_runs("seed-0", "seed-1")["comparisons"]
        >>> row["run"], row["language"], row["paired"]
        ('seed-1', 'en', False)
    """
    first, *later = given = open_runs([Path(run) for run in runs], labels)
    for other in later:
        require_comparable(first, other)
    if out is not None:
        require_own_folder(Path(out))

    with waiting("Comparing the runs"):
        from vlajax.comparing.pairs import read_pairs
        from vlajax.comparing.summary import summarise

        pairs = read_pairs(given)
        comparison = summarise(pairs)
    if out is not None:
        with waiting("Writing the comparison"):
            from vlajax.comparing.report.outputs import write_outputs

            write_outputs(comparison, pairs, Path(out))
    return comparison
