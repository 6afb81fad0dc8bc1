import numpy as np
import pytest
from scipy import stats

from vlajax.stats import intervals


@pytest.mark.parametrize(("successes", "trials"), [(0, 1), (0, 20), (7, 20), (20, 20), (483, 500)])
def test_wilson_matches_scipy(successes, trials):
    expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    np.testing.assert_allclose(intervals.wilson(successes / trials, trials), expected, atol=1e-12)


def test_change_matches_scipy():
    changes = [0.1, -0.05, 0.2, 0.0, 0.15]
    np.testing.assert_allclose(
        intervals.change_over_tasks(changes), stats.ttest_1samp(changes, 0).confidence_interval()
    )


@pytest.mark.parametrize("tasks", [4, 10, 40])
@pytest.mark.parametrize("shape", [(0.1, 0.1), (0.45, 0.05), (2, 2), (60, 20)])
def test_interval_over_tasks_covers_the_true_rate_when_tasks_differ(tasks, shape):
    rng, truth, covered = np.random.default_rng(0), shape[0] / sum(shape), 0
    for _ in range(1000):
        rates = rng.binomial(20, rng.beta(*shape, tasks)) / 20
        low, high = intervals.rate_over_tasks(list(rates), intervals.wilson(rates.mean(), 20 * tasks))
        covered += low <= truth <= high
    assert covered >= 935


def test_an_interval_that_the_data_cannot_give_is_none():
    assert intervals.rate_over_tasks([0.5], (0.2, 0.8)) is None
    assert intervals.change_over_tasks([0.1]) is None
    assert intervals.change_over_tasks([0.0] * 10) is None
