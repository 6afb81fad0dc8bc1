"""Reads a robot's run as a source of traces for `vlajax retention`."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.evaluation.analysis.results import SuiteResults, join, naming_shards
from vlajax.evaluation.analysis.routes import Routes
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import KIND, EpisodeRecord
from vlajax.languages.codes import in_order
from vlajax.report.shortfall import Shortfall
from vlajax.retention.measure import Source
from vlajax.store.finished import by_suite
from vlajax.store.runs import StoredRun


def open_episodes(table: Path, rows: Sequence[EpisodeRecord] | None) -> list[SuiteResults]:
    """Arranges the `rows` of an `episodes.parquet` by suite. Without rows, it reads the run that lies beside it."""
    if rows is None:
        return join([StoredRun.open(table.parent)])
    records: dict[str, dict[Episode, EpisodeRecord | None]] = {}
    for number, row in enumerate(rows, 1):
        if records.setdefault(row["suite"], {}).setdefault(Episode.of(row), row) is not row:
            raise VlajaxError(
                f"{table}: row {number} doubles an earlier one: {Episode.of(row)}. Join runs with vlajax report."
            )
    suites = []
    for suite, episodes in records.items():
        methods = tuple(dict.fromkeys(episode.method for episode in episodes))
        suites.append(SuiteResults(suite, [], episodes, in_order(episode.language for episode in episodes), methods))
    return suites


def robot_source(path: Path, suites: list[SuiteResults], joined: Mapping[str, Any]) -> Source:
    """Returns the suites' traces, with the count of episodes that have no result.

    A joined report's table has no row for an episode that has not run, so the cells of its summary, `joined`, count
    those. Its runs also say whether the policy takes noise, which decides whether one replicate is enough.
    """
    shortfalls = {}
    for name, summary in by_suite(joined).items() if joined else ():
        runs = [StoredRun(path, KIND, **run) for run in summary["runs"]]
        suites = [dataclasses.replace(results, runs=runs) if results.suite == name else results for results in suites]
        shortfalls[name] = naming_shards(Shortfall.of(summary["cells"]), runs)
    shortfalls = shortfalls or {results.suite: results.shortfall() for results in suites}
    groups, notes = [], {}
    for results in suites:
        routes = Routes(results)
        groups += routes.groups()
        notes[results.suite] = routes.notes
        if lack := shortfalls.get(results.suite):
            routes.notes.append(
                f"Episodes not run yet, or lost to infrastructure errors: {lack.lost + lack.missing}. "
                "They are in no figure."
            )
    if not groups:
        raise VlajaxError(f"{path} has no finished episode yet. The command that started it resumes it.")
    return Source(groups, True, lambda group: group["notes"].extend(notes[group["keys"]["suite"]]), shortfalls)
