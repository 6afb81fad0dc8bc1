"""The policy that applies interventions to another's hidden states."""

from collections.abc import Sequence
from typing import Any, Protocol

import jax
import numpy as np
from jaxtyping import Array, Float

from vlajax.interventions.sites import alignable
from vlajax.interventions.wrapped import WrappedPolicy
from vlajax.policies.alignable import (
    AlignablePolicy,
    CameraContents,
    Hook,
    Index,
    Layout,
    TokenLabels,
    Tokens,
    launch_rows,
)
from vlajax.policies.base import Answers, Noise, Observation, Policy

Notes = dict[str, Any]
"""What `infer` returns beside the actions."""
SCRATCH = ""
"""The key under which a hook's memory holds what is not a note."""
BY_ROW = {"by_row": True}
"""Marks the fields of an intervention in which the rows of one batch may differ. Its hook must be a `SiteHook`."""


class Intervention(Protocol):
    """A change to the hidden states. It is a pytree, so other values of its arrays need no new compilation."""

    def hook(self, tokens: Tokens, layout: Layout) -> Hook:
        """Gives the hook for one step. Its memory is a dict, which ends as the step's notes."""


class Chain(Hook):
    """Applies hooks in turn, so that each sees the changes of those before it."""

    def __init__(self, hooks: Sequence[Hook]) -> None:
        self._hooks, self.memory = hooks, [hook.memory for hook in hooks]

    def prefix(self, memory: Any, hidden: Array, layer: Index) -> tuple[Any, Array]:
        """Shows each hook the prefix."""
        memory = list(memory)
        for index, hook in enumerate(self._hooks):
            memory[index], hidden = hook.prefix(memory[index], hidden, layer)
        return memory, hidden

    def action(self, memory: Any, hidden: Array, layer: Index, flow_step: Index = 0) -> tuple[Any, Array]:
        """Shows each hook the action tokens."""
        memory = list(memory)
        for index, hook in enumerate(self._hooks):
            memory[index], hidden = hook.action(memory[index], hidden, layer, flow_step)
        return memory, hidden


def notes_of(memory: Notes) -> Notes:
    """The notes in the memory of an intervention's hook."""
    return {name: note for name, note in memory.items() if name != SCRATCH}


def act_under(
    policy: AlignablePolicy,
    params: Any,
    tokens: Tokens,
    noise: Float[Array, "*noise"],
    interventions: Sequence[Intervention],
    hook: Hook,
) -> tuple[Float[Array, "chunk real"], Notes, Any]:
    """Gives the normalised actions under some interventions, their notes, and the memory of a hook that comes last."""
    hooks = [intervention.hook(tokens, policy.layout) for intervention in interventions]
    actions, (*memories, memory) = policy.act(params, tokens, noise, Chain([*hooks, hook]))
    return actions, {name: note for notes in memories for name, note in notes_of(notes).items()}, memory


def intervened_pass(
    policy: AlignablePolicy, params: Any, inputs: Any, noise: Float[Array, "*noise"], *interventions: Intervention
) -> tuple[Float[Array, "chunk real"], Notes]:
    """Gives the normalised actions of one prepared example under some interventions, and their notes."""
    return act_under(policy, params, policy.embed(params, inputs), noise, interventions, Hook())[:2]


def separate(policy: AlignablePolicy) -> tuple[AlignablePolicy, tuple[Intervention, ...]]:
    """Gives the policy under all interventions, and those interventions in the order in which they apply."""
    return (policy.plain, policy.interventions) if isinstance(policy, IntervenedPolicy) else (policy, ())


class IntervenedPolicy(WrappedPolicy, AlignablePolicy):
    """A policy with one more intervention than its base. Its `params` hold the weights and every intervention."""

    def __init__(self, base: Policy, intervention: Intervention, **description: str) -> None:
        self.plain, earlier = separate(alignable(base))
        super().__init__(base, **description)
        self.interventions = (*earlier, intervention)
        self.layout, self.params = self.plain.layout, (self.plain.params, self.interventions)

    def prepare(self, obs: Observation) -> Any:
        """Prepares an observation as the plain policy does."""
        return self.plain.prepare(obs)

    def embed(self, params: Any, inputs: Any) -> Tokens:
        """Embeds prepared inputs as the plain policy does."""
        return self.plain.embed(params[0], inputs)

    def act(
        self, params: Any, tokens: Tokens, noise: Float[Array, "*noise"], hook: Hook
    ) -> tuple[Float[Array, "chunk real"], Any]:
        """Acts under the interventions. `hook` comes after them, so it sees the changed states."""
        actions, _, memory = act_under(self.plain, params[0], tokens, noise, params[1], hook)
        return actions, memory

    def finish(self, inputs: Any, actions: Float[np.ndarray, "chunk real"]) -> Float[np.ndarray, "chunk size"]:
        """Turns normalised actions into the simulator's, as the plain policy does."""
        return self.plain.finish(inputs, actions)

    def label_tokens(self, obs: Observation) -> TokenLabels:
        """Names the tokens as the plain policy does."""
        return self.plain.label_tokens(obs)

    def camera_contents(self, obs: Observation) -> CameraContents:
        """Gives the plain policy's pictures and names."""
        return self.plain.camera_contents(obs)

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        """The program is kept on the plain policy, so interventions that differ only in their arrays share it."""
        inputs = [self.prepare(obs) for obs in observations]

        def finish(results: list[Any]) -> list[dict[str, Any]]:
            return [
                {"actions": self.finish(row, actions), **jax.tree.map(lambda note: note[()], notes)}
                for row, (actions, notes) in zip(inputs, results, strict=True)
            ]

        return launch_rows(intervened_pass, self.plain, self.interventions, inputs, noise).then(finish)
