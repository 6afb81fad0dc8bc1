"""What stands in for openpi's own functions gives their results, and gives way to a subclass's or a fork's."""

import dataclasses
import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from openpi.models import gemma, siglip

import vlajax
from vlajax.policies.alignable import plain_pass
from vlajax.policies.pi05 import attention, stand_ins
from vlajax.policies.pi05.layers import layer_of
from vlajax.testing.tiny_pi05 import TinyConfig, TinyPi0, observation, stock_policy, train_config

pytestmark = pytest.mark.unoptimised


@dataclasses.dataclass(frozen=True)
class Stacked(TinyConfig):
    """SigLIP's blocks are stacked, as the published one's are."""

    def siglip(self, width):
        return super().siglip(width).clone(scan=True, depth=2)


def difference_from_stock(source, policy):
    obs, noise = observation(), policy.spec.draw_noise(0)
    return np.abs(policy.infer(obs, noise)["actions"] - source.infer(obs, noise=noise)["actions"]).max()


@pytest.fixture
def fused_calls(monkeypatch):
    """Switches the fused attention on, and gives the numbers of queries and of keys of each call that is traced."""
    calls = set()

    def attend(kernel, query, key, *others):
        calls.add((query.shape[1], key.shape[1]))
        return attention.attend(kernel, query, key, *others)

    monkeypatch.setenv(attention.VARIABLE, "on")
    monkeypatch.setattr(stand_ins, "attend", attend)
    return calls


def traced(policy):
    inputs = policy.prepare(observation())
    return str(jax.make_jaxpr(plain_pass, static_argnums=0)(policy, policy.params, inputs, policy.spec.draw_noise(0)))


def test_the_loop_over_siglips_blocks_gives_all_that_openpis_gives():
    encoder, x = siglip.Encoder(depth=3, num_heads=2, scan=True), jax.random.normal(jax.random.key(0), (2, 5, 8))
    weights = jax.jit(encoder.init)(jax.random.key(1), x)
    expected = jax.jit(encoder.apply)(weights, x)
    with stand_ins.standing_in(None):
        result = jax.jit(functools.partial(encoder.apply))(weights, x)  # A new function, so it is traced again.
    jax.tree.map(lambda own, other: np.testing.assert_allclose(own, other, atol=1e-5), result, expected)


def test_a_layers_bfloat16_weights_have_a_gradient():
    stack = jnp.arange(6, dtype=jnp.bfloat16).reshape(3, 2)
    gradient = jax.jit(jax.grad(lambda stack, index: (layer_of(stack, index) ** 2).sum()))(stack, 1)
    assert gradient.tolist() == [[0, 0], [4, 6], [0, 0]]


def test_fused_attention_matches_openpi_to_the_rounding_of_bfloat16(fused_calls):
    source = stock_policy(train_config(Stacked(dtype="bfloat16")))
    assert difference_from_stock(source, vlajax.from_openpi(source)) <= 2**-6
    assert fused_calls == {(16, 16), (64, 64), (10, 74)}


def test_fused_attention_computes_openpis_formula(fused_calls):
    """In float32, where rounding hides nothing. π0's state token has a mask of its own."""
    source = stock_policy(train_config(Stacked(with_lora=True, pi05=False)))
    policy = vlajax.from_openpi(source)
    policy._network.kernel = "xla"
    assert difference_from_stock(source, policy) <= 1e-5
    assert fused_calls == {(16, 16), (64, 64), (11, 75)}


def test_a_failed_trial_leaves_openpis_own_attention(fused_calls, monkeypatch):
    source = stock_policy(train_config(Stacked(dtype="bfloat16")))
    monkeypatch.setattr(stand_ins, "passes_trial", lambda *_, **__: False)
    after_failure = traced(vlajax.from_openpi(source))
    monkeypatch.setenv(attention.VARIABLE, "off")
    assert not fused_calls
    assert after_failure == traced(vlajax.from_openpi(source))


def test_a_forks_attention_is_not_replaced(fused_calls, monkeypatch):
    class Halved(gemma.Attention):
        def __call__(self, *given):
            streams, cache = super().__call__(*given)
            return jax.tree.map(lambda stream: stream / 2, streams), cache

    monkeypatch.setattr(gemma, "Attention", Halved)
    traced(vlajax.from_openpi(stock_policy(train_config(TinyConfig(dtype="bfloat16")))))
    assert fused_calls == {(16, 16)}


class ConditionedOnActions(TinyPi0):
    def embed_suffix(self, obs, noisy_actions, timestep):
        tokens, present, opens_block, condition = super().embed_suffix(obs, noisy_actions, timestep)
        return tokens, present, opens_block, condition + tokens.mean(axis=1)


def test_a_condition_that_is_not_the_time_alone_is_followed():
    source = stock_policy(train_config(TinyConfig(kind=ConditionedOnActions)))
    assert difference_from_stock(source, vlajax.from_openpi(source)) <= 1e-5
