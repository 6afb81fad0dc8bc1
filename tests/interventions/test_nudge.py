import math

import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from support.toy_oracle import numpy_act, numpy_tokens
from vlajax.methods.bundled.average_shift import AverageShift
from vlajax.testing import toy

PROMPTS = ["lift", "push", "open it", "stop"]


def toy_bank(policy, site):
    return vlajax.build_bank(policy, [toy.observation(seed, PROMPTS[seed % 4]) for seed in range(24)], site=site)


@pytest.mark.slow
@pytest.mark.parametrize("site", toy.SITES)
def test_aligned_policy_matches_an_unrolled_numpy_oracle(site):
    policy = toy.Toy()
    bank = toy_bank(policy, site)
    values = bank.values.astype(np.float64)
    keys = values[:, 0].mean(axis=1)
    critical = np.argsort(-bank.ratio, kind="stable")[: math.ceil(0.4 * len(bank))]
    aligned, gates = vlajax.align(policy, bank, k=3, alpha=0.6, tau=0.3, beta=4.0, p=40), []
    for seed in range(100, 116):
        obs, noise = toy.observation(seed, ["lève", "abre", "mở"][seed % 3]), toy.noise(seed)
        tokens = numpy_tokens(policy, obs)
        key = numpy_act(policy, *tokens, noise, site)[1][0].mean(axis=0)
        cosines = np.array([each @ key / np.linalg.norm(each) / np.linalg.norm(key) for each in keys])
        nearest = np.argsort(-cosines, kind="stable")[:3]
        weights = np.exp(4 * cosines[nearest]) / np.exp(4 * cosines[nearest]).sum()
        gates.append(np.isin(nearest, critical).mean() >= 0.3)
        target, pull = np.tensordot(weights, values[nearest], 1), 0.6 * gates[-1]
        expected, _ = numpy_act(policy, *tokens, noise, site, lambda h, step, t=target, a=pull: h + a * (t[step] - h))
        found = aligned.infer(obs, noise)
        assert (found["gate"], found["neighbours"].tolist()) == (gates[-1], nearest.tolist())
        np.testing.assert_allclose(found["similarity"], cosines[nearest], atol=1e-5)
        np.testing.assert_allclose(found["actions"], 2 * expected + 1, atol=1e-4)
    assert any(gates)


@pytest.mark.slow
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("site", toy.SITES)
def test_closed_gate_leaves_a_scanned_policys_actions_bit_identical(site, dtype):
    policy = toy.Toy(dtype=dtype)
    aligned = vlajax.align(policy, toy_bank(policy, site), p=0)
    for obs in (toy.observation(seed, "lève") for seed in range(50, 58)):
        assert not aligned.infer(obs)["gate"]
        assert aligned.infer(obs)["actions"].tobytes() == policy.infer(obs)["actions"].tobytes()


@pytest.mark.slow
@pytest.mark.parametrize("site", ["action@2", "action@4", "language@0", "language@3", "vision@0", "vision@2"])
def test_only_an_open_gate_changes_minis_actions(mini, tabletop_observations, site):
    bank = vlajax.build_bank(mini, tabletop_observations[:6], site=site)
    closed, opened = vlajax.align(mini, bank, tau=1.1), vlajax.align(mini, bank, tau=0)
    for obs in ({**obs, "prompt": "把红色积木放进碗里"} for obs in tabletop_observations[6:]):
        plain = mini.infer(obs)["actions"]
        assert closed.infer(obs)["actions"].tobytes() == plain.tobytes()
        assert not np.array_equal(opened.infer(obs)["actions"], plain)


def test_a_sweep_of_settings_compiles_once():
    policy = toy.Toy()
    bank = toy_bank(policy, "action@2")
    before = policy.traces
    for alpha, tau, beta, p in [(0.1, 0, 1, 10), (1, 0.5, 20.0, 50.0), (0.5, 1, 0, 100)]:
        vlajax.align(policy, bank, alpha=alpha, tau=tau, beta=beta, p=p).infer(toy.observation(0))
    assert policy.traces == before + 1


@pytest.mark.slow
@pytest.mark.parametrize("site", ["action@2", "language@1"])
def test_average_shift_adds_the_mean_difference_on_identical_observations(site):
    policy, pairs = toy.Toy(), [("lift", "lève"), ("open it", "ouvre"), ("push", "pousse")]
    bank = toy_bank(policy, site)
    kept = bank.kept_observations()

    def hidden(turn, prompt):
        tokens = numpy_tokens(policy, {**kept[turn], "prompt": prompt})
        return numpy_act(policy, *tokens, policy.spec.draw_noise(turn), site)[1]

    offset = np.mean(
        [hidden(turn, pairs[turn // 4][0]) - hidden(turn, pairs[turn // 4][1]) for turn in range(12)], axis=0
    )
    obs, noise = toy.observation(99, "arrête"), toy.noise(99)
    expected, _ = numpy_act(policy, *numpy_tokens(policy, obs), noise, site, lambda h, step: h + 0.5 * offset[step])
    for_language = AverageShift(alpha=0.5).policies(vlajax.MethodContext(policy, bank, {"fr": pairs}))
    np.testing.assert_allclose(for_language("fr").infer(obs, noise)["actions"], 2 * expected + 1, atol=1e-4)
    assert for_language("en") is policy


def test_a_bfloat16_policy_keeps_bfloat16_values():
    assert toy_bank(toy.Toy(dtype="bfloat16"), "action@1").values.dtype == jnp.bfloat16


def test_an_aligned_policy_cannot_pass_for_its_base():
    policy = toy.Toy()
    bank = toy_bank(policy, "action@1")
    policies = [policy, vlajax.align(policy, bank), vlajax.align(policy, bank, alpha=0.1)]
    assert len({each.spec.fingerprint for each in policies}) == 3
