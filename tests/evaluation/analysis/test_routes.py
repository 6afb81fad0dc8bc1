import dataclasses
import itertools
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support import retention_oracle as oracle
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.routes import Routes
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.episodes import Episode
from vlajax.store import journal
from vlajax.store.runs import StoredRun
from vlajax.testing import toy

# For each method, how a Chinese episode goes: whether it succeeds, its trace, and how far its hand swerves.
WAYS = {"none": (False, "ax", 0.4), "stepwise": (True, "abcd", 0.0), "average-shift": (True, "xyzd", 0.3)}


@pytest.fixture(scope="module")
def planted_summary():
    records = {}
    for task, state, replicate, language, method in itertools.product(range(8), range(2), range(2), ("en", "zh"), WAYS):
        success, trace, swerve = WAYS[method] if language == "zh" else (True, "abcd", 0.0)
        episode = Episode("s", task, state, replicate, language, method)
        records[episode] = episode._asdict() | {
            "success": success,
            "error_kind": None,
            "by_step": {},
            "actions": [f"{each}{task}{state}" for each in trace],
            "path": np.array([[state, 0, 0], [state + 1, swerve, 0]], np.float32),
            "other_tasks": [] if success or state else [(task + 1) % 8, 0],
        }
    return summarise([SuiteResults("s", [], records, ("en", "zh"), tuple(WAYS))])


def test_a_method_that_restores_only_the_outcome_is_told_from_one_that_restores_the_route(planted_summary):
    plain, route, outcome = planted_summary["routes"]
    counts = {"episodes": 32, "identical_pairs": 0}
    assert plain["all"] == pytest.approx({**counts, "similarity": 1 / 3, "path_distance": 0.4})
    assert route["repaired"] == {**counts, "similarity": 1, "path_distance": 0}
    assert outcome["repaired"] == pytest.approx({**counts, "similarity": 0.25, "path_distance": 0.3})
    assert [each["retention"] for each in planted_summary["retention"]] == pytest.approx([1 / 3, 1, 0.25])
    tests = {
        (each["measure"], each["method"]): each
        for each in planted_summary["comparisons"]
        if (each["language"], each["against"]) == ("others", "none")
    }
    changes = {
        "success": (1, 1),
        "route_similarity": (2 / 3, -1 / 12),
        "retention": (2 / 3, -1 / 12),
        "path_distance": (-0.4, -0.1),
    }
    for measure, expected in changes.items():
        own = [tests[measure, method] for method in ("stepwise", "average-shift")]
        assert [each["difference"] for each in own] == pytest.approx(expected)
        assert [(each["p_value"], each["p_holm"]) for each in own] == [(2 / 256, 4 / 256)] * 2


def test_failures_are_counted_by_the_first_other_task_that_they_did(planted_summary):
    plain = planted_summary["routes"][0]
    assert (plain["failures"], plain["did_other_task"]) == (32, 16)
    assert plain["confusions"][-1] == {"task": 7, "other_task": 0, "episodes": 2, "languages": ["zh"]}


@pytest.fixture(scope="module")
def swapped_run(mini, tmp_path_factory):
    """Its French instructions are the English ones of other tasks."""
    folder, english = tmp_path_factory.mktemp("swapped"), vlajax.load_instructions(languages="en")
    (folder / "own.csv").write_text(f"task,fr\n0,{english[1].instruction}\n4,{english[9].instruction}\n")
    options = {"tasks": [0, 4], "episodes": 2, "replicates": 2, "animations": False, "sensitivity_episodes": 0}
    return vlajax.evaluate(mini, instructions=folder / "own.csv", **options, out=folder / "run")


def test_a_runs_retention_equals_the_oracles_on_its_table(swapped_run):
    rows = swapped_run.episodes.to_pylist()
    [group], expected = swapped_run.summary["retention"], oracle.figures(rows)
    assert {key: group[key] for key in expected} == pytest.approx(expected)
    for source in (swapped_run, swapped_run.path, swapped_run.path / "episodes.parquet"):
        assert vlajax.measure_retention(source)["groups"] == [group]
    assert {(row["task"], row["other_tasks"][0]) for row in rows if not row["success"]} == {(0, 1), (4, 9)}
    assert '<td class="words">put the blue ball on the plate</td>' in swapped_run.report.read_text()


