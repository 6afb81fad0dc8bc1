"""The warnings that head a robot's report and are repeated in the terminal."""

import collections
from collections.abc import Iterable

from vlajax.evaluation.analysis import shortfall
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.records import EpisodeRecord
from vlajax.evaluation.report import published
from vlajax.report.tables import printable

_MOST_CAUSES, _LONGEST_CAUSE = 3, 400


def causes(records: Iterable[EpisodeRecord]) -> str:
    """Names the commonest errors that the records hold, each with its count, on one line."""
    errors = (record["error"] or "none was recorded" for record in records)
    counted = collections.Counter(" ".join(error.split())[:_LONGEST_CAUSE] for error in errors)
    named = [f"{printable(cause).rstrip('.')} ({count:,})" for cause, count in counted.most_common(_MOST_CAUSES)]
    if len(counted) > _MOST_CAUSES:
        named.append(f"and {len(counted) - _MOST_CAUSES:,} more, in episodes.parquet")
    return f"{'Causes' if len(counted) > 1 else 'Cause'}: {'; '.join(named)}."


def problems(results: SuiteResults) -> list[str]:
    """Warns of episodes that did not end in the ordinary way, and of English success below the published figure."""
    lacking, counted, lines = shortfall.of_results(results), results.counted(), []
    if lacking.missing and any("shard" in run.settings for run in results.runs):
        lines.append(
            f"Episodes not in these shards: {lacking.missing}.{lacking.absent_shards()} "
            "Finish every shard, and join them with vlajax report."
        )
    elif lacking.missing:
        lines.append(f"Episodes not run yet: {lacking.missing}. The same command resumes the run.")
    if lost := lost_records(results):
        lines.append(
            f"Episodes lost to infrastructure errors: {len(lost)}. They are in no figure; the same command retries "
            f"them. {causes(lost)}"
        )
    if faulty := [record for record in counted.values() if record["error_kind"] == "policy"]:
        lines.append(
            f"Episodes ended by the policy's own errors: {len(faulty)}. They count as failures. {causes(faulty)}"
        )
        if len(faulty) == len(counted):
            lines.append(
                "Every episode with a result ended in such an error, so the figures say nothing about language. Check "
                "the policy's weights, dtype and normalisation statistics, and then run it into a new folder."
            )
    return [*lines, *filter(None, [published.warning(results)])]


def lost_records(results: SuiteResults) -> list[EpisodeRecord]:
    """Returns the records of the episodes that infrastructure errors left without a result."""
    return [record for record in results.records.values() if record and record["success"] is None]
