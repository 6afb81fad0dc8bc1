"""Checks that a policy can read a data set's frames."""

import hashlib
from collections.abc import Sequence

import numpy as np

from vlajax.errors import VlajaxError, bullets, cause_of, log
from vlajax.interventions.wrapped import optional_keys, unwrap
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation, Policy, PromptTooLongError, lerobot_keys
from vlajax.suites.base import OBJECTS
from vlajax.suites.demonstrations.recordings import Demonstration, Recordings


def checked_keys(
    policy: Policy, recordings: Recordings, episodes: Sequence[Demonstration] | None = None, stride: int = 1
) -> tuple[str, ...]:
    """Checks some episodes, by default all, and tries their first frame on the policy.

    Returns:
        The keys to stream: those that the policy needs, and those of its `optional_keys` that the data set has.
    """
    spec, base = policy.spec, unwrap(policy)[-1]
    if features := lerobot_keys(policy):
        recordings.prefer(features.own_names)
    if OBJECTS in spec.observation_keys and not recordings.supplies(OBJECTS):
        raise VlajaxError(
            f"{spec.name} reads {OBJECTS}, which demonstrations do not hold. "
            "Leave the demonstrations out, to use the policy's own episodes in the simulator."
        )
    optional = optional_keys(policy)
    keys = (*spec.observation_keys, *filter(recordings.supplies, optional))
    recordings.check(keys, episodes, stride)
    if absent := [key for key in optional if key not in keys]:
        flag = ",".join(f"{key}=FEATURE" for key in absent)
        log.warning(
            "%s runs without %s. If it was trained with more, add --features %s", spec.name, ", ".join(absent), flag
        )
    first = (episodes or recordings.episodes)[0]
    obs = {**next(recordings.stream(first, keys, first.frames)), "prompt": recordings.tasks[first.task].english}
    try:
        if hasattr(base, "check_shapes"):
            base.check_shapes(obs)
        if isinstance(base, AlignablePolicy):
            base.prepare(obs)
    except PromptTooLongError:  # The caller lists all such prompts.
        pass
    except Exception as error:  # The policy may be the user's.
        cause = str(error) if isinstance(error, VlajaxError) else f"{cause_of(error)}."
        given = [f"{key}: {list(obs[key].shape)}, from {text}" for key, text in recordings.describe(keys).items()]
        raise VlajaxError(
            f"{spec.name} cannot read {first.place}. {cause}\nIt was given:\n{bullets(given)}\n"
            "Use a policy that was trained on this robot, or choose other features with --features KEY=FEATURE."
        ) from error
    return keys


def frame_checksum(obs: Observation, keys: Sequence[str]) -> bytes:
    """Identifies what a policy sees of a frame."""
    checksum = hashlib.sha256()
    for key in keys:
        checksum.update(np.ascontiguousarray(obs[key]).data)
    return checksum.digest()
