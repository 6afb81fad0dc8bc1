"""What the tests and the benchmarks share to measure π0.5 at its real width."""

import dataclasses

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from openpi.models import gemma, siglip
from openpi.models import model as openpi_model
from openpi.shared import array_typing

from support.cost import matmul_flops, nudge_shapes
from vlajax.interventions.transforms import transformed_pass
from vlajax.testing import tiny_pi05


@dataclasses.dataclass(frozen=True)
class ShallowConfig(tiny_pi05.TinyConfig):
    """`pi05_libero` with fewer Gemma layers. The widths, the vocabulary and all of SigLIP are as published."""

    dtype: str = "bfloat16"
    layers: int = 6

    def experts(self):
        return [dataclasses.replace(gemma.get_config(name), depth=self.layers) for name in ("gemma_2b", "gemma_300m")]

    def gemma(self, experts):
        return gemma.Module(configs=experts, embed_dtype=self.dtype, adarms=True)

    def siglip(self, width):
        return siglip.Module(num_classes=width, variant="So400m/14", pool_type="none", scan=True, dtype_mm=self.dtype)


def without_weights(config):
    """openpi's policy with shapes in place of the weights, in the bfloat16 that its loader gives."""
    shapes = jax.tree.map(lambda leaf: jax.ShapeDtypeStruct(leaf.shape, jnp.bfloat16), tiny_pi05.shapes(config.model))
    graph, state = nnx.split(nnx.eval_shape(config.model.create, jax.random.key(0)))
    state.replace_by_pure_dict(shapes)
    return tiny_pi05.stock_policy(config, model=nnx.merge(graph, state))


def stock_flops(source, obs):
    graph, state = nnx.split(source._model)
    inputs = jax.tree.map(lambda leaf: np.asarray(leaf)[None], source._input_transform(dict(obs)))

    def call(state, inputs):
        return nnx.merge(graph, state).sample_actions(jax.random.key(0), openpi_model.Observation.from_dict(inputs))

    with array_typing.disable_typechecking():
        return matmul_flops(call, state, inputs, while_trips=10)


def aligned_flops(policy, obs):
    arguments = (policy.params, policy.prepare(obs), policy.spec.draw_noise(0), nudge_shapes(policy))
    return matmul_flops(lambda *arguments: transformed_pass(policy, *arguments), *arguments)
