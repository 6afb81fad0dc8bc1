"""Computes the figures of robots' runs, as `summary.json` holds them."""

import collections
import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.evaluation.analysis import schema
from vlajax.evaluation.analysis.averages import effective_trials, mean_over_tasks, task_means
from vlajax.evaluation.analysis.comparisons import Measure, compare_controls, compare_languages, compare_methods
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.routes import Routes
from vlajax.evaluation.episodes import Episode, instruction_label
from vlajax.evaluation.records import EpisodeRecord, StepErrors, counts
from vlajax.interventions import hotspots
from vlajax.interventions.contrast import DRAWS_OWN_NOISE, TOO_FEW_INSTRUCTIONS, other_instructions
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import in_order
from vlajax.methods.base import NONE
from vlajax.retention.analyses import Progress, analyse
from vlajax.retention.options import Settings
from vlajax.stats import intervals
from vlajax.stats.paired import differences
from vlajax.suites.events import PHASES

VERSION = 1
_ONLY_ACTIONS = (
    "The policy gave only actions, so r and the shift of the hidden state are not measured, and the action error is "
    "that of the executed actions, in their own units."
)
_NOT_FINITE = "The contrast is left out, since another task's instruction gave actions that are NaN or infinite."


class SuiteReport(NamedTuple):
    """What each bundled section of a robot's report is given: one suite's episodes and figures, and all figures."""

    results: SuiteResults
    summary: schema.Summary
    all_suites: schema.Summary


def summarise(suites: Sequence[SuiteResults], progress: Progress | None = None) -> schema.Summary:
    """Returns the success of each suite, language and method, the paired tests, the hotspots and the routes."""
    cells = [cell for results in suites for cell in _cells(results)]
    runs = [run for results in suites for run in results.runs]
    summary: schema.Summary = {
        "version": VERSION,
        "complete": not any(cell["errors"] or cell["missing"] for cell in cells),
        "cells": cells,
        "other_languages": [row for results in suites for row in _other_languages(results)],
        "comparisons": [],
        "between_methods": [],
        "controls": [],
        "precision": [],
        "hotspots": [row for results in suites if (row := _hotspots(results))],
        "routes": [],
        "retention": [],
        "prompt_tokens": [row for results in suites for row in _prompt_tokens(results)],
        "runs": [{"settings": run.settings, "about": run.about, "environments": run.environments} for run in runs],
    }
    for results in suites:
        _add_routes_and_tests(summary, results, progress)
    return summary


def _add_routes_and_tests(summary: schema.Summary, results: SuiteResults, progress: Progress | None) -> None:
    routes, analysed = Routes(results), []
    try:
        analysed = list(analyse(routes.groups(), Settings(), progress))
    except VlajaxError as error:
        routes.notes.append(f"Retention is not measured: {error}")
    retention = {group["keys"]["method"]: analysis for analysis, group in analysed}
    similarity, distance = routes.against_english()
    measure = functools.partial(Measure, results.suite, sources=results.sources())
    nearness = measure("route_similarity", similarity), measure("path_distance", distance)
    success = measure("success", _successes(results.counted()))
    summary["comparisons"] += compare_languages(results, success, nearness, retention)
    summary["between_methods"] += compare_methods(success, results.methods)
    summary["controls"] += compare_controls(success, results.methods)
    summary["precision"] += success.forecasts()
    summary["routes"] += routes.summary(similarity, distance)
    summary["retention"] += [group for _, group in analysed]


def _successes(counted: Mapping[Episode, EpisodeRecord]) -> dict[Episode, int]:
    return {episode: 1 if record["success"] else 0 for episode, record in counted.items()}


def _success(counted: Mapping[Episode, EpisodeRecord]) -> schema.Success:
    won, rate, over_tasks, these_tasks = _successes(counted), None, None, None
    if won:
        rate = float(mean_over_tasks(won))
        these_tasks = intervals.wilson(rate, effective_trials(won))
        over_tasks = intervals.rate_over_tasks(task_means(won), these_tasks)
    return {
        "episodes": len(won),
        "reused": sum(bool(record.get("reused_from")) for record in counted.values()),
        "successes": sum(won.values()),
        "tasks": len({episode.task for episode in won}),
        "success_rate": rate,
        "interval": over_tasks,
        "interval_these_tasks": these_tasks,
    }


def _bank_use(counted: Mapping[Episode, EpisodeRecord]) -> schema.BankUse:
    gates = [record["by_step"]["gate"] for record in counted.values() if "gate" in record["by_step"]]
    right = [record["right_task"] for record in counted.values() if "right_task" in record]
    return {
        "gate_rate": float(np.concatenate(gates).mean()) if gates else None,
        "right_task_rate": float(np.mean(right)) if right else None,
    }


def _harm(counted: Mapping[Episode, EpisodeRecord]) -> schema.Harm:
    """One record of a release that stored neither field makes its count unknown, since the rest would be too low."""
    others = [record.get("other_tasks") for record in counted.values()]
    understood = [record["understood"] for record in counted.values() if "understood" in record]
    can_tell = understood and all("told" in record for record in counted.values())
    return {
        "wrong_tasks": sum(map(bool, others)) if others and None not in others else None,
        "not_understood": understood.count(False) if can_tell else None,
    }


