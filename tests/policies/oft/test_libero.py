import numpy as np
import pytest

import vlajax
from vlajax.evaluation.episodes import Episode
from vlajax.suites.base import Resources, Sensors
from vlajax.suites.libero.suite import MAX_SIM_STEPS
from vlajax.suites.registry import load_suite

pytestmark = [pytest.mark.libero, pytest.mark.unoptimised]


def test_a_checkpoint_goes_through_bank_and_eval_on_libero_eight_actions_a_query(
    converted, run_command, capsys, monkeypatch, tmp_path
):
    """Random weights solve nothing, so the bank keeps their failures. An episode of 44 steps takes 6 queries."""
    monkeypatch.setitem(MAX_SIM_STEPS, "libero_spatial", 44)  # Rendering takes most of the time.
    shared = (f"oft:{converted}", "--suite", "libero_spatial", "--tasks", 0, "--episodes", 1, "--workers", 1)
    run_command("bank", *shared, "--keep-failures", "--out", tmp_path / "bank")
    assert "6 steps at action@2, from 0 successful and 1 failed episodes" in capsys.readouterr().out
    aligned = ("--methods", "none,stepwise[alpha=1,tau=0]", "--bank", tmp_path / "bank", "--languages", "th")
    run_command("eval", *shared, *aligned, "--no-animations", "--out", tmp_path / "run")

    run = vlajax.Run(tmp_path / "run")
    episodes, steps = run.episodes.to_pylist(), run.steps.to_pylist()
    assert [(row["steps"], row["sim_steps"], row["error"]) for row in episodes] == [(6, 44, None)] * 2
    assert {np.shape(row["actions"]) for row in steps} == {(8, 7)}
    plain, nudged = steps[:6], steps[6:]
    assert ({row["gate"] for row in plain}, {row["gate"] for row in nudged}) == ({None}, {True})
    assert plain[0]["actions"] != nudged[0]["actions"]
    assert (vlajax.load_bank(tmp_path / "bank").ratio > 0).all()

    # Replayed from the simulator's own frames, the unaligned episode has the policy's actions.
    policy, suite = vlajax.load_policy(f"oft:{converted}"), load_suite("libero_spatial")
    simulators = suite.simulators(Sensors(policy.spec.observation_keys), Resources(workers=1))
    simulators.start(0, Episode.of(episodes[0]).start(suite, 0))
    for row in plain[:3]:
        while not (events := simulators.wait()):
            pass
        obs = {**events[0][1], "prompt": episodes[0]["instruction"]}
        assert obs["observation/image"].shape == (256, 256, 3)
        np.testing.assert_allclose(row["actions"], policy.infer(obs)["actions"], atol=1e-6)
        simulators.step(0, np.array(row["actions"]))
    simulators.close()
