"""A run that is extended equals one that was made in one go, and what would change its records is refused."""

import contextlib
import json
import shutil
import types
from pathlib import Path

import pytest

import vlajax
from support import planted_runs, scripted
from support.interpreting import RED, scripted_interpreter
from support.sweeps import QUICK, Wanderer, journal_of, keep_lines, lines_of, marks, steps_run
from vlajax.evaluation import evaluate, extension, pilots, runner
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.store import journal
from vlajax.store.runs import differences
from vlajax.suites.seeds import Purpose

STORED = Path(__file__).parents[1] / "stored"
TUNING = STORED / "tuning-v1"
BANK = TUNING / "banks" / "action-2"
WHOLE = QUICK | {"languages": "en,zh,th", "methods": "none,en-cot,interpret", "replicates": 2}
HOTSPOTS = QUICK | {"languages": "en,zh,th", "methods": "none,interpret", "hotspots": True, "sensitivity_episodes": 1}


@pytest.fixture(autouse=True)
def interpreter():
    with scripted_interpreter():
        yield


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    with scripted_interpreter():
        return vlajax.run_episodes(Wanderer(), **WHOLE, out=tmp_path_factory.mktemp("whole"))


def assert_same_run(folder, whole):
    assert journal_of(folder) == journal_of(whole)
    assert (folder / "run.json").read_text("utf-8") == (whole / "run.json").read_text("utf-8")


def snapshot(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file() and each.name != ".lock"}


@pytest.mark.parametrize(
    "less",
    [
        {"episodes": 1},
        {"replicates": 1},
        {"tasks": "4"},
        {"languages": "en,th"},
        {"methods": "none"},
        {"episodes": 1, "replicates": 1, "tasks": "4", "languages": "zh", "methods": "en-cot"},
    ],
    ids=str,
)
def test_an_extended_run_equals_one_made_in_one_go_and_runs_nothing_twice(whole, less, tmp_path):
    policy = Wanderer()
    before = lines_of(vlajax.run_episodes(policy, **WHOLE | less, out=tmp_path))
    assert_same_run(vlajax.run_episodes(policy, **WHOLE, out=tmp_path), whole)
    assert lines_of(tmp_path)[: len(before)] == before
    assert policy.queries == steps_run(journal_of(whole))


@pytest.mark.parametrize(
    ("less", "source"), [({"methods": "interpret"}, ("en", "interpret")), ({"languages": "zh,th"}, ("zh", "interpret"))]
)
def test_a_new_episode_that_comes_first_takes_over_as_the_source(whole, less, source, tmp_path):
    before = journal_of(vlajax.run_episodes(Wanderer(), **WHOLE | less, out=tmp_path))
    assert {mark[2:] for mark in marks(before)} == {source}
    assert_same_run(vlajax.run_episodes(Wanderer(), **WHOLE, out=tmp_path), whole)


@pytest.mark.parametrize("less", [{"languages": "en,th"}, {"methods": "interpret"}], ids=str)
def test_hotspots_gain_a_new_language_and_move_to_a_new_first_method_even_after_a_kill(less, tmp_path):
    whole = vlajax.run_episodes(Wanderer(), **HOTSPOTS, out=tmp_path / "whole")
    before = lines_of(vlajax.run_episodes(Wanderer(), **HOTSPOTS | less, out=tmp_path / "run"))
    folder = vlajax.run_episodes(Wanderer(), **HOTSPOTS, out=tmp_path / "run")
    assert_same_run(folder, whole)
    lines = lines_of(folder)
    for count in (len(before), len(before) + 3):
        keep_lines(folder, lines[:count])
        assert_same_run(vlajax.run_episodes(Wanderer(), **HOTSPOTS, out=folder), whole)
    vlajax.run_episodes(policy := Wanderer(), **HOTSPOTS, out=folder)
    assert policy.queries == 0


def test_a_language_that_the_policy_refuses_is_not_measured_again_at_every_try(tmp_path):
    class Picky(Wanderer):
        def answer(self, obs, noise):
            if obs["prompt"] == RED["th"]:
                raise vlajax.NotUnderstoodError("No.")
            return super().answer(obs, noise)

    before = lines_of(vlajax.run_episodes(Picky(), **HOTSPOTS, out=tmp_path))
    assert lines_of(vlajax.run_episodes(Picky(), **HOTSPOTS, out=tmp_path)) == before


