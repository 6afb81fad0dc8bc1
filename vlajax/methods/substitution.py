"""What the policies share that tell their base another instruction than the prompt."""

import abc
import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

from vlajax.errors import VlajaxError, log
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.methods.options import PASS, REFUSE
from vlajax.policies.base import NOT_UNDERSTOOD, NotUnderstoodError, Policy
from vlajax.policies.prompts import prompt_text

PROMPTS_REMEMBERED = 4096
_LOGGED_CHARACTERS = 200


def quoted(text: str) -> str:
    """`repr` escapes line breaks and control characters, so a prompt cannot forge a log line or steer a terminal."""
    return repr(str(text)[:_LOGGED_CHARACTERS]) + ("…" if len(text) > _LOGGED_CHARACTERS else "")


def refusal(prompt: str, reason: str) -> NotUnderstoodError:
    """The error for a prompt that gets no actions. The reason is a clause, such as `it may be an order to stop`."""
    return NotUnderstoodError(f"{NOT_UNDERSTOOD}, since {reason}: {quoted(prompt)}")


def checked_choice(not_understood: object) -> str:
    """Accepts only the two things that can be done with a prompt that is not understood."""
    if not_understood not in (PASS, REFUSE):
        raise VlajaxError(f"not_understood must be {PASS} or {REFUSE}, not {not_understood!r}.")
    return str(not_understood)


class Decision(NamedTuple):
    """What is done with a prompt.

    Attributes:
        told: The instruction that takes its place, or None if it is not understood.
        reason: Why, as a clause.
        refused: Whether it gets no actions. Otherwise, a prompt that is not understood is passed on.
        confidence: The interpreter's confidence, if there is an interpreter.
    """

    told: str | None
    reason: str
    refused: bool = False
    confidence: float | None = None


class SubstitutingPolicy(RewritingPolicy):
    """A policy that decides on each prompt once, and logs that. A prompt that is replaced may be too long for the base.

    Args:
        base: The policy that acts.
        method: The name of the method, for the log and for reports.
        known: The English instructions that reach the base unchanged.
        detail: Everything else that decides the actions.
        logs: Whether substitutions and refusals are logged.
    """

    def __init__(self, base: Policy, method: str, known: Sequence[str], *, detail: str, logs: bool = True) -> None:
        super().__init__(base, name=f"{method} on", about=f"under {method}", detail=f"{method} {detail}")
        self.known, self._method, self._logs = tuple(known), method, logs
        self._decision = functools.lru_cache(PROMPTS_REMEMBERED)(self._decide_and_log)

    @abc.abstractmethod
    def decide(self, prompt: str) -> Decision:
        """Works out what to do with a prompt."""

    def _decide_and_log(self, prompt: str) -> Decision:
        decision = self.decide(prompt)
        if self._logs and decision.told is None:
            verb = "refuses" if decision.refused else "passes on"
            log.info("%s %s %s: %s.", self._method, verb, quoted(prompt), decision.reason)
        elif self._logs and decision.told != prompt:
            log.info(
                "%s replaces %s with %s: %s.", self._method, quoted(prompt), quoted(str(decision.told)), decision.reason
            )
        return decision

    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        """Gives the prompt for the base policy, with `told` and `reason`, or raises `NotUnderstoodError`."""
        told, reason, refused, confidence = self._decision(prompt := prompt_text(prompt))
        if refused:
            raise refusal(prompt, reason)
        fields: dict[str, Any] = {"told": told, "reason": reason}
        if confidence is not None:
            fields |= {"understood": told is not None, "confidence": confidence}
        return prompt if told is None else told, fields

    def warm_up(self, prompt: str) -> str:
        """Decides on nothing, so that the log holds only real requests and no translator is asked."""
        return prompt

    def check_prompt(self, prompt: str) -> None:
        """Refuses a prompt only if the base policy cannot read what it would be told."""
        if not self._decision(prompt_text(prompt)).refused:
            self.base.check_prompt(self.rewrite(prompt)[0])

    def count_tokens(self, prompt: str) -> int | None:
        """The length of what the base policy would be told."""
        return None if self._decision(prompt_text(prompt)).refused else self.base.count_tokens(self.rewrite(prompt)[0])
