"""What each condition changes: paired by rollout with the baseline, averaged in each task, and tested over tasks."""

import collections
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from jaxtyping import Float

from vlajax.agents.analysis.groups import OTHERS, Cube, Group, by_task, mean, numbers
from vlajax.agents.conditions import BASELINE, Arm
from vlajax.retention.estimates import Analysis, retention_changes
from vlajax.stats import inference, intervals

Figures = dict[str, Any]
_RESAMPLES = 9999


def change(differences: Float[np.ndarray, " task"], most: float = 1.0) -> Figures | None:
    """The mean of the tasks' differences, or None where no task has a pair."""
    if not len(differences):
        return None
    return {
        "difference": float(differences.mean()),
        "interval": intervals.change_over_tasks(differences.tolist(), most),
        "p_value": inference.flip_tasks([differences], _RESAMPLES, seed=0)[0],
        "tasks": len(differences),
    }


def correct(family: Iterable[Figures | None]) -> None:
    """Adds Holm's p to changes that ask the same question."""
    changes = [each for each in family if each]
    for each, p in zip(changes, inference.holm([each["p_value"] for each in changes]), strict=True):
        each["p_holm"] = p


def score_against_reference(group: Group, language: str) -> Figures | None:
    """A language's score less the reference's, on the same tasks and seeds."""
    scores, axes = group.cube(numbers(group.rows["score"])), group.axes
    if language == axes.reference:
        return None
    return change(by_task(scores[:, axes.places(language)] - scores[:, axes.places(axes.reference)]))


def _relied(translated: Cube) -> Cube:
    """How often the task's other replicates call Translate.

    A rollout's own call would select on its luck: one that skipped the tool and failed would then seem to gain from
    any change at all.
    """
    known = np.isfinite(translated)
    others = known.sum(axis=2, keepdims=True) - known
    return (np.nansum(translated, axis=2, keepdims=True) - np.nan_to_num(translated)) / np.where(others, others, np.nan)


def _effect(group: Group, baseline: Group, language: str, analyses: Mapping[Arm, Analysis]) -> Figures:
    places = group.axes.places(language)
    own, plain = (each.cube(numbers(each.rows["score"]))[:, places] for each in (group, baseline))
    translated, reliance = (each.cube(each.translated)[:, places] for each in (group, baseline))
    retention = np.zeros(0)
    if group.arm in analyses and baseline.arm in analyses:
        retention = retention_changes(
            analyses[group.arm], analyses[baseline.arm], None if language == OTHERS else language
        )
    changes = {
        "score": change(by_task(own - plain)),
        "retention": change(retention, most=np.inf),
        "translate_rate": change(by_task(translated - reliance)),
    }
    if language == OTHERS:
        relied = _relied(reliance)
        changes["score_where_it_translated"] = change(by_task(np.where(relied >= 0.5, own - plain, np.nan)))
        changes["score_elsewhere"] = change(by_task(np.where(relied < 0.5, own - plain, np.nan)))
    return {
        **group.keys,
        "language": language,
        "against": baseline.arm._asdict(),
        "reliance": mean(reliance),
        "changes": changes,
        "parse_failure_rate": group.parse_failure_rate(language),
        "baseline_parse_failure_rate": baseline.parse_failure_rate(language),
    }


def effects(groups: Sequence[Group], analyses: Mapping[Arm, Analysis]) -> list[Figures]:
    """Each condition against the baseline at its temperature, and each warmer baseline against the coldest."""
    baselines = {group.arm.temperature: group for group in groups if group.arm.condition == BASELINE}
    found = []
    for group in groups:
        baseline = baselines[min(baselines) if group.arm.condition == BASELINE else group.arm.temperature]
        if baseline is not group:
            pooled = [OTHERS] * bool(group.axes.places(OTHERS))
            found += [_effect(group, baseline, language, analyses) for language in (*pooled, *group.languages)]
    families = collections.defaultdict(list)
    for effect in found:
        for measure, each in effect["changes"].items():
            families[measure, effect["language"] == OTHERS].append(each)
    for family in families.values():
        correct(family)
    return found
