"""Keeps the prefixes of observations that are asked again and again under other interventions."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import jax
from jaxtyping import Array

from vlajax.interventions.intervened import Intervention, act_under
from vlajax.interventions.states import Actions, in_batches
from vlajax.policies.alignable import AlignablePolicy, Hook, Tokens
from vlajax.policies.base import Noise, Observation

_MOST_BYTES = 2 * 2**30
_ROWS_AT_ONCE = 128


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
