import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support.watching import seeds_of_episodes
from vlajax.testing import toy


def snapshot(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file() and each.name != ".lock"}


def test_a_run_holds_the_promised_tables(small_run):
    rows, steps = small_run.episodes.to_pylist(), small_run.steps.to_pylist()
    assert len(rows) == 3 * 3 * 2 * 2
    assert {"suite", "task", "init_state", "replicate", "instruction", "success", "error", "actions"} <= rows[0].keys()
    for cell in small_run.summary["cells"]:
        own = [row["success"] for row in rows if (row["language"], row["method"]) == (cell["language"], cell["method"])]
        assert (cell["episodes"], cell["successes"], cell["errors"]) == (4, sum(own), 0)
    assert len(steps) == sum(row["steps"] for row in rows)
    for step in steps:
        assert np.shape(step["actions"]) == (4, 7)
        assert (step["gate"] is not None) == (len(step["neighbours"] or ()) == 5) == (step["method"] == "stepwise")
        assert (step["ratio"] is not None) == (
            (step["language"], step["method"], step["init_state"]) == ("en", "none", 0)
        )


@pytest.mark.parametrize("change", [{"batch_size": 1}, {"batch_size": 7, "languages": "Thai,en,ar"}])
def test_results_depend_on_neither_batch_size_nor_order(mini, small_study, small_run, tmp_path, change):
    other = vlajax.evaluate(mini, **small_study | change, out=tmp_path)
    assert other.episodes.equals(small_run.episodes)
    assert other.steps.equals(small_run.steps)
    assert other.summary == small_run.summary


def test_an_episode_is_the_same_whatever_else_the_run_holds(mini, small_study, small_run, tmp_path):
    alone = {"languages": "th", "methods": "average-shift", "tasks": "4", "episodes": 1}
    steps = vlajax.evaluate(mini, **small_study | alone, out=tmp_path).steps.to_pylist()
    key = ("task", "init_state", "language", "method")
    assert steps == [
        step for step in small_run.steps.to_pylist() if [step[name] for name in key] == [4, 0, "th", "average-shift"]
    ]


def test_languages_share_state_and_noise_while_replicates_and_seeds_do_not(tmp_path):
    policy = toy.Scripted(lambda obs, noise: noise + np.pad(obs["observation/state"][:2], (0, 5)))
    options = {"languages": "en,zh", "tasks": [0], "episodes": 2, "replicates": 2, "animations": False}
    routes, resets = {}, {}
    for seed in (0, 1):
        run = vlajax.evaluate(policy, **options, seed=seed, out=tmp_path / str(seed))
        for step in run.steps.to_pylist():
            routes.setdefault((seed, step["init_state"], step["replicate"], step["step"]), set()).add(
                str(step["actions"])
            )
        for row in run.episodes.to_pylist():
            resets.setdefault((seed, row["init_state"]), set()).add(row["reset_seed"])
    for groups in (routes, resets):
        assert all(len(each) == 1 for each in groups.values())
        assert len(set.union(*groups.values())) == len(groups)


def test_a_closed_gate_gives_the_same_episodes_as_no_method(mini, small_study, tmp_path):
    run = vlajax.evaluate(mini, **small_study | {"methods": "none,stepwise[tau=2]"}, out=tmp_path)
    plain, closed = (
        [s["actions"] for s in run.steps.to_pylist() if s["method"] == name] for name in ("none", "stepwise[tau=2]")
    )
    assert plain == closed


def test_the_bank_never_starts_where_evaluation_does(mini, tmp_path, monkeypatch):
    seeds = seeds_of_episodes(monkeypatch)
    vlajax.collect_bank(mini, tasks=[0], episodes=2)
    vlajax.evaluate(mini, languages="en", tasks=[0], episodes=2, animations=False, out=tmp_path)
    assert [seed >> 30 for seed in seeds] == [2, 2, 0, 0]


def test_a_bank_takes_only_successful_episodes(mini, monkeypatch):
    monkeypatch.setattr(mini, "finish", lambda inputs, actions: np.zeros((4, 7)))
    with pytest.raises(vlajax.VlajaxError, match="None of the 2 English episodes succeeded"):
        vlajax.collect_bank(mini, tasks=[0], episodes=2)


