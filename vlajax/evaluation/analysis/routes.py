"""Whether a run's episodes take the English route: their traces, and their hands' paths."""

import collections
import functools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from jaxtyping import Float

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.episodes import Episode
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.retention.similarity import Scorer, padded
from vlajax.retention.traces import Numbering, Traces, split_groups
from vlajax.store.journal import Record
from vlajax_kernels import frechet_distance

_PATH_POINTS = 128
_PATHS_AT_ONCE = 128
ByEpisode = dict[Episode, float]


class Routes:
    """The episodes of one suite whose traces can be compared.

    Attributes:
        records: Those episodes.
        notes: What a reader must know of the choice.
    """

    def __init__(self, results: SuiteResults) -> None:
        self._methods, counted = results.methods, results.in_languages()
        detailed = {episode: record for episode, record in counted.items() if record.get("path") is not None}
        self.records: dict[Episode, Record] = detailed or counted
        self.notes: list[str] = []
        if len(detailed) < len(counted):
            use = "They are left out of the routes." if detailed else "Their traces are used as they are."
            self.notes.append(
                f"Episodes recorded with no path and no reach events: {len(counted) - len(detailed)}. {use}"
            )
        self._replicates = 1 + max((episode.replicate for episode in self.records), default=0)
        takes_no_noise = self._replicates == 1 and bool(results.about("deterministic"))
        self._stands_for_two = takes_no_noise and not _ran_in_batches(results)
        if self._stands_for_two:
            self.notes.append("The policy takes no noise, so each episode also stands as its own second replicate.")
        elif takes_no_noise:
            self.notes.append(
                "The policy takes no noise, but it ran in batches, and each size of batch rounds differently. So an "
                "episode may not repeat even in the same language, and only a second replicate can show how much."
            )

    def _actions(self, records: Iterable[Record]) -> tuple[Numbering, np.ndarray]:
        actions, traces = Numbering(), [record["actions"] for record in records]
        actions.add(name for trace in traces for name in trace)
        return actions, np.array([len(trace) for trace in traces], np.int32)

    def groups(self) -> list[Traces]:
        """The traces of each method."""
        rows = list(self.records.items())
        if self._stands_for_two:
            rows += [(episode._replace(replicate=1), record) for episode, record in rows]
        if not rows:
            return []
        columns = {}
        for field, values in zip(Episode._fields, zip(*(episode for episode, _ in rows), strict=True), strict=True):
            numbering = Numbering(str)
            numbering.add(values)
            columns["state" if field == "init_state" else field] = numbering.labels()
        keys = {key: columns.pop(key) for key in ("suite", "method")}
        actions, lengths = self._actions(record for _, record in rows)
        groups = split_groups(keys, columns, lengths, actions.labels(), lambda row: str(rows[row][0]))
        return sorted(groups, key=lambda group: self._methods.index(group.keys["method"]))

    def english_twin(self, episode: Episode) -> Episode:
        """The unaligned English episode from the same initial state, under other noise if the run has any."""
        method = NONE if NONE in self._methods else episode.method
        return episode._replace(language=ENGLISH, method=method, replicate=(episode.replicate + 1) % self._replicates)

    def against_english(self) -> tuple[ByEpisode, ByEpisode]:
        """Each episode's trace similarity to its English twin, and its path's distance from the twin's.

        An empty trace scores 0, since leaving it out would reward a method for doing nothing. A twin with an empty
        trace has no route to keep.
        """
        twins = {each: twin for each in self.records if (twin := self.english_twin(each)) in self.records}
        twins = {each: twin for each, twin in twins.items() if each != twin}
        if not twins:
            return {}, {}
        actions, lengths = self._actions(self.records.values())
        row = {episode: index for index, episode in enumerate(self.records)}
        own, other = (np.array([row[each] for each in side]) for side in (twins, twins.values()))
        scores = Scorer(actions.labels(), np.cumsum(lengths) - lengths, lengths, "lcs").pairs(own, other)
        similarity = {each: float(score) for each, score, n in zip(twins, scores, lengths[other], strict=True) if n}
        paths = [record.get("path") for record in self.records.values()]
        return similarity, {} if paths[0] is None else dict(zip(twins, _distances(paths, own, other), strict=True))

    def summary(self, similarity: ByEpisode, distance: ByEpisode) -> list[dict[str, Any]]:
        """For each method, how near the other languages keep to the English route, and what their failures did."""

        def nearness(episodes: Sequence[Episode]) -> dict[str, Any]:
            measures = {"similarity": similarity, "path_distance": distance}
            paired = [each for each in episodes if each in similarity or each in distance]
            return {"episodes": len(paired)} | {name: _over_tasks(paired, values) for name, values in measures.items()}

        def won(episode: Episode) -> bool | None:
            return self.records[episode]["success"] if episode in self.records else None

        rows = []
        for method in self._methods:
            own = [each for each in self.records if each.method == method]
            others = [each for each in own if each.language != ENGLISH]
            successes = [each for each in others if won(each) and won(self.english_twin(each))]
            rows.append(
                {
                    "method": method,
                    "all": nearness(others),
                    "successes": nearness(successes),
                    "repaired": nearness([each for each in successes if won(each._replace(method=NONE)) is False]),
                    "english": nearness([each for each in own if each.language == ENGLISH]),
                    **_other_tasks([self.records[each] for each in others if not won(each)]),
                }
            )
        return rows


