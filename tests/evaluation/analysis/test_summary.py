import dataclasses

import numpy as np
import pytest
from scipy import stats

import vlajax
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.episodes import Episode
from vlajax.testing import toy


def summary(outcomes, replicates=1):
    """Each cell has a string for each task: 1 won, 0 lost, p policy error, x lost simulator, - not run."""
    records = {}
    for (language, method), tasks in outcomes.items():
        for task, marks in enumerate(tasks):
            for index, replicate in np.ndindex(len(marks), replicates):
                episode, mark = Episode("s", task, index, replicate, language, method), marks[index]
                kind = {"p": "policy", "x": "infrastructure"}.get(mark)
                record = {
                    "success": None if mark == "x" else mark == "1",
                    "error_kind": kind,
                    "by_step": {},
                    "actions": [],
                }
                records[episode] = None if mark == "-" else episode._asdict() | record
    return summarise([SuiteResults("s", [], records, ("en", "zh"), ("none", "stepwise"))])


def test_only_policy_errors_count_as_failures():
    result = summary({("en", "none"): ["11p", "x0-"]})
    expected = {"episodes": 4, "successes": 2, "success_rate": 1 / 3, "errors": 1, "policy_errors": 1, "missing": 1}
    assert {key: result["cells"][0][key] for key in expected} == expected
    assert not result["complete"]


def test_identical_replicates_add_no_confidence():
    once, often = (summary({("en", "none"): ["1101", "0011"]}, replicates)["cells"][0] for replicates in (1, 20))
    assert often["episodes"] == 160
    assert (often["interval"], often["interval_these_tasks"]) == (once["interval"], once["interval_these_tasks"])


def test_effects_use_only_episodes_that_have_their_twins():
    outcomes = {("en", "none"): ["111", "111"], ("zh", "none"): ["00x", "100"], ("zh", "stepwise"): ["101", "110"]}
    plain, stepwise = summary(outcomes)["other_languages"]
    assert plain["gap"] == pytest.approx((1 + 2 / 3) / 2)
    assert (stepwise["change"], stepwise["won_back"]) == pytest.approx(((1 / 2 + 1 / 3) / 2, 1 / 2))


def test_comparisons_are_paired_by_episode_and_tested_over_tasks():
    english, chinese = ["1111"] * 7 + ["110x"], ["0000", "0001", "0011", "1111", "0000", "0x11", "0000", "1111"]
    aligned = ["1000", "0001", "0001", "1111", "1100", "1111", "0001", "1111"]
    outcomes = {("en", "none"): english, ("en", "stepwise"): english, ("zh", "none"): chinese}
    found = summary(outcomes | {("zh", "stepwise"): aligned})["comparisons"]
    tests = {(each["language"], each["method"], each["against"]): each for each in found}
    expected = {
        ("zh", "none", "en"): ([-1, -3 / 4, -1 / 2, 0, -1, -1 / 3, -1, 1 / 3], 1),
        ("zh", "stepwise", "none"): ([1 / 4, 0, -1 / 4, 0, 1 / 2, 1 / 3, 1 / 4, 0], 2),
        ("others", "stepwise", "none"): ([1 / 4, 0, -1 / 4, 0, 1 / 2, 1 / 3, 1 / 4, 0], 1),
    }
    for key, (by_task, family) in expected.items():
        p = stats.permutation_test((by_task,), np.mean, permutation_type="samples").pvalue
        assert [tests[key][name] for name in ("difference", "p_value", "p_holm")] == pytest.approx(
            [np.mean(by_task), p, family * p]
        )
        assert tests[key]["interval"] == pytest.approx(stats.ttest_1samp(by_task, 0).confidence_interval())
    assert (tests["zh", "none", "en"]["episodes"], tests["en", "stepwise", "none"]["p_value"]) == (30, 1)
    often = summary(outcomes | {("zh", "stepwise"): aligned}, replicates=20)["comparisons"]
    for once, repeated in zip(found, often, strict=True):
        assert repeated | {"episodes": None} == once | {"episodes": None}


def test_one_task_has_only_a_test_for_that_task():
    _, test = summary({("en", "none"): ["1" * 8], ("zh", "none"): ["0" * 8]})["comparisons"]
    assert (test["p_value"], test["p_holm"], test["interval"], test["p_value_these_tasks"]) == (
        None,
        None,
        None,
        2 / 256,
    )


def test_nothing_is_won_back_where_nothing_was_lost():
    outcomes = {("en", "none"): ["10"], ("zh", "none"): ["10"], ("zh", "stepwise"): ["11"]}
    assert summary(outcomes)["other_languages"][1]["won_back"] is None


def test_a_cell_with_no_result_has_no_rate():
    [cell] = summary({("en", "none"): ["x-"]})["cells"]
    assert (cell["success_rate"], cell["interval"]) == (None, None)


@pytest.mark.parametrize(
    ("tasks", "published", "warned"),
    [
        (None, 0.2, True),
        (None, 0.1, False),
        ([0, 1, 2, 3, 4, 5], 0.3, False),
        ([0, 1, 2, 3, 4, 5], 0.9, True),
        ([0], 0.9, False),
    ],
)
def test_english_success_that_excludes_the_published_rate_is_flagged(tmp_path, caplog, tasks, published, warned):
    """0 of 24 is too few for 20% on all twelve tasks. Six tasks say little of the rest, and one says nothing."""
    idle = toy.Scripted(lambda obs, noise: 0 * noise)
    idle.spec = dataclasses.replace(idle.spec, published_success=(("libero_goal", 0.0), ("tabletop", published)))
    run = vlajax.evaluate(idle, languages="en", tasks=tasks, episodes=2, animations=False, out=tmp_path)
    sentence = f"excludes the {100 * published:.1f}% published"
    assert (sentence in caplog.text, sentence in run.report.read_text()) == (warned, warned)


def test_prompt_lengths_are_given_by_language(tmp_path):
    policy = toy.Scripted(lambda obs, noise: noise)
    options = {"languages": "en,zh", "tasks": [0, 5], "episodes": 1, "animations": False}
    assert vlajax.evaluate(policy, **options, out=tmp_path / "uncounted").summary["prompt_tokens"] == []
    policy.count_tokens = len
    run = vlajax.evaluate(policy, **options, out=tmp_path / "counted")
    for row, language in zip(run.summary["prompt_tokens"], ("en", "zh"), strict=True):
        own = sorted(len(each["instruction"]) for each in run.episodes.to_pylist() if each["language"] == language)
        assert (row["language"], [row["shortest"], row["longest"]], row["mean"]) == (language, own, sum(own) / 2)
