"""The contrast in `eval --hotspots`, in banks and in reports."""

import dataclasses
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import vlajax
from support.served import serving
from vlajax.evaluation.report.terminal import print_summary
from vlajax.interventions.builder import BankBuilder
from vlajax.interventions.contrast import contrast
from vlajax.policies.base import NotUnderstoodError
from vlajax.store import journal
from vlajax.store.runs import StoredRun
from vlajax.suites.registry import load_suite
from vlajax.testing import toy
from vlajax.tuning.tuner import Tuner

STORED = Path(__file__).parents[1] / "stored"
SMALL = {"tasks": [0], "episodes": 1, "languages": "en,fr,th", "hotspots": True, "animations": False}
KNOWN = [task.english for task in load_suite("tabletop").tasks]


def listener(refused=None):
    """Its actions move with the prompt's length times a number in the step's noise."""

    def rule(obs, noise):
        if obs["prompt"] == refused:
            raise NotUnderstoodError("not understood")
        return noise + len(obs["prompt"]) * noise[0, 0] / 100

    return toy.Scripted(rule, chunk=10)


def measured_steps(run):
    return [row for row in run.steps.to_pylist() if row["action_error"]]


def test_a_policy_that_gives_only_actions_gets_the_contrast_and_no_r(tmp_path):
    run = vlajax.evaluate(listener(), **SMALL, out=tmp_path)
    [found], steps = run.summary["hotspots"], measured_steps(run)
    # Under its own prompt, the first action is the number in the noise times a known factor.
    heard = np.abs([row["actions"][0][0] for row in steps]) / (100 + len(KNOWN[0]))
    swapped = np.mean([abs(len(text) - len(KNOWN[0])) for text in KNOWN[1:]])
    told = [len(row.instruction) - len(KNOWN[0]) for row in vlajax.load_instructions(languages="fr,th", tasks=[0])]
    np.testing.assert_allclose([row["contrast"] for row in steps], heard * swapped, rtol=1e-3)
    np.testing.assert_allclose([row["action_error"] for row in steps], np.outer(heard, np.abs(told)), rtol=1e-3)
    assert found["contrast_predicts_action_error"]["correlation"] == pytest.approx(1)
    assert found["contrast_predicts_action_error"].keys() == found["ratio_predicts_action_error"].keys()
    assert (found["ratio_predicts_action_error"]["correlation"], found["hotspots"], steps[0]["shift"]) == (None,) * 3
    assert set(found["not_measured"]) == {"ratio", "shift"}
    assert "The policy gave only actions" in run.report.read_text()
    assert "+1.00" in run.report.read_text()


def test_a_prompt_that_the_policy_refuses_is_left_out_with_a_warning(tmp_path, caplog):
    [french] = vlajax.load_instructions(languages="fr", tasks=[0])
    folder = vlajax.run_episodes(listener(refused=french.instruction), **SMALL, out=tmp_path)
    [errors] = [record["action_errors"] for record in StoredRun.open(folder).records() if "action_errors" in record]
    assert errors["languages"] == ["th"]
    assert "the hotspots leave it out" in caplog.text


def test_a_suite_of_one_instruction_gives_null_with_the_reason_and_no_bank(tmp_path, monkeypatch):
    suite = load_suite("tabletop")
    monkeypatch.setattr(suite, "tasks", [dataclasses.replace(task, english=KNOWN[0]) for task in suite.tasks])
    monkeypatch.setattr("vlajax.evaluation.selection.load_suite", lambda *_: suite)
    [found] = vlajax.evaluate(listener(), **SMALL, out=tmp_path).summary["hotspots"]
    assert found["contrast_predicts_action_error"]["correlation"] is None
    assert "at least two different" in found["not_measured"]["contrast"]
    with pytest.raises(vlajax.VlajaxError, match="at least two different"):
        vlajax.collect_bank(toy.StateToy(), sensitivity="contrast")


