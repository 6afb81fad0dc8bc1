"""Asks policies for a batch's actions on the loop's behalf, and checks what they give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from jaxtyping import Float

from vlajax.devices.pending import Pending
from vlajax.errors import VlajaxError
from vlajax.interventions.sharing import Sharing
from vlajax.interventions.wrapped import unwrap
from vlajax.policies.base import Noise, NotUnderstoodError, Observation, Policy
from vlajax.policies.stateful import Memory, act_of, without_memory

if TYPE_CHECKING:
    from vlajax.evaluation.rollouts import Job

Answer = dict[str, Any] | None
"""What a policy gives for an observation, or None if it refuses the prompt."""


def only_reads_frames(policy: Policy) -> bool:
    """Whether no code but vlajax's own sees a policy's observations. A user's may change a frame in place."""
    layers, methods = unwrap(policy), {"infer", "infer_batch", "_launch_batch", "prepare"}
    own = all(type(layer).__module__.startswith("vlajax.") and methods.isdisjoint(vars(layer)) for layer in layers)
    return own and hasattr(layers[-1], "_prepare_frame")


def launch_or_refuse(
    sharing: Sharing,
    policies: Sequence[Policy],
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    memory: Memory | None = None,
) -> Pending[Sequence[Answer]]:
    """Starts a batch. A refusal is raised for the whole of it, which is then halved to find the refused rows."""
    try:
        if memory:
            result = memory.infer(policies[0], observations[0], noise[0])
            return Pending(lambda: [result])
        with without_memory():
            answers: Pending[Any] = sharing.launch(policies, observations, noise)
    except NotUnderstoodError:
        if len(observations) == 1:
            return Pending(lambda: [None])
        halves = slice(len(noise) // 2), slice(len(noise) // 2, None)
        results = [
            row
            for half in halves
            for row in launch_or_refuse(sharing, policies[half], observations[half], noise[half]).result()
        ]
        return Pending(lambda: results)
    return answers


def checked_actions(job: Job, result: dict[str, Any], memory: Memory | None) -> Float[np.ndarray, "chunk size"]:
    """The actions of a policy's answer that are to be run."""
    spec, count = job.policy.spec, job.policy.spec.actions_per_query
    try:
        actions = np.array(result["actions"], np.float64)
    except (IndexError, KeyError, TypeError, ValueError):
        raise VlajaxError(
            f"{spec.name} must answer each observation with a dict that has an array of numbers under actions, "
            f"not with {result!r:.80}."
        ) from None
    if actions.shape[1:] != (job.action_size,) or not 0 < count <= len(actions):
        raise VlajaxError(
            f"{spec.name}{act_of(memory) if memory else ''} gave actions of shape {actions.shape}. It must give at "
            f"least its actions_per_query ({count}) rows of {job.action_size} values, which is the size of an action "
            f"in {job.episode.suite}."
        )
    return actions[:count]
