"""π0.5 at its published width, with fewer layers or with no weights. The tests use this too."""

import dataclasses

import jax
import jax.numpy as jnp
from flax import linen, nnx
from openpi.models import gemma, siglip
from openpi.policies.policy import Policy
from openpi.training.config import TrainConfig

from vlajax.testing import tiny_pi05


@dataclasses.dataclass(frozen=True)
class ShallowConfig(tiny_pi05.TinyConfig):
    """`pi05_libero` with fewer Gemma layers. The widths, the vocabulary and all of SigLIP are as published."""

    dtype: str = "bfloat16"
    layers: int = 6

    def experts(self) -> list[gemma.Config]:
        """The two published experts, cut to `layers`."""
        return [dataclasses.replace(gemma.get_config(name), depth=self.layers) for name in ("gemma_2b", "gemma_300m")]

    def gemma(self, experts: list[gemma.Config]) -> linen.Module:
        """The language model with the whole vocabulary."""
        return gemma.Module(configs=experts, embed_dtype=self.dtype, adarms=True)

    def siglip(self, width: int) -> linen.Module:
        """The published image encoder."""
        return siglip.Module(num_classes=width, variant="So400m/14", pool_type="none", scan=True, dtype_mm=self.dtype)


def without_weights(config: TrainConfig) -> Policy:
    """An openpi policy with shapes in place of the weights, in the bfloat16 that openpi's loader gives."""
    shapes = jax.tree.map(lambda leaf: jax.ShapeDtypeStruct(leaf.shape, jnp.bfloat16), tiny_pi05.shapes(config.model))
    graph, state = nnx.split(nnx.eval_shape(config.model.create, jax.random.key(0)))
    state.replace_by_pure_dict(shapes)
    return tiny_pi05.stock_policy(config, model=nnx.merge(graph, state))
