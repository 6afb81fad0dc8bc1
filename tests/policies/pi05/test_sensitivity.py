"""g_lang and g_vis of π0.5."""

from unittest import mock

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import scipy.stats
from flax import nnx
from openpi.models import model as openpi_model

import vlajax
from support import pi05_oracle
from vlajax.suites.tabletop import camera, world
from vlajax.testing import tiny_pi05
from vlajax.testing.tiny_pi05 import TinyConfig, observation, stock_policy, train_config

NOISE = np.random.default_rng(0).standard_normal((10, 32), np.float32)


class Probed(tiny_pi05.TinyPi0):
    def embed_prefix(self, obs):
        values, *masks = super().embed_prefix(obs)
        return values + self.probe.value if hasattr(self, "probe") else values, *masks


def jacobian_norms(source, obs):
    """Each prefix position's ‖∂a/∂x‖, through openpi's own `sample_actions`, padding and all."""
    batch = jax.tree.map(lambda leaf: jnp.asarray(leaf)[None], source._input_transform(dict(obs)))
    graph, state = nnx.split(source._model)
    zeros = jnp.zeros((48 + source._model.max_token_len, 64))

    def actions(probe):
        model = nnx.merge(graph, state)
        model.probe = nnx.Variable(probe)
        return model.sample_actions(jax.random.key(0), openpi_model.Observation.from_dict(batch), noise=NOISE[None])

    def ten_steps(_, step, start):
        return jax.lax.fori_loop(0, 10, lambda _, carry: step(carry), start)

    # openpi's loop has no reverse mode, and forward mode would take ninety times as many passes.
    with mock.patch.object(jax.lax, "while_loop", ten_steps):
        jacobian = jax.jit(jax.jacrev(lambda probe: actions(probe)[0, :, :7]))(zeros)
    return np.sqrt(np.sum(np.square(jacobian), axis=(0, 1, 3)))


@pytest.mark.parametrize(("state_in_prompt", "limit", "words"), [(False, 12, slice(49, 55)), (True, 50, slice(51, 57))])
@pytest.mark.unoptimised
def test_exact_norms_match_the_whole_jacobian(state_in_prompt, limit, words):
    source = stock_policy(
        train_config(TinyConfig(kind=Probed, max_token_len=limit, discrete_state_input=state_in_prompt))
    )
    norms = jacobian_norms(source, observation())
    assert norms[:32].all()
    assert not norms[32:48].any(), "the third camera is masked"
    measured = vlajax.sensitivity(vlajax.from_openpi(source), observation(), NOISE, exact=True)
    expected = (norms[words].mean(), norms[:32].mean(), norms[words].mean() / norms[:32].mean())
    np.testing.assert_allclose(measured[:3], expected, rtol=1e-4)
    np.testing.assert_allclose(measured.tokens.norms, np.delete(norms, np.s_[32:48]), rtol=1e-3)


@pytest.fixture(scope="module")
def exact(policy):
    return vlajax.sensitivity(policy, observation(), NOISE, exact=True)


def test_exact_norms_match_finite_differences(source, exact):
    weights, prefix = pi05_oracle.weights_of(source), pi05_oracle.prefix_of(source, observation())
    plain, norms = pi05_oracle.sample(weights, prefix, NOISE), []
    for token in range(len(prefix)):
        moved = np.tile(prefix, (64, 1, 1))
        moved[:, token] += 1e-6 * np.eye(64)
        norms.append(np.linalg.norm((pi05_oracle.sample(weights, moved, NOISE) - plain) / 1e-6))
    np.testing.assert_allclose(exact[:2], (np.mean(norms[33:-1]), np.mean(norms[:32])), rtol=1e-4)


def test_the_same_pass_gives_the_actions_and_the_hidden_state(source, exact):
    seen = []

    def watch(stream, layer, flow_step, hidden):
        seen.extend([hidden] * ((stream, layer) == ("action", 2)))
        return hidden

    actions = pi05_oracle.sample(
        pi05_oracle.weights_of(source), pi05_oracle.prefix_of(source, observation()), NOISE, watch
    )
    np.testing.assert_allclose(exact.actions, actions, atol=5e-5)
    np.testing.assert_allclose(exact.hidden, seen, atol=5e-4)


def test_padding_changes_nothing(policy, exact):
    inputs = policy.prepare(observation())
    padded = inputs | {key: np.pad(inputs[key], (0, 168)) for key in ("tokenized_prompt_mask", "language")}
    padded["tokenized_prompt"] = np.pad(inputs["tokenized_prompt"], (0, 168), constant_values=77)
    padded["image"] = inputs["image"] | {"right_wrist_0_rgb": inputs["image"]["base_0_rgb"]}
    padded["image_mask"] = inputs["image_mask"] | {"right_wrist_0_rgb": np.False_}
    measured = jax.jit(lambda *arguments: vlajax.sensitivity_pass(policy, *arguments, exact=True))
    np.testing.assert_allclose(measured(policy.params, padded, NOISE)[:3], exact[:3], rtol=1e-5)


@pytest.fixture(scope="module")
def steps():
    """Forty steps of one episode of an arm that wanders over the tabletop."""
    rng, state, seen = np.random.default_rng(0), world.reset(jax.random.key(0)), []
    for _ in range(40):
        seen.append({**jax.tree.map(np.asarray, camera.observe(state, 64)), "prompt": tiny_pi05.ENGLISH})
        state = world.run_chunk(state, 0, np.tile(rng.uniform(-1, 1, 7).astype(np.float32), (2, 1)))[0]
    return seen


def test_the_default_estimate_ranks_the_steps_of_one_prompt_as_exact_r_does(policy, steps):
    ratios = [[vlajax.sensitivity(policy, obs, exact=exact).ratio for obs in steps] for exact in (True, False)]
    assert scipy.stats.spearmanr(*ratios).statistic >= 0.9
    np.testing.assert_allclose(*ratios, rtol=0.1)


@pytest.mark.unoptimised
def test_a_batch_in_one_program_equals_its_rows(policy, steps):
    inputs = jax.tree.map(lambda *leaves: np.stack(leaves), *map(policy.prepare, steps[:3]))
    noise = np.stack([policy.spec.draw_noise(seed) for seed in range(3)])
    batched = jax.jit(jax.vmap(lambda *arguments: vlajax.sensitivity_pass(policy, *arguments), in_axes=(None, 0, 0)))
    rows = [vlajax.sensitivity(policy, obs, own) for obs, own in zip(steps, noise, strict=False)]
    for together, alone in zip(batched(policy.params, inputs, noise), zip(*rows, strict=True), strict=True):
        np.testing.assert_allclose(together, alone, rtol=1e-4, atol=1e-5)
