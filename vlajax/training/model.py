"""A `Pi0Config` whose model weights each step's loss by its sensitivity, and is otherwise openpi's."""

import contextlib
import dataclasses
import functools
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float
from openpi.models import model as openpi_model
from openpi.models import pi0, pi0_config
from openpi.training import sharding

from vlajax.errors import VlajaxError, require_count
from vlajax.interventions.contrast import TOO_FEW_INSTRUCTIONS, distances, uses_contrast
from vlajax.interventions.sensitivity import sensitivity_pass
from vlajax.options import convert
from vlajax.policies.alignable import Hook, Layout, Tokens
from vlajax.policies.pi05.network import Inputs, Network
from vlajax.training.swaps import choose_others, prompt_fields, swap_instruction
from vlajax.training.weights import Weighting, check_weighting, step_weights

# openpi splits the key that the loss gets, so any large number gives one that it never uses.
_UNUSED_KEY = 2**31 - 1


@dataclasses.dataclass(frozen=True)
class SensitivePi0Config(pi0_config.Pi0Config):
    """Measures r or the contrast for each step of a batch, with the weights as they are, and weights its loss by that.

    It adds no parameter, so its checkpoints load under the plain config. To combine it with a config class of your
    own, list it first among the bases.

    Attributes:
        weighting: `critical`, `proportional` or `uniform`, as in `step_weights`. `uniform` measures nothing.
        p: The percentage of each batch that is critical.
        probes: The number of random cotangents that estimate r. Each costs a backward pass.
        flow_steps: The number of steps of the sampler that either is measured through.
        sensitivity: `r`, or the `contrast` against other instructions of the same batch.
        alternatives: The number of those instructions. Each costs a run of the sampler, and no backward pass.
    """

    weighting: Weighting = "critical"
    p: float = 50.0
    probes: int = 4
    flow_steps: int = 10
    sensitivity: Literal["r", "contrast"] = "r"
    alternatives: int = 4

    def __post_init__(self) -> None:
        super().__post_init__()
        check_weighting(self.weighting, self.p)
        require_count("probes", self.probes)
        require_count("flow_steps", self.flow_steps)
        uses_contrast(self.sensitivity)
        require_count("alternatives", self.alternatives)

    def create(self, rng: Array) -> pi0.Pi0:
        """The model that the other bases make, with the weighted loss."""
        model = super().create(rng)
        base: Any = type(model)
        object.__setattr__(model, "__class__", _weighted(base))
        model.targeting = convert(self, _Targeting)
        return model


@dataclasses.dataclass(frozen=True)
class _Targeting:
    weighting: Weighting
    p: float
    probes: int
    flow_steps: int
    sensitivity: str
    alternatives: int
    discrete_state_input: bool


class _Sampler(NamedTuple):
    """As much of an alignable policy as `sensitivity_pass` reads."""

    network: Network
    layout: Layout
    real: Bool[Array, " padded"]

    def embed(self, params: nnx.State, inputs: Inputs) -> Tokens:
        return self.network.embed(params, inputs)

    def act(self, params: nnx.State, tokens: Tokens, noise: Array, hook: Hook) -> tuple[Array, Any]:
        actions, memory = self.network.act(params, tokens, noise, hook)
        return actions * self.real[None], memory


@functools.cache
def _weighted(base: Any) -> Any:
    class Weighted(base):
        targeting: _Targeting

        def compute_loss(
            self, rng: Array, observation: openpi_model.Observation, actions: Array, *, train: bool = False
        ) -> Float[Array, "step chunk"]:
            loss = super().compute_loss(rng, observation, actions, train=train)
            if self.targeting.weighting == "uniform":
                return loss
            return loss * loss_weights(self, jax.random.fold_in(rng, _UNUSED_KEY), observation, actions)[:, None]

    Weighted.__name__ = Weighted.__qualname__ = f"Sensitive{base.__name__}"
    return Weighted


def loss_weights(
    model: Any, key: Array, observation: openpi_model.Observation, actions: Float[Array, "step chunk padded"]
) -> Float[Array, " step"]:
    """Each step's weight. A batch of one instruction has no contrast, and so no step that counts for more."""
    settings = model.targeting
    if not uses_contrast(settings.sensitivity):
        return step_weights(ratios(model, key, observation, actions), settings.weighting, settings.p)
    measured = contrasts(model, key, observation, actions)
    return jnp.where(measured.any(), step_weights(measured, settings.weighting, settings.p), 1)


