"""Reads a policy's hidden states, and puts others in their place."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from vlajax.devices.rows import copies_of
from vlajax.interventions.intervened import Notes
from vlajax.interventions.sites import Recorder, Site, SiteHook, Value, when
from vlajax.interventions.stacking import can_share, form_of, grouped, joined, parted, stacked_to
from vlajax.policies.alignable import AlignablePolicy, Hook, Index, Layout, Tokens, launch_rows, within_memory
from vlajax.policies.base import Noise, Observation

Hidden = Float[np.ndarray, "flow_step token width"]
Actions = Float[np.ndarray, "chunk real"]
VALUE = "value"
_ROWS_AT_ONCE = 16
_PROMPTS_PREPARED, _PROMPTS_TOGETHER = 64, 8


@jax.tree_util.register_static
@dataclasses.dataclass(frozen=True)
class Reading:
    """The intervention that changes nothing, and notes the value at a site under `VALUE`."""

    site: Site

    def hook(self, tokens: Tokens, layout: Layout) -> Hook:
        """Gives the hook for one step."""

        def record(notes: Notes, hidden: Array, value: Value, flow_step: Index) -> tuple[Notes, Array]:
            return {VALUE: notes[VALUE].at[flow_step].set(value)}, hidden

        return SiteHook(self.site, tokens, record, {VALUE: jnp.zeros(self.site.value_shape(layout), jnp.float32)})


def in_batches(
    function: Any, policy: AlignablePolicy, shared: tuple[Any, ...], inputs: Sequence[Any], noise: Sequence[Noise]
) -> list[Any]:
    """`launch_rows` over any number of rows, few enough at a time for an accelerator's memory."""

    def with_at_most(rows: int) -> list[Any]:
        size = rows * copies_of(policy.params)
        parts = (slice(first, first + size) for first in range(0, len(inputs), size))
        return [
            row for part in parts for row in launch_rows(function, policy, shared, inputs[part], noise[part]).result()
        ]

    return within_memory(
        policy, "readings of hidden states", _ROWS_AT_ONCE, with_at_most, "Use a smaller bank (--max-gib)."
    )


def _site_pass(policy: AlignablePolicy, params: Any, inputs: Any, noise: Array, at: Reading) -> tuple[Array, Array]:
    tokens = policy.embed(params, inputs)
    return policy.act(params, tokens, noise, Recorder(at.site, tokens, policy.layout))


def read_site(
    policy: AlignablePolicy, site: Site, observations: Sequence[Observation], noise: Sequence[Noise]
) -> list[tuple[Actions, Hidden]]:
    """Each observation's normalised actions, and its value at a site."""
    return in_batches(_site_pass, policy, (Reading(site),), [policy.prepare(obs) for obs in observations], noise)


def _patched_pass(policy: AlignablePolicy, params: Any, row: tuple[Any, Array], noise: Array, at: Reading) -> Array:
    inputs, targets = row

    def patch(memory: Any, hidden: Array, value: Value, flow_step: Index) -> tuple[Any, Array]:
        return memory, hidden + (targets[flow_step] - value)

    tokens = policy.embed(params, inputs)
    return policy.act(params, tokens, noise, SiteHook(at.site, tokens, patch, ()))[0]


def patch_site(
    policy: AlignablePolicy,
    site: Site,
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    values: Sequence[Hidden],
) -> list[Actions]:
    """Each observation's normalised actions, once its value at a site has been moved all the way to another."""
    rows = [(policy.prepare(obs), value) for obs, value in zip(observations, values, strict=True)]
    return in_batches(_patched_pass, policy, (Reading(site),), rows, noise)


class EveryLayer(Hook):
    """Remembers the action tokens after each layer, at the first flow step."""

    def __init__(self, policy: AlignablePolicy) -> None:
        layout = policy.layout
        self.memory = jnp.zeros((layout.layers, layout.action_tokens, layout.action_width), jnp.float32)

    def action(self, memory: Array, hidden: Array, layer: Index, flow_step: Index = 0) -> tuple[Array, Array]:
        """Notes one layer's action tokens, and changes nothing."""
        return when(flow_step == 0, lambda rows: rows.at[layer - 1].set(hidden.astype(rows.dtype)), memory), hidden


class _WholePrefix(Hook):
    def __init__(self, tokens: Tokens, layer: int) -> None:
        self.memory, self._layer = jnp.zeros(tokens.values.shape, jnp.float32), layer

    def prefix(self, memory: Array, hidden: Array, layer: Index) -> tuple[Array, Array]:
        return when(layer == self._layer, lambda _: hidden.astype(jnp.float32), memory), hidden


def _words_pass(
    policy: AlignablePolicy, params: Any, row: tuple[Any, Any, Int[Array, " prompt"]], noise: Array, at: Reading
) -> tuple[Float[Array, "prompt token width"], Bool[Array, "prompt token"]]:
    """`embed` is mapped over what differs between the prompts alone, so the images are encoded once."""
    shared, stack, slots = row
    tokens = jax.vmap(lambda own: policy.embed(params, joined(shared, own)), axis_size=len(slots))(stack)
    if at.site.layer == 0:
        return tokens.values.astype(jnp.float32), tokens.language

    def read(own: Tokens) -> Array:
        return policy.act(params, own, noise, _WholePrefix(own, at.site.layer))[1]

    return jax.lax.map(read, tokens), tokens.language


def read_words(
    policy: AlignablePolicy, layer: int, obs: Observation, prompts: Sequence[str]
) -> list[Float[np.ndarray, "token width"]]:
    """The state of each prompt's own tokens after some layers, all on one observation."""
    words: dict[int, np.ndarray] = {}
    reading, noise = (Reading(Site("language", layer)),), [policy.spec.draw_noise(0)]
    for first in range(0, len(prompts), _PROMPTS_PREPARED):
        inputs = [policy.prepare({**obs, "prompt": prompt}) for prompt in prompts[first : first + _PROMPTS_PREPARED]]
        shared, own = parted(inputs, can_share)
        room = 1 if len(inputs) == 1 else _PROMPTS_TOGETHER
        parts = [
            alike[start : start + room]
            for alike in grouped(map(form_of, own)).values()
            for start in range(0, len(alike), room)
        ]
        rows = [(shared, stacked_to(room, [own[index] for index in part]), np.arange(room)) for part in parts]
        for part, states in zip(parts, in_batches(_words_pass, policy, reading, rows, noise * len(rows)), strict=True):
            words |= {first + index: values[mask] for index, values, mask in zip(part, *states, strict=False)}
    return [words[index] for index in range(len(prompts))]
