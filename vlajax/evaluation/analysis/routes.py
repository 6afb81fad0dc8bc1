"""Whether a run's episodes take the English route: their traces, and their hands' paths."""

import collections
import dataclasses
import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from jaxtyping import Float, Int

from vlajax.evaluation.analysis.averages import identical_pairs, task_means
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import Confusion, MethodRoutes, Nearness
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import EpisodeRecord
from vlajax.languages.bundled import ALL_SUITES, ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.retention.similarity import Scorer
from vlajax.retention.traces import Numbering, Traces, split_groups
from vlajax.stats.padding import padded
from vlajax.stats.paired import Key
from vlajax_kernels import frechet_distance

_PATH_POINTS = 128
_PATHS_AT_ONCE = 128
ByEpisode = dict[Episode, float]


class Routes:
    """The episodes of one suite whose traces can be compared.

    Attributes:
        records: The records of the episodes.
        notes: What a reader must know about which episodes are compared.
    """

    def __init__(self, results: SuiteResults) -> None:
        self._suite, self._methods, counted = results.suite, results.methods, results.in_languages()
        detailed = {episode: record for episode, record in counted.items() if record.get("path") is not None}
        self.records: dict[Episode, EpisodeRecord] = detailed or counted
        self.notes: list[str] = []
        if len(detailed) < len(counted) and (detailed or results.suite in ALL_SUITES):
            use = "They are left out of the routes." if detailed else "Their traces are used as they are."
            self.notes.append(
                f"Episodes recorded with no path and no reach events: {len(counted) - len(detailed)}. {use}"
            )
        self._sources = results.sources()
        self._lost = collections.defaultdict[str, collections.Counter[str]](collections.Counter)
        for episode in results.records:
            if episode not in counted and episode.language not in CONTROLS:
                self._lost[episode.method][episode.language] += 1
        self._replicates = 1 + max((episode.replicate for episode in self.records), default=0)
        takes_no_noise = self._replicates == 1 and results.about.get("deterministic", False)
        self._stands_for_two = takes_no_noise and not _ran_in_batches(results)
        if self._stands_for_two:
            self.notes.append("The policy takes no noise, so each episode is also used as its own second replicate.")
        elif takes_no_noise:
            self.notes.append(
                "The policy takes no noise, but it ran in batches, and rounding depends on the batch's size. An "
                "episode may therefore differ when run again in the same language. Use --replicates 2 to measure this."
            )
        if any(episode in self._sources for episode in self.records):
            self.notes.append(
                "Some of the run's episodes are reused, so their routes are exactly those of the episodes that they "
                "repeat. They are in the means and the counts. The intervals take the task as the unit, and no episode "
                "is reused from another replicate."
            )

    def groups(self) -> list[Traces]:
        """Returns the traces of each method."""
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
        actions, lengths = _numbered_actions(record for _, record in rows)
        success = np.array([record["success"] for _, record in rows], float)
        groups = split_groups(keys, columns, lengths, actions.labels(), lambda row: str(rows[row][0]), score=success)
        groups = [
            dataclasses.replace(
                group, copied=self._stands_for_two, shares_noise=True, lost=self._lost[group.keys["method"]]
            )
            for group in groups
        ]
        return sorted(groups, key=lambda group: self._methods.index(group.keys["method"]))

    def replicated(self, method: str) -> bool:
        """Returns whether any episode under a method has a second replicate, as retention's baseline needs."""
        episodes = [episode._replace(replicate=0) for episode in self.records if episode.method == method]
        return self._stands_for_two or len(set(episodes)) < len(episodes)

    def english_twin(self, episode: Episode) -> Episode:
        """Returns the unaligned English episode from the same initial state, under other noise if the run has any."""
        method = NONE if NONE in self._methods else episode.method
        return episode._replace(language=ENGLISH, method=method, replicate=(episode.replicate + 1) % self._replicates)

    def against_english(self) -> tuple[ByEpisode, ByEpisode]:
        """Returns each episode's trace similarity to its English twin, and its path's distance from the twin's."""
        twins = {key: twin for key in self.records if (twin := self.english_twin(key)) in self.records and twin != key}
        return nearness_to_twins(self.records, twins)

    def summary(self, similarity: ByEpisode, distance: ByEpisode) -> Iterator[MethodRoutes]:
        """Yields for each method how near the other languages keep to the English route, and what failures did."""

        def nearness(episodes: Sequence[Episode]) -> Nearness:
            paired = [episode for episode in episodes if episode in similarity or episode in distance]
            return {
                "episodes": len(paired),
                "identical_pairs": identical_pairs(((key, self.english_twin(key)) for key in paired), self._sources),
                "similarity": _mean_over_tasks(episodes, similarity),
                "path_distance": _mean_over_tasks(episodes, distance),
            }

        def won(episode: Episode) -> bool | None:
            return self.records[episode]["success"] if episode in self.records else None

        for method in self._methods:
            episodes = [episode for episode in self.records if episode.method == method]
            foreign = [episode for episode in episodes if episode.language != ENGLISH]
            successes = [episode for episode in foreign if won(episode) and won(self.english_twin(episode))]
            failures = [self.records[episode] for episode in foreign if not won(episode)]
            confusions, all_known = _confusions(failures), all("other_tasks" in record for record in failures)
            yield {
                "suite": self._suite,
                "method": method,
                "all": nearness(foreign),
                "successes": nearness(successes),
                "repaired": nearness([episode for episode in successes if won(episode._replace(method=NONE)) is False]),
                "english": nearness([episode for episode in episodes if episode.language == ENGLISH]),
                "failures": len(failures),
                "did_other_task": sum(confusion["episodes"] for confusion in confusions) if all_known else None,
                "confusions": confusions,
                "notes": self.notes,
            }


