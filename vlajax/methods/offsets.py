"""The mean difference between English hidden states and another language's."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from vlajax.interventions.bank import Bank
from vlajax.interventions.states import read_site
from vlajax.policies.alignable import AlignablePolicy

OBSERVATIONS_PER_PAIR = 4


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
            observations = [{**kept[turn % len(kept)], "prompt": prompt} for turn in turns]
            hidden = [value for _, value in read_site(policy, bank.site, observations, noise)]
            total += sign * np.mean(hidden, axis=0, dtype=np.float64)
    return (total / len(pairs)).astype(np.float32)