def test_hotspots_are_not_measured_again_where_the_episode_would_not_repeat(tmp_path):
    vlajax.run_episodes(Wanderer(), **HOTSPOTS | {"languages": "en,th"}, out=tmp_path)
    manifest = json.loads((tmp_path / "run.json").read_bytes())
    manifest["about"]["unpaired"] = True
    (tmp_path / "run.json").write_text(json.dumps(manifest))
    before = snapshot(tmp_path)
    with pytest.raises(vlajax.VlajaxError, match=r"measuring them in zh.*seeds do not repeat"):
        vlajax.run_episodes(Wanderer(), **HOTSPOTS, out=tmp_path)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"episodes": 1}, "episodes: was 2, now 1"),
        ({"replicates": 1, "episodes": 3}, "replicates: was 2, now 1"),
        ({"tasks": "0,1"}, "tasks: was"),
        ({"languages": "en,zh,ko"}, "languages: was"),
        ({"methods": "none,en-cot,interpret[threshold=0.9]"}, "methods: was"),
        ({"episodes": 3, "seed": 1}, "seed: was 0, now 1"),
        ({"hotspots": True, "sensitivity_episodes": 1}, "hotspots: was null, now true"),
    ],
    ids=str,
)
def test_shrinking_and_changing_are_refused_with_the_cause(whole, change, named):
    before = snapshot(whole)
    with pytest.raises(vlajax.VlajaxError, match=f"(?s){named}.*A run can gain") as refusal:
        vlajax.run_episodes(Wanderer(), **WHOLE | change, out=whole)
    assert "episodes: was 2, now 3" not in str(refusal.value)
    assert snapshot(whole) == before


@pytest.mark.parametrize(
    ("methods", "stored", "new", "refused"),
    [
        (["none"], {"bank": None}, {"bank": "b", "tuned_bank": "t", "translator": "m", "translations": {"x": "y"}}, []),
        (["py:a:B"], {"bank": None}, {"bank": "b", "translator": "m"}, ["bank", "translator"]),
        (["stepwise"], {"bank": "a"}, {"bank": "b"}, ["bank"]),
        (["none"], {"calibration": {"zh": "1"}}, {"calibration": {"zh": "1", "all languages together": "2"}}, []),
        (["centred"], {"calibration": {"all": "1"}}, {"calibration": {"de": "3", "all": "2"}}, ["calibration all"]),
        (["translate"], {"translations": {"x": "y"}}, {"translations": {"x": "z", "u": "v"}}, ["translations x"]),
        (["none"], {}, {"a later setting": 1}, ["a later setting"]),
    ],
)
def test_a_run_may_gain_only_what_its_stored_methods_do_not_read(methods, stored, new, refused):
    stored, new = (planted_runs.settings(methods=methods, **each) for each in (stored, new))
    changes = differences(stored, extension.without_additions(new, stored))
    assert [change.partition(":")[0] for change in changes] == refused


def test_only_new_instructions_are_translated_and_none_for_a_run_that_is_refused(tmp_path):
    def run(server, out, **changes):
        study = QUICK | {"languages": "en,zh,th", "methods": "none,translate", "episodes": 1}
        asked = {"translator_url": server.url, "translator_model": scripted.MODEL}
        return vlajax.run_episodes(Wanderer(), **study | asked | changes, out=tmp_path / out)

    with scripted.serve(lambda request: f"do {len(request['messages'][-1]['content'])}") as server:
        run(server, "run", languages="en,th", methods="none", translator_url=None, translator_model=None)
        run(server, "run", languages="en,th")
        assert len(server.requests) == 2
        with pytest.raises(vlajax.VlajaxError, match="seed: was 0"):
            run(server, "run", seed=1)
        assert len(server.requests) == 2
        folder = run(server, "run")
        assert len(server.requests) == 4
        assert_same_run(folder, run(server, "whole"))


def test_shards_join_to_the_whole_run_whether_they_were_extended_or_begun_late(tmp_path):
    study = WHOLE | {"tasks": "0", "episodes": 6, "replicates": 1}
    for number in (0, 1):
        vlajax.run_episodes(Wanderer(), **study | {"episodes": 3}, shard=f"{number}/3", out=tmp_path / str(number))
    # State 1 has gone from the second shard to the first. On an accelerator, the two could disagree on it.
    keep_lines(tmp_path / "1", [])
    episode = Episode("tabletop", 0, 1, 0, "en", "none")
    journal.append(tmp_path / "1" / "records.jsonl", [planted_runs.record(episode, True)])
    parts = [vlajax.run_episodes(Wanderer(), **study, shard=f"{i}/3", out=tmp_path / str(i)) for i in range(3)]
    joined = vlajax.write_report(*reversed(parts), out=tmp_path / "joined")
    assert joined.episodes.equals(
        vlajax.write_report(vlajax.run_episodes(Wanderer(), **study, out=tmp_path / "w")).episodes
    )


class Broken(vlajax.Method):
    def policies(self, context):
        broken = Wanderer()
        broken.answer = lambda obs, noise: {}
        return lambda language: broken


