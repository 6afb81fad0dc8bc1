"""`vlajax retention`."""

from json import dumps
from pathlib import Path
from typing import Literal

import vlajax
from vlajax.errors import VlajaxError, bullets


def run(
    source: Path,
    /,
    *,
    measure: Literal["lcs", "edit", "exact"] = "lcs",
    match_args: bool = False,
    reference: str = "en",
    resamples: int = 999,
    seed: int = 0,
    task_column: str | None = None,
    language_column: str | None = None,
    replicate_column: str | None = None,
    actions_column: str | None = None,
    init_state_column: str | None = None,
    group_by: str | None = None,
    fail_under: float | None = None,
    max_empty: float = 0.2,
    max_missing: float = 0.0,
    html: Path | None = None,
    json: bool = False,
) -> None:
    """Measure how far a policy or an agent takes the same route in every language.

    Args:
        source: A run, or traces as JSON Lines, JSON, CSV, TSV or Parquet.
        measure: How alike two traces are: by longest common subsequence, edit distance or exact match.
        match_args: Compare arguments too, so that refund(10) is not refund(1000).
        reference: The language that each of the others is compared with.
        resamples: How many resamples the tests and the intervals draw.
        seed: Draws them.
        task_column: Your name for the column task.
        language_column: Your name for the column language.
        replicate_column: Your name for the column replicate.
        actions_column: Your name for the column actions, which may also hold chat messages with tool calls.
        init_state_column: The column of an initial state that the two traces of a pair must share.
        group_by: The columns that split the traces, such as model,prompt; by default, any of model, benchmark,
            temperature and condition.
        fail_under: Exit with 1 if a language's retention against the reference is under this or is null, if a
            language has too many empty traces, or if a run has lost or missing episodes.
        max_empty: The share of empty traces above which --fail-under fails a language.
        max_missing: The share of a run's planned episodes that may be lost or missing before --fail-under fails it.
        html: Also write the figures as a page, with every group and the whole matrix.
        json: Print every figure as JSON.
    """
    named = {
        "task": task_column,
        "language": language_column,
        "replicate": replicate_column,
        "actions": actions_column,
        "init_state": init_state_column,
    }
    result = vlajax.measure_retention(
        source,
        measure=measure,
        match_args=match_args,
        reference=reference,
        resamples=resamples,
        seed=seed,
        columns={role: name for role, name in named.items() if name is not None},
        group_by=group_by,
        fail_under=fail_under,
        max_empty=max_empty,
        max_missing=max_missing,
        html=html,
    )
    if json:
        print(dumps(result, indent=1, allow_nan=False), flush=True)
    else:
        from vlajax.retention.terminal import print_retention

        print_retention(result)
    if result["failures"]:
        raise VlajaxError(f"{source} fails --fail-under {fail_under:g}:\n{bullets(result['failures'])}")
