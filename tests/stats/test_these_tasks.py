"""The intervals for these tasks only cover the truth, and the forecasts of their widths come true."""

import numpy as np
import pytest

from vlajax.stats import intervals, precision
from vlajax.stats.student import student_975
from vlajax.stats.these_tasks import Sample, by_state, paired_interval, unpaired_interval


def sample(by_task):
    """Each task has an array with a value for each of its initial states."""
    counts = np.array([len(states) for states in by_task])
    task = np.repeat(np.arange(len(counts)), counts)
    return Sample(task, np.concatenate(by_task).astype(float), 1 / counts[task] / len(counts))


def draw(rng, rates, counts):
    return [(rng.random(count) < rate).astype(float) for rate, count in zip(rates, counts, strict=True)]


def test_a_paired_interval_is_the_stratified_one_with_two_added_states():
    changes = np.random.default_rng(0).choice([-1, 0, 0, 1, 1], (5, 8))
    centre = changes.sum() / 42
    variance = (8 * changes.var(axis=1, ddof=1).sum() + (1 - centre) ** 2 + (1 + centre) ** 2) / 42**2
    half = student_975(41) * np.sqrt(variance)
    found = paired_interval(by_state(dict(np.ndenumerate(changes)), lambda key: key))
    assert found == pytest.approx((centre - half, centre + half))


def test_episodes_that_repeat_an_initial_state_do_not_narrow_the_interval():
    changes = np.random.default_rng(1).choice([-1, 0, 1], (4, 6, 1))
    once, often = (dict(np.ndenumerate(np.repeat(changes, copies, axis=2))) for copies in (1, 9))
    assert paired_interval(by_state(often, lambda key: key[:2])) == pytest.approx(
        paired_interval(by_state(once, lambda key: key[:2]))
    )


def test_tasks_weigh_alike_however_many_episodes_they_have():
    values = {("a", 0, 0): 1, ("a", 0, 1): 1, ("a", 1, 0): 0, ("b", 0, 0): 0}
    assert by_state(values, lambda key: key[:2]).mean() == pytest.approx(1 / 3)


@pytest.mark.parametrize("value", [0, 1])
@pytest.mark.parametrize("counts", [[1], [3], [1, 1, 1], [10] * 12])
def test_identical_outcomes_leave_room_for_the_outcomes_that_could_have_been_missed(counts, value):
    same = sample([np.full(count, value) for count in counts])
    unseen = 1 - 0.05 ** (1 / sum(counts))  # A share this large gives no case in 5% of runs.
    for (low, high), estimate in ((paired_interval(same), value), (unpaired_interval(same, same), 0)):
        assert -1 <= low <= estimate <= high <= 1
        assert high - low >= unseen


@pytest.mark.parametrize("counts", [[30], [2] * 3, [1] * 12, [10] * 12, [1, 1, 3, 10, 50]])
def test_the_intervals_cover_the_change_on_fixed_tasks(counts):
    rng, covered = np.random.default_rng(0), []
    for run in range(600):
        if run % 20 == 0:
            before, after = rng.beta(*[(1, 1), (0.3, 0.3), (20, 1)][run // 20 % 3], (2, len(counts)))
        earlier, later = draw(rng, before, counts), draw(rng, after, counts)
        pairs = sample([one - other for one, other in zip(later, earlier, strict=True)])
        found = paired_interval(pairs), unpaired_interval(sample(later), sample(earlier))
        covered.append([low <= np.mean(after - before) <= high for low, high in found])
    assert np.mean(covered, axis=0).min() >= 0.93


def rate_run(rng, rates, states):
    won = sample(draw(rng, rates, [states] * len(rates)))
    these_tasks = intervals.wilson(won.mean(), len(won.means))
    return won, np.ptp(these_tasks), np.ptp(intervals.rate_over_tasks(won.task_means().tolist(), these_tasks))


def change_run(rng, rates, states):
    """English succeeds nine times in ten on every task."""
    counts = [states] * len(rates)
    changes = sample(np.array(draw(rng, rates, counts)) - draw(rng, np.full(len(rates), 0.9), counts))
    return changes, np.ptp(paired_interval(changes)), np.ptp(intervals.change_over_tasks(list(changes.task_means())))


@pytest.mark.parametrize(("run", "forecast"), [(rate_run, precision.of_rate), (change_run, precision.of_change)])
def test_following_the_forecast_halves_each_interval_and_more_episodes_stop_at_the_floor(run, forecast):
    rng, ratios = np.random.default_rng(0), []
    for _ in range(60):
        rates = rng.beta(2, 1.5, 12)
        first, these_tasks, over_tasks = run(rng, rates, 10)
        found = forecast(first)
        assert (found["width_these_tasks"], found["width"]) == pytest.approx((these_tasks, over_tasks))
        more_states = run(rng, rates, found["states_to_halve_these_tasks"])[1]
        more_tasks = run(rng, rng.beta(2, 1.5, found["tasks_to_halve"]), 10)[2]
        endless = run(rng, rates, 1000)[2]
        ratios.append([more_states / these_tasks, more_tasks / over_tasks, found["least_width"] / endless])
        ratios[-1].append(found["states_to_halve"] is None)
    *medians, _ = np.median(ratios, axis=0)
    assert medians == pytest.approx([0.5, 0.5, 1], rel=0.1)
    assert np.mean(ratios, axis=0)[-1] > 0.85, "these tasks differ too much for more episodes to halve the interval"


def test_more_episodes_are_advised_and_do_halve_the_interval_over_tasks_that_are_alike():
    rng, rates, ratios = np.random.default_rng(0), np.full(20, 0.5), []
    for _ in range(60):
        first, _, over_tasks = change_run(rng, rates, 10)
        if states := precision.of_change(first)["states_to_halve"]:
            ratios.append(change_run(rng, rates, states)[2] / over_tasks)
    assert len(ratios) > 40
    assert np.median(ratios) == pytest.approx(0.5, abs=0.07)


def test_one_episode_of_each_task_gives_no_forecast_of_what_more_would_do_over_tasks():
    found = precision.of_change(sample([[0], [1], [1], [-1]]))
    assert (found["least_width"], found["states_to_halve"]) == (None, None)
    assert found["tasks_to_halve"] > 4
