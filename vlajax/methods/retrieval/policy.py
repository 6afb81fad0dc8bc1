"""The policy that acts on the retrieved instruction."""

import functools
from typing import Any

from vlajax.errors import log
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.methods.retrieval.retriever import PROMPTS_REMEMBERED, Retriever
from vlajax.policies.base import Policy

CAUTIOUS, ALWAYS = "cautious", "always"
_LOGGED_CHARACTERS = 200


class RetrievingPolicy(RewritingPolicy):
    """A policy whose language tokens are replaced by those of the bank's matching instruction.

    At `language@0` those tokens follow from the instruction's text alone, so the text is what is swapped.

    Args:
        base: The policy that acts.
        retriever: What finds the instruction.
        language: The language of every prompt, or None to guess it.
        guess: Whether a prompt whose language is guessed is replaced only if the match is sure, or always.
    """

    def __init__(self, base: Policy, retriever: Retriever, language: str | None, guess: str = CAUTIOUS) -> None:
        self._cautious = language is None and guess == CAUTIOUS
        detail = f"{retriever.about} {retriever.checksum} {CAUTIOUS if self._cautious else language}"
        super().__init__(base, about=f"centred: {retriever.about}", detail=detail)
        self.retriever, self._language = retriever, language
        self._remembered = functools.lru_cache(PROMPTS_REMEMBERED)(self._look_up)

    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        """Gives the prompt to act on and the fields of its `Match`, to which a cautious guess adds `reason`."""
        return self._remembered(prompt)

    def warm_up(self, prompt: str) -> str:
        """Logs nothing, so that the log holds only real requests. Any prompt may reach the base policy unchanged."""
        self.retriever.warm_up(prompt)
        return prompt

    def _look_up(self, prompt: str) -> tuple[str, dict[str, Any]]:
        if self._cautious:
            match, doubt = self.retriever.match_cautiously(prompt)
            fields = match._asdict() | {"reason": doubt}
        else:
            match, doubt = self.retriever.match(prompt, self._language), None
            fields = match._asdict()
        rewritten = match.nearest if match.gate and match.nearest is not None else prompt
        if match.gate and self._language is None:
            about = f"language {match.language}, score {match.score:.2f}"
            log.info("centred replaces %s with %s (%s).", _quoted(prompt), _quoted(rewritten), about)
        elif doubt and prompt not in self.retriever.instructions:
            log.info("centred leaves %s alone: %s.", _quoted(prompt), doubt)
        return rewritten, fields


def _quoted(text: str) -> str:
    """`repr` escapes line breaks and control characters, so a prompt cannot forge a log line or steer a terminal."""
    return repr(str(text)[:_LOGGED_CHARACTERS]) + ("…" if len(text) > _LOGGED_CHARACTERS else "")
