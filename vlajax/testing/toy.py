"""A very small policy that has all the parts of π0.5 which make hooks difficult.

Its layers and flow steps run under `lax.scan`, so hooks get traced indices. Its two streams differ in width, and its
prefix has template tokens, padding, a masked camera and padded action dimensions.
"""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

import vlajax
from vlajax.policies.base import Noise, Observation

LAYERS, FLOW_STEPS, CHUNK, REAL, PREFIX, ACTION = 3, 2, 3, 2, 6, 5
CAMERA = 4  # Tokens for each of two cameras; the second is masked.
SITES = ["action@1", "action@3", "language@0", "language@2", "vision@0", "vision@2"]
Carry = tuple[Any, Array]  # A hook's memory, and a hidden state.


class Toy(vlajax.AlignablePolicy):
    """Reads a `scene` of tokens, and the prompt's bytes padded to a multiple of `padding`.

    `traces` counts how often JAX has traced `act`.
    """

    layout = vlajax.Layout(
        layers=LAYERS,
        prefix_width=PREFIX,
        action_width=ACTION,
        action_tokens=CHUNK,
        flow_steps=FLOW_STEPS,
        backward_batch=4,
    )

    def __init__(self, seed: int = 0, padding: int = 12, dtype: str = "float32") -> None:
        rng = np.random.default_rng(seed)
        shapes = {
            "letters": (256, PREFIX),
            "mix": (LAYERS, PREFIX, PREFIX),
            "read": (LAYERS, PREFIX, ACTION),
            "action_mix": (LAYERS, ACTION, ACTION),
            "into": (4, ACTION),
            "out": (ACTION, 4),
        }
        self.params = {name: jnp.asarray(0.5 * rng.normal(size=shape), dtype) for name, shape in shapes.items()}
        self.padding, self.traces = padding, 0
        self.spec = vlajax.PolicySpec(
            name="toy",
            fingerprint=f"toy-{seed}",
            observation_keys=("scene",),
            image_size=None,
            actions_per_query=CHUNK,
            noise_shape=(CHUNK, 4),
            dtype=dtype,
        )

    def prepare(self, obs: Observation) -> dict[str, Any]:
        """Puts the prompt between two template characters."""
        letters = list(f"<{obs['prompt']}>".encode())
        padded = np.pad(letters, (0, -len(letters) % self.padding))
        return {"scene": obs["scene"], "letters": padded, "length": len(letters)}

    def embed(self, params: Any, inputs: dict[str, Any]) -> vlajax.Tokens:
        """Joins the scene's tokens and the letters', with the mask of those in use as the context."""
        words = params["letters"][inputs["letters"]]
        values = jnp.concatenate([inputs["scene"].astype(words.dtype), words])
        position = jnp.arange(len(values)) - 2 * CAMERA
        vision = position < -CAMERA
        used = vision | ((position >= 0) & (position < inputs["length"]))
        return vlajax.Tokens(values, (position > 0) & (position < inputs["length"] - 1), vision, used)

    @jax.default_matmul_precision("highest")  # An accelerator would round float32 operands to fewer bits.
    def act(self, params: Any, tokens: vlajax.Tokens, noise: Array, hook: vlajax.Hook) -> tuple[Array, Any]:
        """Runs the prefix once, and then the action layers at each flow step."""
        self.traces += 1
        layers = jnp.arange(LAYERS)

        def prefix_layer(carry: Carry, layer: Array) -> tuple[Carry, Array]:
            memory, x = hook.prefix(*carry, layer)
            pooled = jnp.sum(jnp.tanh(x), axis=0, where=tokens.context[:, None]) / 4
            return (memory, x + jnp.tanh((x + pooled[None]) @ params["mix"][layer])), pooled

        (memory, _), cache = jax.lax.scan(prefix_layer, (hook.memory, tokens.values), layers)

        def flow(carry: Carry, flow_step: Array) -> tuple[Carry, None]:
            def action_layer(inner: Carry, layer: Array) -> tuple[Carry, None]:
                memory, x = inner
                x = x + jnp.tanh(x @ params["action_mix"][layer] + cache[layer][None] @ params["read"][layer])
                return hook.action(memory, x, layer + 1, flow_step), None

            memory, noisy = carry
            (memory, x), _ = jax.lax.scan(action_layer, (memory, noisy.astype(cache.dtype) @ params["into"]), layers)
            return (memory, noisy - (x @ params["out"]) / FLOW_STEPS), None

        (memory, actions), _ = jax.lax.scan(flow, (memory, noise), jnp.arange(FLOW_STEPS))
        return actions[:, :REAL], memory

    def finish(self, inputs: Any, actions: Float[np.ndarray, "chunk real"]) -> Float[np.ndarray, "chunk size"]:
        """Scales the actions, so that they differ from the normalised ones."""
        return 2 * actions + 1


class StateToy(Toy):
    """A `Toy` that runs on the bundled suites: its scene repeats the robot's state, and an action has 7 values."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, padding=256)
        keys = ("observation/state",)
        self.spec = dataclasses.replace(self.spec, fingerprint=f"state-toy-{seed}", observation_keys=keys)

    def prepare(self, obs: Observation) -> dict[str, Any]:
        """Makes the scene from the state."""
        scene = np.resize(obs["observation/state"], (2 * CAMERA, PREFIX)).astype(np.float32)
        return super().prepare({"scene": scene, "prompt": obs["prompt"]})

    def finish(self, inputs: Any, actions: Float[np.ndarray, "chunk real"]) -> Float[np.ndarray, "chunk size"]:
        """Repeats the real dimensions, and squashes them to between -1 and 1."""
        return np.tanh(actions[:, np.arange(7) % REAL] / 4)


def observation(seed: int, prompt: str = "lift") -> dict[str, Any]:
    """A random observation for `Toy`."""
    return {"scene": np.random.default_rng(seed).normal(size=(2 * CAMERA, PREFIX)).astype(np.float32), "prompt": prompt}


def noise(seed: int) -> Noise:
    """Random noise for `Toy`."""
    return np.random.default_rng(seed).normal(size=(CHUNK, 4)).astype(np.float32)


class Scripted(vlajax.Policy):
    """A policy with no hidden states, whose actions are `rule(obs, noise)`."""

    def __init__(
        self,
        rule: Callable[[Observation, Noise], Any],
        keys: tuple[str, ...] = ("observation/state",),
        chunk: int = 5,
        name: str = "scripted",
    ) -> None:
        self.rule = rule
        self.spec = vlajax.PolicySpec(
            name=name,
            fingerprint=name,
            observation_keys=keys,
            image_size=None,
            actions_per_query=chunk,
            noise_shape=(chunk, 7),
        )

    def infer_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
        """Applies the rule to each observation."""
        return [{"actions": self.rule(*row)} for row in zip(observations, noise, strict=True)]
