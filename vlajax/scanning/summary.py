"""A scan's figures. Each is a mean over tasks, and its interval and its test use the same tasks' means."""

import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

import numpy as np
from jaxtyping import Float

from vlajax.interventions.hotspots import PROGRESS_BINS
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE
from vlajax.scanning import sensitivity
from vlajax.scanning.gaps import COUNTS, ScanResults, by_task, mean_of_known
from vlajax.scanning.problems import Survey
from vlajax.scanning.records import KIND, VERSION, StoredScan
from vlajax.scanning.schema import NOISE, OTHERS, Cell, Comparison, Counts, Gap, Summary, TaskGap
from vlajax.stats.inference import ratio_intervals
from vlajax.stats.intervals import Interval, change_over_tasks
from vlajax.stats.paired import correct, paired

_RESAMPLES = 1999
_DETERMINISTIC = "The policy is deterministic, so there is no other noise to try. Positions start from a gap of 0."
_ONE_TASK = (
    "The data set has one instruction, so there is no other task's to try. For a yardstick, add the control empty to "
    "--languages, or scan a data set of several tasks."
)
_NO_ROOM = (
    "Another task's instruction moves the actions no further than other noise does, so no gap can be placed between "
    "the two. The policy may read little of its prompt on these frames."
)
Figures = Mapping[str, np.ndarray]
"""Each figure of `EpisodeGaps`, with the tasks along its first axis."""


class ScanReport(NamedTuple):
    """What each section of a scan's report is given: the figures, and what the summary does not keep."""

    summary: Summary
    survey: Survey


def summarise(results: ScanResults) -> ScanReport:
    """Goes through the journal, and keeps only each task's means and the sensitivity episodes."""
    run, survey = results.run, Survey(results)
    tasks = by_task(survey.watch())
    figures = _stacked(run, tasks)
    rows = list(_task_rows(run, figures))
    cells = list(_cells(run, figures))
    yardsticks = {name: _gap(figures[name], figures[f"{name}_by_step"]) for name in (NOISE, "other_task")}
    reasons = sensitivity.why_not(run, survey.sampled)
    hotspots = sensitivity.find_hotspots(run, survey.sampled, reasons)
    lacking = survey.shortfall()
    summary: Summary = {
        "version": VERSION,
        "kind": KIND,
        "complete": not lacking,
        "episodes": survey.episodes,
        "lost": lacking.lost,
        "missing": lacking.missing,
        "steps": survey.steps,
        "tasks_left_out": run.about["data_tasks"] - len(run.settings["tasks"]),
        "units": results.units.kind,
        "dimensions": survey.dimensions(),
        "yardsticks": yardsticks,
        "tasks": [row for row in rows if row["method"] == NONE],
        "tasks_under_methods": [row for row in rows if row["method"] != NONE],
        "cells": cells,
        "comparisons": _comparisons(run, figures),
        "sensitivity": sensitivity.means(run, survey.sampled, reasons),
        "hotspots": None if isinstance(hotspots, str) else hotspots,
        "not_measured": _why_no_yardstick(run, yardsticks, cells) | reasons,
        "warnings": list(survey.warnings(cells)),
        "runs": [{"settings": run.settings, "about": run.about, "environments": run.environments}],
    }
    if isinstance(hotspots, str):
        summary["not_measured"]["hotspots"] = hotspots
    return ScanReport(summary, survey)


def _stacked(run: StoredScan, tasks: Mapping[int, Figures]) -> Figures:
    """A task that has not been measured yet has NaN for its figures. A last column pools the languages but English."""
    cells = len(run.settings["methods"]), len(run.settings["languages"])
    shapes: dict[str, tuple[int, ...]] = dict.fromkeys(
        (*COUNTS, "gap", "unscaled", "change", "above_noise", "gate_rate"), cells
    )
    shapes |= {NOISE: (), "other_task": ()}
    shapes |= {f"{name}_by_step": (PROGRESS_BINS, *shapes[name]) for name in ("gap", NOISE, "other_task")}
    foreign, figures = [is_foreign(code) for code in run.settings["languages"]], {}
    for name, shape in shapes.items():
        absent = np.full(shape, 0.0 if name in COUNTS else np.nan)
        values = np.stack([tasks[task][name] if task in tasks else absent for task in map(int, run.settings["tasks"])])
        if len(shape) > 1:
            pooled = values[..., foreign].sum(axis=-1) if name in COUNTS else mean_of_known(values[..., foreign], -1)
            values = np.concatenate([values, pooled[..., None]], axis=-1)
        figures[name] = values
    return figures


def _places(run: StoredScan) -> Iterator[tuple[tuple[int, int], str, str]]:
    """Each method and language, with its indices. The pool is there even if it holds only one language."""
    languages = run.settings["languages"]
    for row, method in enumerate(run.settings["methods"]):
        for column, language in enumerate([*languages, OTHERS] if any(map(is_foreign, languages)) else languages):
            yield (row, column), method, language


