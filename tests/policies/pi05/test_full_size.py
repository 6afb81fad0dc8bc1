"""The published 3.35B configuration, as shapes alone."""

import functools
import math
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export
from openpi.training import config as openpi_config

import vlajax
from benchmarks import cost, wide_pi05
from support import cudnn
from vlajax.interventions import frames
from vlajax.interventions.intervened import intervened_pass
from vlajax.policies.pi05 import stand_ins
from vlajax.testing.tiny_pi05 import observation


@pytest.fixture(scope="module")
def source():
    return wide_pi05.without_weights(openpi_config.get_config("pi05_libero"))


def test_it_is_the_published_model(policy):
    assert round(sum(math.prod(leaf.shape) for leaf in jax.tree.leaves(policy.params)) / 1e9, 2) == 3.35
    layout = policy.layout
    assert (layout.layers, layout.prefix_width, layout.action_width, layout.flow_steps) == (18, 2048, 1024, 10)
    assert (policy.spec.dtype, policy.spec.actions_per_query, policy.spec.noise_shape) == ("bfloat16", 5, (10, 32))


@pytest.mark.parametrize("site", [None, "action@9", "language@9", "vision@0"], ids=lambda site: site or "sensitivity")
def test_a_batch_lowers_for_cuda_and_tpu_with_no_call_to_the_host(policy, site):
    rows = jax.tree.map(lambda leaf: np.stack([leaf] * 4), (policy.prepare(observation()), policy.spec.draw_noise(0)))
    function = functools.partial(intervened_pass if site else vlajax.sensitivity_pass, policy)
    shared = [cost.nudge_shapes(policy, site)] if site else []
    batched = jax.jit(jax.vmap(function, in_axes=(None, 0, 0, *[None] * len(shared))))
    exported = export.export(batched, platforms=["cuda", "tpu"])(policy.params, *rows, *shared)
    assert (4, 10, 7) in [each.shape for each in exported.out_avals]
    program = exported.mlir_module()
    assert not [word for word in ("callback", "stablehlo.send", "outfeed") if word in program]
    assert len(program) < 5e6, "weights and banks are arguments, not constants"


def test_all_attention_lowers_to_cudnn_but_that_which_sensitivity_differentiates(source, monkeypatch):
    cudnn.pretend_to_have_an_h100(monkeypatch)
    monkeypatch.setattr("vlajax.policies.pi05.policy.choose_kernel", lambda _: "cudnn")
    monkeypatch.setattr(stand_ins, "passes_trial", lambda *_, **__: True)
    policy = vlajax.from_openpi(source)
    rows = jax.tree.map(lambda leaf: np.stack([leaf] * 4), (policy.prepare(observation()), policy.spec.draw_noise(0)))

    def queries_of(function):
        batched = jax.jit(jax.vmap(functools.partial(function, policy), in_axes=(None, 0, 0)))
        return {re.search(r"tensor<([\dx]+)xbf16>", call)[1] for call in cudnn.calls(batched, policy.params, *rows)}

    assert queries_of(intervened_pass) == {"8x256x16x72", "4x544x8x256", "4x10x8x256"}
    assert queries_of(vlajax.sensitivity_pass) == {"8x256x16x72"}


@pytest.mark.cpu
def test_ten_prompts_of_two_lengths_run_siglip_once_and_widen_no_whole_stack_of_weights(policy):
    """Widened all at once, the weights would take over 10 GiB more."""
    asked = frames._Queries([frames.Query("bowl " * words) for words in range(1, 50, 5)], 0)
    frame = frames._Prepared(policy, observation(), asked)
    arguments = policy.params, frame.row, policy.spec.draw_noise(0)[None], asked.schedule(frame.lengths)[0], asked.kinds
    program = jax.jit(frames.frame_pass, static_argnums=0).lower(policy, *arguments).compile()
    assert len(frame.lengths) == 2
    # The first product of SigLIP's MLP, in its loop, has a row for each token of the two cameras.
    assert re.findall(r"= f32\[([\d,]+),4304\]\S* dot\(", program.as_text()) == ["512"]
    assert program.memory_analysis().temp_size_in_bytes < 1.5 * 2**30


def test_the_adaptive_norms_take_all_flow_steps_in_one_product(policy):
    inputs, noise = policy.prepare(observation()), policy.spec.draw_noise(0)
    lowered = jax.jit(intervened_pass, static_argnums=0).lower(policy, policy.params, inputs, noise).as_text()
    results = re.findall(r"dot_general.*-> tensor<([\dx]+)x3072x", lowered)
    assert set(results) == {"10x1", "1"}
    assert results.count("1") == 1, "that of the final norm"


def test_the_flop_count_knows_loops_and_dead_code():
    def function(a, b):
        return jax.lax.scan(lambda x, _: (x @ b, a @ b), a, length=7)[0]

    assert cost.matmul_flops(function, jnp.ones((3, 5)), jnp.ones((5, 5))) == 7 * 2 * 3 * 5 * 5


def test_an_aligned_call_has_far_fewer_flops_than_a_stock_one(source, policy):
    stock = cost.stock_flops(source, observation())
    assert stock / cost.aligned_flops(policy, observation()) >= 1.7
    assert stock / cost.aligned_flops(policy, observation(prompt="bowl " * 50)) >= 1.7


def test_the_last_prefix_layer_gives_only_keys_and_values(policy):
    def act(params, inputs):
        return policy.act(params, policy.embed(params, inputs), jnp.zeros((10, 32)), vlajax.Hook())[0]

    lowered = jax.jit(act).lower(policy.params, policy.prepare(observation())).as_text()
    products = [line for line in lowered.splitlines() if "dot_general" in line]
    assert sum("544x16384" in line for line in products) == 3, "one MLP, that of the loop over the first 17 layers"


def test_the_backward_pass_keeps_little_more_than_each_layers_input(policy):
    """Without rematerialisation it would keep over 7 GB."""

    def kept(params, inputs):
        tokens = policy.embed(params, inputs)

        def act(values):
            changed = vlajax.Tokens(values, tokens.language, tokens.vision, tokens.context)
            return policy.act(params, changed, jnp.zeros((10, 32)), vlajax.Hook())[0]

        weights = {id(leaf) for leaf in jax.tree.leaves(params)}
        return [leaf for leaf in jax.tree.leaves(jax.vjp(act, tokens.values)[1]) if id(leaf) not in weights]

    residuals = jax.eval_shape(kept, policy.params, policy.prepare(observation()))
    assert 17 * 544 * 2048 * 2 < sum(leaf.size * leaf.dtype.itemsize for leaf in residuals) < 200e6
