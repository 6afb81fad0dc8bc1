import json
import os
import re
import subprocess
import sys

import pytest

import vlajax
from vlajax.store import timing
from vlajax_kernels.loops import CACHE_SKIPS_LOOPS

STUDY = {"languages": "en,th", "tasks": "0", "episodes": 2}
EVAL = ["eval", "mini", *(part for name, value in STUDY.items() for part in (f"--{name}", str(value)))]


def test_a_stopwatch_adds_up_to_the_time_since_its_start(monkeypatch):
    ticks = iter([10, 11, 13, 14, 19, 20, 21, 30])
    monkeypatch.setattr(timing, "time", type("Clock", (), {"perf_counter": lambda: next(ticks)}))
    watch = timing.Stopwatch()
    for name in ("policy", "simulation", "policy"):
        with watch.phase(name):
            pass
    assert watch.seconds() == {"policy": 3, "simulation": 5, "other": 12}


def test_each_try_that_runs_episodes_records_its_time(mini, tmp_path):
    vlajax.evaluate(mini, **STUDY, animations=False, out=tmp_path)
    journal = tmp_path / "records.jsonl"
    journal.write_bytes(journal.read_bytes().splitlines(keepends=True)[0])
    for _ in range(2):
        vlajax.evaluate(mini, **STUDY, animations=False, out=tmp_path)
    tries = json.loads((tmp_path / "timing.json").read_text())["tries"]
    assert [each["episodes"] for each in tries] == [4, 3]
    assert tries[0]["seconds"].keys() == {"validation", "simulation", "policy", "records", "report", "other"}


def test_damaged_times_are_kept_and_fail_no_run(tmp_path):
    (tmp_path / "timing.json").write_text("{")
    timing.add_try(tmp_path, {})
    assert (tmp_path / "timing.json").read_text() == "{"


@pytest.mark.slow
def test_a_dry_run_counts_and_writes_nothing(run_command, capsys, tmp_path):
    run_command(*EVAL, "--shard", "1/2", "--dry-run", "--out", tmp_path / "run")
    assert re.match(r"2 episodes, of which 2 are left: about \d+:\d\d:\d\d", capsys.readouterr().out)
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_dry_run_knows_what_a_folder_holds(mini, run_command, refusal_of, capsys, tmp_path):
    vlajax.evaluate(mini, **STUDY, animations=False, out=tmp_path)
    run_command(*EVAL, "--dry-run", "--out", tmp_path)
    assert capsys.readouterr().out == "4 episodes, of which none is left.\n"
    assert "seed: was 0, now 1" in refusal_of(*EVAL, "--seed", 1, "--dry-run", "--out", tmp_path)


@pytest.mark.slow
def test_a_second_run_of_a_command_compiles_nothing(tmp_path):
    if CACHE_SKIPS_LOOPS:
        pytest.skip("this JAX's cache is unsafe on a CPU")
    script = (
        "import jax; jax.monitoring.register_event_listener(lambda event, **_: print(event));"
        "from vlajax.cli.main import main; main()"
    )
    environment = {name: value for name, value in os.environ.items() if not re.match("JAX_.*CACHE", name)}
    environment["XDG_CACHE_HOME"] = str(tmp_path)
    first, second = (
        subprocess.check_output([sys.executable, "-c", script, *EVAL, "--out", out], env=environment, text=True)
        for out in (tmp_path / "first", tmp_path / "second")
    )
    assert first.count("cache_misses") > 0
    assert second.count("compile_requests_use_cache") == second.count("cache_hits") > 0
    assert vlajax.Run(tmp_path / "first").steps.equals(vlajax.Run(tmp_path / "second").steps)
