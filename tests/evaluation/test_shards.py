import json
import shutil

import numpy as np
import pytest

import vlajax
from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.shards import Shard
from vlajax.store import journal


@pytest.fixture(scope="module")
def shards(mini, small_study, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    return [
        vlajax.evaluate(mini, **small_study, shard=f"{number}/3", animations=False, out=folder / str(number))
        for number in range(3)
    ]


def test_three_shards_join_to_the_run_of_one_worker(shards, small_run, tmp_path):
    assert [len(each.episodes) for each in shards] == [9, 9, 18]
    joined = vlajax.write_report(*(each.path for each in reversed(shards)), out=tmp_path)
    assert joined.episodes.equals(small_run.episodes)
    assert joined.steps.equals(small_run.steps)
    assert joined.summary | {"runs": None} == small_run.summary | {"runs": None}


def test_random_steps_gates_the_same_steps_in_a_shard(mini, bank_path, tmp_path):
    study = {"languages": "th", "methods": "random-steps", "bank": bank_path, "tasks": "0,4", "episodes": 1}
    whole = vlajax.evaluate(mini, **study, animations=False, out=tmp_path / "whole")
    parts = [vlajax.evaluate(mini, **study, shard=f"{i}/2", out=tmp_path / str(i)).path for i in range(2)]
    assert vlajax.write_report(*parts, out=tmp_path / "joined").steps.equals(whole.steps)


def test_a_report_names_the_episodes_of_an_absent_shard_until_it_is_joined(shards, tmp_path):
    partial = vlajax.write_report(shards[0].path, shards[2].path, out=tmp_path)
    named = json.loads((tmp_path / "missing.json").read_text())["episodes"]
    assert sorted(map(Episode.of, named)) == sorted(map(Episode.of, shards[1].episodes.to_pylist()))
    assert not partial.summary["complete"]
    assert "Episodes not in these shards: 9" in partial.report.read_text()
    assert vlajax.write_report(*(each.path for each in shards), out=tmp_path).summary["complete"]
    assert not (tmp_path / "missing.json").exists()


def test_a_report_names_the_episodes_that_conflict(shards, tmp_path):
    copy = shutil.copytree(shards[0].path, tmp_path / "copy")
    records = list(journal.read(copy / "records.jsonl"))
    records[2]["success"] = not records[2]["success"]
    records[5]["sim_steps"] += 1
    (copy / "records.jsonl").unlink()
    journal.append(copy / "records.jsonl", records)
    with pytest.raises(VlajaxError, match="cannot be joined") as refusal:
        vlajax.write_report(shards[0].path, copy, out=tmp_path / "joined")
    assert [i for i, record in enumerate(records) if str(Episode.of(record)) in str(refusal.value)] == [2, 5]


def test_a_shard_resumes_only_as_itself(mini, small_study, shards):
    before = (shards[0].path / "records.jsonl").read_bytes()
    vlajax.evaluate(mini, **small_study, shard="0/3", animations=False, out=shards[0].path)
    with pytest.raises(VlajaxError, match='shard: was "0/3", now "1/3"'):
        vlajax.evaluate(mini, **small_study, shard="1/3", out=shards[0].path)
    assert (shards[0].path / "records.jsonl").read_bytes() == before


@pytest.mark.parametrize("seed", range(10))
def test_shards_hold_each_episode_once_and_in_even_parts(seed):
    rng = np.random.default_rng(seed)
    tasks, states = rng.permutation(10)[: rng.integers(1, 8)].tolist(), int(rng.integers(1, 9))
    settings = {"suite": "s", "tasks": tasks, "episodes": states, "replicates": 2}
    settings |= {"languages": ["en", "th"], "methods": ["none"]}
    count = int(rng.integers(1, len(tasks) * states + 1))
    parts = [Shard(number, count).episodes(settings) for number in range(count)]
    assert sorted(episode for part in parts for episode in part) == sorted(planned(settings))
    assert max(map(len, parts)) - min(map(len, parts)) in {0, 4}
    with pytest.raises(VlajaxError, match=f"at most {len(tasks) * states}"):
        Shard(0, len(tasks) * states + 1).episodes(settings)


def test_shards_are_dealt_as_earlier_releases_dealt_them_and_run_state_by_state():
    settings = {"suite": "s", "tasks": [0, 4], "episodes": 4, "replicates": 1, "languages": ["en"], "methods": ["none"]}
    parts = [[(each.task, each.init_state) for each in Shard(number, 3).episodes(settings)] for number in range(3)]
    assert parts == [[(0, 0), (0, 1)], [(4, 0), (0, 2), (0, 3)], [(4, 1), (4, 2), (4, 3)]]


@pytest.mark.parametrize("text", ["3/3", "-1/3", "0/0", "1", "/3", "", "a/b", "0/3/4"])
def test_a_bad_shard_is_refused_before_anything_is_written(text, tmp_path):
    with pytest.raises(VlajaxError, match="I from 0 to N - 1"):
        vlajax.evaluate("mini", shard=text, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
