"""Finds where a rollout acts in one language and declines in another, which retention itself leaves out."""

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np
from jaxtyping import Bool, Float, Int

from vlajax.retention.options import Settings
from vlajax.retention.pairs import Cells
from vlajax.retention.results import OneSided, OneSidedTask
from vlajax.retention.similarity import Scorer
from vlajax.retention.tally import Tally
from vlajax.retention.traces import Labels, Rows, Traces, run_starts
from vlajax.stats import inference

_MOST_TASKS = 200
Against = Float[np.ndarray, "2 task language"]


def numbered_runs(*columns: Rows) -> Rows:
    """Numbers the stretches over which all the columns stay the same."""
    starts = run_starts(*columns)
    return np.repeat(np.arange(len(starts)), np.diff(starts, append=len(columns[0])))


def _twins(cell: Rows, block: Rows, rows: Rows, reference_rows: Rows) -> Int[np.ndarray, "2 pair"]:
    """Pairs rows with the reference's rows in the same cell, and then those left over in a block, in their order."""
    _, *same = np.intersect1d(cell[rows], cell[reference_rows], assume_unique=True, return_indices=True)
    left = [np.delete(side, places) for side, places in zip((rows, reference_rows), same, strict=True)]
    turns = [
        block[side] * len(block) + np.arange(len(side)) - np.searchsorted(block[side], block[side]) for side in left
    ]
    _, *rest = np.intersect1d(turns[0], turns[1], assume_unique=True, return_indices=True)
    pairs = np.array([np.append(rows[same[0]], left[0][rest[0]]), np.append(reference_rows[same[1]], left[1][rest[1]])])
    return pairs[:, np.argsort(pairs[0])]


def twin_pairs(rollouts: Traces, reference: str) -> Iterator[tuple[int, Int[np.ndarray, "2 pair"]]]:
    """Yields the index of each language but the reference, with its rows and their twins. A cut rollout has none."""
    languages, whole = list(rollouts.language.names), ~rollouts.is_cut()
    if reference not in languages:
        return
    identity = rollouts.task.codes, rollouts.state.codes
    block, cell = numbered_runs(*identity), numbered_runs(*identity, rollouts.replicate.codes)
    order = np.flatnonzero(whole)[np.argsort(rollouts.language.codes[whole].astype(np.int16), kind="stable")]
    sides = np.split(order, np.searchsorted(rollouts.language.codes[order], np.arange(1, len(languages))))
    for index, language in enumerate(languages):
        if language != reference:
            yield index, _twins(cell, block, sides[index], sides[languages.index(reference)])


def _tasks(traces: Traces, pairs: Int[np.ndarray, "2 pair"]) -> list[OneSidedTask]:
    """The tasks of some one-sided pairs, with those that have most first."""
    acted_here = traces.length[pairs[0]] > 0
    tasks, first, index, counts = np.unique(
        traces.task.codes[pairs[0]], return_index=True, return_inverse=True, return_counts=True
    )
    here = np.bincount(index, acted_here, len(tasks)).astype(int)
    return [
        {
            "task": traces.task.names[tasks[place]],
            "only_in_language": int(here[place]),
            "only_in_reference": int(counts[place] - here[place]),
            "actions": traces.trace(pairs[int(not acted_here[first[place]]), first[place]]),
        }
        for place in np.argsort(-counts, kind="stable")[:_MOST_TASKS].tolist()
    ]


def _with_declines(traces: Traces, declined: Bool[np.ndarray, " row"], against: Against, settings: Settings) -> Against:
    """Each task's cross and within against the reference, when declining is read as an action of its own.

    Two rollouts that decline then agree fully, and one that declines shares nothing with one that acts. Only the tasks
    in which some rollout declines are scored again.
    """
    changed = np.bincount(traces.task.codes[declined], minlength=len(traces.task.names)) > 0
    rows = np.flatnonzero(changed[traces.task.codes] & (declined | (traces.length > 0)))
    part, declined = traces.take(rows).compact(), declined[rows]
    codes, names = part.actions
    part = dataclasses.replace(
        part,
        start=np.where(declined, len(codes), part.start),
        length=np.where(declined, 1, part.length),
        actions=Labels(np.append(codes, np.int32(len(names))), [*names, None]),
    )
    scorer = Scorer(part.actions, part.start, part.length, settings.measure)
    tally = Tally(part, Cells.of(part, np.arange(len(rows))), scorer, settings, lambda share: None, tested=False)
    return np.where(changed[:, None], tally.against, against)


def one_sided(
    traces: Traces, against: Against, intervals: Sequence[list[float] | None], settings: Settings
) -> list[OneSided]:
    """For each language, the pairs with the reference in which only one side acts. A cut rollout is in no pair.

    `against` and `intervals` are those of retention itself, which stay as they are if no rollout declines.
    """
    languages = list(traces.language.names)
    if settings.reference not in languages:
        return []
    if (declined := (traces.length == 0) & ~traces.is_cut()).any():
        against = _with_declines(traces, declined, against, settings)
        intervals = inference.ratio_intervals(against[0], against[1], settings.resamples, settings.seed)
    cross, within = np.nansum(against, axis=1)

    rollouts = traces.rollouts()
    acts = rollouts.length > 0
    found: list[OneSided] = []
    for index, pairs in twin_pairs(rollouts, settings.reference):
        unlike = pairs[:, acts[pairs[0]] != acts[pairs[1]]]
        found.append(
            {
                "language": languages[index],
                "pairs": unlike.shape[1],
                "compared": pairs.shape[1],
                "only_in_language": int(acts[unlike[0]].sum()),
                "only_in_reference": int(acts[unlike[1]].sum()),
                "retention": float(cross[index] / within[index]) if within[index] else None,
                "interval": intervals[index],
                "tasks": _tasks(rollouts, unlike),
            }
        )
    return found
