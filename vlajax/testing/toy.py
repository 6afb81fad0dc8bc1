"""A policy with π0.5's awkward parts, and the same sums in plain NumPy.

Its layers and flow steps run under `lax.scan`, so hooks get traced indices. Its two streams differ in width, and its
prefix has template tokens, padding, a masked camera and padded action dimensions.
"""

import jax
import jax.numpy as jnp
import numpy as np

import vlajax

LAYERS, FLOW_STEPS, CHUNK, REAL, PREFIX, ACTION = 3, 2, 3, 2, 6, 5
CAMERA = 4  # Tokens for each of two cameras; the second is masked.
SITES = ["action@1", "action@3", "language@0", "language@2", "vision@0", "vision@2"]


class Toy(vlajax.AlignablePolicy):
    layout = vlajax.Layout(
        layers=LAYERS,
        prefix_width=PREFIX,
        action_width=ACTION,
        action_tokens=CHUNK,
        flow_steps=FLOW_STEPS,
        backward_batch=4,
    )

    def __init__(self, seed=0, padding=12, dtype="float32"):
        rng = np.random.default_rng(seed)
        shapes = {
            "letters": (256, PREFIX),
            "mix": (LAYERS, PREFIX, PREFIX),
            "read": (LAYERS, PREFIX, ACTION),
            "own": (LAYERS, ACTION, ACTION),
            "into": (4, ACTION),
            "out": (ACTION, 4),
        }
        self.params = {name: jnp.asarray(0.5 * rng.normal(size=shape), dtype) for name, shape in shapes.items()}
        self.padding = padding
        self.traces = 0
        self.spec = vlajax.PolicySpec(
            name="toy",
            fingerprint=f"toy-{seed}",
            observation_keys=("scene",),
            image_size=None,
            actions_per_query=CHUNK,
            noise_shape=(CHUNK, 4),
            dtype=dtype,
        )

    def prepare(self, obs):
        letters = list(f"<{obs['prompt']}>".encode())
        return {
            "scene": obs["scene"],
            "letters": np.pad(letters, (0, self.padding - len(letters))),
            "length": len(letters),
        }

    def embed(self, params, inputs):
        words = params["letters"][inputs["letters"]]
        values = jnp.concatenate([inputs["scene"].astype(words.dtype), words])
        place = jnp.arange(len(values)) - 2 * CAMERA
        vision = place < -CAMERA
        used = vision | ((place >= 0) & (place < inputs["length"]))
        return vlajax.Tokens(values, (place > 0) & (place < inputs["length"] - 1), vision, used)

    def act(self, params, tokens, noise, hook):
        self.traces += 1
        with jax.default_matmul_precision("highest"):  # An accelerator would round float32 operands to fewer bits.
            return self._act(params, tokens, noise, hook)

    def _act(self, params, tokens, noise, hook):
        layers = jnp.arange(LAYERS)

        def prefix_layer(carry, layer):
            memory, x = hook.prefix(*carry, layer)
            pooled = jnp.sum(jnp.tanh(x), axis=0, where=tokens.context[:, None]) / 4
            return (memory, x + jnp.tanh((x + pooled[None]) @ params["mix"][layer])), pooled

        (memory, _), cache = jax.lax.scan(prefix_layer, (hook.memory, tokens.values), layers)

        def flow(carry, flow_step):
            def action_layer(inner, layer):
                memory, x = inner
                x = x + jnp.tanh(x @ params["own"][layer] + cache[layer][None] @ params["read"][layer])
                return hook.action(memory, x, layer + 1, flow_step), None

            memory, noisy = carry
            (memory, x), _ = jax.lax.scan(action_layer, (memory, noisy.astype(cache.dtype) @ params["into"]), layers)
            return (memory, noisy - (x @ params["out"]) / FLOW_STEPS), None

        (memory, actions), _ = jax.lax.scan(flow, (memory, noise), jnp.arange(FLOW_STEPS))
        return actions[:, :REAL], memory

    def finish(self, inputs, actions):
        return 2 * actions + 1


def observation(seed, prompt="lift"):
    return {"scene": np.random.default_rng(seed).normal(size=(2 * CAMERA, PREFIX)).astype(np.float32), "prompt": prompt}


def noise(seed):
    return np.random.default_rng(seed).normal(size=(CHUNK, 4)).astype(np.float32)


class Scripted(vlajax.Policy):
    """Gives only actions: `rule(obs, noise)`."""

    def __init__(self, rule, keys=("observation/state",), chunk=5, name="scripted"):
        self.rule = rule
        self.spec = vlajax.PolicySpec(
            name=name,
            fingerprint=name,
            observation_keys=keys,
            image_size=None,
            actions_per_query=chunk,
            noise_shape=(chunk, 7),
        )

    def infer_batch(self, observations, noise):
        return [{"actions": self.rule(*row)} for row in zip(observations, noise, strict=True)]
