import dataclasses
import json
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support.toy_oracle import numpy_act, numpy_tokens
from vlajax.interventions.contrast import contrast, measure_contrast, other_instructions
from vlajax.policies.base import OWN_NOISE, checked_noise
from vlajax.testing import toy

KNOWN = ["lift", "push", "drop it", "turn"]
STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(scope="module")
def policy():
    return toy.Toy()


@pytest.fixture(scope="module")
def seen():
    return [toy.observation(seed, KNOWN[seed % 4]) for seed in range(12)]


@pytest.fixture(scope="module")
def bank(policy, seen):
    return vlajax.build_bank(policy, seen, sensitivity="contrast")


def oracle(policy, obs, noise):
    """The change of the finished actions under each other instruction, by plain NumPy."""
    actions = {
        text: 2 * numpy_act(policy, *numpy_tokens(policy, {**obs, "prompt": text}), noise, "action@1")[0] + 1
        for text in KNOWN
    }
    return {text: actions[text] - actions[obs["prompt"]] for text in KNOWN if text != obs["prompt"]}


def oracle_contrast(policy, obs):
    changes = oracle(policy, obs, checked_noise(policy.spec, obs, None))
    return np.mean([np.sqrt(np.mean(change**2)) for change in changes.values()])


def scripted(rule, **spec):
    made = toy.Scripted(rule, keys=("scene",), chunk=2)
    made.spec = dataclasses.replace(made.spec, **spec)
    return made


def test_the_contrast_is_the_oracles(policy):
    obs, noise = toy.observation(0), toy.noise(0)
    measured, changes = contrast(policy, obs, KNOWN, noise), oracle(policy, obs, noise)
    expected = np.array([changes[text] for text in measured.instructions])
    assert sorted(measured.instructions) == sorted(changes)
    np.testing.assert_allclose(measured.distances, np.sqrt(np.mean(expected**2, axis=(1, 2))), rtol=1e-4)
    np.testing.assert_allclose(measured.by_dimension, np.sqrt(np.mean(expected**2, axis=1)).mean(axis=0), rtol=1e-4)
    assert measured.value == pytest.approx(measured.distances.mean())


@pytest.mark.parametrize("noise_shape", [None, (2, 7)])
def test_neither_noise_nor_actions_that_are_never_run_count(noise_shape):
    def rule(obs, noise):
        return np.concatenate([np.full((2, 7), len(obs["prompt"]) + noise.sum()), np.full((3, 7), hash(obs["prompt"]))])

    measured = contrast(scripted(rule, noise_shape=noise_shape), toy.observation(0, "a"), ["bb", "cccc"])
    assert measured.value == pytest.approx((1 + 3) / 2, rel=1e-5)


def test_steps_get_the_same_contrast_in_batches_of_any_size(policy):
    steps, noise = [toy.observation(seed) for seed in range(5)], [toy.noise(seed) for seed in range(5)]
    alone = [contrast(policy, obs, KNOWN, own).value for obs, own in zip(steps, noise, strict=True)]
    for size in (1, 3, 64):
        np.testing.assert_allclose(measure_contrast(policy, steps, noise, KNOWN[1:], size), alone, rtol=1e-6)


def test_a_long_list_costs_a_seeded_sample_that_its_order_does_not_change():
    known, asked = [f"task {number}" for number in range(130)], []
    policy = scripted(lambda obs, noise: asked.append(obs["prompt"]) or noise)
    chosen = contrast(policy, toy.observation(0, "task 3"), known).instructions
    assert asked == ["task 3", *chosen]
    assert len(set(chosen)) == 16
    assert other_instructions("task 3", known[::-1] * 2) == chosen != other_instructions("task 3", known, seed=1)
    assert set(chosen) - set(other_instructions(chosen[0], known)) == {chosen[0]}
    assert contrast(policy, toy.observation(0, "task 3"), known, alternatives=2).instructions == chosen[:2]


