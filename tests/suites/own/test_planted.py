import subprocess
from pathlib import Path

import pytest

import vlajax
from support import planted_suite
from support.commands import VLAJAX, wait_until
from support.planted_policy import HARDEST_IN_GERMAN, Alignable, Planted
from vlajax.store import journal

EPISODES = 8


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    german = planted_suite.write_german(tmp_path_factory.mktemp("files"))
    return {"instructions": german, "languages": "en,de,wrong-task,empty", "episodes": EPISODES}


@pytest.fixture(scope="module")
def alone(options, tmp_path_factory):
    out = tmp_path_factory.mktemp("alone")
    return vlajax.evaluate(Planted(), suite=planted_suite.suite(), **options, batch_size=1, workers=1, out=out)


def assert_same(run, alone):
    assert run.episodes.equals(alone.episodes)
    assert run.steps.equals(alone.steps)
    assert run.summary | {"runs": None} == alone.summary | {"runs": None}


def test_the_planted_effect_comes_back_exactly(alone):
    rows, won = alone.episodes.to_pylist(), 0
    assert len({row["reset_seed"] for row in rows}) == 3 * EPISODES == len(rows) / 4
    for row in rows:
        task, (difficulty, needed) = row["task"], planted_suite.start_of(row["reset_seed"])
        understood = difficulty <= HARDEST_IN_GERMAN[task]
        done = {"en": task, "de": task if understood else (task + 1) % 3, "wrong-task": (task + 1) % 3, "empty": None}
        did = done[row["language"]]
        assert (row["success"], row["sim_steps"]) == (did == task, needed if did == task else 8)
        assert row["other_tasks"] == ([] if did in (task, None) else [did])
        assert row["actions"] == ([] if did is None else [f"reach({('towel', 'table', 'plant')[did]})"])
        assert len(row["path"]) == row["sim_steps"] + 1
        won += row["language"] == "de" and understood
    cells = {cell["language"]: cell for cell in alone.summary["cells"]}
    assert 0 < won < 3 * EPISODES
    assert cells["de"]["success_rate"] == pytest.approx(won / (3 * EPISODES))
    assert cells["de"]["wrong_tasks"] == 3 * EPISODES - won
    assert [cells[name]["success_rate"] for name in ("en", "wrong-task", "empty")] == [1, 0, 0]


def test_the_report_has_animations_of_the_suites_own_camera_and_no_warning(alone):
    assert len(list((alone.path / "clips").iterdir())) == 2
    assert "warnings" not in alone.summary["runs"][0]["about"]


def test_shards_with_other_batches_and_workers_give_the_same_episodes(alone, options, tmp_path):
    for shard, (batch_size, workers) in enumerate([(7, 3), (2, 2)]):
        sizes = {"batch_size": batch_size, "workers": workers, "shard": f"{shard}/2", "animations": False}
        vlajax.run_episodes(
            Planted(), suite="py:support.planted_suite:suite", **options, **sizes, out=tmp_path / str(shard)
        )
    assert_same(vlajax.write_report(tmp_path / "0", tmp_path / "1", out=tmp_path / "both"), alone)


@pytest.mark.slow
def test_a_killed_run_resumes_to_the_same_episodes(alone, options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(planted_suite.__file__).parents[1]), prepend=":")
    planted_suite.FAULT.write_text("all is slow")
    names = {"suite": "py:support.planted_suite:suite", "out": "run"}
    flags = [f"--{name}={value}" for name, value in (options | names).items()]
    with subprocess.Popen([*VLAJAX, "eval", "py:support.planted_policy:Planted", *flags]) as command:
        wait_until(lambda: len(list(journal.read(tmp_path / "run/records.jsonl"))) >= 5 or command.poll() is not None)
        command.kill()
    assert 5 <= len(list(journal.read(tmp_path / "run/records.jsonl"))) < len(alone.episodes)
    planted_suite.FAULT.unlink()
    assert_same(vlajax.evaluate(Planted(), **options, **names, workers=3, animations=False), alone)


def test_a_run_does_not_resume_with_other_settings_of_the_suite(alone, options):
    with pytest.raises(vlajax.VlajaxError, match='max_sim_steps: was "8", now "9"'):
        vlajax.evaluate(Planted(), suite=planted_suite.suite(max_steps=9), **options, out=alone.path)


@pytest.mark.slow
def test_tuning_and_the_methods_that_need_calibration_run_once_the_rows_they_ask_for_are_added(options, tmp_path):
    policy, german = Alignable(), options["instructions"].read_text("utf-8").splitlines()
    shared = {"suite": planted_suite.suite(), "tasks": [0, 1], "episodes": 1, "workers": 1}
    search = {"sites": "action@2", "bank_episodes": 1, "observations": 4, "trials": 0, "keep_failures": True}
    tuning = vlajax.tune(policy, **shared, **search, instructions=options["instructions"], out=tmp_path / "tuning")
    assert tuning.load_bank().instructions == ("fold the towel", "wipe the table")

    shared |= {"methods": "none,stepwise,average-shift,centred", "tuned": tuning, "animations": False}
    with pytest.raises(vlajax.VlajaxError, match="write calibration as the suite, and the English as the task"):
        vlajax.evaluate(policy, **shared, instructions=options["instructions"], out=tmp_path / "run")
    rows = ["suite,task,de", *(f"chores,{row}" for row in german[1:]), "calibration,shut the gate,schließe das Tor"]
    (tmp_path / "more.csv").write_text("\n".join(rows), "utf-8")
    run = vlajax.evaluate(policy, **shared, instructions=tmp_path / "more.csv", hotspots=True, out=tmp_path / "run")
    assert (run.summary["complete"], len(run.summary["cells"]), len(run.summary["hotspots"])) == (True, 8, 1)
    assert "Beside the published figures" not in run.report.read_text("utf-8")
    by_method = {row["method"]: row["actions"] for row in run.steps.to_pylist() if row["language"] == "de"}
    assert by_method["average-shift"] != by_method["none"]