def test_a_stored_run_gives_no_contrast_until_every_episode_has_one(tmp_path):
    run = shutil.copytree(STORED / "contrast-run-v1", tmp_path / "run")
    [found] = vlajax.write_report(run).summary["hotspots"]
    assert (found["episodes"], found["contrast_predicts_action_error"]["correlation"]) == (2, pytest.approx(1))

    older = vlajax.write_report(STORED / "half-done-run-v1", out=tmp_path / "older")
    assert older.summary["hotspots"][0]["contrast_predicts_action_error"]["correlation"] is None
    assert "as those of an earlier release do" in older.report.read_text()
    print_summary(json.loads((STORED / "pinned" / "half-done-run-v1.json").read_bytes())["summary"])

    records = list(StoredRun.open(run).records())
    del next(record for record in records if "action_errors" in record)["by_step"]["contrast"]
    (run / "records.jsonl").write_bytes(b"")
    journal.append(run / "records.jsonl", records)
    [mixed] = vlajax.write_report(run).summary["hotspots"]
    assert mixed["contrast_predicts_action_error"]["correlation"] is None
    assert "1 of the 2 episodes lack it" in mixed["not_measured"]["contrast"]


@pytest.mark.slow
def test_mini_gets_both_sensitivities_and_the_same_contrast_through_a_server(mini, tmp_path):
    local = vlajax.evaluate(mini, **SMALL, out=tmp_path / "local")
    [found], steps = local.summary["hotspots"], measured_steps(local)
    errors = np.array([row["action_error"] for row in steps]).T
    for name in ("ratio", "contrast"):
        expected = np.mean([stats.spearmanr([row[name] for row in steps], own)[0] for own in errors])
        assert found[f"{name}_predicts_action_error"]["correlation"] == pytest.approx(expected)
    assert found["not_measured"] == {}
    with serving(mini) as address:
        remote = vlajax.evaluate(address, **SMALL, out=tmp_path / "remote")
    assert remote.steps["contrast"].equals(local.steps["contrast"])


@pytest.mark.slow
def test_a_contrast_bank_is_measured_against_the_suite_runs_the_ablations_and_is_named(tmp_path, monkeypatch):
    policy, steps, add = toy.StateToy(), [], BankBuilder.add
    monkeypatch.setattr(
        BankBuilder, "add", lambda self, new, taken: add(self, (steps.append(row) or row for row in new), taken)
    )
    options = {"tasks": [0], "episodes": 1, "keep_failures": True, "sensitivity": "contrast"}
    bank = vlajax.collect_bank(policy, **options, out=tmp_path / "bank")
    np.testing.assert_allclose(
        bank.contrast, [contrast(policy, obs, KNOWN, noise).value for _, obs, noise in steps], rtol=1e-5
    )
    methods = "none,stepwise,all-steps,random-steps[rate=0.5]"
    run = vlajax.evaluate(policy, **SMALL, methods=methods, bank=tmp_path / "bank", out=tmp_path / "run")
    about = run.summary["runs"][0]["about"]["bank"]
    assert (about["median_ratio"], about["median_contrast"]) == (None, pytest.approx(np.median(bank.contrast)))
    assert "The critical steps of the bank are picked by the contrast" in run.report.read_text()


@pytest.mark.slow
def test_a_tuning_builds_contrast_banks_and_does_not_resume_under_r(mini, tmp_path, monkeypatch):
    small = {"sites": "action@2", "tasks": [0], "languages": "zh", "bank_episodes": 1, "out": tmp_path}
    monkeypatch.setattr(Tuner, "run", lambda *_: sys.exit("interrupted"))
    with pytest.raises(SystemExit):
        vlajax.tune(mini, **small, sensitivity="contrast")
    assert vlajax.load_bank(tmp_path / "banks" / "action-2").contrast is not None
    with pytest.raises(vlajax.VlajaxError, match='sensitivity: was "contrast"'):
        vlajax.tune(mini, **small)
