"""How far another language moves the hidden state, on the same observations and noise."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from vlajax.interventions.frames import answer_steps
from vlajax.interventions.states import Actions
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Noise, Observation


def action_error(actions: Actions, english: Actions) -> float:
    """The root mean square difference of two normalised chunks."""
    return float(np.sqrt(np.mean((np.asarray(actions, np.float64) - np.asarray(english, np.float64)) ** 2)))


def measure_shifts(
    policy: AlignablePolicy, observations: Sequence[Observation], noise: Sequence[Noise], prompts: Sequence[str]
) -> tuple[Float[np.ndarray, "step prompt layer"], Float[np.ndarray, "step prompt"]]:
    """‖h − h_en‖ / ‖h_en‖ over the action tokens after each layer, and the action error.

    Args:
        policy: The unaligned policy.
        observations: The steps of an English episode.
        noise: Each step's noise.
        prompts: The same instruction in other languages.
    """
    shifts, errors = [], []
    for english, *others in answer_steps(policy, observations, noise, prompts):
        shifts.append([other.shift for other in others])
        errors.append([action_error(other.normalised, english.normalised) for other in others])
    return np.array(shifts, np.float32), np.array(errors, np.float32)
