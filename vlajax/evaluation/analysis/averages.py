"""The estimator behind every success figure: the mean within each task, and then the mean over the tasks.

The intervals and the tests take the task as the unit, so a task must not weigh more because more of its episodes have
a result. The sums are exact, so a gap of zero is zero, and a balanced run gives exactly successes / episodes.
"""

import collections
import statistics
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction

from vlajax.evaluation.episodes import Episode
from vlajax.stats.paired import means_by
from vlajax.stats.these_tasks import Sample, by_state


def task_means(values: Mapping[Episode, float]) -> list[float]:
    """Returns the mean of each task's values."""
    return means_by(values, lambda episode: episode.task)


def state_means(values: Mapping[Episode, float]) -> Sample:
    """Groups the values by task and initial state, as the intervals for these tasks only need them."""
    return by_state(values, lambda episode: (episode.task, episode.init_state))


def mean_over_tasks(values: Mapping[Episode, int]) -> Fraction:
    """Returns the exact mean of the tasks' means, for successes or their paired differences."""
    by_task = collections.defaultdict(list)
    for episode, value in values.items():
        by_task[episode.task].append(value)
    return statistics.mean(Fraction(sum(task), len(task)) for task in by_task.values())


def state_weights(episodes: Collection[Episode]) -> dict[tuple[int, int], Fraction]:
    """Returns the weight that each task's initial state has in the mean over tasks. The weights add up to 1."""
    in_task = collections.Counter(episode.task for episode in episodes)
    in_state = collections.Counter((episode.task, episode.init_state) for episode in episodes)
    return {state: Fraction(count, in_task[state[0]] * len(in_task)) for state, count in in_state.items()}


def effective_trials(episodes: Collection[Episode]) -> float:
    """Returns how many independent trials the mean over tasks is worth (Kish's effective sample size).

    Episodes that share an initial state are not independent, so a balanced run has one trial for each initial state.
    A reused episode shares that of its source, and so adds no trial.
    """
    return float(1 / sum(weight**2 for weight in state_weights(episodes).values()))


def identical_pairs(pairs: Iterable[tuple[Episode, Episode]], sources: Mapping[Episode, Episode]) -> int:
    """Counts the pairs whose two sides are one episode that was run once, given the source of each reused episode.

    Such a pair stays in a mean. Its two sides do agree, and without it only the episodes that differ would be left.
    """
    return sum(sources.get(a, a) == sources.get(b, b) for a, b in pairs) if sources else 0
