"""Reads a policy's hidden states, and puts others in their place."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from vlajax.devices.batching import is_batching
from vlajax.devices.rows import copies_of
from vlajax.devices.threads import threads_for
from vlajax.interventions.sites import Recorder, Site, SiteHook, Value, when
from vlajax.policies.alignable import AlignablePolicy, Hook, Index, launch_rows, within_memory
from vlajax.policies.base import Noise, Observation

Hidden = Float[np.ndarray, "flow_step token width"]
Actions = Float[np.ndarray, "chunk real"]
_ROWS_AT_ONCE = 16


@jax.tree_util.register_static
@dataclasses.dataclass(frozen=True)
class Reading:
    """A site as an argument of a compiled pass."""

    site: Site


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

    most = _ROWS_AT_ONCE * (1 if is_batching() else threads_for(policy.params))
    return within_memory(policy, "readings of hidden states", most, with_at_most, "Use a smaller bank (--max-gib).")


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
