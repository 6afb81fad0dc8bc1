"""Asks a policy, and the policies that methods make of it, the same questions about every frame of an episode."""

import copy
import types
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypeGuard

import numpy as np
from jaxtyping import Float

from vlajax.interventions.contrast import executed_actions
from vlajax.interventions.frames import Query, answer_frames
from vlajax.interventions.intervened import IntervenedPolicy, separate
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import OWN_NOISE, Launching, Noise, NotUnderstoodError, Observation, Policy
from vlajax.policies.stateful import Memory, is_stateful, without_memory
from vlajax.store.digests import digest

DRAWS = 2
Step = tuple[int, Observation]
"""A step's index within its episode, and its observation."""


class Question(NamedTuple):
    """A prompt for a policy. All questions with the same `draw` get the same noise."""

    policy: Policy
    prompt: str
    draw: int = 0


class Reply(NamedTuple):
    """One step's answer to a question.

    Attributes:
        actions: The actions that would be executed.
        english: Those of the first question, computed in the same way, so that rounding cannot pass for a gap.
        fields: What `infer` would give beside the actions.
        shift: How far the hidden state is from that of the first question, if the policy shows it.
    """

    actions: Float[np.ndarray, "executed size"]
    english: Float[np.ndarray, "executed size"] | None
    fields: Mapping[str, Any]
    shift: Float[np.ndarray, " layer"] | None = None


def noise_of(policy: Policy, seed: int, step: int, draw: int = 0) -> Noise:
    """A step's noise, which depends on neither the prompt nor the method."""
    return policy.spec.draw_noise(digest(seed, draw, step))


def _answers_as(policy: Policy, *kinds: Any) -> bool:
    """Whether a policy answers as one of these classes does, with nothing replaced by a subclass or an instance."""
    return (
        isinstance(policy, Launching)
        and policy.infer_batch == types.MethodType(Launching.infer_batch, policy)
        and any(policy._launch_batch == types.MethodType(kind._launch_batch, policy) for kind in kinds)
    )


def _is_compiled(policy: Policy) -> TypeGuard[AlignablePolicy]:
    return _answers_as(policy, AlignablePolicy, IntervenedPolicy) and not is_stateful(policy)


def _rewritten(question: Question) -> tuple[Question, dict[str, Any]] | None:
    """The question as it reaches the policy under those that rewrite it, with their fields; None if one refuses it."""
    (policy, prompt, draw), fields = question, dict[str, Any]()
    while isinstance(policy, RewritingPolicy) and _answers_as(policy, RewritingPolicy):
        try:
            prompt, own = policy.rewrite(prompt)
        except NotUnderstoodError:
            return None
        policy, fields = policy.base, own | fields
    return Question(policy, prompt, draw), fields


class Asker:
    """Takes an episode's steps in order. The first question is the English one, to the policy under no method.

    The questions that come down to the hidden states of that policy share one compiled pass. Any other goes to its own
    policy's `infer_batch`, and is an episode of its own to a stateful one.

    Args:
        questions: What is asked of every frame.
        seed: The episode's seed.
        spare: How many more questions another episode of the task may have.
    """

    def __init__(self, questions: Sequence[Question], seed: int, spare: int = 0) -> None:
        self._policy, self._seed, self._spare = questions[0].policy, seed, spare
        self._rewritten = [_rewritten(question) for question in questions]
        first = self._rewritten[0] and self._rewritten[0][0].policy
        self._plain = separate(first)[0] if first and _is_compiled(first) else None
        self._compiled: dict[Hashable, Query] = {}
        self._direct: dict[Hashable, tuple[Question, Memory]] = {}
        self._keys = [asked and self._enter(index, asked[0]) for index, asked in enumerate(self._rewritten)]
        if self._compiled and self._direct and self._rewritten[0]:
            self._direct[None] = self._rewritten[0][0], Memory(seed)

    @property
    def shows_states(self) -> bool:
        """Whether the replies under no method have a `shift`."""
        return self._plain is not None

    def _enter(self, index: int, question: Question) -> Hashable:
        """Equal questions are asked once, unless the policy draws its own noise, which each must then be open to."""
        policy, prompt, draw = question
        key = (id(policy), prompt, draw, index if policy.spec.noise_shape == OWN_NOISE else 0)
        if _is_compiled(policy) and separate(policy)[0] is self._plain:
            self._compiled[key] = Query(prompt, draw, separate(policy)[1])
        else:
            self._direct[key] = question, Memory(digest(self._seed, draw))
        return key

    def ask(self, steps: Sequence[Step]) -> list[list[Reply] | None]:
        """Gives each question's reply at each of these steps, or None for one that is refused."""
        replies = self._ask_compiled(steps) | self._ask_directly(steps)
        return [
            [reply._replace(fields={"told": asked[0].prompt, **reply.fields, **asked[1]}) for reply in replies[key]]
            if asked and key in replies
            else None
            for key, asked in zip(self._keys, self._rewritten, strict=True)
        ]

    def _ask_compiled(self, steps: Sequence[Step]) -> dict[Hashable, list[Reply]]:
        if (policy := self._plain) is None:
            return {}
        frames = [
            (obs, np.stack([noise_of(policy, self._seed, step, draw) for draw in range(DRAWS)])) for step, obs in steps
        ]
        replies: dict[Hashable, list[Reply]] = {key: [] for key in self._compiled}
        for answers in answer_frames(policy, frames, list(self._compiled.values()), spare=self._spare):
            actions = executed_actions(self._policy, [answer.actions for answer in answers], len(answers))
            for own, answer, chunk in zip(replies.values(), answers, actions, strict=True):
                own.append(Reply(chunk, actions[0], {} if answer.gate is None else {"gate": answer.gate}, answer.shift))
        return replies

    def _ask_directly(self, steps: Sequence[Step]) -> dict[Hashable, list[Reply]]:
        answered = {}
        for key, (question, memory) in list(self._direct.items()):
            try:
                answers = self._infer(question, memory, steps)
            except NotUnderstoodError:
                del self._direct[key]
            else:
                chunks = [answer["actions"] for answer in answers]
                answered[key] = executed_actions(self._policy, chunks, len(steps)), answers
        english = answered.get(None if self._compiled else self._keys[0], ([None] * len(steps),))[0]
        return {key: list(map(Reply, actions, english, answers)) for key, (actions, answers) in answered.items()}

    def _infer(self, question: Question, memory: Memory, steps: Sequence[Step]) -> list[dict[str, Any]]:
        policy, prompt, draw = question
        # Each question gets its own copy, since a user's policy may change the arrays that it is given.
        observations = [copy.deepcopy({**obs, "prompt": prompt}) for _, obs in steps]
        noise = [noise_of(policy, self._seed, step, draw) for step, _ in steps]
        if is_stateful(policy):
            return [memory.infer(policy, *row) for row in zip(observations, noise, strict=True)]
        with without_memory():
            return policy.infer_batch(observations, noise)
