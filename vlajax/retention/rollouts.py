"""Chooses the rollouts that a page lists, and finds each one's twin, outcome and broken rules."""

import collections
import dataclasses
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Float

from vlajax.retention import links
from vlajax.retention.breaches import Breaches
from vlajax.retention.one_sided import numbered_runs, twin_pairs
from vlajax.retention.options import Settings
from vlajax.retention.pairs import Cells
from vlajax.retention.recorded import Recorded, RolloutId
from vlajax.retention.similarity import Scorer
from vlajax.retention.tally import Tally, number, ratio
from vlajax.retention.traces import Rows, Traces

MOST_ROLLOUTS = 100_000
"""A page lists no more rollouts than this."""
_MOST_LABEL_BYTES = 2_000_000  # A log may use a whole prompt as the label of a task.
_WHO_ACTS = dict(zip([(True, True), (True, False), (False, True), (False, False)], links.PAIRED, strict=True))


@dataclasses.dataclass(frozen=True)
class ShownGroup:
    """A group whose rollouts a page lists.

    Attributes:
        name: What the page calls it. It is empty if there is no other group.
        traces: Its traces, or None if every rollout is lost.
        breaches: For each rule, the rollouts that break it.
        recorded: What else is known of the rollouts.
        baseline: The name of the group that this one is compared with, if any.
    """

    name: str
    traces: Traces | None
    breaches: Sequence[Breaches]
    recorded: Recorded
    baseline: str | None = None


class ListedRollout(NamedTuple):
    """A rollout that the page lists.

    Attributes:
        group: Its group.
        id: Its labels.
        outcome: One of `links.FINISHED`, or `links.LOST`.
        remarks: A few words for each thing by which a reader may want to find it.
        actions: Its trace, or the actions before the cut. A lost rollout has None.
        score: How well it did its task, if that is known.
        twin: The labels of the rollout in the reference language with which it is paired.
        similarity: That of its trace and its twin's. It is 0 if only one of them acts, and None if neither does.
        who_acts: One of `links.PAIRED`, if it is in a pair.
        counted: Whether its language's retention against the reference rests on it.
        applies: The rules that apply to it.
        broken: The rules that it breaks.
    """

    group: ShownGroup
    id: RolloutId
    outcome: str
    remarks: Sequence[str]
    actions: Sequence[str] | None = None
    score: float | None = None
    twin: RolloutId | None = None
    similarity: float | None = None
    who_acts: str | None = None
    counted: bool = False
    applies: Sequence[str] = ()
    broken: Sequence[str] = ()


class TaskFigures(NamedTuple):
    """The retention of each listed task and language, and each listed task's similarity in one language."""

    retention: dict[tuple[str, str], float]
    within: dict[str, float]


class _Twinned:
    """A group's rollouts, each with the row of its twin and its similarity to that twin, or -1 and NaN."""

    def __init__(self, group: ShownGroup, traces: Traces, settings: Settings) -> None:
        self.group, self._with_copies, self._settings = group, traces, settings
        self.traces = traces = traces.rollouts()
        self._acts = traces.length > 0
        self.twin = np.full(len(traces.length), -1)
        self.similarity = np.full(len(traces.length), np.nan)
        scorer = Scorer(traces.actions, traces.start, traces.length, settings.measure)
        for _, (rows, twins) in twin_pairs(traces, settings.reference):
            self.twin[rows] = twins
            self.similarity[rows] = np.where(self._acts[rows] | self._acts[twins], scorer.pairs(rows, twins), np.nan)

    def urgency(self) -> Float[np.ndarray, "4 task"]:
        """Each task's size, its distance from the reference, and whether it is one-sided and breaks a rule."""

        def sums(values: np.ndarray | None) -> np.ndarray:
            return np.bincount(self.traces.task.codes, values, len(self.traces.task.names))

        distance = ratio(sums(np.nan_to_num(1 - self.similarity)), sums(np.isfinite(self.similarity)))
        one_sided = sums((self.twin >= 0) & (self._acts != self._acts[self.twin])) > 0
        broken = sum((sums(each.broken) for each in self.group.breaches), np.zeros(len(distance))) > 0
        return np.array([sums(None), np.nan_to_num(distance), one_sided, broken], float)

    def tally(self, tasks: Bool[np.ndarray, " task"]) -> Tally:
        """The sums over some tasks' pairs, from which the group's retention comes too."""
        part = self._with_copies.take(np.flatnonzero(tasks[self._with_copies.task.codes]))
        scorer = Scorer(part.actions, part.start, part.length, self._settings.measure)
        cells = Cells.of(part, np.flatnonzero(part.length))
        return Tally(part, cells, scorer, self._settings, lambda share: None, tested=False)

    def _counted(self, tally: Tally) -> Bool[np.ndarray, " row"]:
        """A rollout is in some pair if another replicate from its start acts, in its language or in the reference."""
        traces, language = self.traces, self.traces.language.codes
        counted = self._acts & np.isfinite(tally.against[0, traces.task.codes, language])
        counted &= language != tally.reference
        if self._with_copies.copied:
            return counted
        block = numbered_runs(traces.task.codes, traces.state.codes)
        cell = numbered_runs(block, traces.replicate.codes)
        in_reference = self._acts & (language == tally.reference)
        _, alike = np.unique(block * len(traces.language.names) + language, return_inverse=True)
        partners = np.bincount(block, in_reference)[block] - np.bincount(cell, in_reference)[cell]
        return counted & (partners + np.bincount(alike, self._acts)[alike] > 1)

    def _id(self, row: int) -> RolloutId:
        traces = self.traces
        replicate = str(traces.replicate.of(row))
        return RolloutId(traces.task.of(row), traces.state.of(row), replicate, traces.language.of(row))

    def listed(self, rows: Rows, tally: Tally) -> Iterator[ListedRollout]:
        """Describes some of the rows."""
        traces, group, counted = self.traces, self.group, self._counted(tally)
        rules = [(str(each.rule), each) for each in group.breaches]
        for row, twin in zip(rows.tolist(), self.twin[rows].tolist(), strict=True):
            labels, score = self._id(row), None if traces.score is None else number(traces.score[row])
            remarks = [] if self._acts[row] else [links.EMPTY, links.CUT] if row in traces.cut else [links.EMPTY]
            yield ListedRollout(
                group,
                labels,
                _outcome(score),
                remarks=list(dict.fromkeys([*remarks, *group.recorded.remarks(labels)])),
                actions=traces.cut[row] if row in traces.cut else traces.trace(row),
                score=score,
                twin=self._id(twin) if twin >= 0 else None,
                similarity=number(self.similarity[row]),
                who_acts=_WHO_ACTS[self._acts[row], self._acts[twin]] if twin >= 0 else None,
                counted=bool(counted[row]),
                applies=[rule for rule, each in rules if each.applies[row]],
                broken=[rule for rule, each in rules if each.broken[row]],
            )


