"""The figures of a run, as `summary.json` holds them."""

import collections
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.evaluation.analysis import hotspots
from vlajax.evaluation.analysis.averages import effective_trials, mean_over_tasks
from vlajax.evaluation.analysis.comparisons import compare, compare_controls, compare_methods
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.routes import Routes, means_by
from vlajax.evaluation.episodes import Episode, instruction_label
from vlajax.evaluation.records import counts
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.retention.analyses import Progress, analyse
from vlajax.retention.estimates import Settings
from vlajax.stats import intervals
from vlajax.store.journal import Record

VERSION = 1
_TESTED = ("comparisons", "between_methods", "controls", "hotspots", "routes", "retention")


def summarise(results: Sequence[SuiteResults], progress: Progress | None = None) -> dict[str, Any]:
    """A cell for each suite, language and method, each method's effect on outcomes and routes, and the tests."""
    cells, effects = [], []
    tested: dict[str, list[dict[str, Any]]] = {key: [] for key in _TESTED}
    for each in results:
        groups: dict[tuple[str, str], dict[Episode, Record | None]] = collections.defaultdict(dict)
        for episode, record in each.records.items():
            groups[episode.language, episode.method][episode] = record
        cells += [
            {"suite": each.suite, "language": language, "method": method, **_cell(groups[language, method])}
            for language in each.languages
            for method in each.methods
            if (language, method) in groups
        ]
        counted = each.in_languages()
        effects += [{"suite": each.suite, "method": method, **_effect(counted, method)} for method in each.methods]
        for key, rows in _routes_and_tests(each, progress).items():
            tested[key] += rows
    runs = [run for each in results for run in each.runs]
    return {
        "version": VERSION,
        "complete": not any(cell["errors"] or cell["missing"] for cell in cells),
        "cells": cells,
        "other_languages": effects,
        **tested,
        "prompt_tokens": [row for each in results for row in _prompt_tokens(each)],
        "runs": [{"settings": run.settings, "about": run.about, "environments": run.environments} for run in runs],
    }


def _routes_and_tests(results: SuiteResults, progress: Progress | None) -> dict[str, list[dict[str, Any]]]:
    routes, analysed = Routes(results), []
    try:
        analysed = list(analyse(routes.groups(), Settings(), progress))
    except VlajaxError as error:
        routes.notes.append(f"Retention is not measured: {error}")
    analyses = {figures["keys"]["method"]: analysis for analysis, figures in analysed}
    similarity, distance = routes.against_english()
    success = {episode: float(record["success"]) for episode, record in results.counted().items()}
    in_languages = {episode: success[episode] for episode in results.in_languages()}
    measures = {"success": in_languages, "route_similarity": similarity, "path_distance": distance}
    suite = {"suite": results.suite}
    return {
        "comparisons": [suite | each for each in compare(measures, analyses, results.languages)],
        "between_methods": [suite | each for each in compare_methods(success, results.methods)],
        "controls": [suite | each for each in compare_controls(success, results.methods)],
        "hotspots": [found] if (found := hotspots.summarise(results)) else [],
        "routes": [suite | each | {"notes": routes.notes} for each in routes.summary(similarity, distance)],
        "retention": [figures for _, figures in analysed],
    }


def _prompt_tokens(results: SuiteResults) -> list[dict[str, Any]]:
    """Each language's prompt lengths over its tasks. A policy that cannot count its tokens has none."""
    lengths = {label: n for run in results.runs for label, n in run.about.get("prompt_tokens", {}).items()}
    tasks = sorted({episode.task for episode in results.records})
    rows = []
    for language in results.languages:
        if own := [lengths[label] for task in tasks if (label := instruction_label(task, language)) in lengths]:
            figures = {"tasks": len(own), "shortest": min(own), "mean": float(np.mean(own)), "longest": max(own)}
            rows.append({"suite": results.suite, "language": language, **figures})
    return rows


def _by_task(values: Mapping[Episode, int]) -> list[float]:
    return means_by((episode.task, value) for episode, value in values.items())


def _success(counted: Mapping[Episode, Record]) -> dict[str, Any]:
    won = {episode: record["success"] for episode, record in counted.items()}
    figures = {"episodes": len(won), "successes": sum(won.values()), "tasks": len({each.task for each in won})}
    if not won:
        return figures | {"success_rate": None, "interval": None, "interval_these_tasks": None}
    rate = float(mean_over_tasks(won))
    these = intervals.wilson(rate, effective_trials(won))
    over_tasks = intervals.rate_over_tasks(_by_task(won), these)
    return figures | {"success_rate": rate, "interval": over_tasks, "interval_these_tasks": these}


def _cell(planned: Mapping[Episode, Record | None]) -> dict[str, Any]:
    records = {episode: record for episode, record in planned.items() if record}
    counted = {episode: record for episode, record in records.items() if counts(record)}
    return {
        **_success(counted),
        "errors": len(records) - len(counted),
        "policy_errors": sum(record["error_kind"] == "policy" for record in counted.values()),
        "missing": len(planned) - len(records),
        **_searches(list(counted.values())),
    }


def _searches(counted: Sequence[Record]) -> dict[str, float | None]:
    gates = [record["by_step"]["gate"] for record in counted if "gate" in record["by_step"]]
    right = [record["right_task"] for record in counted if "right_task" in record]
    return {
        "gate_rate": float(np.concatenate(gates).mean()) if gates else None,
        "right_task_rate": float(np.mean(right)) if right else None,
    }


def _effect(counted: dict[Episode, Record], method: str) -> dict[str, Any]:
    """Pools the other languages, and pairs each episode with its twins under `none`."""
    own = {each: record for each, record in counted.items() if each.method == method and each.language != ENGLISH}
    changes, gaps = {}, {}
    for episode, record in own.items():
        if plain := counted.get(episode._replace(method=NONE)):
            changes[episode] = record["success"] - plain["success"]
            if english := counted.get(episode._replace(method=NONE, language=ENGLISH)):
                gaps[episode] = english["success"] - plain["success"]
    figures: dict[str, Any] = dict.fromkeys(("gap", "gap_interval", "change", "change_interval", "won_back"))
    name, differences = ("gap", gaps) if method == NONE else ("change", changes)
    if differences:
        figures[name] = float(mean_over_tasks(differences))
        figures[f"{name}_interval"] = intervals.change_over_tasks(_by_task(differences))
    if method != NONE and gaps and (gap := mean_over_tasks(gaps)) > 0:
        # Both sides of the ratio come from the same episodes, or it would compare one set of tasks with another.
        figures["won_back"] = float(mean_over_tasks({episode: changes[episode] for episode in gaps}) / gap)
    return _success(own) | figures | _searches(list(own.values()))