@pytest.mark.parametrize(
    ("known", "reason"),
    [
        ([], "at least two different"),
        (["lift", " Lift."], "at least two different"),
        ("push", "a list of texts"),
        (["push", " "], "none empty"),
        (None, "a list of texts"),
    ],
)
def test_instructions_that_give_no_contrast_are_refused(policy, known, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        contrast(policy, toy.observation(0), known)


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (scripted(pytest.fail, noise_shape=OWN_NOISE), "draws its own noise"),
        (scripted(lambda obs, noise: noise[:1]), r"shape \(1, 7\)"),
        (scripted(lambda obs, noise: noise[0]), r"shape \(2,\)"),
        (scripted(lambda obs, noise: noise * np.nan), "not finite"),
    ],
)
def test_a_policy_that_cannot_be_measured_is_refused(made, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        contrast(made, toy.observation(0), KNOWN)


def test_a_contrast_bank_has_the_same_states_and_gates_by_the_contrast(policy, seen, bank):
    by_r, expected = vlajax.build_bank(policy, seen), np.array([oracle_contrast(policy, obs) for obs in seen])
    np.testing.assert_allclose(bank.contrast, expected, rtol=1e-4)
    np.testing.assert_allclose(bank.values, by_r.values, atol=1e-5)
    assert np.isnan(bank.ratio).all()
    assert (by_r.contrast, "sensitivity" in by_r.origin) == (None, False)
    gates = [[vlajax.align(policy, own, k=1).infer(obs)["gate"] for obs in seen] for own in (bank, by_r)]
    assert gates[0] == list(expected > np.median(expected)) != gates[1]


def test_a_contrast_bank_needs_no_gradient_and_takes_a_stream_with_its_instructions(policy, seen, bank, monkeypatch):
    monkeypatch.setattr("vlajax.interventions.builder.measure", pytest.fail)
    assert vlajax.build_bank(policy, iter(seen), sensitivity="contrast", known=KNOWN).fingerprint == bank.fingerprint


def test_leaving_a_task_out_keeps_each_steps_contrast(bank):
    by_task = dataclasses.replace(bank, task=np.arange(12) % 4)
    np.testing.assert_array_equal(by_task._without([0], "lift").contrast, bank.contrast[by_task.task != 0])


def test_only_a_contrast_bank_has_the_version_that_earlier_releases_refuse(policy, seen, bank, tmp_path):
    bank.save(tmp_path / "contrast")
    vlajax.build_bank(policy, seen[:1]).save(tmp_path / "r")
    versions = [json.loads((tmp_path / name / "bank.json").read_bytes())["version"] for name in ("r", "contrast")]
    assert versions == [1, 2]
    np.testing.assert_array_equal(vlajax.load_bank(tmp_path / "contrast").contrast, bank.contrast, strict=True)


def test_a_bank_of_format_2_still_opens(bank):
    stored = vlajax.load_bank(STORED / "bank-v2")
    np.testing.assert_allclose(stored.contrast, bank.contrast, rtol=1e-4)
    np.testing.assert_array_equal(stored.rank, bank.rank)


@pytest.mark.parametrize(
    ("steps", "options", "reason"),
    [
        (lambda seen: seen[::4], {"sensitivity": "contrast"}, "at least two different"),
        (iter, {"sensitivity": "contrast"}, "Give known"),
        (list, {"sensitivity": "contrast", "exact": True}, "needs no gradient"),
        (list, {"sensitivity": "gradient"}, "Choose r or contrast"),
        (list, {"known": KNOWN}, "known is for the contrast"),
    ],
)
def test_a_bank_refuses_options_that_give_no_ranking(policy, seen, steps, options, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        vlajax.build_bank(policy, steps(seen), **options)


def test_a_policy_that_ignores_its_prompt_gets_no_contrast_bank(policy, seen, monkeypatch):
    monkeypatch.setattr(policy, "prepare", lambda obs: toy.Toy.prepare(policy, {**obs, "prompt": "lift"}))
    with pytest.raises(vlajax.VlajaxError, match="0 at every step"):
        vlajax.build_bank(policy, seen, sensitivity="contrast")
