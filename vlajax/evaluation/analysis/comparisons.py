"""Every comparison of a run: paired by episode, averaged in each task, and tested over tasks."""

import collections
import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from vlajax.evaluation.analysis.averages import state_weights
from vlajax.evaluation.analysis.routes import ByEpisode, means_by
from vlajax.evaluation.episodes import Episode
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE
from vlajax.methods.labels import ALL_STEPS, RANDOM_STEPS, STEPWISE, Label
from vlajax.retention.estimates import Analysis, retention_changes
from vlajax.stats import inference, intervals

OTHERS = "others"
_RESAMPLES = 9999
_SHARES = ("success", "route_similarity")


class _Comparison(NamedTuple):
    measure: str
    language: str
    method: str
    against: str
    by_task: Sequence[float]
    by_initial_state: Sequence[float] = ()
    episodes: int | None = None

    @property
    def family(self) -> str:
        """Comparisons that ask the same question, so that a reader would pick the most striking."""
        who = "all other languages" if self.language == OTHERS else "each language"
        who = "each control" if self.language in CONTROLS else who
        if self.against != ENGLISH:
            return f"{self.measure} of {who}, each method against {self.against}"
        return f"{self.measure} of {who} against English, under {self.method}"


def _paired(measure: str, values: ByEpisode, language_order: Sequence[str]) -> Iterator[_Comparison]:
    changes = collections.defaultdict(list)
    for episode, value in values.items():
        twins = {NONE: episode._replace(method=NONE)}
        names = [OTHERS] * (episode.language != ENGLISH)
        if measure == "success":
            twins[ENGLISH] = episode._replace(language=ENGLISH)
            names.append(episode.language)
        for against, twin in twins.items():
            if twin != episode and twin in values:
                for name in names:
                    changes[against, episode.method, name].append((episode, value - values[twin]))
    methods, languages = list(dict.fromkeys(each.method for each in values)), [OTHERS, *language_order]
    for key in sorted(changes, key=lambda key: (key[0] == NONE, methods.index(key[1]), languages.index(key[2]))):
        yield _averaged(measure, key[2], key[1], key[0], changes[key])


def _averaged(
    measure: str, language: str, method: str, against: str, changes: Sequence[tuple[Episode, float]]
) -> _Comparison:
    by_task = means_by((episode.task, change) for episode, change in changes)
    by_state = means_by(((episode.task, episode.init_state), change) for episode, change in changes)
    # With these weights, the test that flips initial states has the mean over tasks as its statistic too.
    weights = state_weights([episode for episode, _ in changes]).values()
    weighted = [mean * float(weight * len(weights)) for mean, weight in zip(by_state, weights, strict=True)]
    return _Comparison(measure, language, method, against, by_task, weighted, len(changes))


def _against_twins(success: ByEpisode, episodes: Sequence[Episode], **twin: Any) -> list[tuple[Episode, float]]:
    pairs = ((each, each._replace(**twin)) for each in episodes)
    return [(each, success[each] - success[other]) for each, other in pairs if other in success]


def compare_methods(success: ByEpisode, methods: Sequence[str]) -> list[dict[str, Any]]:
    """Compares the other methods with step-wise alignment. Its own two controls meet only the one with their bank."""
    labels, found = {text: label for text in methods if not (label := Label.parse(text)).leave_out}, []
    for method in (text for text, label in labels.items() if label.name not in (NONE, STEPWISE)):
        own = [each for each in success if each.method == method and is_foreign(each.language)]
        for gated in (text for text, label in labels.items() if label.name == STEPWISE):
            fair = labels[method].name not in (ALL_STEPS, RANDOM_STEPS) or labels[method].tuned == labels[gated].tuned
            if fair and (changes := _against_twins(success, own, method=gated)):
                found.append(_averaged("success", OTHERS, method, gated, changes))
    return _tested(found)


def compare_controls(success: ByEpisode, methods: Sequence[str]) -> list[dict[str, Any]]:
    """Compares each control with English, under each method."""
    found, controls = [], [each for each in success if each.language in CONTROLS]
    for method, control in itertools.product(methods, CONTROLS):
        own = [each for each in controls if (each.method, each.language) == (method, control)]
        if changes := _against_twins(success, own, language=ENGLISH):
            found.append(_averaged("success", control, method, ENGLISH, changes))
    return _tested(found)


def _retention(analyses: Mapping[str, Analysis]) -> Iterator[_Comparison]:
    for method, analysis in analyses.items():
        if method != NONE and NONE in analyses and len(changes := retention_changes(analysis, analyses[NONE])):
            yield _Comparison("retention", OTHERS, method, NONE, changes.tolist())


def compare(
    measures: Mapping[str, ByEpisode], analyses: Mapping[str, Analysis], languages: Sequence[str]
) -> list[dict[str, Any]]:
    """Compares each language with English, and each method with `none`.

    Args:
        measures: Each episode's value, by the measure's name. All but `success` are compared only between methods.
        analyses: Each method's retention.
        languages: The languages, in order.
    """
    found = [each for measure, values in measures.items() for each in _paired(measure, values, languages)]
    return _tested([*found, *_retention(analyses)])


def _tested(found: Sequence[_Comparison]) -> list[dict[str, Any]]:
    p_values = inference.flip_tasks([np.array(each.by_task) for each in found], _RESAMPLES, seed=0)
    these_tasks = inference.flip_tasks([np.array(each.by_initial_state) for each in found], _RESAMPLES, seed=0)
    families = collections.defaultdict(list)
    for each, p in zip(found, p_values, strict=True):
        families[each.family].append(p)
    adjusted = {family: iter(inference.holm(own)) for family, own in families.items()}
    return [
        {
            "measure": each.measure,
            "language": each.language,
            "method": each.method,
            "against": each.against,
            "difference": float(np.mean(each.by_task)),
            "interval": intervals.change_over_tasks(each.by_task, most=1.0 if each.measure in _SHARES else np.inf),
            "p_value": p,
            "p_holm": next(adjusted[each.family]),
            "family": each.family,
            "p_value_these_tasks": these,
            "tasks": len(each.by_task),
            "episodes": each.episodes,
        }
        for each, p, these in zip(found, p_values, these_tasks, strict=True)
    ]
