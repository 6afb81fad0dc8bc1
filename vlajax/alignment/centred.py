"""Our method: the policy acts on the bank's instruction whose token states match the prompt's best."""

import dataclasses
import functools
import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from vlajax.alignment.bank import Bank
from vlajax.alignment.matching import Matcher, Words
from vlajax.alignment.sites import alignable, resolve_site
from vlajax.alignment.states import read_words
from vlajax.alignment.transforms import WrappedPolicy
from vlajax.files.errors import VlajaxError, require_count
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.guessing import LanguageGuesser
from vlajax.policies.base import Answers, Noise, Observation, Policy, PromptTooLongError, launch

Pairs = Mapping[str, Sequence[tuple[str, str]]]
"""By language, instructions in English and in that language."""
_PROMPTS_REMEMBERED = 4096


@dataclasses.dataclass(frozen=True, kw_only=True)
class MatchSettings:
    """The settings of `centred`, as `vlajax.centre` describes them."""

    layer: int = 0
    floor: float = 0.0
    tokens: bool = True
    whiten: bool = True

    def __post_init__(self) -> None:
        require_count("layer", self.layer, least=0)
        if not 0 <= self.floor <= 100:
            raise VlajaxError(f"floor is a percentile, so it cannot be {self.floor}.")


class Match(NamedTuple):
    """What a prompt was found to say. English, and a prompt with no tokens, have no nearest instruction."""

    language: str
    nearest: str | None = None
    score: float | None = None
    gate: bool = False

    def told(self, prompt: str) -> str:
        """What the policy acts on."""
        return self.nearest if self.gate and self.nearest is not None else prompt


def require_instructions(bank: Bank) -> None:
    """Refuses a bank whose instructions are neither listed nor those of a bundled suite."""
    if not bank.instructions:
        raise VlajaxError("centred needs the bank's English instructions, and this bank lists none. Build it again.")


class Retriever:
    """Finds the bank's instruction for a prompt. It is fitted once, and each prompt is then looked up once."""

    def __init__(self, policy: Policy, bank: Bank, calibration: Pairs, settings: MatchSettings) -> None:
        self._policy, self._instructions, self._obs = alignable(policy), bank.instructions, bank.kept_observations()[0]
        self._layer = resolve_site(f"language@{settings.layer}", self._policy.layout).layer
        require_instructions(bank)
        pairs = {
            language: [pair for pair in own if pair[0] not in self._instructions and all(map(self._readable, pair))]
            for language, own in calibration.items()
        }
        texts = list(dict.fromkeys(text for own in pairs.values() for pair in own for text in pair))
        words = dict(zip(texts, self._read(texts), strict=True))
        states = {language: [(words[en], words[other]) for en, other in own] for language, own in pairs.items() if own}
        if not states:
            raise VlajaxError(
                "centred needs calibration instructions that are not in the bank, and that the policy can read. "
                "Add rows for another suite to the instruction file."
            )
        self._matcher = Matcher(self._read(self._instructions), states, tokens=settings.tokens, whiten=settings.whiten)
        self._floor = np.percentile(self._matcher.unrelated, settings.floor) if settings.floor else -np.inf
        english = [*self._instructions, *(en for own in pairs.values() for en, _ in own)]
        others = {language: [other for _, other in pairs[language]] for language in states}
        self._guess = LanguageGuesser({ENGLISH: english, **others})
        self.match = functools.lru_cache(_PROMPTS_REMEMBERED)(self._match)
        self.about = f"{settings} with bank {bank.fingerprint[:16]}"
        self.checksum = hashlib.sha256(repr(pairs).encode()).hexdigest()

    def _readable(self, prompt: str) -> bool:
        try:
            self._policy.check_prompt(prompt)
        except PromptTooLongError:
            return False
        return True

    def _read(self, prompts: Sequence[str]) -> list[Words]:
        return read_words(self._policy, self._layer, self._obs, prompts)

    def _match(self, prompt: str, language: str | None) -> Match:
        language = language or (ENGLISH if prompt in self._instructions else self._guess(prompt))
        if language == ENGLISH or not len(words := self._read([prompt])[0]):
            return Match(language)
        scores = self._matcher.scores(words, language)
        best = int(scores.argmax())
        return Match(language, self._instructions[best], float(scores[best]), bool(scores[best] >= self._floor))


class CentredPolicy(WrappedPolicy):
    """A policy whose language tokens are replaced by those of the bank's matching instruction.

    At `language@0` those tokens follow from the instruction's text alone, so the text is what is swapped.
    """

    def __init__(self, policy: Policy, retriever: Retriever, language: str | None) -> None:
        super().__init__(policy, f"centred: {retriever.about}", f"{retriever.about} {retriever.checksum} {language}")
        self._retriever, self._language = retriever, language

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        """Gives the actions, and the fields of the prompt's `Match`."""
        matches = [self._retriever.match(obs["prompt"], self._language) for obs in observations]
        told = [{**obs, "prompt": match.told(obs["prompt"])} for obs, match in zip(observations, matches, strict=True)]
        return launch(self.base, told, noise).then(
            lambda answers: [own | match._asdict() for own, match in zip(answers, matches, strict=True)]
        )
