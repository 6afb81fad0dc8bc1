"""Llama with attention in both directions, and a hook between its layers."""

import functools
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jax.typing import DTypeLike
from jaxtyping import Array, Bool, Float

from vlajax.policies.alignable import Hook, Index
from vlajax.policies.oft.config import LlamaConfig
from vlajax.policies.oft.layers import Linear, attend, stack

Turns = Float[Array, "2 token 1 half"]
"""The cosines and sines of RoPE's angles."""


def _turns(present: Bool[Array, " token"], config: LlamaConfig) -> Turns:
    """Padding takes no position, so it may lie anywhere in the sequence."""
    speeds = (config.rope_base ** -(np.arange(0, config.head_size, 2) / config.head_size)).astype(np.float32)
    angles = (jnp.cumsum(present) - 1).astype(jnp.float32)[:, None, None] * speeds[None, None]
    return jnp.stack([jnp.cos(angles), jnp.sin(angles)])


def _rotate(x: Float[Array, "token head size"], turns: Turns) -> Float[Array, "token head size"]:
    (first, second), (cos, sin) = jnp.split(x, 2, axis=-1), turns
    return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)


class _Block(nn.Module):
    config: LlamaConfig
    dtype: DTypeLike

    @nn.compact
    def __call__(
        self, x: Float[Array, "token width"], present: Bool[Array, " token"], turns: Turns, wanted: slice = slice(None)
    ) -> Float[Array, "wanted width"]:
        config = self.config
        linear = functools.partial(Linear, dtype=self.dtype, use_bias=False)
        norm = functools.partial(nn.RMSNorm, config.epsilon, dtype=jnp.float32)

        def heads(name: str, count: int, y: Array) -> Array:
            return linear(count * config.head_size, name=name)(y).reshape(len(y), count, config.head_size)

        y = norm(name="input_layernorm")(x)
        q = _rotate(heads("q_proj", config.heads, y[wanted]), turns[:, wanted])
        k, v = (heads(name, config.key_value_heads, y) for name in ("k_proj", "v_proj"))
        x = x[wanted] + linear(config.width, name="o_proj")(attend(q, _rotate(k, turns), v, present, self.dtype))
        y = norm(name="post_attention_layernorm")(x)
        inner = nn.silu(linear(config.mlp, name="gate_proj")(y)) * linear(config.mlp, name="up_proj")(y)
        return x + linear(config.width, name="down_proj")(inner)


class Llama(nn.Module):
    """The layers, scanned, and the final norm."""

    config: LlamaConfig
    dtype: DTypeLike

    @nn.compact
    def __call__(
        self, x: Float[Array, "token width"], present: Bool[Array, " token"], read: slice, hook: Hook
    ) -> tuple[Float[Array, "read width"], Any]:
        """Gives the output at the tokens `read`, which are the hook's action tokens, and the hook's memory."""
        depth, turns = self.config.layers, _turns(present, self.config)
        run = stack(self, _Block(self.config, self.dtype, parent=None), depth, x, present, turns)

        def layer(index: Index, x: Array, wanted: slice) -> Array:
            """A backward pass keeps only its input, and no slice of the weights. It computes the rest again."""
            return jax.checkpoint(lambda x: run(index, x, present, turns, wanted), prevent_cse=False)(x)

        def step(carry: tuple[Any, Array], index: Array) -> tuple[tuple[Any, Array], None]:
            memory, x = carry
            x = layer(index, x, slice(None))
            memory, moved = hook.action(memory, x[read], index + 1)
            return hook.prefix(memory, x.at[read].set(moved), index + 1), None

        (memory, x), _ = jax.lax.scan(step, hook.prefix(hook.memory, x, 0), jnp.arange(depth - 1))
        # Of all other tokens, the last layer needs only the keys and values.
        memory, x = hook.action(memory, layer(depth - 1, x, read), depth)
        return nn.RMSNorm(self.config.epsilon, dtype=jnp.float32, name="norm")(x), memory
