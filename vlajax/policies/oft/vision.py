"""The vision transformer that is both DINOv2 and SigLIP."""

import flax.linen as nn
import jax
import jax.numpy as jnp
from jax.typing import DTypeLike
from jaxtyping import Array, Float, UInt8

from vlajax.policies.oft.config import VisionConfig
from vlajax.policies.oft.layers import Linear, Mlp, attend, layer_norm, stack

_EPSILON = 1e-6


def normalise(image: UInt8[Array, "row column 3"], config: VisionConfig) -> Float[Array, "row column 3"]:
    """Scales an image as one backbone expects it."""
    mean, std = (jnp.array(values, jnp.float32)[None, None] for values in (config.mean, config.std))
    return (image.astype(jnp.float32) / 255 - mean) / std


class _Block(nn.Module):
    config: VisionConfig
    dtype: DTypeLike

    @nn.compact
    def __call__(self, x: Float[Array, "token width"]) -> Float[Array, "token width"]:
        config, dtype = self.config, self.dtype

        def scaled(name: str, branch: Array) -> Array:
            if not config.layer_scale:
                return branch
            return branch * self.param(name, nn.initializers.ones, (config.width,))[None]

        fused = Linear(3 * config.width, dtype, name="qkv")(layer_norm(_EPSILON, "norm1")(x))
        q, k, v = fused.reshape(len(x), 3, config.heads, -1).swapaxes(0, 1)
        x += scaled("ls1", Linear(config.width, dtype, name="proj")(attend(q, k, v, None, dtype)))
        x += scaled("ls2", Mlp((config.mlp, config.width), dtype, name="mlp")(layer_norm(_EPSILON, "norm2")(x)))
        return x


class VisionTransformer(nn.Module):
    """Gives the patches' residual stream after its blocks, with no final norm."""

    config: VisionConfig
    dtype: DTypeLike

    @nn.compact
    def __call__(self, pixels: Float[Array, "row column 3"]) -> Float[Array, "patch width"]:
        """Patches come row by row. The class token and the registers get no position."""
        config, side = self.config, len(pixels) // self.config.patch

        def tokens(name: str, count: int) -> Array:
            return self.param(name, nn.initializers.normal(), (count, config.width)).astype(jnp.float32)

        # A convolution whose stride is its size is one product with each patch's pixels.
        patches = pixels.reshape(side, config.patch, side, config.patch, 3).transpose(0, 2, 4, 1, 3)
        x = Linear(config.width, self.dtype, name="patch_embed")(patches.reshape(config.patches, -1))
        counts = {"cls_token": int(config.class_token), "reg_token": config.registers}
        before = [tokens(name, count) for name, count in counts.items() if count]
        x = jnp.concatenate([*before, x + tokens("pos_embed", config.patches)])
        run = stack(self, _Block(config, self.dtype, parent=None), config.layers, x)
        return jax.lax.fori_loop(0, config.layers, run, x)[-config.patches :]