def _number(value: Any) -> float | None:
    return None if np.isnan(value) else float(value)


def _known(values: Float[np.ndarray, " task"]) -> list[float]:
    return values[~np.isnan(values)].tolist()


def _counts(figures: Figures, index: tuple[Any, ...]) -> Counts:
    return cast(Counts, {name: int(figures[name][index].sum()) for name in COUNTS})


def _task_rows(run: StoredScan, figures: Figures) -> Iterator[TaskGap]:
    places = [place for place in _places(run) if place[2] != OTHERS]
    for row, (task, english) in enumerate(run.settings["tasks"].items()):
        for place, method, language in places:
            yield {
                "task": english,
                "task_index": int(task),
                "language": language,
                "method": method,
                "action_gap": _number(figures["gap"][row, *place]),
                "unscaled_gap": _number(figures["unscaled"][row, *place]),
                "noise_gap": _number(figures[NOISE][row]),
                "other_task_gap": _number(figures["other_task"][row]),
                **_counts(figures, (row, *place)),
            }


def _interval(by_task: Float[np.ndarray, " task"]) -> Interval | None:
    interval = change_over_tasks(_known(by_task), math.inf)
    return interval and (max(interval[0], 0.0), interval[1])


def _gap(by_task: Float[np.ndarray, " task"], by_step: Float[np.ndarray, "task tenth"]) -> Gap:
    return {
        "action_gap": _number(mean_of_known(by_task)),
        "interval": _interval(by_task),
        "tasks": len(_known(by_task)),
        "by_step": list(map(_number, mean_of_known(by_step))),
        "by_step_intervals": list(map(_interval, by_step.T)),
    }


def _cells(run: StoredScan, figures: Figures) -> Iterator[Cell]:
    places, every = list(_places(run)), slice(None)
    noise = np.zeros_like(figures[NOISE]) if np.isnan(figures[NOISE]).all() else figures[NOISE]
    top = np.stack([figures["gap"][every, *place] - noise for place, *_ in places], axis=1)
    bottom = np.where(np.isnan(top), np.nan, (figures["other_task"] - noise)[:, None])
    top = np.where(np.isnan(bottom), np.nan, top)
    intervals = ratio_intervals(top, bottom, _RESAMPLES, seed=0, least=-math.inf)
    for column, (place, method, language) in enumerate(places):
        room, room_interval = mean_of_known(bottom[:, column]), change_over_tasks(_known(bottom[:, column]), math.inf)
        placed = room > 0 and (method, language) != (NONE, ENGLISH)
        # A ratio has no bounded interval unless its denominator is clearly above zero.
        interval = intervals[column] if placed and room_interval and room_interval[0] > 0 else None
        yield {
            "language": language,
            "method": method,
            **_gap(figures["gap"][every, *place], figures["gap_by_step"][every, every, *place]),
            "position": float(mean_of_known(top[:, column]) / room) if placed else None,
            "position_interval": None if interval is None else (interval[0], interval[1]),
            "gate_rate": _number(mean_of_known(figures["gate_rate"][every, *place])),
            **_counts(figures, (every, *place)),
        }


def _comparisons(run: StoredScan, figures: Figures) -> list[Comparison]:
    """Each language under no method is set against other noise, and each method against no method."""
    families: list[tuple[Any, Comparison]] = []
    for place, method, language in _places(run):
        against, figure = (NOISE, "above_noise") if method == NONE else (NONE, "change")
        # Gaps are measured from English. Under a method, its gap is the harm, which needs no test.
        if language != ENGLISH and (effect := paired(_known(figures[figure][:, *place]), math.inf)):
            family = against, language == OTHERS, language in CONTROLS
            families.append((family, {"language": language, "method": method, "against": against, **effect}))
    correct(families)
    return [comparison for _, comparison in families]


def _why_no_yardstick(run: StoredScan, yardsticks: Mapping[str, Gap], cells: list[Cell]) -> dict[str, str]:
    reasons, measured = {}, any(cell["tasks"] for cell in cells)
    unknown = (
        "Those prompts were refused, or gave actions that are not finite." if measured else "No episode has a gap."
    )
    if yardsticks[NOISE]["action_gap"] is None:
        reasons[NOISE] = _DETERMINISTIC if run.about["deterministic"] else f"Other noise has no gap. {unknown}"
    if yardsticks["other_task"]["action_gap"] is None:
        alone = len(run.settings["other_instructions"]) < 2
        reasons["other_task"] = reasons["position"] = _ONE_TASK if alone else f"Other tasks have no gap. {unknown}"
    elif (yardsticks["other_task"]["action_gap"] or 0) <= (yardsticks[NOISE]["action_gap"] or 0):
        reasons["position"] = _NO_ROOM
    return reasons
