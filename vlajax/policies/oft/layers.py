"""What the vision transformers, Llama and the head share.

Weights stay in the bfloat16 that they are published in. `dtype` is the precision of the matrix products, and all that
lies between two products, the residual streams included, is float32.
"""

import flax.linen as nn
import jax
import jax.numpy as jnp
from jax.typing import DTypeLike
from jaxtyping import Array, Bool, Float


def _product(subscripts: str, first: Array, second: Array, dtype: DTypeLike, *, unrounded: bool = False) -> Array:
    # An accelerator would otherwise round float32 operands to fewer bits.
    precision = jax.lax.Precision.HIGHEST if jnp.dtype(dtype) == jnp.float32 else None
    # XLA uses a CPU's bfloat16 instructions only for a float32 result. Elsewhere, one would slow the backward pass.
    result = jnp.float32 if unrounded or jax.default_backend() == "cpu" else None
    operands = first.astype(dtype), second.astype(dtype)
    return jnp.einsum(subscripts, *operands, precision=precision, preferred_element_type=result).astype(jnp.float32)


class Linear(nn.Module):
    """x · kernel + bias."""

    features: int
    dtype: DTypeLike
    use_bias: bool = True

    @nn.compact
    def __call__(self, x: Float[Array, "token width"]) -> Float[Array, "token features"]:
        """Applies it to each token."""
        kernel = self.param("kernel", nn.initializers.lecun_normal(), (x.shape[-1], self.features))
        y = _product("ti,io->to", x, kernel, self.dtype)
        return y + self.param("bias", nn.initializers.zeros, (self.features,))[None] if self.use_bias else y


class Mlp(nn.Module):
    """Linear layers with the exact GELU between them."""

    widths: tuple[int, ...]
    dtype: DTypeLike

    @nn.compact
    def __call__(self, x: Float[Array, "token width"]) -> Float[Array, "token features"]:
        """Applies it to each token."""
        for index, width in enumerate(self.widths):
            x = Linear(width, self.dtype, name=f"fc{index + 1}")(nn.gelu(x, approximate=False) if index else x)
        return x


def layer_norm(epsilon: float, name: str) -> nn.LayerNorm:
    """With the two-pass variance, since the one-pass formula cancels where a token's mean is large."""
    return nn.LayerNorm(epsilon, dtype=jnp.float32, use_fast_variance=False, name=name)


def attend(
    q: Float[Array, "query head size"],
    k: Float[Array, "key shared_head size"],
    v: Float[Array, "key shared_head size"],
    present: Bool[Array, " key"] | None,
    dtype: DTypeLike,
) -> Float[Array, "query width"]:
    """Every query sees every key that is present. Neighbouring heads share a key head, where there are fewer."""
    k, v = (jnp.repeat(each, q.shape[1] // each.shape[1], axis=1) for each in (k, v))
    scores = _product("qhd,khd->hqk", q, k, dtype, unrounded=True) * q.shape[-1] ** -0.5
    if present is not None:
        scores = jnp.where(present[None, None], scores, -jnp.inf)
    return _product("hqk,khd->qhd", jax.nn.softmax(scores), v, dtype).reshape(len(q), -1)