def test_a_table_away_from_its_run_keeps_its_objects_and_leaves_out_lost_episodes(swapped_run, tmp_path):
    copy = shutil.copytree(swapped_run.path, tmp_path / "run")
    lost = next(journal.read(copy / "records.jsonl")) | {"success": None, "actions": [], "path": None}
    journal.append(copy / "records.jsonl", [lost])
    joined, expected = vlajax.write_report(copy, out=tmp_path / "joined").path, vlajax.measure_retention(copy)
    assert (expected["groups"][0]["traces"], expected["groups"][0]["empty_rate"]) == (15, 0)
    assert vlajax.measure_retention(joined) == expected
    assert vlajax.measure_retention((joined / "episodes.parquet").rename(tmp_path / "mine.parquet")) == expected


def test_episodes_from_before_paths_are_never_mixed_with_later_ones(swapped_run, tmp_path):
    copy = shutil.copytree(swapped_run.path, tmp_path / "run")
    records = list(journal.read(copy / "records.jsonl"))
    older = [{key: value for key, value in each.items() if key not in ("path", "other_tasks")} for each in records]
    journal.append(copy / "records.jsonl", [each for each in older if each["init_state"] == 0])
    summary = vlajax.write_report(copy).summary
    assert (summary["retention"][0]["traces"], summary["cells"][0]["episodes"]) == (8, 8)
    assert "left out of the routes" in summary["routes"][0]["notes"][0]


def test_a_stored_run_of_format_1_is_read_with_the_traces_that_it_has():
    plain, aligned = vlajax.measure_retention(Path(__file__).parents[2] / "stored" / "run-v1")["groups"]
    assert (plain["corrections"][0]["figure"], aligned["empty_rate"]) == (None, 0.5)
    assert "one replicate" in plain["reasons"]["retention"]


def test_a_policy_that_takes_no_noise_needs_no_second_replicate(mini, tmp_path):
    fixed = mini.spec.draw_noise(0)
    policy = toy.Scripted(lambda obs, noise: mini.infer(obs, fixed)["actions"], mini.spec.observation_keys)
    policy.spec = dataclasses.replace(mini.spec, noise_shape=None, fingerprint="fixed")
    options = {"languages": "en,zh", "tasks": [0, 4], "episodes": 1, "animations": False}
    once, thrice = (vlajax.evaluate(policy, **options, replicates=n, out=tmp_path / str(n)).summary for n in (1, 3))
    assert (once["retention"][0]["within"], once["retention"][0]["deterministic"]) == (1, True)
    assert once["retention"][0]["retention"] == pytest.approx(thrice["retention"][0]["retention"])
    assert once["retention"][0]["p_value"] == thrice["retention"][0]["p_value"]
    assert "its own second replicate" in json.dumps(once["routes"])


@pytest.mark.parametrize(
    ("environment", "copied"),
    [
        ({"device": "cpu"}, True),
        ({"device": "NVIDIA H100", "batching": "off"}, True),
        ({"device": "NVIDIA H100"}, False),
        ({"device": "cpu", "batching": "on"}, False),
    ],
)
def test_an_episode_that_ran_in_batches_never_stands_as_its_own_replicate(environment, copied):
    episodes = [Episode("s", task, 0, 0, language, "none") for task in range(2) for language in ("en", "zh")]
    records = {each: {"success": True, "error_kind": None, "actions": ["a"]} for each in episodes}
    run = StoredRun(Path(), "eval", {}, {"deterministic": True}, [{"device": "cpu"}, environment])
    routes = Routes(SuiteResults("s", [run], records, ("en", "zh"), ("none",)))
    assert len(routes.groups()[0].length) == (8 if copied else 4)
    assert ("ran in batches" in routes.notes[-1]) != copied
