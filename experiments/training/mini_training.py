"""Behaviour cloning for `mini`, shared by its two training scripts."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
import safetensors.numpy
from flax import traverse_util
from jaxtyping import Array, Bool, Float, Int

from vlajax.languages import bundled
from vlajax.policies.alignable import Hook
from vlajax.policies.mini import encoder, network

DATA = Path("vlajax/policies/mini/data")


class Examples(NamedTuple):
    """Features of observations, and the expert's normalised chunks with the part of each that counts."""

    task: Int[Array, " example"]
    scene: Float[Array, "example thing feature"]
    state: Float[Array, "example state"]
    actions: Float[Array, "example chunk action"]
    valid: Bool[Array, "example chunk"]


def fit(
    loss: Callable[[Any, Any, Array], Array], params: Any, data: Any, *, steps: int, rate: float, key: Array
) -> Any:
    """Minimises `loss(params, data, key)` with Muon on the matrices, Adam elsewhere, and a cosine schedule."""
    schedule = optax.warmup_cosine_decay_schedule(0, rate, min(100, steps // 2), steps, rate / 100)
    optimiser = optax.chain(
        optax.clip_by_global_norm(1), optax.contrib.muon(schedule, consistent_rms=0.2, weight_decay=0.02)
    )

    @jax.jit
    def update(params: Any, state: Any, data: Any, step: int) -> tuple[Any, Any, Array]:
        value, gradients = jax.value_and_grad(loss)(params, data, jax.random.fold_in(key, step))
        updates, state = optimiser.update(gradients, state, params)
        return optax.apply_updates(params, updates), state, value

    state, losses, began = optimiser.init(params), [], time.monotonic()
    for step in range(1, steps + 1):
        params, state, value = update(params, state, data, step)
        losses.append(float(value))
        if step % 250 == 0:
            print(f"step {step}: loss {np.mean(losses[-250:]):.4f}, {time.monotonic() - began:.0f} s", flush=True)
    return params


def clone(
    config: network.Config,
    suite: str,
    examples: Examples,
    *,
    steps: int,
    batch_size: int,
    key: Array,
    start: Any = None,
    languages: Sequence[str] = (bundled.ENGLISH,),
    rate: float = 4e-3,
) -> Any:
    """Trains the transformer, from `start` or from fresh weights. Each draw of an example gets one of the languages."""
    encodings = [encoder.encode(row[language]) for row in bundled.rows(suite) for language in languages]
    longest = max(map(len, encodings))
    words = jnp.array([np.pad(each, ((0, longest - len(each)), (0, 0))) for each in encodings], jnp.float32)
    word_mask = jnp.array([np.arange(longest) < len(each) for each in encodings])

    def example_loss(params: Any, example: Examples, language: Array, noise: Array, flow_step: Array) -> Array:
        prompt = example.task * len(languages) + language
        tokens = network.embed(config, params, example.scene, example.state, words[prompt], word_mask[prompt])
        cache, memory = network.read_prefix(config, params, tokens, Hook())
        noisy = noise + (example.actions - noise) * flow_step / config.flow_steps
        clean, _ = network.denoise(config, params, tokens, cache, noisy, flow_step, Hook(), memory)
        return jnp.mean(optax.huber_loss(clean, example.actions, delta=0.05) / 0.05 * example.valid[:, None])

    def loss(params: Any, examples: Examples, key: Array) -> Array:
        row_key, noise_key, step_key = jax.random.split(key, 3)
        rows = jax.random.randint(row_key, (batch_size,), 0, len(examples.task))
        batch = jax.tree.map(lambda column: column[rows], examples)
        noise = jax.random.normal(noise_key, batch.actions.shape)
        flow_steps = jax.random.randint(step_key, (batch_size,), 0, config.flow_steps)
        spoken = jax.random.randint(jax.random.fold_in(key, 3), (batch_size,), 0, len(languages))
        return jax.vmap(example_loss, (None, 0, 0, 0, 0))(params, batch, spoken, noise, flow_steps).mean()

    init_key, fit_key = jax.random.split(key)
    params = start or network.init(config, examples.scene[0], examples.state[0], words[0], key=init_key)
    return fit(loss, params, examples, steps=steps, rate=rate, key=fit_key)


def save(params: Any, path: Path) -> None:
    """Writes weights that `vlajax.policies.mini.policy.load` reads."""
    weights = traverse_util.flatten_dict(jax.tree.map(np.ascontiguousarray, params), sep="/")
    safetensors.numpy.save_file(weights, path, metadata={"version": "1"})
    print(f"{path}: {sum(value.size for value in weights.values()):,} parameters")
