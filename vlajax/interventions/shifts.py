"""How far another language moves the hidden state, on the same observations and noise."""

import itertools
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from vlajax.devices.rows import copies_of
from vlajax.interventions.frames import Query, answer_frames
from vlajax.interventions.states import Actions
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Noise, Observation

_FRAMES_AT_ONCE = 16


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
    shifts, errors, size = [], [], _FRAMES_AT_ONCE * copies_of(policy.params)
    frames = ((obs, np.asarray(step_noise)[None]) for obs, step_noise in zip(observations, noise, strict=True))
    for own_prompt, alike in itertools.groupby(frames, lambda frame: frame[0]["prompt"]):
        while batch := list(itertools.islice(alike, size)):
            for english, *others in answer_frames(policy, batch, [Query(text) for text in (own_prompt, *prompts)]):
                shifts.append([other.shift for other in others])
                errors.append([action_error(other.normalised, english.normalised) for other in others])
    return np.array(shifts, np.float32), np.array(errors, np.float32)
