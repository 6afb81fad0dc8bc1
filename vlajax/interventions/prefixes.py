"""Makes prefixes apart from the passes that read them, so that an image is encoded once for many passes."""

import operator
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from vlajax.interventions.intervened import Intervention, act_under
from vlajax.interventions.sites import Recorder, Site, when
from vlajax.interventions.stacking import can_share, form_of, grouped, joined, parted, stacked_to
from vlajax.interventions.states import Actions, Reading, in_batches
from vlajax.policies.alignable import AlignablePolicy, Hook, Index, Tokens
from vlajax.policies.base import Noise, Observation

_MOST_BYTES = 2 * 2**30
_ROWS_AT_ONCE = 128
_PROMPTS_PREPARED, _PROMPTS_TOGETHER = 64, 8


class KeptPrefixes:
    """Encodes the images of each observation once. When `most_bytes` of prefixes are kept, further ones are not.

    Args:
        policy: A policy under no intervention.
        most_bytes: The host's memory that the prefixes may take.
    """

    def __init__(self, policy: AlignablePolicy, most_bytes: int = _MOST_BYTES) -> None:
        self._policy, self._room = policy, most_bytes
        self._kept: dict[Hashable, Tokens] = {}

    def actions(
        self, steps: Mapping[Any, tuple[Observation, Noise]], interventions: tuple[Intervention, ...]
    ) -> list[Actions]:
        """The normalised actions of each step under the interventions. A key must always name the same observation."""
        keys, chunks = list(steps), []
        for part in (keys[first : first + _ROWS_AT_ONCE] for first in range(0, len(keys), _ROWS_AT_ONCE)):
            prefixes, noise = self._prefixes(part, steps), [steps[key][1] for key in part]
            chunks += in_batches(_act_pass, self._policy, interventions, prefixes, noise)
        return chunks

    def _prefixes(self, keys: Sequence[Hashable], steps: Mapping[Any, tuple[Observation, Noise]]) -> list[Tokens]:
        missing = [key for key in keys if key not in self._kept]
        inputs, noise = [self._policy.prepare(steps[key][0]) for key in missing], [steps[key][1] for key in missing]
        new = dict(zip(missing, in_batches(_embed_pass, self._policy, (), inputs, noise), strict=True))
        for key, prefix in new.items():
            self._room -= sum(leaf.nbytes for leaf in jax.tree.leaves(prefix))
            if self._room >= 0:
                self._kept[key] = prefix
        return [new[key] if key in new else self._kept[key] for key in keys]


def _embed_pass(policy: AlignablePolicy, params: Any, inputs: Any, noise: Array) -> Tokens:
    return policy.embed(params, inputs)


def _act_pass(policy: AlignablePolicy, params: Any, tokens: Tokens, noise: Array, *changes: Intervention) -> Array:
    return act_under(policy, params, tokens, noise, changes, Hook())[0]


def _prompts_pass(
    policy: AlignablePolicy, params: Any, row: tuple[Any, Any, Int[Array, " prompt"]], _: Array
) -> Tokens:
    """`embed` is mapped over what differs between the prompts alone, so the images are encoded once."""
    shared, stack, slots = row
    return jax.vmap(lambda own: policy.embed(params, joined(shared, own)), axis_size=len(slots))(stack)


def _under_prompts(policy: AlignablePolicy, obs: Observation, prompts: Sequence[str]) -> Iterator[list[Tokens]]:
    """Yields an observation's prefix under each prompt, some at a time. Each padded length has one program."""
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
        stacks = in_batches(_prompts_pass, policy, (), rows, [policy.spec.draw_noise(0)] * len(rows))
        prefixes = {
            index: jax.tree.map(operator.itemgetter((slot, ...)), stack)
            for part, stack in zip(parts, stacks, strict=True)
            for slot, index in enumerate(part)
        }
        yield [prefixes[index] for index in range(len(inputs))]


def _value_pass(policy: AlignablePolicy, params: Any, tokens: Tokens, noise: Array, at: Reading) -> Array:
    return policy.act(params, tokens, noise, Recorder(at.site, tokens, policy.layout))[1]


def read_site_by_prompt(
    policy: AlignablePolicy,
    site: Site,
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    prompts: Sequence[str],
) -> Float[np.ndarray, "observation prompt flow_step token width"]:
    """The value at a site for each observation under each of the prompts, which take the place of its own."""
    prefixes = [prefix for obs in observations for some in _under_prompts(policy, obs, prompts) for prefix in some]
    values = in_batches(_value_pass, policy, (Reading(site),), prefixes, [draw for draw in noise for _ in prompts])
    return np.reshape(values, (len(observations), len(prompts), *site.value_shape(policy.layout)))


class _WholePrefix(Hook):
    def __init__(self, tokens: Tokens, layer: int) -> None:
        self.memory, self._layer = jnp.zeros(tokens.values.shape, jnp.float32), layer

    def prefix(self, memory: Array, hidden: Array, layer: Index) -> tuple[Array, Array]:
        return when(layer == self._layer, lambda _: hidden.astype(jnp.float32), memory), hidden


def _prefix_pass(policy: AlignablePolicy, params: Any, tokens: Tokens, noise: Array, at: Reading) -> Array:
    return policy.act(params, tokens, noise, _WholePrefix(tokens, at.site.layer))[1]


def read_words(
    policy: AlignablePolicy, layer: int, obs: Observation, prompts: Sequence[str]
) -> list[Float[np.ndarray, "token width"]]:
    """The state of each prompt's own tokens after some layers, all on one observation."""
    words, reading, noise = [], (Reading(Site("language", layer)),), [policy.spec.draw_noise(0)]
    for prefixes in _under_prompts(policy, obs, prompts):
        states = [prefix.values for prefix in prefixes]
        if layer:
            states = in_batches(_prefix_pass, policy, reading, prefixes, noise * len(prefixes))
        words += [np.asarray(state[own.language], np.float32) for state, own in zip(states, prefixes, strict=True)]
    return words
