"""What `vlajax study` does with its options before any episode runs."""

import runpy
import sys
from pathlib import Path

import pytest

import vlajax
from vlajax import testing
from vlajax.policies.mini import policy as mini_policy
from vlajax.studies import paper

SCRIPT = Path(__file__).parents[2] / "experiments" / "full_study.py"
WEIGHTS = Path(mini_policy.__file__).with_name("data") / "tabletop.safetensors"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"suites": "tabletop,libero_gaol"}, "'libero_gaol' is not a suite"),
        ({"suites": ["tabletop", "libero_goal"], "episodes": 51}, "--episodes for libero_goal .* from 1 to 50"),
        ({"suites": "tabletop,libero_goal", "tasks": "10"}, "has no task 10"),
        ({"episodes": 0}, "--episodes"),
        ({"tune_episodes": 0}, "--tune-episodes"),
        ({"trials": -1}, "--trials"),
        ({"finalists": 1.5}, "--finalists"),
        ({"batch_size": 0}, "batch size"),
        ({"languages": "zh,ko"}, "needs English"),
        ({"few_languages": "en"}, "at least one other language"),
        ({"few_languages": "zh,klingonish"}, "not a language"),
        ({"instructions": "absent.csv"}, "absent.csv"),
        ({"sites": "action@2,action@99"}, "action@99"),
        ({"weights": "absent.safetensors"}, "--weights must be an existing file"),
        ({"weights": WEIGHTS, "ray": "auto"}, "--weights cannot be used with --ray"),
        ({"ray_replicas": 2}, "Add --ray"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_written(tmp_path, change, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        paper.study("mini", out=tmp_path / "study", **{"suites": "tabletop"} | change)
    assert not (tmp_path / "study").exists()


@pytest.fixture
def calls(monkeypatch):
    """Replaces each stage with a note of its arguments."""
    noted = []
    for stage in ("collect_bank", "tune", "evaluate", "write_report"):
        monkeypatch.setattr(vlajax, stage, lambda *given, stage=stage, **named: noted.append((stage, given, named)))
    return noted


def test_each_suite_gets_its_own_checkpoint_and_folders_and_oft_gets_the_published_alpha(calls, monkeypatch, tmp_path):
    names, policy = [], testing.oft_policy()
    monkeypatch.setattr(paper, "policy_from", lambda name, **_: names.append(name) or policy)
    paper.study("oft:weights/{suite}", out=tmp_path, suites="libero_goal, libero_10", few_languages="zh")
    assert names == ["oft:weights/libero_goal", "oft:weights/libero_10"]
    stages = ("bank", "tuning", "methods", "controls", "left-out")
    folders = [tmp_path / suite / stage for suite in ("libero_goal", "libero_10") for stage in stages]
    assert [named["out"] for *_, named in calls] == [*folders, tmp_path / "report"]
    methods, _, left_out = (named for *_, named in calls[2:5])
    assert "stepwise[alpha=1],all-steps[alpha=1],random-steps[alpha=1]" in methods["methods"]
    assert [(run["episodes"], run["languages"]) for run in (methods, left_out)] == [(50, None), (10, "zh")]


def test_the_script_gives_its_weights_to_mini(run_command, monkeypatch, mini, tmp_path):
    def stop(policy, **_):
        raise SystemExit(policy.spec.fingerprint)

    data = WEIGHTS.read_bytes()
    (tmp_path / "other.safetensors").write_bytes(data[:-4] + bytes([data[-4] ^ 1]) + data[-3:])
    monkeypatch.setattr(vlajax, "collect_bank", stop)
    fingerprints = []
    for weights in (WEIGHTS, "other.safetensors"):
        monkeypatch.setattr(sys, "argv", [str(SCRIPT), "mini", "--suites=tabletop", "--out=a", f"--weights={weights}"])
        with pytest.raises(SystemExit) as stopped:
            runpy.run_path(str(SCRIPT), run_name="__main__")
        fingerprints.append(stopped.value.code)
    assert fingerprints[0] == mini.spec.fingerprint != fingerprints[1]
    assert len(fingerprints[1]) == len(fingerprints[0])