def ratios(
    model: Any, key: Array, observation: openpi_model.Observation, actions: Float[Array, "step chunk padded"]
) -> Float[Array, " step"]:
    """Each step's r, on images that are not augmented. One noise and one set of probes move all steps alike."""
    sampler, params, inputs, noise = _sampling(model, key, observation, actions)
    with _data_axis_taken() as axis, sampler.network.precision():
        measure = jax.vmap(lambda row: sensitivity_pass(sampler, params, row, noise).ratio, spmd_axis_name=axis)
        return jax.lax.stop_gradient(measure(inputs))


def contrasts(
    model: Any, key: Array, observation: openpi_model.Observation, actions: Float[Array, "step chunk padded"]
) -> Float[Array, " step"]:
    """Each step's contrast against other instructions of the batch, or 0 if it has none, at one noise for all steps.

    It is over the whole normalised chunk, since training does not know how much of a chunk will be executed.
    """
    if len(actions) < 2:
        raise VlajaxError(f"{TOO_FEW_INSTRUCTIONS} It takes them from the batch, so raise batch_size above 1.")
    sampler, params, inputs, noise = _sampling(model, key, observation, actions)
    others, usable = choose_others(inputs, model.targeting.alternatives)

    def embed_with_instructions_of(rows: Array) -> Tokens:
        swapped = jax.vmap(swap_instruction)(inputs, jax.tree.map(lambda column: column[rows], prompt_fields(inputs)))
        return jax.vmap(functools.partial(sampler.embed, params), spmd_axis_name=axis)(swapped)

    def act(batch: Tokens) -> Float[Array, "step chunk padded"]:
        return jax.vmap(lambda tokens: sampler.act(params, tokens, noise, Hook())[0], spmd_axis_name=axis)(batch)

    with _data_axis_taken() as axis, sampler.network.precision():
        # Only the prompts are mapped, so the images are encoded once for all instructions.
        prefixes = jax.vmap(embed_with_instructions_of)(jnp.concatenate([jnp.arange(len(actions))[None], others.T]))
        chunks = jax.lax.map(act, prefixes)
    over_real = distances(chunks[1:] - chunks[:1]).T * jnp.sqrt(len(sampler.real) / sampler.real.sum())
    return jax.lax.stop_gradient(jnp.sum(over_real, axis=1, where=usable) / jnp.maximum(usable.sum(axis=1), 1))


def _sampling(
    model: Any, key: Array, observation: openpi_model.Observation, actions: Float[Array, "step chunk padded"]
) -> tuple[Any, nnx.State, Inputs, Float[Array, "chunk padded"]]:
    """The model as a sampler, its weights, the batch under its English prompts, and the noise.

    openpi pads normalised actions with zeros, so the real dimensions are those in which the batch has anything else.
    """
    settings = model.targeting
    network = Network(model, openpi_model.IMAGE_KEYS, settings.flow_steps)
    layout = Layout(
        layers=network.layers,
        prefix_width=network.experts[0].width,
        action_width=network.experts[1].width,
        action_tokens=actions.shape[1],
        flow_steps=settings.flow_steps,
        backward_batch=1,
        probes=settings.probes,
    )
    sampler = _Sampler(network, layout, (actions != 0).any(axis=(0, 1)))
    params, noise = jax.lax.stop_gradient(nnx.state(model)), jax.random.normal(key, actions.shape[1:])
    inputs = {"image": observation.images, "image_mask": observation.image_masks, "state": observation.state}
    inputs |= _measured_prompt(observation, state_in_prompt=settings.discrete_state_input)
    return sampler, params, inputs, noise


@contextlib.contextmanager
def _data_axis_taken() -> Iterator[Any]:
    """Gives `vmap` the mesh axis over which the layers would split their first axis.

    Under `vmap` that axis has one row, so every device would otherwise compute the whole batch.
    """
    axis, sharding.DATA_AXIS = sharding.DATA_AXIS, None
    try:
        yield axis
    finally:
        sharding.DATA_AXIS = axis


def _measured_prompt(observation: openpi_model.Observation, *, state_in_prompt: bool) -> Inputs:
    """The English that `MarkEnglish` has added, or else the prompt itself, between its BOS and its newline."""
    if observation.token_ar_mask is not None:
        tokens, language = observation.token_ar_mask, observation.token_loss_mask
        return {"tokenized_prompt": jnp.maximum(tokens, 0), "tokenized_prompt_mask": tokens >= 0, "language": language}
    if state_in_prompt:
        raise VlajaxError(
            "This model's prompt also holds the state, and the batch does not mark which tokens are the instruction. "
            "Make the config with vlajax.training.targeted(train_config), which adds the marks."
        )
    tokens, mask = observation.tokenized_prompt, observation.tokenized_prompt_mask
    position = jnp.arange(tokens.shape[1])[None]
    language = (position > 0) & (position < mask.sum(axis=1, keepdims=True) - 1)
    return {"tokenized_prompt": tokens, "tokenized_prompt_mask": mask, "language": language}