def test_a_new_method_that_fails_at_once_leaves_the_run_as_it_was(whole):
    before = snapshot(whole)
    with pytest.raises(vlajax.VlajaxError, match="must answer each observation"):
        vlajax.run_episodes(Wanderer(), **WHOLE | {"methods": f"{WHOLE['methods']},py:{__name__}:Broken"}, out=whole)
    assert snapshot(whole) == before


def test_a_cluster_that_is_given_no_episode_still_leaves_the_run_extended(tmp_path, monkeypatch):
    """A cluster's machines are noted only as they join, so the reused records may be written before any has."""
    idle = types.SimpleNamespace(run=lambda given: ([] for _ in given), seconds={})
    monkeypatch.setattr(evaluate, "check_cluster", lambda *_: None)
    monkeypatch.setattr(evaluate, "cluster_runner", lambda *_: contextlib.nullcontext(idle))
    study = QUICK | {"languages": "en,th", "methods": "none,interpret"}
    folder = vlajax.run_episodes(Wanderer(), **study | {"methods": "none"}, out=tmp_path / "run")
    keep_lines(folder, [*lines_of(folder), b'{"crc32":"torn'])
    vlajax.run_episodes(Wanderer(), **study, ray="unused", out=folder)
    assert_same_run(folder, vlajax.run_episodes(Wanderer(), **study, out=tmp_path / "whole"))


def test_the_animations_are_those_of_a_run_made_in_one_go(tmp_path):
    study = QUICK | {"languages": "en,zh,th", "tasks": "0,4", "episodes": 1, "animations": True}
    vlajax.run_episodes(Wanderer(), **study | {"languages": "th", "tasks": "4"}, out=tmp_path / "run")
    folders = [vlajax.run_episodes(Wanderer(), **study, out=tmp_path / name) for name in ("run", "whole")]
    extended, whole = ({clip.name: clip.read_bytes() for clip in (each / "clips").iterdir()} for each in folders)
    assert len(whole) == 2
    assert extended == whole


@pytest.mark.slow
def test_methods_that_bring_a_bank_calibration_and_pilots_extend_a_run(mini, tmp_path, monkeypatch):
    study = QUICK | {"tasks": "0", "episodes": 1, "sensitivity_episodes": 1, "hotspots": True, "languages": "en,zh,th"}
    methods = {"methods": "none,random-steps,average-shift,centred", "bank": BANK}
    whole = vlajax.run_episodes(mini, **study | methods | {"episodes": 2}, out=tmp_path / "whole")
    vlajax.run_episodes(mini, **study | {"languages": "en,th"}, out=tmp_path / "run")
    vlajax.run_episodes(mini, **study | methods | {"methods": "none,random-steps,average-shift"}, out=tmp_path / "run")
    purposes, forwards = [], runner.LocalRunner.run
    monkeypatch.setattr(
        runner.LocalRunner, "run", lambda self, given: forwards(self, (purposes.append(a.purpose) or a for a in given))
    )
    assert_same_run(vlajax.run_episodes(mini, **study | methods | {"episodes": 2}, out=tmp_path / "run"), whole)
    assert set(purposes) == {Purpose.EVALUATION}, "the pilots are not run again"


def test_stored_pilots_give_their_rate_with_no_runner(mini, tmp_path):
    folder = shutil.copytree(STORED / "pilots-v1", tmp_path / "run")
    options = EvalOptions(mini, methods="random-steps", bank=BANK, out=folder)
    cell = Episode("tabletop", 0, 0, 0, "en", "random-steps")
    piloted = pilots.run_pilots(make_plan(options), [cell], None, folder)
    assert piloted[cell].rate == pytest.approx(4 / 13)


@pytest.mark.slow
def test_a_run_of_an_earlier_release_is_extended_and_its_episodes_are_reused(mini, tmp_path):
    folder = shutil.copytree(STORED / "half-done-run-v1", tmp_path / "run")
    manifest = json.loads((folder / "run.json").read_bytes())
    manifest["settings"] |= {"methods": {"none": {}}, "calibration": {}}
    del manifest["settings"]["tuned_bank"]
    manifest["environments"] = [runner.machine_for(mini)]  # As if it had run here, so that its records serve.
    (folder / "run.json").write_text(json.dumps(manifest))
    keep_lines(folder, [line for line in lines_of(folder) if json.loads(line)["record"]["method"] == "none"])
    before = journal_of(folder)
    study = {"languages": "en,zh,ko,wrong-task", "tasks": "0,4", "episodes": 1, "hotspots": True, "animations": False}
    after = journal_of(vlajax.run_episodes(mini, **study, methods="none,centred", bank=BANK, out=folder))
    assert after | before == after
    source, copy = (after["tabletop", 0, 0, 0, *key] for key in (("en", "none"), ("zh", "centred")))
    assert "told" not in source
    assert (copy["reused_from"], copy["told"]) == ({"language": "en", "method": "none"}, source["instruction"])
    assert copy["by_step"]["actions"] == source["by_step"]["actions"]
