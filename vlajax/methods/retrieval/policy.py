"""The policy that acts on the retrieved instruction."""

import functools
from typing import Any

from vlajax.errors import log
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.retrieval.retriever import Retriever
from vlajax.methods.substitution import PROMPTS_REMEMBERED, quoted, refusal
from vlajax.policies.base import Noise, Observation, Policy

CAUTIOUS, ALWAYS = "cautious", "always"
_NO_MATCH = "it matches no instruction of the bank well enough"


class RetrievingPolicy(RewritingPolicy):
    """A policy whose language tokens are replaced by those of the bank's matching instruction.

    At `language@0` those tokens follow from the instruction's text alone, so the text is what is swapped.

    Args:
        base: The policy that acts.
        retriever: What finds the instruction.
        language: The language of every prompt, or None to guess it.
        guess: Whether a prompt whose language is guessed is replaced only if the match is sure, or always.
        refuses: Whether a prompt that would be left alone out of doubt gets no actions.
    """

    def __init__(
        self, base: Policy, retriever: Retriever, language: str | None, guess: str = CAUTIOUS, *, refuses: bool = False
    ) -> None:
        self._cautious = language is None and guess == CAUTIOUS
        detail = f"{retriever.about} {retriever.checksum} {CAUTIOUS if self._cautious else language}"
        super().__init__(base, about=f"centred: {retriever.about}", detail=f"{detail} refusing" if refuses else detail)
        self.retriever, self._language, self._guess, self._refuses = retriever, language, guess, refuses
        self._remembered = functools.lru_cache(PROMPTS_REMEMBERED)(self._look_up)

    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        """Gives the prompt to act on and the fields of its `Match`, to which a cautious guess adds `reason`."""
        rewritten, fields = self._remembered(prompt)
        if self._refuses and not fields["understood"]:
            raise refusal(prompt, fields.get("reason", _NO_MATCH))
        return rewritten, fields

    def infer(self, obs: Observation, noise: Noise | None = None) -> dict[str, Any]:
        """Gives the fields that `centre` documents. `told` and `understood` restate them for a server or a run."""
        return {key: value for key, value in super().infer(obs, noise).items() if key not in ("told", "understood")}

    def refusing(self) -> "RetrievingPolicy":
        """Returns a copy that gives no actions for the prompts that this one leaves alone out of doubt."""
        return RetrievingPolicy(self.base, self.retriever, self._language, self._guess, refuses=True)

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
        is_english = prompt in self.retriever.instructions or (match.language == ENGLISH and not self._cautious)
        understood = bool(match.gate or is_english)
        if match.gate and self._language is None:
            about = f"language {match.language}, score {match.score:.2f}"
            log.info("centred replaces %s with %s (%s).", quoted(prompt), quoted(rewritten), about)
        elif self._refuses and not understood:
            log.info("centred refuses %s: %s.", quoted(prompt), doubt or _NO_MATCH)
        elif doubt and not understood:
            log.info("centred leaves %s alone: %s.", quoted(prompt), doubt)
        return rewritten, fields | {"told": rewritten if understood else None, "understood": understood}