def _ran_in_batches(results: SuiteResults) -> bool:
    """An environment names its batching only where that is not the device's default."""
    environments = (environment for run in results.runs for environment in run.environments)
    return any(
        each["batching"] == "on" if "batching" in each else each.get("device", "cpu") != "cpu" for each in environments
    )


def _other_tasks(failures: Sequence[Record]) -> dict[str, Any]:
    known = [record for record in failures if "other_tasks" in record]
    languages = collections.defaultdict(list)
    for record in known:
        if record["other_tasks"]:
            languages[record["task"], record["other_tasks"][0]].append(record["language"])
    confusions = [
        {"task": task, "other_task": other, "episodes": len(each), "languages": list(dict.fromkeys(each))}
        for (task, other), each in sorted(languages.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
    did = sum(each["episodes"] for each in confusions)
    return {
        "failures": len(failures),
        "did_other_task": did if len(known) == len(failures) else None,
        "confusions": confusions,
    }


def means_by(values: Iterable[tuple[Any, float]]) -> list[float]:
    """The mean of the values under each key."""
    held = collections.defaultdict(list)
    for key, value in values:
        held[key].append(value)
    return [float(np.mean(each)) for each in held.values()]


def _over_tasks(episodes: Sequence[Episode], values: ByEpisode) -> float | None:
    means = means_by((each.task, values[each]) for each in episodes if each in values)
    return float(np.mean(means)) if means else None


def _evenly_spaced(path: Float[np.ndarray, "point 3"]) -> Float[np.ndarray, "even 3"]:
    travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1), dtype=float))
    places = np.linspace(0, travelled[-1], _PATH_POINTS)
    return np.stack([np.interp(places, travelled, axis) for axis in path.T], axis=1).astype(np.float32)


def _distances(paths: Sequence[Any], own: np.ndarray, other: np.ndarray) -> list[float]:
    # An English path is the twin of many near it.
    even, distances = functools.lru_cache(_PATHS_AT_ONCE)(lambda row: _evenly_spaced(paths[row])), []
    for first in range(0, len(own), _PATHS_AT_ONCE):
        sides = (side[first : first + _PATHS_AT_ONCE] for side in (own, other))
        a, b = (np.stack([even(row) for row in side]) for side in sides)
        distances += np.asarray(frechet_distance(padded(a, _PATHS_AT_ONCE), padded(b, _PATHS_AT_ONCE)))[
            : len(a)
        ].tolist()
    return distances
