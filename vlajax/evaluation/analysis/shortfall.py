"""Counts the episodes that a robot's run lacks, and names the shards that were not joined."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.records import RunSettings
from vlajax.evaluation.shards import Shard
from vlajax.report.shortfall import Shortfall


def of_summary(summary: Mapping[str, Any], suite: str) -> Shortfall:
    """Returns what one suite of a summary lacks."""
    shortfall = Shortfall.of(cell for cell in summary["cells"] if cell["suite"] == suite)
    return _with_shards(shortfall, (run["settings"] for run in summary["runs"] if run["settings"]["suite"] == suite))


def of_results(results: SuiteResults) -> Shortfall:
    """Returns what a suite's records lack."""
    planned, recorded = len(results.records), sum(record is not None for record in results.records.values())
    shortfall = Shortfall(planned, lost=recorded - len(results.counted()), missing=planned - recorded)
    return _with_shards(shortfall, (run.settings for run in results.runs))


def _with_shards(shortfall: Shortfall, runs: Iterable[RunSettings]) -> Shortfall:
    joined = {Shard.parse(settings["shard"]) for settings in runs if "shard" in settings}
    expected = {Shard(number, shard.parts) for shard in joined for number in range(shard.parts)}
    absent = sorted(expected - joined) if shortfall.missing else []
    return dataclasses.replace(shortfall, absent=[str(shard) for shard in absent])