def _outcome(score: float | None) -> str:
    if score is None:
        return links.UNSCORED
    return links.SUCCESS if score == 1 else links.FAILURE if score == 0 else links.PARTLY


def _chosen_tasks(groups: Sequence[_Twinned], most: int) -> list[Bool[np.ndarray, " task"]]:
    """The most urgent tasks of all groups, as many as fit whole. There is always at least one."""
    by_group = [group.urgency() for group in groups]
    sizes, *urgency = np.concatenate(by_group, axis=1)
    order = np.lexsort(-np.array(urgency))
    chosen = np.zeros(len(order), bool)
    letters = np.array([len(task.encode(errors="replace")) for group in groups for task in group.traces.task.names])
    fits = (np.cumsum(sizes[order]) <= most) & (np.cumsum(letters[order]) <= _MOST_LABEL_BYTES)
    chosen[order[: max(1, fits.sum())]] = True
    return np.split(chosen, np.cumsum([each.shape[1] for each in by_group])[:-1])


def _task_figures(traces: Traces, tally: Tally) -> TaskFigures:
    retention, tasks, languages = ratio(*tally.against), traces.task.names, traces.language.names
    places = (place for place in np.argwhere(np.isfinite(retention)).tolist() if place[1] != tally.reference)
    return TaskFigures(
        {(tasks[task], languages[language]): float(retention[task, language]) for task, language in places},
        {tasks[task]: float(tally.within[task]) for task in np.flatnonzero(np.isfinite(tally.within)).tolist()},
    )


class Selection:
    """The rollouts that a page lists.

    If there are more than `most`, it keeps whole tasks, so that every rollout has its twin: first those in which a
    rule is broken, then those in which only one language acts, and then those whose rollouts are least like their
    twins. Lost rollouts fill the room that is left.

    Attributes:
        rollouts: The listed rollouts, by group.
        total: How many rollouts there were to choose from.
        figures: The figures of the listed tasks, by the name of their group.
    """

    def __init__(self, groups: Sequence[ShownGroup], settings: Settings, most: int) -> None:
        twinned = [_Twinned(group, group.traces, settings) for group in groups if group.traces]
        lost = [
            ListedRollout(group, labels, links.LOST, group.recorded.remarks(labels))
            for group in groups
            for labels in group.recorded.lost()
        ]
        self.total = len(lost) + sum(len(each.twin) for each in twinned)
        self.rollouts: list[ListedRollout] = []
        self.figures = collections.defaultdict[str, TaskFigures](lambda: TaskFigures({}, {}))
        for each, tasks in zip(twinned, _chosen_tasks(twinned, most) if twinned else [], strict=True):
            if tasks.any():
                tally = each.tally(tasks)
                self.rollouts += each.listed(np.flatnonzero(tasks[each.traces.task.codes])[:most], tally)
                self.figures[each.group.name] = _task_figures(each.traces, tally)
        self.rollouts += lost[: most - len(self.rollouts)]
