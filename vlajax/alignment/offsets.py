"""The mean difference between English hidden states and another language's."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
from jaxtyping import Array, Float

from vlajax.alignment.bank import Bank
from vlajax.alignment.sites import Recorder, Site
from vlajax.policies.alignable import AlignablePolicy, map_rows

OBSERVATIONS_PER_PAIR = 4


@jax.tree_util.register_static
@dataclasses.dataclass(frozen=True)
class _At:
    site: Site


def _hidden_pass(policy: AlignablePolicy, params: Any, inputs: Any, noise: Array, at: _At) -> Array:
    tokens = policy.embed(params, inputs)
    return policy.act(params, tokens, noise, Recorder(at.site, tokens, policy.layout))[1]


def language_offset(
    policy: AlignablePolicy, bank: Bank, pairs: Sequence[tuple[str, str]]
) -> Float[np.ndarray, "flow_step token width"]:
    """The mean of (English h − translated h) at the bank's site, on identical observations and noise.

    Args:
        policy: The policy that made the bank.
        bank: Gives the site, and the observations, which the pairs take in turn.
        pairs: Calibration instructions, each in English and in the other language.
    """
    kept = bank.kept_observations()
    total = np.zeros(bank.values.shape[1:])
    for index, pair in enumerate(pairs):
        turns = range(index * OBSERVATIONS_PER_PAIR, (index + 1) * OBSERVATIONS_PER_PAIR)
        noise = [policy.spec.draw_noise(turn) for turn in turns]
        for sign, prompt in zip((1, -1), pair, strict=True):
            inputs = [policy.prepare({**kept[turn % len(kept)], "prompt": prompt}) for turn in turns]
            hidden = map_rows(_hidden_pass, policy, (_At(bank.site),), inputs, noise)
            total += sign * np.mean(hidden, axis=0, dtype=np.float64)
    return (total / len(pairs)).astype(np.float32)