def nearness_to_twins(
    records: Mapping[Key, EpisodeRecord], twins: Mapping[Key, Key]
) -> tuple[dict[Key, float], dict[Key, float]]:
    """Returns each episode's trace similarity to its twin, and its path's distance from the twin's path.

    An empty trace scores 0, since leaving it out would reward a method for doing nothing. An episode whose twin has
    an empty trace gets no similarity, since there is no route to keep.
    """
    if not twins:
        return {}, {}
    actions, lengths = _numbered_actions(records.values())
    row = {episode: index for index, episode in enumerate(records)}
    rows, twin_rows = (np.array([row[episode] for episode in side]) for side in (twins, twins.values()))
    scores = Scorer(actions.labels(), np.cumsum(lengths) - lengths, lengths, "lcs").pairs(rows, twin_rows)
    scored = zip(twins, scores, lengths[twin_rows], strict=True)
    similarity = {episode: float(score) for episode, score, twin_length in scored if twin_length}
    paths = [path for record in records.values() if (path := record.get("path")) is not None]
    return similarity, dict(zip(twins, _distances(paths, rows, twin_rows), strict=True)) if paths else {}


def _numbered_actions(records: Iterable[EpisodeRecord]) -> tuple[Numbering, Int[np.ndarray, " trace"]]:
    """Numbers the actions of all traces, one after another, and returns the traces' lengths too."""
    actions, traces = Numbering(), [record["actions"] for record in records]
    actions.add(name for trace in traces for name in trace)
    return actions, np.array([len(trace) for trace in traces], np.int32)


def _ran_in_batches(results: SuiteResults) -> bool:
    """An environment names its batching only where that is not the device's default."""
    return any(
        ran_on["batching"] == "on" if "batching" in ran_on else ran_on.get("device", "cpu") != "cpu"
        for run in results.runs
        for ran_on in run.environments
    )


def _confusions(failures: Sequence[EpisodeRecord]) -> list[Confusion]:
    """Counts failures by their task and the first other task that they completed, with the commonest pair first."""
    languages = collections.defaultdict(list)
    for record in failures:
        if record.get("other_tasks"):
            languages[record["task"], record["other_tasks"][0]].append(record["language"])
    return [
        {"task": task, "other_task": other, "episodes": len(codes), "languages": list(dict.fromkeys(codes))}
        for (task, other), codes in sorted(languages.items(), key=lambda item: (-len(item[1]), item[0]))
    ]


def _mean_over_tasks(episodes: Sequence[Episode], values: ByEpisode) -> float | None:
    means = task_means({episode: values[episode] for episode in episodes if episode in values})
    return float(np.mean(means)) if means else None


def _evenly_spaced(path: Float[np.ndarray, "point 3"]) -> Float[np.ndarray, "even 3"]:
    travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1), dtype=float))
    places = np.linspace(0, travelled[-1], _PATH_POINTS)
    return np.stack([np.interp(places, travelled, axis) for axis in path.T], axis=1).astype(np.float32)


def _distances(
    paths: Sequence[Float[np.ndarray, "point 3"]], rows: Int[np.ndarray, " pair"], twin_rows: Int[np.ndarray, " pair"]
) -> list[float]:
    # An English path is the twin of many paths in nearby rows, so a small cache saves most of the resampling.
    even, batches = functools.lru_cache(_PATHS_AT_ONCE)(lambda row: _evenly_spaced(paths[row])), []
    for first in range(0, len(rows), _PATHS_AT_ONCE):
        a, b = (np.stack([even(row) for row in side[first : first + _PATHS_AT_ONCE]]) for side in (rows, twin_rows))
        batches.append(frechet_distance(padded(a, _PATHS_AT_ONCE), padded(b, _PATHS_AT_ONCE)))
    return np.concatenate(batches)[: len(rows)].tolist()
