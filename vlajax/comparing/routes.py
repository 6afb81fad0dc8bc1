"""The routes of two runs: how near each keeps to its own English episodes, and how near they keep to each other."""

import dataclasses
from collections.abc import Iterator

import numpy as np

from vlajax.comparing.estimates import Values
from vlajax.comparing.pairs import Pair, Side
from vlajax.comparing.schema import RouteAgreement
from vlajax.evaluation.analysis.averages import task_means
from vlajax.evaluation.analysis.routes import Routes, nearness_to_twins
from vlajax.evaluation.analysis.schema import OTHERS
from vlajax.evaluation.episodes import Episode
from vlajax.languages.bundled import ENGLISH

NO_ROUTES = "The runs have no events or paths of the hand to compare."
_UNLIKE_RECORDS = "Only one of the runs recorded paths and reach events, so their routes cannot be compared."
_UNPAIRED = "The runs are not paired, so no episode has a twin from the same initial state in the other run."


class PairRoutes:
    """The routes of a pair of runs.

    An episode's English twin depends on how many replicates and which methods its run has. Both runs are cut down to
    what they share, so that their twins are chosen by the same rule.

    Attributes:
        obstacle: Why the routes cannot be compared, or None if they can.
    """

    def __init__(self, pair: Pair) -> None:
        self._pair = pair
        replicates = min(1 + max(episode.replicate for episode in side.counted) for side in pair.sides)
        methods, languages = tuple(pair.methods), pair.languages

        def routes_of(side: Side) -> Routes:
            records = {
                key: record
                for key, record in side.results.records.items()
                if key.replicate < replicates and key.method in methods and key.language in languages
            }
            return Routes(dataclasses.replace(side.results, records=records, methods=methods))

        self._routes = [routes_of(side) for side in pair.sides]
        has_paths = {any(r.get("path") is not None for r in routes.records.values()) for routes in self._routes}
        self.obstacle = _UNLIKE_RECORDS if len(has_paths) > 1 else None

    def against_english(self) -> tuple[list[Values], list[Values]]:
        """Returns for each run its episodes' trace similarities to their English twins, and then their distances."""
        scores = [({}, {}) if self.obstacle else routes.against_english() for routes in self._routes]
        return [similarity for similarity, _ in scores], [distance for _, distance in scores]

    def agreement(self) -> Iterator[RouteAgreement]:
        """Yields how alike the two runs' routes are, for English and the other languages under each method."""
        first, later = (routes.records for routes in self._routes)
        obstacle = self.obstacle if self._pair.paired else _UNPAIRED
        both = [] if obstacle else [episode for episode in first if episode in later]
        records = {(side, key): run[key] for key in both for side, run in enumerate((first, later))}
        scores = nearness_to_twins(records, {(1, key): (0, key) for key in both})

        def mean(episodes: list[Episode], values: dict[tuple[int, Episode], float]) -> float | None:
            means = task_means({key: values[1, key] for key in episodes if (1, key) in values})
            return float(np.mean(means)) if means else None

        groups = dict.fromkeys(_group(key) for routes in self._routes for key in routes.records)
        for method in self._pair.methods:
            for language in (name for name in (ENGLISH, OTHERS) if name in groups):
                episodes = [key for key in both if key.method == method and _group(key) == language]
                successes = [key for key in episodes if first[key]["success"] and later[key]["success"]]
                for only_successes, chosen in ((False, episodes), (True, successes)):
                    similarity, distance = (mean(chosen, values) for values in scores)
                    lack = "The simulator reported no events or no path." if chosen else "There are no such episodes."
                    yield {
                        "run": self._pair.later.label,
                        "language": language,
                        "method": method,
                        "only_successes": only_successes,
                        "episodes": len(chosen),
                        "similarity": similarity,
                        "path_distance": distance,
                        "reason": obstacle or lack if None in (similarity, distance) else None,
                    }


def _group(episode: Episode) -> str:
    return ENGLISH if episode.language == ENGLISH else OTHERS
