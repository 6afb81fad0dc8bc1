"""The published 7.5B configuration, as shapes alone. `test_reference.py` checks that these are the published shapes."""

import functools
import math

import jax
import numpy as np
import pytest
from jax import export

import vlajax
from benchmarks import cost, oft_checkpoint
from vlajax.interventions.intervened import intervened_pass
from vlajax.policies.oft import layers, network, sizes, statistics
from vlajax.policies.oft.policy import Oft
from vlajax.policies.oft.prompter import Prompter
from vlajax.testing import tiny_oft

SHAPES, CONFIG = oft_checkpoint.flat(oft_checkpoint.shapes(tiny_oft.FULL)), tiny_oft.config(tiny_oft.FULL)


@pytest.fixture
def policy(published, monkeypatch):
    monkeypatch.setattr(layers, "_on_cpu", lambda: False)
    (held,) = statistics.read(published / "dataset_statistics.json", "").values()
    parts = CONFIG, network.weight_shapes(CONFIG), Prompter(published / "tokenizer.json", CONFIG, ""), held
    return Oft(*parts, checksum="", dtype="bfloat16", center_crop=True)


def test_every_tensor_fills_a_weight_or_is_left_out_with_a_reason(policy):
    weights, left_out = sizes.account(SHAPES, CONFIG)
    used = [name for weight in weights for name in weight.names]
    assert sorted([*used, *left_out]) == sorted(SHAPES)
    assert sum(math.prod(SHAPES[name]) for name in used) == sum(leaf.size for leaf in jax.tree.leaves(policy.params))
    assert (policy.layout.layers, policy.layout.action_width, CONFIG.llama.epsilon) == (32, 4096, 1e-6)
    assert (CONFIG.dino.layers, CONFIG.siglip.layers, CONFIG.dino.patches) == (23, 26, 256)


@pytest.mark.slow
@pytest.mark.parametrize("site", [None, "action@16", "language@16"], ids=lambda site: site or "sensitivity")
def test_a_batch_lowers_for_cuda_and_tpu_with_no_call_to_the_host(policy, site):
    row = policy.prepare(tiny_oft.observation()), policy.spec.draw_noise(0)
    function = functools.partial(intervened_pass if site else vlajax.sensitivity_pass, policy)
    shared = [cost.nudge_shapes(policy, site)] if site else []
    batched = jax.jit(jax.vmap(function, in_axes=(None, 0, 0, *[None] * len(shared))))
    rows = jax.tree.map(lambda leaf: np.stack([leaf] * 4), row)
    exported = export.export(batched, platforms=["cuda", "tpu"])(policy.params, *rows, *shared)
    assert (4, 8, 7) in [each.shape for each in exported.out_avals]
    program = exported.mlir_module()
    assert not [word for word in ("callback", "stablehlo.send", "outfeed") if word in program]
    assert len(program) < 2e6, "layers are scanned, and weights and banks are arguments"
    assert "11008x4096xf32" not in program, "no weight is widened"


def test_the_backward_pass_keeps_little_more_than_each_layers_input(policy):
    def kept(params, inputs):
        tokens = policy.embed(params, inputs)

        def act(values):
            changed = vlajax.Tokens(values, tokens.language, tokens.vision, tokens.context)
            return policy.act(params, changed, (), vlajax.Hook())[0]

        weights = {id(leaf) for leaf in jax.tree.leaves(params)}
        return [leaf for leaf in jax.tree.leaves(jax.vjp(act, tokens.values)[1]) if id(leaf) not in weights]

    residuals = jax.eval_shape(kept, policy.params, policy.prepare(tiny_oft.observation()))
    assert 32 * 640 * 4096 * 4 <= sum(leaf.size * leaf.dtype.itemsize for leaf in residuals) < 400e6
