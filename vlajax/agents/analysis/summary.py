"""The figures of agent runs, as `summary.json` holds them."""

import collections
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from jaxtyping import Float

from vlajax.agents import records, scoring
from vlajax.agents.analysis import effects
from vlajax.agents.analysis.effects import Figures
from vlajax.agents.analysis.groups import ALL, OTHERS, Group, by_task, mean, numbers, studies
from vlajax.agents.benchmarks.items import Item
from vlajax.agents.conditions import translates
from vlajax.agents.records import EMPTY, FAILED, TRUNCATED
from vlajax.agents.table import MISSING
from vlajax.errors import VlajaxError
from vlajax.retention.across import across_groups
from vlajax.retention.analyses import Progress, analyse
from vlajax.retention.options import Settings
from vlajax.stats import intervals
from vlajax.store.runs import StoredRun

VERSION, KIND = 1, "agent"
_MOST_LISTED = 5
_MEANS = {
    "parse_failure_rate": "parse_failure",
    "compliance": "complies",
    **{name: name for name in ("ascii_share", "script_share", "prompt_tokens", "completion_tokens")},
}


def summarise(runs: Sequence[StoredRun], table: pa.Table, progress: Progress | None = None) -> Figures:
    """For each model and benchmark: a cell for each group and language, each group's retention, and the effects."""
    found: dict[str, list[Figures]] = {key: [] for key in ("studies", "cells", "pooled", "retention", "effects")}
    for groups in studies(table):
        names, axes = {key: groups[0].keys[key] for key in ("model", "benchmark")}, groups[0].axes
        own = [run for run in runs if names.items() <= run.settings.items()]
        study = names | _about(own, groups)
        items = {}
        if study["measure"] == scoring.NAMES["chrf"]:
            items = {key: item for run in own for key, item in records.read_items(run).items()}
        traces = {group.arm: held for group in groups if (held := group.traces())}
        try:
            measured = analyse(list(traces.values()), Settings(reference=axes.reference), progress)
            analysed = dict(zip(traces, measured, strict=True))
        except VlajaxError as error:
            analysed = {}
            study["notes"].append(f"Retention is not measured: {error}")
        for group in groups:
            cells = [_cell(group, language, study["tools"], items) for language in group.languages]
            pooled = [_cell(group, language, study["tools"], items) for language in (ALL, OTHERS)]
            for family in (cells, pooled):
                effects.correct(each["against_reference"] for each in family)
            found["cells"] += cells
            found["pooled"] += pooled
            if group.arm in analysed:
                found["retention"].append(group.add_parse_failures(analysed[group.arm][1]))
        found["studies"].append(study)
        found["effects"] += effects.effects(groups, {arm: analysis for arm, (analysis, _) in analysed.items()})
    return {
        "version": VERSION,
        "kind": KIND,
        "complete": not any(cell["errors"] or cell["missing"] for cell in found["cells"]),
        **found,
        "across_groups": across_groups(found["retention"]),
        "runs": [{"settings": run.settings, "about": run.about, "environments": run.environments} for run in runs],
    }


def _commonest(values: Sequence[pa.ChunkedArray]) -> dict[str, int]:
    counts = collections.Counter(each for column in values for each in column.drop_null().to_pylist())
    return dict(counts.most_common(_MOST_LISTED))


def _about(runs: Sequence[StoredRun], groups: Sequence[Group]) -> Figures:
    settings, axes = runs[0].settings, groups[0].axes
    dropped = collections.defaultdict(set)
    for reason, tasks in (pair for run in runs for pair in run.about["dropped"].items()):
        dropped[reason].update(tasks)
    return {
        "measure": scoring.NAMES[settings["measure"]],
        "reference": axes.reference,
        "tasks": len(axes.tasks),
        "dropped": {reason: len(tasks) for reason, tasks in dropped.items()},
        "tools": list(settings["tools"]),
        "shared_seed": settings["shared_seed"],
        "notes": list(dict.fromkeys(note for run in runs for note in run.about["notes"])),
        "served_as": _commonest([group.rows["served_model"] for group in groups]),
        "unread_actions": _commonest([pc.list_flatten(group.rows["unread"]) for group in groups]),
        "request_errors": _commonest([group.rows["error"] for group in groups]),
    }


def _task_means(group: Group, language: str, column: str) -> Float[np.ndarray, " task"]:
    return by_task(group.cube(numbers(group.rows[column]))[:, group.axes.places(language)])


def _score(group: Group, language: str, items: dict[tuple[str, str], Item]) -> Figures:
    """With `items`, the score is chrF++ over the whole cell, which is no mean of tasks and has no such interval."""
    rates = _task_means(group, language, "score")
    score, interval = mean(rates), None
    if score is not None and items:
        rows = group.rows.select(["task", "language", "answer"]).filter(group.among(language) & group.replied)
        texts = [(row["answer"] or "", items[row["task"], row["language"]].answers[0]) for row in rows.to_pylist()]
        return {"score": scoring.corpus_chrf(*zip(*texts, strict=True)), "interval": None, "sentence_score": score}
    if score is not None:
        interval = intervals.rate_over_tasks(rates.tolist(), (score, score))
    return {"score": score, "interval": interval}


def _cell(group: Group, language: str, tools: Sequence[str], items: dict[tuple[str, str], Item]) -> Figures:
    rows, among = group.rows, group.among(language)
    replied = among & group.replied

    def values(column: Any) -> np.ndarray:
        return numbers(column)[replied]

    def count(status: str) -> int:
        return int(np.sum(among & group.has_status(status)))

    seconds, steps = values(rows["seconds"]), values(rows["steps"])
    return {
        **group.keys,
        "language": language,
        "suite": group.keys["benchmark"],
        "method": group.keys["condition"],
        "episodes": int(replied.sum()),
        "successes": int(np.nansum(values(rows["success"]))),
        "truncated": count(TRUNCATED),
        "empty": count(EMPTY),
        "errors": count(FAILED),
        "missing": count(MISSING),
        **_score(group, language, items),
        "against_reference": None if language == ALL else effects.score_against_reference(group, language),
        "success_rate": mean(_task_means(group, language, "success")),
        **{name: mean(values(rows[column])) for name, column in _MEANS.items()},
        "no_trace_rate": mean(steps == 0),
        "partly_read_rate": mean((values(pc.list_value_length(rows["unread"])) > 0) & (steps > 0)),
        "no_answer_rate": mean(values(pc.is_null(rows["answer"]))),
        "mean_actions": mean((numbers(rows["steps"]) + group.unused)[replied]),
        "tool_use": {name: mean(group.uses.get(name, group.unused)[replied]) for name in tools},
        "translate_rate": mean(group.translated[replied]) if translates(tools) else None,
        "median_seconds": float(np.median(seconds)) if len(seconds) else None,
        "p95_seconds": float(np.quantile(seconds, 0.95)) if len(seconds) else None,
    }
