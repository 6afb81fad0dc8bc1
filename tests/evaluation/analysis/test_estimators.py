"""A figure, its interval and its test come from one estimator, whatever episodes a run lacks."""

import itertools

import numpy as np
import pytest
from scipy import stats

import vlajax
from support import planted_runs, scripted
from support.planted_runs import LOST, MISSING
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.report import headline

LANGUAGES, METHODS = ("en", "zh", "fr", "empty"), ("none", "stepwise", "centred")
PLACES = {"others": [1, 2]} | {language: [index] for index, language in enumerate(LANGUAGES)}


def ragged(seed):
    """Outcomes as [task, state, replicate, language, method], with NaN where there is none, and their summary."""
    rng = np.random.default_rng(seed)
    tasks, states, replicates = rng.integers(3, 8), 2, rng.integers(1, 3)
    shape = (tasks, states, replicates, len(LANGUAGES), len(METHODS))
    chance = rng.uniform(0, 0.7, (tasks, 1, 1, *shape[3:])) + 0.3 * (np.arange(len(LANGUAGES)) == 0)[:, None]
    won = np.where(rng.random(shape) < rng.uniform(0, 0.5, (tasks, 1, 1, 1, 1)), np.nan, rng.random(shape) < chance)
    won[-1, ..., rng.integers(len(METHODS)) :] = np.nan  # The run was stopped in its last task.

    def outcome(episode):
        own = won[(*episode[1:4], LANGUAGES.index(episode.language), METHODS.index(episode.method))]
        return rng.choice([LOST, MISSING]) if np.isnan(own) else bool(own)

    design = {"tasks": tasks, "episodes": states, "replicates": replicates, "languages": LANGUAGES, "methods": METHODS}
    return won, summarise([planted_runs.results(outcome, **design)])


def task_means(values):
    return np.array([np.nanmean(each) for each in values if np.isfinite(each).any()])


def state_shares(values):
    """Each initial state's part of the mean over tasks."""
    tasks = [each for each in values if np.isfinite(each).any()]
    states = [(state, np.isfinite(task).sum()) for task in tasks for state in task if np.isfinite(state).any()]
    return np.array([np.nansum(state) / count / len(tasks) for state, count in states])


def flipped_p(values):
    signs = np.array(list(itertools.product((1, -1), repeat=len(values))))
    return np.mean(np.abs(signs @ values) >= abs(values.sum()) - 1e-9) if len(values) > 1 else None


def student(means):
    if len(means) < 2 or np.ptp(means) < 1e-12:
        return None
    return pytest.approx(np.clip(stats.ttest_1samp(means, 0).confidence_interval(), -1, 1))


def pick(won, language, method):
    return won[..., PLACES[language], METHODS.index(method)]


@pytest.mark.parametrize("seed", range(8))
def test_every_figure_of_a_ragged_run_equals_the_oracles_and_lies_in_its_interval(seed):
    won, summary = ragged(seed)
    for cell in summary["cells"] + summary["other_languages"]:
        own = pick(won, cell.get("language", "others"), cell["method"])
        rate, trials = task_means(own).mean(), 1 / np.sum(state_shares(0 * own + 1) ** 2)
        assert cell["success_rate"] == pytest.approx(rate)
        for bound in cell["interval_these_tasks"]:  # Wilson's bounds are 1.96 of their own standard errors away.
            assert abs(rate - bound) == pytest.approx(1.959964 * np.sqrt(bound * (1 - bound) / trials), abs=1e-6)
        for low, high in filter(None, (cell["interval"], cell["interval_these_tasks"])):
            assert low <= cell["success_rate"] <= high

    plain = pick(won, "others", "none")
    gaps = pick(won, "en", "none") - plain
    for effect in summary["other_languages"]:
        changes = pick(won, "others", effect["method"]) - plain
        name, differences = ("gap", gaps) if effect["method"] == "none" else ("change", changes)
        assert effect[name] == pytest.approx(task_means(differences).mean())
        assert effect[f"{name}_interval"] == student(task_means(differences))
        if name == "change":
            change, gap = (task_means(each + 0 * (changes + gaps)).mean() for each in (changes, gaps))
            assert effect["won_back"] == (pytest.approx(change / gap) if gap > 1e-12 else None)

    tests = [each for key in ("comparisons", "between_methods", "controls") for each in summary[key]]
    assert {each["against"] for each in tests} == {"en", "none", "stepwise"}
    for test in (each for each in tests if each["measure"] == "success"):
        twin = ("en", test["method"]) if test["against"] == "en" else (test["language"], test["against"])
        differences = pick(won, test["language"], test["method"]) - pick(won, *twin)
        means = task_means(differences)
        assert (test["difference"], test["interval"]) == (pytest.approx(means.mean()), student(means))
        assert test["p_value"] == pytest.approx(flipped_p(means))
        assert test["p_value_these_tasks"] == pytest.approx(flipped_p(state_shares(differences)))
    for test in (each for each in tests if each["interval"]):
        assert test["interval"][0] <= test["difference"] <= test["interval"][1]


def test_a_balanced_run_has_exactly_the_figures_that_its_counts_give():
    rng = np.random.default_rng(0)
    found = planted_runs.results(lambda _: rng.random() < 0.7, tasks=7, episodes=3, methods=("none", "stepwise"))
    summary = summarise([found])
    for cell in summary["cells"]:
        assert cell["success_rate"] == cell["successes"] / 21
    english, _, plain, aligned = (cell["successes"] for cell in summary["cells"])
    assert summary["other_languages"][0]["gap"] == (english - plain) / 21
    assert summary["other_languages"][1]["change"] == (aligned - plain) / 21


def test_the_headline_agrees_with_itself_when_one_task_has_most_of_the_episodes():
    def outcome(episode):
        if episode.task and episode.init_state > 1:
            return MISSING
        return episode.language == "en" or (episode.method, episode.task) == ("stepwise", 0)

    summary = summarise([planted_runs.results(outcome, tasks=10, episodes=20, methods=("none", "stepwise"))])
    sentence = headline.paragraphs(summary)[-1]
    assert "by 10.0 points, to 10.0%" in sentence
    assert sentence.endswith("That closes 10% of the gap.")


def test_a_share_of_the_gap_that_rests_on_fewer_episodes_says_so():
    def outcome(episode):
        if episode.method == "stepwise":
            return MISSING if episode.task == 2 else True
        return episode.language == "en" or episode.task == 2

    summary = summarise([planted_runs.results(outcome, episodes=4, methods=("none", "stepwise"))])
    assert "100% of the gap on the episodes that have a result in" in headline.paragraphs(summary)[-1]


def test_an_agents_score_and_exact_match_both_weigh_tasks_alike(tmp_path):
    def first_task_only(request):
        asked = scripted.Asked(request)
        return scripted.steps(["Search"], asked.answer if asked.index == 0 else "wrong")

    with scripted.serve(first_task_only) as server:
        run = server.run(languages="en,zh", limit=3, replicates=3, out=tmp_path)
    lines = (tmp_path / "records.jsonl").read_bytes().splitlines(keepends=True)
    first = f'"task":"{min(run.episodes.filter(run.episodes["success"])["task"].to_pylist())}"'.encode()
    kept = [line for line in lines if first in line or b'"replicate":0' in line]
    (tmp_path / "records.jsonl").write_bytes(b"".join(kept))
    for cell in vlajax.write_report(tmp_path).summary["cells"]:
        assert (cell["successes"], cell["episodes"]) == (3, 5)
        assert (cell["score"], cell["success_rate"]) == pytest.approx((1 / 3, 1 / 3))
