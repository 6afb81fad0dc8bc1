"""Estimates the difference between two runs in any measure that has a value for each episode."""

import math
from collections.abc import Mapping

from vlajax.comparing.schema import Estimate
from vlajax.evaluation.episodes import Episode
from vlajax.stats import paired as paired_stats
from vlajax.stats.intervals import Interval
from vlajax.stats.these_tasks import Sample, by_state, paired_interval, unpaired_interval
from vlajax.stats.unpaired import same_sizes, stratified, unpaired

Values = Mapping[Episode, float]
SHARE, GAP, DISTANCE = (0.0, 1.0), (-1.0, 1.0), (0.0, math.inf)
"""The ranges that a measure's values can have."""

_NOTHING_SHARED = "The runs have no task on which both have a result to compare."
_ONE_TASK = "A single task gives no interval and no test over tasks."
_CONSTANT = (
    "The difference is the same on every task, so its spread gives no interval over tasks. The p-value and the "
    "interval for these tasks only still hold."
)
_UNBOUNDED = "A distance has no upper limit, which the interval for these tasks only needs."


def comparable(first: Values, later: Values, *, paired: bool) -> tuple[Values, Values]:
    """Keeps the episodes that both runs have, or for unpaired runs those of a task and language that both have."""
    if paired:
        both = [episode for episode in first if episode in later]
        return {episode: first[episode] for episode in both}, {episode: later[episode] for episode in both}
    cells = {(key.task, key.language) for key in first} & {(key.task, key.language) for key in later}
    first, later = ({k: v for k, v in side.items() if (k.task, k.language) in cells} for side in (first, later))
    return first, later


def sample_of(values: Values, *, paired: bool) -> Sample:
    """Groups values by initial state, with the tasks in sorted order."""
    if paired:
        in_order = dict(sorted(values.items(), key=lambda item: item[0].task))
        return by_state(in_order, lambda episode: (episode.task, episode.init_state))
    return stratified(values, lambda episode: (episode.task, episode.init_state, episode.language))


def undefined(reason: str) -> Estimate:
    """Returns an estimate that has no figures."""
    return {
        "difference": None,
        "interval": None,
        "p_value": None,
        "interval_these_tasks": None,
        "first": None,
        "later": None,
        "tasks": 0,
        "episodes": [0, 0],
        "reason": reason,
    }


def estimate(first: Values, later: Values, *, paired: bool, limits: Interval = SHARE) -> Estimate:
    """Returns the later run's mean minus the first run's, with every task weighing the same.

    Args:
        first: The first run's value for each episode.
        later: The later run's.
        paired: Whether an episode starts from the same state in both runs.
        limits: The smallest and the largest value that an episode can have.
    """
    first, later = comparable(first, later, paired=paired)
    if not first:
        return undefined(_NOTHING_SHARED)
    before, after = (sample_of(side, paired=paired) for side in (first, later))
    most = limits[1] - limits[0]
    if paired:
        effect = paired_stats.paired(after.task_means() - before.task_means(), most)
    else:
        effect = unpaired(after, before, most)
    assert effect is not None
    interval, reasons = effect["interval"], []
    if interval is None:
        reasons.append(_ONE_TASK if effect["tasks"] == 1 else _CONSTANT)
    these_tasks = _on_these_tasks(before, after, limits, paired=paired) if math.isfinite(most) else None
    if these_tasks is None:
        reasons.append(_UNBOUNDED)
    elif interval and not same_sizes(after, before):  # Student's interval is too narrow for such skewed differences.
        interval = min(interval[0], these_tasks[0]), max(interval[1], these_tasks[1])
    return {
        "difference": _rounded(effect["difference"]),
        "interval": interval,
        "p_value": effect["p_value"],
        "interval_these_tasks": these_tasks,
        "first": _rounded(before.mean()),
        "later": _rounded(after.mean()),
        "tasks": effect["tasks"],
        "episodes": [len(first), len(later)],
        "reason": " ".join(reasons) or None,
    }


def _rounded(value: float) -> float:
    """Removes the last digits' rounding errors, so that equal runs differ by exactly 0 and no rate exceeds 1."""
    return round(value, 13) + 0.0


def _on_these_tasks(before: Sample, after: Sample, limits: Interval, *, paired: bool) -> Interval:
    """The intervals are for values from 0 to 1, so the values are scaled to that range and the interval back."""
    least, width = limits[0], limits[1] - limits[0]
    before, after = (side._replace(means=(side.means - least) / width) for side in (before, after))
    if paired:
        low, high = paired_interval(after._replace(means=after.means - before.means))
    else:
        low, high = unpaired_interval(after, before)
    return _rounded(width * low), _rounded(width * high)
