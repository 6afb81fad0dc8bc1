"""What `vlajax compare` refuses, and the cause that it gives."""

import subprocess
import sys
from pathlib import Path

import pytest

import vlajax
from support.planted_runs import LOST, settings, store

STORED = Path(__file__).parents[1] / "stored"


def _run(folder, about=None, **design):
    return store(folder, lambda episode: True, about, **design)


@pytest.mark.parametrize(
    ("design", "cause"),
    [
        ({"suite": "kitchen"}, "they ran different suites, table and kitchen"),
        (
            {"simulator": {"changed_task_files": "9ab2"}},
            "task files of table: the stock files and files with the digest",
        ),
        ({"simulator": {"task_files": "9ab2"}}, "different task files"),
        (
            {"simulator": {"max_sim_steps": "50"}},
            "the step limit of table is not set in the first and 50 in the second",
        ),
        ({"simulator": {"setting clutter": "3"}}, "the setting clutter of table"),
        ({"languages": ("th",)}, "no languages in common: the first has en, zh, and the second has th"),
        ({"methods": ("stepwise",)}, "no methods in common"),
        ({"about": {"task_names": {"1": "push"}}}, "task 1 is 'lift' in the first and 'push' in the second"),
        (
            {"instructions": settings()["instructions"] | {"task 1 in zh": "举起", "task 2 in en": "raise"}},
            "The instruction for task 1 in zh is\n  'lift' in a, and\n  '举起' in b.\n1 more of the 6",
        ),
    ],
)
def test_runs_that_measure_something_else_are_refused_with_the_cause(tmp_path, refusal_of, design, cause):
    _run(tmp_path / "a", {"task_names": {"1": "lift"}})
    _run(tmp_path / "b", **design)
    message = refusal_of("compare", "a", "b", "--out", "out", "--json")
    assert "a and b cannot be compared" in message
    assert cause in message
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "only one is named"),
        (["./a/../a"], "is named twice"),
        (["absent"], "absent is not a run: it does not exist"),
        (["joined"], "name all of its shards"),
        (["lost"], "They have results for 12 of 12 and 0 of 12 planned episodes"),
        ([STORED / "agent-run-v1"], "holds an agent's run"),
        ([STORED / "scan-v1"], "holds a scan"),
        ([STORED / "probe-v1"], "holds a probe"),
        (["b", "--labels", "x,x"], "--labels needs 2 different labels"),
        (["b", "--labels", "x,y,z"], "--labels needs 2 different labels"),
        (["b", "--out", "a"], "a holds a run"),
        (["b", "--out", "joined"], "joined holds a report that is not a comparison"),
        (["b", "--out", "a/run.json"], "is a file"),
    ],
)
def test_wrong_folders_and_labels_are_refused_and_nothing_is_changed(tmp_path, refusal_of, arguments, cause):
    for name in "ab":
        _run(tmp_path / name)
    store(tmp_path / "lost", lambda episode: LOST)
    (tmp_path / "joined").mkdir()
    (tmp_path / "joined" / "summary.json").write_text("{}")
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert cause in refusal_of("compare", "a", *arguments)
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


def test_a_report_never_replaces_the_page_of_a_comparison(tmp_path):
    (tmp_path / "comparison.json").write_text("{}")
    with pytest.raises(vlajax.VlajaxError, match="holds a comparison"):
        vlajax.write_report(STORED / "run-v1", out=tmp_path)


def test_other_instructions_are_refused_before_jax_is_loaded(tmp_path):
    runs = _run(tmp_path / "a"), _run(tmp_path / "b", instructions=settings()["instructions"] | {"task 0 in en": "go"})
    script = "import atexit, sys, vlajax.cli.main as m; atexit.register(lambda: print('jax' in sys.modules)); m.main()"
    done = subprocess.run([sys.executable, "-c", script, "compare", *runs], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "False\n")
    assert "their instructions differ" in done.stderr
