"""The network, shaped like π0.5: a prefix that runs once, and action tokens that read its keys and values.

The layers are Flax modules and the passes over them are plain functions, so that a hook and `lax.scan` can sit
between layers.
"""

import dataclasses
import functools
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

from vlajax.policies.alignable import Hook, Index, Tokens

KeysValues = tuple[Float[Array, "token width"], Float[Array, "token width"]]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Config:
    """The network's sizes."""

    chunk: int
    action_dims: int
    width: int = 64
    layers: int = 4
    heads: int = 4
    flow_steps: int = 3


class Embedder(nn.Module):
    """Makes the prefix: a token for each thing in the scene, one for the robot's state, then the words."""

    width: int

    @nn.compact
    def __call__(
        self, scene: Float[Array, "thing feature"], state: Float[Array, " state"], words: Float[Array, "word 384"]
    ) -> Float[Array, "token width"]:
        """Words need no positions, since the text encoder's outputs carry them."""
        identity = self.param("identity", nn.initializers.normal(0.5), (len(scene), self.width))
        state_token = nn.Dense(self.width)(nn.gelu(nn.Dense(self.width)(state)))
        return jnp.concatenate([nn.Dense(self.width)(scene) + identity, state_token[None], nn.Dense(self.width)(words)])


class Block(nn.Module):
    """A pre-norm transformer layer."""

    heads: int

    @nn.compact
    def __call__(
        self, x: Float[Array, "token width"], mask: Bool[Array, " key"], earlier: KeysValues | None = None
    ) -> tuple[Float[Array, "token width"], KeysValues]:
        """Attends to `earlier` keys and values, then to its own, and also returns its own."""
        width = x.shape[-1]
        q, k, v = jnp.split(nn.Dense(3 * width)(nn.RMSNorm()(x)), 3, axis=-1)
        keys_values = k, v
        if earlier is not None:
            k, v = jnp.concatenate([earlier[0], k]), jnp.concatenate([earlier[1], v])
        q, k, v = (part.reshape(len(part), self.heads, -1) for part in (q, k, v))
        scores = jnp.einsum("qhd,khd->hqk", q, k) * q.shape[-1] ** -0.5
        weights = jax.nn.softmax(jnp.where(mask[None, None], scores, -1e9))
        x = x + nn.Dense(width)(jnp.einsum("hqk,khd->qhd", weights, v).reshape(x.shape))
        return x + nn.Dense(width)(nn.relu(nn.Dense(2 * width)(nn.RMSNorm()(x)))), keys_values


class ActionEmbedder(nn.Module):
    """Makes a token for each noisy action, which also knows its place, the flow step and the robot's state."""

    config: Config

    @nn.compact
    def __call__(
        self, noisy: Float[Array, "chunk action"], state: Float[Array, " state"], flow_step: Index
    ) -> Float[Array, "chunk width"]:
        """Embeds one flow step's input."""
        width, normal = self.config.width, nn.initializers.normal(0.3)
        place = self.param("place", normal, (self.config.chunk, width))
        time = self.param("time", normal, (self.config.flow_steps, width))[flow_step]
        return (
            nn.Dense(width, kernel_init=nn.initializers.normal(0.05))(noisy)
            + place
            + (time + nn.Dense(width)(state))[None]
        )


class Head(nn.Module):
    """Reads the clean actions off the action tokens."""

    action_dims: int

    @nn.compact
    def __call__(self, x: Float[Array, "chunk width"]) -> Float[Array, "chunk action"]:
        """Projects each token."""
        return nn.Dense(self.action_dims, kernel_init=nn.initializers.normal(0.02))(nn.RMSNorm()(x))


def _modules(config: Config) -> dict[str, nn.Module]:
    blocks = {
        f"{stream}{layer}": Block(config.heads) for stream in ("prefix", "action") for layer in range(config.layers)
    }
    return {
        "embed": Embedder(config.width),
        "noisy": ActionEmbedder(config),
        "head": Head(config.action_dims),
        **blocks,
    }


def _apply(config: Config, params: Any, name: str, *args: Any) -> Any:
    return _modules(config)[name].apply({"params": params[name]}, *args)


@functools.partial(jax.jit, static_argnums=0, inline=True)
def _block(heads: int, params: Any, *args: Any) -> Any:
    """Jitted so that Flax traces a layer once for each shape, and not once for each layer of each program."""
    return Block(heads).apply({"params": params}, *args)


def init(config: Config, scene: Array, state: Array, words: Array, *, key: Array) -> dict[str, Any]:
    """Fresh weights for inputs of these shapes."""
    x = jnp.zeros((config.chunk, config.width))
    inputs = {"embed": (scene, state, words), "noisy": (x[:, : config.action_dims], state, 0), "head": (x,)}
    return {
        name: module.init(jax.random.fold_in(key, index), *inputs.get(name, (x, x[:, 0] == 0)))["params"]
        for index, (name, module) in enumerate(_modules(config).items())
    }


def embed(
    config: Config,
    params: Any,
    scene: Float[Array, "thing feature"],
    state: Float[Array, " state"],
    words: Float[Array, "word 384"],
    word_mask: Bool[Array, " word"],
) -> Tokens:
    """The prefix and its groups."""
    values = _apply(config, params, "embed", scene, state, words.astype(jnp.float32))
    language = jnp.concatenate([jnp.zeros(len(scene) + 1, bool), word_mask])
    position = jnp.arange(len(values))
    context = {"mask": language | (position <= len(scene)), "state": state}
    return Tokens(values, language, position < len(scene), context)


def read_prefix(config: Config, params: Any, tokens: Tokens, hook: Hook) -> tuple[list[KeysValues], Any]:
    """Each layer's keys and values, and the hook's memory."""
    memory, x, cache = hook.memory, tokens.values, []
    for layer in range(config.layers):
        memory, x = hook.prefix(memory, x, layer)
        x, keys_values = _block(config.heads, params[f"prefix{layer}"], x, tokens.context["mask"])
        cache.append(keys_values)
    return cache, memory


def denoise(
    config: Config,
    params: Any,
    tokens: Tokens,
    cache: list[KeysValues],
    noisy: Float[Array, "chunk action"],
    flow_step: Index,
    hook: Hook,
    memory: Any,
) -> tuple[Float[Array, "chunk action"], Any]:
    """Predicts the clean actions from noisy ones."""
    x = _apply(config, params, "noisy", noisy, tokens.context["state"], flow_step)
    mask = jnp.concatenate([tokens.context["mask"], jnp.ones(config.chunk, bool)])
    for layer in range(config.layers):
        x, _ = _block(config.heads, params[f"action{layer}"], x, mask, cache[layer])
        memory, x = hook.action(memory, x, layer + 1, flow_step)
    return _apply(config, params, "head", x), memory


def act(
    config: Config, params: Any, tokens: Tokens, noise: Float[Array, "chunk action"], hook: Hook
) -> tuple[Float[Array, "chunk action"], Any]:
    """Follows the straight path from noise to actions, in equal Euler steps."""
    cache, memory = read_prefix(config, params, tokens, hook)

    def step(carry: tuple[Array, Any], flow_step: Array) -> tuple[tuple[Array, Any], None]:
        noisy, memory = carry
        clean, memory = denoise(config, params, tokens, cache, noisy, flow_step, hook, memory)
        return (noisy + (clean - noisy) / (config.flow_steps - flow_step), memory), None

    return jax.lax.scan(step, (noise, memory), jnp.arange(config.flow_steps))[0]
