"""Chooses which episodes of a suite are compared with which. `stats.paired` makes each comparison."""

import collections
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from vlajax.evaluation.analysis.averages import identical_pairs, state_means, task_means
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Forecast
from vlajax.evaluation.episodes import Episode
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE, PaperRole
from vlajax.methods.labels import Label
from vlajax.retention.comparisons import retention_changes
from vlajax.retention.estimates import Analysis
from vlajax.stats import precision
from vlajax.stats.paired import Means, correct, differences, paired, sign_flip_p
from vlajax.stats.these_tasks import paired_interval

_SHARES = ("success", "route_similarity")


class Measure:
    """A value for each episode of a suite, such as its success, which can be compared between paired episodes.

    Attributes:
        methods: Those that have a value outside the controls, in the order of their first such episode.
    """

    def __init__(
        self, suite: str, name: str, values: Mapping[Episode, float], sources: Mapping[Episode, Episode] | None = None
    ) -> None:
        self._suite, self._name, self._values, self._sources = suite, name, values, sources or {}
        self.methods = list(dict.fromkeys(episode.method for episode in values if episode.language not in CONTROLS))
        self._episodes = collections.defaultdict(list)
        for episode in values:
            self._episodes[episode.language, episode.method].append(episode)
            if is_foreign(episode.language):
                self._episodes[OTHERS, episode.method].append(episode)

    def _pairs(self, language: str, method: str, against: str) -> dict[Episode, Episode]:
        """Pairs a language's episodes under a method with those in English, or with those under another method."""
        if against in (language, method):
            return {}
        twins = {
            episode: episode._replace(language=ENGLISH) if against == ENGLISH else episode._replace(method=against)
            for episode in self._episodes[language, method]
        }
        return {episode: twin for episode, twin in twins.items() if twin in self._values}

    def compare(self, language: str, method: str, against: str) -> Comparison | None:
        """Compares a language under a method with English or with another method. Returns None if nothing pairs."""
        pairs = self._pairs(language, method, against)
        changes = differences(self._values, pairs, pairs.__getitem__)
        if comparison := _comparison(self._suite, self._name, language, method, against, task_means(changes)):
            states = state_means(changes)
            # With these weights, the test that flips initial states has the mean over tasks as its statistic too.
            comparison["p_value_these_tasks"] = sign_flip_p(states.means * states.weights * len(states.weights))
            comparison["interval_these_tasks"] = paired_interval(states) if self._name in _SHARES else None
            comparison["episodes"] = len(changes)
            comparison["identical_pairs"] = identical_pairs(pairs.items(), self._sources)
        return comparison

    def forecasts(self) -> Iterator[Forecast]:
        """Yields what would narrow the intervals of the run's main success rate, and then those of its main change.

        The rate is that of the other languages, or else of English. The change is their difference from English, or
        else the first method's change in them, or else in English.
        """
        methods, languages = sorted(self.methods, key=lambda method: method != NONE), (OTHERS, ENGLISH)
        for language, method in itertools.product(languages, methods):
            if rated := {episode: self._values[episode] for episode in self._episodes[language, method]}:
                found = precision.of_rate(state_means(rated))
                yield {"suite": self._suite, "language": language, "method": method, "against": None, **found}
                break
        for language, method, against in itertools.product(languages, methods, (NONE, ENGLISH)):
            if pairs := self._pairs(language, method, against):
                found = precision.of_change(state_means(differences(self._values, pairs, pairs.__getitem__)))
                yield {"suite": self._suite, "language": language, "method": method, "against": against, **found}
                break


def _comparison(
    suite: str, measure: str, language: str, method: str, against: str, by_task: Means
) -> Comparison | None:
    if not (effect := paired(by_task, most=1.0 if measure in _SHARES else np.inf)):
        return None
    who = "each control" if language in CONTROLS else "all other languages" if language == OTHERS else "each language"
    question = f" against English, under {method}" if against == ENGLISH else f", each method against {against}"
    return {
        "suite": suite,
        "measure": measure,
        "language": language,
        "method": method,
        "against": against,
        "difference": effect["difference"],
        "interval": effect["interval"],
        "p_value": effect["p_value"],
        "p_holm": effect["p_holm"],
        "family": f"{measure} of {who}{question}",
        "interval_these_tasks": None,
        "p_value_these_tasks": None,
        "tasks": effect["tasks"],
        "episodes": None,
        "identical_pairs": None,
    }


def _corrected(candidates: Iterable[Comparison | None]) -> list[Comparison]:
    comparisons = list(filter(None, candidates))
    correct((comparison["family"], comparison) for comparison in comparisons)
    return comparisons


def compare_languages(
    results: SuiteResults, success: Measure, routes: Sequence[Measure], retention: Mapping[str, Analysis]
) -> list[Comparison]:
    """Compares each language's success with English, and each method with `none`.

    Args:
        results: The suite's episodes.
        success: Whether each of them succeeded.
        routes: Further measures, which are compared only between methods, for all other languages together.
        retention: Each method's retention, which is compared in the same way.
    """
    languages = [OTHERS, *(language for language in results.languages if language not in CONTROLS)]
    comparisons = [
        success.compare(language, method, against)
        for against in (ENGLISH, NONE)
        for method in success.methods
        for language in languages
    ]
    comparisons += [measure.compare(OTHERS, method, NONE) for measure in routes for method in measure.methods]
    for method, analysis in retention.items():
        if method != NONE and NONE in retention:
            by_task = retention_changes(analysis, retention[NONE])
            comparisons.append(_comparison(results.suite, "retention", OTHERS, method, NONE, by_task))
    return _corrected(comparisons)


def compare_methods(success: Measure, methods: Sequence[str]) -> list[Comparison]:
    """Compares the other methods with the paper's. An ablation is compared only with one that has the same bank."""
    labels = {method: label for method in methods if method != NONE and not (label := Label.parse(method)).leave_out}
    proposed = [method for method, label in labels.items() if label.kind.paper_role is PaperRole.PROPOSED]
    return _corrected(
        success.compare(OTHERS, method, against)
        for method, label in labels.items()
        if method not in proposed
        for against in proposed
        if label.kind.paper_role is not PaperRole.ABLATION or label.tuned == labels[against].tuned
    )


def compare_controls(success: Measure, methods: Sequence[str]) -> list[Comparison]:
    """Compares each control with English, under each method."""
    return _corrected(success.compare(control, method, ENGLISH) for method in methods for control in CONTROLS)
