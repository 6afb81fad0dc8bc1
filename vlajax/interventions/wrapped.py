"""Policies that are made of another policy."""

import abc
import dataclasses
import hashlib
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeGuard

from vlajax.policies.base import Answers, Launching, Noise, Observation, Policy, inherits, launch, lerobot_keys


class WrappedPolicy(Launching):
    """A policy that changes what its `base` does.

    Args:
        base: The policy that is wrapped.
        name: What goes before the base's name in reports.
        about: What reports say that the policy is.
        detail: Everything else that decides the actions. It goes into the fingerprint, which runs and banks store,
            so its wording must never change.
    """

    def __init__(self, base: Policy, *, name: str = "aligned", about: str, detail: str) -> None:
        self.base, self._lerobot_keys = base, lerobot_keys(base)
        self.spec = dataclasses.replace(
            base.spec,
            name=f"{name} {base.spec.name}",
            fingerprint=hashlib.sha256(f"{base.spec.fingerprint} {detail}".encode()).hexdigest(),
            notes=(*base.spec.notes, f"The policy itself is {about}."),
            published_success=(),
        )

    def check_prompt(self, prompt: str) -> None:
        """Refuses a prompt that the base policy cannot read whole."""
        self.base.check_prompt(prompt)

    def count_tokens(self, prompt: str) -> int | None:
        """The length of a prompt as the base policy reads it."""
        return self.base.count_tokens(prompt)


def unwrap(policy: Policy) -> list[Policy]:
    """A policy, followed by every policy that it wraps, the innermost last."""
    return [policy, *unwrap(policy.base)] if isinstance(policy, WrappedPolicy) else [policy]


def optional_keys(policy: Policy) -> tuple[str, ...]:
    """The arrays that a policy reads if they are there, and runs without otherwise, such as ALOHA's wrist cameras."""
    return tuple(getattr(unwrap(policy)[-1], "optional_keys", ()))


class RewritingPolicy(WrappedPolicy):
    """A policy that replaces each prompt before its base reads it."""

    @abc.abstractmethod
    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        """Gives the prompt for the base policy, and the fields that `infer` returns beside the actions."""

    def start_rewriting(self, prompt: str) -> Future[str] | None:
        """Starts any request that `rewrite` would wait for, so that a server can answer others meanwhile."""
        return None

    def warm_up(self, prompt: str) -> str:
        """Compiles what `rewrite` needs, and gives a prompt with which to warm up the base policy."""
        return self.rewrite(prompt)[0]

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        rewritten = [self.rewrite(obs["prompt"]) for obs in observations]
        replaced = [{**obs, "prompt": prompt} for obs, (prompt, _) in zip(observations, rewritten, strict=True)]
        return launch(self.base, replaced, noise).then(
            lambda answers: [
                {"told": told} | answer | fields for answer, (told, fields) in zip(answers, rewritten, strict=True)
            ]
        )


class Rewritten(NamedTuple):
    """What is left of a policy and a prompt once the prompt has been rewritten.

    Attributes:
        policy: The policy that acts.
        prompt: The prompt that it reads.
        fields: What the rewriting adds to each of its answers. They take the place of its own of the same names.
    """

    policy: Policy
    prompt: str
    fields: dict[str, Any]


def rewrites_only(policy: Policy) -> TypeGuard[RewritingPolicy]:
    """Whether a policy does nothing but rewrite the prompt for its base."""
    return inherits(policy, RewritingPolicy, "infer_batch", "_launch_batch")


def rewritten(policy: Policy, prompt: str) -> Rewritten:
    """Applies all the rewriting that comes before a policy acts. A refused prompt raises `NotUnderstoodError`."""
    if not rewrites_only(policy):
        return Rewritten(policy, prompt, {})
    told, fields = policy.rewrite(prompt)
    inner = rewritten(policy.base, told)
    return inner._replace(fields={"told": told} | inner.fields | fields)
