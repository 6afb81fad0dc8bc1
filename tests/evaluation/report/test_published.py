import dataclasses
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from support import planted_runs
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.report import paper, problems
from vlajax.suites.base import CHANGED_TASK_FILES

# Those of π0.5 and of OpenVLA-OFT, on the four suites.
RATES = (0.988, 0.982, 0.98, 0.924, 0.976, 0.984, 0.979, 0.945)


def warning(successes, rate, tasks=10):
    """Of a run with 50 episodes a task, whose failures are spread over its tasks."""
    return problems.below_published(
        planted_runs.results(
            lambda episode: episode.init_state * tasks + episode.task < successes,
            {"published_success": rate, "suite_tasks": 10},
            tasks=tasks,
            episodes=50,
            languages=["en"],
        )
    )


@pytest.mark.parametrize("rate", RATES)
def test_real_correct_results_pass_and_a_real_faulty_one_does_not(rate):
    assert (warning(498, rate), warning(497, rate)) == (None, None)
    assert "English success is 83.4%" in warning(417, rate)


def test_a_few_tasks_are_flagged_only_if_the_suites_failures_cannot_explain_them():
    assert warning(20, 0.924, tasks=1) is None
    assert warning(20, 0.988, tasks=1)


@pytest.mark.parametrize(("successes", "trials"), [(417, 500), (490, 500), (9, 10), (0, 24), (500, 500)])
def test_p_is_that_of_fishers_exact_test(successes, trials):
    expected = stats.fisher_exact([[successes, trials - successes], [490, 10]], alternative="less").pvalue
    assert problems.p_of_lower(successes / trials, trials, 0.98) == pytest.approx(expected)


@pytest.mark.parametrize("trials", [10, 100, 500])
def test_a_correct_checkpoint_is_flagged_in_under_one_run_of_a_hundred(trials):
    rng = np.random.default_rng(0)
    true = rng.choice(RATES, 4000)
    drawn, counts = np.unique([rng.binomial(trials, true), rng.binomial(500, true)], axis=1, return_counts=True)
    alarms = [problems.p_of_lower(int(a) / trials, trials, int(b) / 500) < problems.FALSE_ALARMS for a, b in drawn.T]
    assert np.average(alarms, weights=counts) < 0.01


@pytest.mark.parametrize(("simulator", "compared"), [({}, True), ({CHANGED_TASK_FILES: "digest"}, False)])
def test_only_a_run_on_stock_task_files_is_set_beside_the_paper(simulator, compared):
    results = planted_runs.results(lambda _: True, suite="tabletop", methods=("none", "stepwise"), simulator=simulator)
    summary = summarise([dataclasses.replace(results, runs=[dataclasses.replace(results.runs[0], path=Path("run"))])])
    assert paper.applies(summary, summary) == compared
