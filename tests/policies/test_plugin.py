import re
import shlex
import sys
from pathlib import Path

import pytest

import vlajax
from vlajax.cli import main
from vlajax.errors import log
from vlajax.plugins import setting_value
from vlajax.store.runs import StoredRun

PAGE = (Path(__file__).parents[2] / "docs" / "own.md").read_text("utf-8")
MINE = """
import vlajax
from support.served import Echo

def told(suite, label="none", size=0):
    return Echo(repr((suite, label, size)))

def nothing():
    return None

def broken():
    return 1 / 0

class Bare(vlajax.Policy):
    infer_batch = None

class Shout:
    def prompt(self, instruction, language):
        return instruction.upper()

class Mute:
    def prompt(self, instruction, language):
        pass

number = 3
"""
STUDY = {"languages": "en,fr", "tasks": "0", "episodes": 1, "animations": False}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "mine.py").write_text(MINE)
    yield tmp_path
    for name in ("mine", "my_policy", "my_method", "jitter", "my_steering"):
        sys.modules.pop(name, None)


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_manuals_policies_and_method_run_as_its_commands_say(folder, monkeypatch):
    files = dict(re.findall(r"`(\w+\.py)`[^`]*?\n```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
    assert len(files["my_policy.py"].splitlines()) <= 42
    for name, code in files.items():
        (folder / name).write_text(code)
    for name in ("handlers", "propagate", "level"):
        monkeypatch.setattr(log, name, getattr(log, name))
    for line in re.findall(r"^vlajax .*", PAGE, re.MULTILINE):
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        main.main()

    def thai(run, method):
        return next(r for r in StoredRun.open(folder / run).records() if (r["language"], r["method"]) == ("th", method))

    plain, gentle = thai("runs/gentle", "none"), thai("runs/gentle", "py:my_method:Gentle[alpha=0.5]")
    assert gentle["instruction"] == f"th: {plain['instruction']}"
    assert "gate" in gentle["by_step"].keys() - plain["by_step"].keys()
    assert "gate" in thai("runs/small", "stepwise")["by_step"]
    assert "TowardMean needs a bank of action tokens" in (folder / "runs/steered/report.html").read_text("utf-8")
    assert vlajax.Run(folder / "runs/jitter").episodes.num_rows == 1


def test_a_factory_gets_its_settings_and_the_suite_if_it_asks():
    policy = vlajax.load_policy("py:mine:told[label=gs://A/b, size=3]", suite="libero_goal")
    assert policy.spec.fingerprint == repr(("libero_goal", "gs://A/b", 3))
    assert vlajax.load_policy("py:mine:Echo", suite="tabletop").spec.fingerprint == "echo"


def test_only_plain_numbers_are_read_as_numbers():
    expected = {"3": 3, "-0.5": -0.5, "1e-3": 0.001, "True": True, "007": "007", "2026_01": "2026_01", "nan": "nan"}
    assert repr({text: setting_value(text) for text in expected}) == repr(expected)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("py:mine", "not MODULE:NAME"),
        ("py:mine.py:told", "not MODULE:NAME"),
        ("py:absent:load", "Cannot import absent"),
        ("py:mine:load", "mine has no load"),
        ("py:mine:number", "cannot be called"),
        ("py:mine:told", "missing a required argument: 'suite'"),
        ("py:mine:nothing[size=1]", "unexpected keyword argument 'size'"),
        ("py:mine:nothing", "must return a vlajax.Policy, not builtins.NoneType"),
        ("py:mine:broken", r"fails at .*mine.py:12 \(ZeroDivisionError"),
        ("py:mine:Bare", "no proper spec"),
    ],
)
def test_a_factory_that_gives_no_policy_is_named(name, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        vlajax.load_policy(name)


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ("py:mine:nothing", "which is no method"),
        ("py:mine:Mute", "must return a str, not None"),
        ("py:mine:Shout[word=oh no]", "cannot hold a space"),
        ("py:mine:Shout[loud]", "as name=value"),
        ("py:mine", "not a method"),
    ],
)
def test_a_bad_method_is_refused_before_any_file_is_written(label, cause, folder):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        vlajax.evaluate("py:mine:Echo", **STUDY, methods=label, out="run")
    assert not (folder / "run").exists()


def test_a_run_resumes_only_with_the_same_code_and_is_reported_without_it(folder):
    run = vlajax.evaluate("py:mine:Echo", **STUDY, methods="NONE, py:mine:Shout", out="run")
    assert [each.isupper() for each in run.episodes["instruction"].to_pylist()] == [False, True] * 2
    vlajax.evaluate("py:mine:Echo", **STUDY, methods="none,py:mine:Shout", out="run")
    (folder / "mine.py").write_text(MINE.replace("upper", "title"))
    with pytest.raises(vlajax.VlajaxError, match="py:mine:Shout checksum: was"):
        vlajax.evaluate("py:mine:Echo", **STUDY, methods="none,py:mine:Shout", out="run")
    del sys.modules["mine"]
    assert "py:mine:Shout" in vlajax.write_report("run", export=True).report.read_text()
    assert "mine" not in sys.modules
