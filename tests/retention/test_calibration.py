"""Seeded simulations. `experiments/studies/retention_calibration.py` has more cases, on other seeds."""

import numpy as np
import pytest

from studies import planted


@pytest.mark.slow
@pytest.mark.parametrize(("tasks", "shape"), [(10, {"replicates": 3, "holes": 0.15}), (200, {})])
def test_at_most_7_percent_of_null_data_sets_are_significant(tasks, shape):
    p_values = np.array(
        [analysis.p_value() for analysis in planted.analyses(2, 1000, tasks, "none", resamples=199, **shape)]
    )
    assert 0.02 < np.mean(p_values < 0.05) <= 0.07


@pytest.mark.slow
@pytest.mark.parametrize(("tasks", "change", "widest"), [(10, "by task", 1.4), (200, "a third of tasks", 1.1)])
def test_intervals_cover_a_planted_retention_and_are_not_needlessly_wide(tasks, change, widest):
    """The width is over that of a normal interval that knows the estimate's true spread."""
    estimates = [
        [analysis.retention, *analysis.intervals()[0]]
        for analysis in planted.analyses(2, 1000, tasks, change, resamples=199)
    ]
    estimate, low, high = np.transpose(estimates)
    truth = planted.retention_of(change)
    assert 0.93 <= np.mean((low <= truth) & (truth <= high)) < 0.98
    assert np.mean(high - low) < widest * 2 * 1.96 * estimate.std()