def test_nan_actions_are_a_failure_shown_apart(tmp_path):
    policy = toy.Scripted(lambda obs, noise: noise * (1 if obs["prompt"].isascii() else np.nan))
    run = vlajax.evaluate(policy, languages="en,zh", tasks=[0], episodes=2, out=tmp_path)
    assert [(cell["episodes"], cell["errors"], cell["policy_errors"]) for cell in run.summary["cells"]] == [
        (2, 0, 0),
        (2, 0, 2),
    ]
    assert run.episodes["error"].to_pylist() == [None, "the actions were not finite"] * 2
    assert "policy&#39;s own errors" in run.report.read_text()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "seed: was 0, now 1"),
        ({"episodes": 1}, "episodes: was 2, now 1"),
        ({"languages": "en"}, "languages: was"),
        ({"methods": "none,stepwise[k=2]"}, "methods: was"),
    ],
)
def test_other_settings_are_refused_and_change_nothing(mini, small_study, small_run, change, named):
    before = snapshot(small_run.path)
    with pytest.raises(vlajax.VlajaxError, match=named):
        vlajax.evaluate(mini, **small_study | change, out=small_run.path)
    assert snapshot(small_run.path) == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"methods": "stepwise"}, "need a bank"),
        ({"languages": "de"}, r"no German \(de\) instructions"),
        ({"tasks": "0,12"}, "no task 12"),
        ({"episodes": 0}, "at least 1"),
        ({"episodes": 10**9}, "5,000,000"),
        ({"suite": "libero_goal", "episodes": 51}, "from 1 to 50"),
        ({"suite": "libero"}, "not a suite"),
        ({"batch_size": 0}, "batch size"),
        ({"seed": -1}, "seed"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_written(mini, tmp_path, change, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        vlajax.evaluate(mini, **change, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_foreign_bank_is_refused_by_name(mini, tmp_path):
    vlajax.build_bank(toy.Toy(), [toy.observation(0)]).save(tmp_path / "other")
    with pytest.raises(vlajax.VlajaxError, match="other was built at action@1 of another policy"):
        vlajax.evaluate(mini, methods="stepwise", bank=tmp_path / "other", out=tmp_path / "run")


@pytest.mark.slow
def test_a_bank_that_ignores_the_observation_is_called_prompt_retrieval(mini, tabletop_observations, tmp_path):
    bank = vlajax.build_bank(mini, tabletop_observations, site="language@0")
    run = vlajax.evaluate(mini, languages="zh", methods="stepwise", bank=bank, tasks=[0], episodes=1, out=tmp_path)
    assert "prompt retrieval" in run.report.read_text()


def test_a_stopped_run_reports_what_it_has_and_says_what_it_lacks(small_run, tmp_path):
    copy = shutil.copytree(small_run.path, tmp_path / "run")
    lines = (copy / "records.jsonl").read_bytes().splitlines(keepends=True)
    (copy / "records.jsonl").write_bytes(b"".join(lines[:5]))
    run = vlajax.write_report(copy)
    assert (run.summary["complete"], run.episodes.num_rows) == (False, 5)
    assert "Episodes not run yet: 31" in run.report.read_text()


def test_joined_runs_count_a_shared_episode_once(mini, small_run, tmp_path):
    other = vlajax.evaluate(mini, languages="en,fr", tasks="0,4", episodes=2, out=tmp_path / "other")
    cells = vlajax.write_report(small_run.path, other.path, out=tmp_path / "joined").summary["cells"]
    assert [cell["episodes"] for cell in cells] == [4] * 10
    with pytest.raises(vlajax.VlajaxError, match="holds a run"):
        vlajax.write_report(small_run.path, out=other.path)


def test_runs_with_different_seeds_are_not_joined(mini, small_run, tmp_path):
    other = vlajax.evaluate(mini, languages="fr", tasks="0", episodes=1, seed=1, out=tmp_path / "other")
    with pytest.raises(vlajax.VlajaxError, match="differ in their seed"):
        vlajax.write_report(small_run.path, other.path, out=tmp_path / "joined")


def test_a_run_of_format_1_still_opens_whole(tmp_path):
    stored = Path(__file__).parents[1] / "stored" / "run-v1"
    run = vlajax.write_report(stored, out=tmp_path)
    lines = [json.loads(line)["record"] for line in (stored / "records.jsonl").read_text().splitlines()]
    assert sorted(run.episodes["sim_steps"].to_pylist()) == sorted(line["sim_steps"] for line in lines)
    assert run.steps.num_rows == sum(line["steps"] for line in lines)
    assert run.summary["complete"]
