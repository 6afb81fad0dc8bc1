"""Serving policies whose tasks and keys belong to no bundled suite."""

import dataclasses
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support.interpreting import scripted_interpreter
from support.served import PYTHONPATH, STATE, Echo, ask, connected, refusal, serving
from vlajax import testing
from vlajax.languages import bundled
from vlajax.policies.remote import protocol

TOWEL, STOVE = "fold the towel", "turn on the stove"
CONTEXTS = []


class Arm(Echo):
    """It knows its own instructions alone, as a scripted policy does."""

    def __init__(self):
        super().__init__()
        self.spec = dataclasses.replace(self.spec, observation_keys=("arm/joints", "front", STATE), noise_shape=None)

    def infer_batch(self, observations, noise):
        return [{"actions": {TOWEL: 2, STOVE: 3}[obs["prompt"]] * obs["arm"]["joints"][None]} for obs in observations]


class Spy(vlajax.Method):
    pools_calibration = True

    def check(self, context):
        CONTEXTS.append(context)


def own_bank(policy, origin):
    made = vlajax.load_bank(Path(__file__).parents[1] / "stored" / "bank-v1")
    kept = {"arm/joints": np.zeros((1, 2)), "front": np.zeros((1, 8, 8, 3), np.uint8), STATE: np.zeros((1, 14))}
    origin = {**origin, "instructions": [TOWEL, STOVE]}
    return dataclasses.replace(made, policy_fingerprint=policy.spec.fingerprint, observations=kept, origin=origin)


def assert_serves_its_shapes(address):
    obs = {"arm": {"joints": [1, 2]}, "front": np.zeros((5, 9, 3), np.uint8), STATE: np.zeros(14), "prompt": TOWEL}
    with connected(address) as client:
        assert ask(client, obs)["actions"].tolist() == [[2, 4]]
        assert "shape (14,)" in refusal(client, protocol.pack({**obs, STATE: np.zeros(8)}))


@pytest.mark.parametrize("origin", [{}, {"suite": "kitchen"}, {"suite": "libero:gone"}], ids=str)
def test_a_bank_of_no_loadable_suite_gives_the_instructions_and_the_calibration(origin):
    policy = testing.toy_policy()
    bank = vlajax.build_bank(policy, [testing.observation(seed, text) for seed, text in enumerate((TOWEL, STOVE))])
    bank = dataclasses.replace(bank, origin={**origin, "instructions": [TOWEL, STOVE]})
    with serving(policy, bank=bank, method=f"py:{__name__}:Spy"):
        calibrated = {english for english, _ in CONTEXTS[-1].calibration["th"]}
    assert CONTEXTS[-1].known == (TOWEL, STOVE)
    assert {task.english for task in bundled.tasks("libero_goal")} - calibrated == {STOVE}


def test_a_bank_gives_the_shapes_and_the_prompt_of_the_warm_up():
    with scripted_interpreter(), serving(policy := Arm(), bank=own_bank(policy, {}), method="interpret") as address:
        assert_serves_its_shapes(address)


def test_a_flag_gives_the_shapes_where_nothing_else_does():
    shapes = f"arm/joints=2, front=16x16x3,{STATE}=14"
    with scripted_interpreter(), serving(Arm(), shapes=shapes, method="interpret", known=[TOWEL]) as address:
        assert_serves_its_shapes(address)


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        (None, "--shapes arm/joints="),
        ("front=8x8x3", "reads arm/joints, whose shape"),
        ("back=3", "reads only arm/joints, front"),
        ("front=3,front=4", "gives front twice"),
        *((f"front={shape}", "is no shape") for shape in ("0", "-1", "big", "8x", "99999x99999")),
    ],
)
def test_bad_shapes_are_refused(shapes, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause), serving(Arm(), shapes=shapes):
        pass


def test_a_users_suite_gives_the_shapes_and_may_have_text(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", PYTHONPATH)
    policy = Arm()
    policy.spec = dataclasses.replace(policy.spec, observation_keys=("arm/joints", "mission"))
    obs = {"arm": {"joints": [1, 2]}, "mission": "run", "prompt": TOWEL}
    with serving(policy, suite="py:support.remembering:Walk") as address:
        with connected(address) as client:
            assert ask(client, obs)["actions"].tolist() == [[2, 4]]
            assert "mission must be text" in refusal(client, protocol.pack({**obs, "mission": 3}))
        with connected(address) as client:
            assert "shape (2,)" in refusal(client, protocol.pack({**obs, "arm": {"joints": [1]}}))
