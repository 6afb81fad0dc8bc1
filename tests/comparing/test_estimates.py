"""The estimator behind `vlajax compare`, on simulated runs."""

import numpy as np
import pytest

from studies.comparison_calibration import NULLS, Design, draw, rates
from vlajax.comparing.estimates import GAP, estimate
from vlajax.evaluation.episodes import Episode


def _values(by_language):
    """Makes a run's values from an array [task, state] for each language. NaN is an episode without a result."""
    return {
        Episode("", task, state, 0, language, "none"): float(value)
        for language, values in by_language.items()
        for (task, state), value in np.ndenumerate(values)
        if not np.isnan(value)
    }


@pytest.mark.parametrize("name", [name for name in NULLS if "," in name])
def test_at_most_seven_percent_of_1000_null_data_sets_get_p_below_005_and_the_intervals_cover(name):
    found = rates(NULLS[name], sets=1000, seed=0)
    assert found["p < 0.05"] <= 0.07
    assert min(found["covered over tasks"], found["covered for these tasks"]) >= 0.93


@pytest.mark.parametrize(
    "design", [Design(paired=True, gain=0.4), Design(paired=False, gain=0.4, states=(5, 20), lost=0.3)], ids=str
)
def test_a_large_difference_is_found_nearly_always(design):
    assert rates(design, sets=50, seed=0)["p < 0.05"] >= 0.9


@pytest.mark.parametrize("paired", [True, False])
def test_swapping_the_runs_changes_only_the_sign_and_the_order_of_episodes_changes_nothing(paired):
    (first, later), _ = draw(Design(paired=paired, lost=0.5, gain=0.1, states=(6, 9)), np.random.default_rng(1))
    forward, back = estimate(first, later, paired=paired), estimate(dict(reversed(later.items())), first, paired=paired)
    assert (back["difference"], back["p_value"]) == pytest.approx((-forward["difference"], forward["p_value"]))
    for key in ("interval", "interval_these_tasks"):
        assert back[key] == pytest.approx([-end for end in forward[key][::-1]])


def test_losing_the_episodes_of_a_hard_language_makes_no_unpaired_run_look_better():
    english, thai = np.ones((8, 10)), np.zeros((8, 10))
    few_thai = np.where(np.arange(10) < 1, thai, np.nan)
    found = estimate(_values({"en": english, "th": thai}), _values({"en": english, "th": few_thai}), paired=False)
    assert (found["first"], found["later"], found["difference"], found["episodes"]) == (0.5, 0.5, 0, [160, 88])


@pytest.mark.parametrize("paired", [True, False])
def test_a_difference_that_is_the_same_on_every_task_keeps_its_test_and_one_interval(paired):
    found = estimate(_values({"en": np.zeros((8, 10))}), _values({"en": np.ones((8, 10))}), paired=paired)
    assert (found["difference"], found["interval"], found["p_value"]) == (1, None, 2 / 2**8)
    assert "the same on every task" in found["reason"]
    assert 0.85 < found["interval_these_tasks"][0] < found["interval_these_tasks"][1] == 1


@pytest.mark.parametrize("paired", [True, False])
def test_a_difference_of_gaps_and_its_intervals_can_exceed_one(paired):
    later = np.where(np.random.default_rng(0).random((8, 10)) < 0.8, 1, 0)
    found = estimate(_values({"th": -np.ones((8, 10))}), _values({"th": later}), paired=paired, limits=GAP)
    assert found["difference"] == pytest.approx(1 + later.mean())
    for low, high in (found["interval"], found["interval_these_tasks"]):
        assert 1.5 < low < found["difference"] < high <= 2
