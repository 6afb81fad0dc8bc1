"""What the vision transformers, Llama and the head share.

Weights stay in the bfloat16 that they are published in. `dtype` is the precision of the matrix products, and all that
lies between two products, the residual streams included, is float32.
"""

from collections.abc import Callable
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
from jax.typing import DTypeLike
from jaxtyping import Array, Bool, Float

from vlajax.devices.batching import is_batching
from vlajax.policies.alignable import Index


def _on_cpu() -> bool:
    """A CPU that is told to batch takes an accelerator's products too, so that they can be tested there."""
    return jax.default_backend() == "cpu" and not is_batching()


def _product(subscripts: str, first: Array, second: Array, dtype: DTypeLike, *, unrounded: bool = False) -> Array:
    # An accelerator would otherwise round float32 operands to fewer bits.
    precision = jax.lax.Precision.HIGHEST if jnp.dtype(dtype) == jnp.float32 else None
    # XLA uses a CPU's bfloat16 instructions only for a float32 result. Elsewhere, one would slow the backward pass.
    result = jnp.float32 if unrounded or _on_cpu() else None
    operands = first.astype(dtype), second.astype(dtype)
    return jnp.einsum(subscripts, *operands, precision=precision, preferred_element_type=result).astype(jnp.float32)


class Linear(nn.Module):
    """x · kernelᵀ + bias. The kernel is [out, in], as published, which XLA also multiplies fastest."""

    features: int
    dtype: DTypeLike
    use_bias: bool = True

    @nn.compact
    def __call__(self, x: Float[Array, "token width"]) -> Float[Array, "token features"]:
        """Applies it to each token."""
        kernel = self.param("kernel", nn.initializers.lecun_normal(-1, -2), (self.features, x.shape[-1]))
        if _on_cpu() and jax.__version_info__ < (0, 7):
            # These releases take half the time for the transposed product, if they are kept from turning it back.
            barrier = jax.lax.optimization_barrier
            y = barrier(_product("oi,it->ot", kernel, barrier(x.T), self.dtype)).T
        else:
            y = _product("ti,oi->to", x, kernel, self.dtype)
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


def stack(owner: nn.Module, block: nn.Module, depth: int, *example: Any) -> Callable[..., Array]:
    """Gives `owner` the weights of `depth` blocks, stacked as `layers`, and gives `run(index, x, …)` for one.

    Unlike under `nn.scan`, the caller owns the loop, so it can stop before the last layer without copying the others.
    """
    initialise = jax.vmap(lambda key: block.init(key, *example)["params"])
    stacked = owner.param("layers", lambda key: initialise(jax.random.split(key, depth)))

    def run(index: Index, x: Array, *arguments: Any) -> Any:
        layers = stacked
        if _on_cpu():
            # To slice bfloat16 there, XLA widens it. Without this, it widens all layers ahead of the loop.
            layers, index = jax.lax.optimization_barrier((stacked, index))
        weights = jax.tree.map(lambda leaf: jax.lax.dynamic_index_in_dim(leaf, index, keepdims=False), layers)
        return block.apply({"params": weights}, x, *arguments)

    return run


def attend(
    q: Float[Array, "query head size"],
    k: Float[Array, "key shared_head size"],
    v: Float[Array, "key shared_head size"],
    present: Bool[Array, " key"] | None,
    dtype: DTypeLike,
) -> Float[Array, "query width"]:
    """Every query sees every key that is present. Neighbouring heads share a key head, where there are fewer."""
    k, v = (jnp.repeat(part, q.shape[1] // part.shape[1], axis=1) for part in (k, v))
    scores = _product("qhd,khd->hqk", q, k, dtype, unrounded=True) * q.shape[-1] ** -0.5
    if present is not None:
        scores = jnp.where(present[None, None], scores, -jnp.inf)
    return _product("hqk,khd->qhd", jax.nn.softmax(scores), v, dtype).reshape(len(q), -1)