def _cells(results: SuiteResults) -> Iterator[schema.Cell]:
    groups: dict[tuple[str, str], dict[Episode, EpisodeRecord | None]] = collections.defaultdict(dict)
    for episode, record in results.records.items():
        groups[episode.language, episode.method][episode] = record
    for language in results.languages:
        for method in results.methods:
            if planned := groups[language, method]:
                counted = {episode: record for episode, record in planned.items() if record and counts(record)}
                missing = sum(record is None for record in planned.values())
                yield {
                    "suite": results.suite,
                    "language": language,
                    "method": method,
                    **_success(counted),
                    "errors": len(planned) - missing - len(counted),
                    "policy_errors": sum(record["error_kind"] == "policy" for record in counted.values()),
                    "missing": missing,
                    **_bank_use(counted),
                    **_harm(counted),
                }


def _other_languages(results: SuiteResults) -> Iterator[schema.OtherLanguages]:
    """Pools the languages other than English under each method, and pairs each episode with its twin under `none`."""
    counted = results.in_languages()
    won, foreign = _successes(counted), [episode for episode in counted if episode.language != ENGLISH]
    baseline = [episode for episode in foreign if episode.method == NONE]
    from_english = differences(won, baseline, lambda episode: episode._replace(language=ENGLISH))
    for method in results.methods:
        records = {episode: counted[episode] for episode in foreign if episode.method == method}
        changes = differences(won, records, lambda episode: episode._replace(method=NONE))
        twins = ((episode, episode._replace(method=NONE)) for episode in changes)
        gaps = {episode: -from_english[twin] for episode, twin in twins if twin in from_english}
        won_back = None
        if method != NONE and gaps and (gap := mean_over_tasks(gaps)) > 0:
            # Both sides of the ratio come from the same episodes, or it would compare one set of tasks with another.
            won_back = float(mean_over_tasks({episode: changes[episode] for episode in gaps}) / gap)
        gaps, changes = (gaps, {}) if method == NONE else ({}, changes)
        yield {
            "suite": results.suite,
            "method": method,
            **_success(records),
            "gap": float(mean_over_tasks(gaps)) if gaps else None,
            "gap_interval": intervals.change_over_tasks(task_means(gaps)),
            "change": float(mean_over_tasks(changes)) if changes else None,
            "change_interval": intervals.change_over_tasks(task_means(changes)),
            "won_back": won_back,
            **_bank_use(records),
            **_harm(records),
        }


def _hotspots(results: SuiteResults) -> schema.SuiteHotspots | None:
    """Returns None if no episode was measured. Joined runs are analysed in the languages that all of them measured.

    Action errors are in other units without the hidden states, so those episodes count only if there are no others.
    """
    records = {(e.task, e.init_state): r for e, r in results.counted().items() if "shifts" in r or "action_errors" in r}
    measured: list[tuple[EpisodeRecord, StepErrors]] = [
        (record, record["shifts"])
        for record in records.values()
        if "shifts" in record and np.isfinite(record["shifts"]["shift"]).all()
    ]
    measured = measured or [
        (record, record["action_errors"])
        for record in records.values()
        if "action_errors" in record and np.isfinite(record["action_errors"]["action_error"]).all()
    ]
    language_sets = [set(errors["languages"]) for _, errors in measured]
    if not measured or not (languages := in_order(set.intersection(*language_sets))):
        return None
    episodes, no_contrast = [], _why_no_contrast(results, [record for record, _ in measured])
    for record, errors in measured:
        columns, by_step = [errors["languages"].index(language) for language in languages], record["by_step"]
        shift = record["shifts"]["shift"][:, columns] if "shifts" in record else None
        arrays = shift, errors["action_error"][:, columns], by_step.get("ratio")
        contrast = None if no_contrast else by_step["contrast"]
        episodes.append(hotspots.Shifts(record["task"], *arrays, errors["phase"], contrast))
    not_measured = {"contrast": no_contrast} if no_contrast else {}
    if episodes[0].shift is None:
        not_measured |= dict.fromkeys(("ratio", "shift"), _ONLY_ACTIONS)
    return {"suite": results.suite, **hotspots.analyse(episodes, languages, PHASES), "not_measured": not_measured}


def _why_no_contrast(results: SuiteResults, records: Sequence[EpisodeRecord]) -> str | None:
    """Every episode must have it, or its correlation would be over other episodes than that of r beside it."""
    contrasts = [record["by_step"]["contrast"] for record in records if "contrast" in record["by_step"]]
    if len(contrasts) == len(records):
        finite = np.isfinite(np.concatenate(contrasts)).all()
        return None if finite else _NOT_FINITE
    if results.about.get("draws_own_noise"):
        return DRAWS_OWN_NOISE
    known = list(results.about.get("task_names", {}).values())
    if known and not other_instructions(known[0], known):
        return f"{TOO_FEW_INSTRUCTIONS} This suite has one."
    return (
        f"The contrast is left out, since {len(records) - len(contrasts):,} of the {len(records):,} episodes lack it, "
        "as those of an earlier release do. To get it, run eval --hotspots into a new folder."
    )


def _prompt_tokens(results: SuiteResults) -> Iterator[schema.PromptTokens]:
    """Yields each language's prompt lengths over its tasks. A policy that cannot count its tokens has none."""
    counted = {label: n for run in results.runs for label, n in run.about.get("prompt_tokens", {}).items()}
    tasks = results.tasks()
    for language in results.languages:
        if lengths := [counted[label] for task in tasks if (label := instruction_label(task, language)) in counted]:
            yield {
                "suite": results.suite,
                "language": language,
                "tasks": len(lengths),
                "shortest": min(lengths),
                "mean": float(np.mean(lengths)),
                "longest": max(lengths),
            }
