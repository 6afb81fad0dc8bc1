"""Finds the bank's instruction whose token states match those of a prompt best."""

import dataclasses
import functools
import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vlajax.errors import VlajaxError, require_count
from vlajax.interventions.bank import Bank
from vlajax.interventions.prefixes import read_words
from vlajax.interventions.sites import alignable, resolve_site
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.guessing import LanguageGuesser
from vlajax.languages.screening import screen
from vlajax.methods.base import Pairs
from vlajax.methods.retrieval import caution
from vlajax.methods.retrieval.matching import Matcher, Words
from vlajax.methods.retrieval.quality import measure_quality
from vlajax.methods.substitution import PROMPTS_REMEMBERED
from vlajax.policies.base import Policy, PromptTooLongError


@dataclasses.dataclass(frozen=True, kw_only=True)
class MatchSettings:
    """The settings of retrieval, which `vlajax.centre` describes. The repr is part of stored fingerprints."""

    layer: int = 0
    floor: float = 0.0
    tokens: bool = True
    whiten: bool = True

    def __post_init__(self) -> None:
        require_count("layer", self.layer, least=0)
        if not 0 <= self.floor <= 100:
            raise VlajaxError(f"floor is a percentile, so it cannot be {self.floor}.")


class Match(NamedTuple):
    """What a prompt was found to say. One that was not searched for, such as English, has no nearest instruction."""

    language: str
    nearest: str | None = None
    score: float | None = None
    gate: bool = False


def require_instructions(bank: Bank) -> None:
    """Refuses a bank whose instructions are neither listed nor those of a bundled suite."""
    if not bank.instructions:
        raise VlajaxError("centred needs the bank's English instructions, and this bank lists none. Build it again.")


class Retriever:
    """Finds the bank's instruction for a prompt. It is fitted once, and each prompt is then looked up once.

    Attributes:
        instructions: The English instructions that it chooses among.
        quality: How well it matches calibration pairs that are held out of its fit.
    """

    def __init__(self, policy: Policy, bank: Bank, calibration: Pairs, settings: MatchSettings) -> None:
        self._policy, self.instructions, self._obs = alignable(policy), bank.instructions, bank.kept_observations()[0]
        self._layer = resolve_site(f"language@{settings.layer}", self._policy.layout).layer
        require_instructions(bank)
        pairs = {
            language: [pair for pair in given if pair[0] not in self.instructions and all(map(self._readable, pair))]
            for language, given in calibration.items()
        }
        texts = list(dict.fromkeys(text for rows in pairs.values() for pair in rows for text in pair))
        words = dict(zip(texts, self._read(texts), strict=True))
        states = {code: [(words[en], words[other]) for en, other in rows] for code, rows in pairs.items() if rows}
        if not states:
            raise VlajaxError(
                "centred needs calibration instructions that are not in the bank, and that the policy can read. "
                "Add rows for another suite to the instruction file. For instructions of your own, write calibration "
                "as the suite, and the English as the task."
            )
        self._matcher = Matcher(self._read(self.instructions), states, tokens=settings.tokens, whiten=settings.whiten)
        self.quality = measure_quality(pairs, words, tokens=settings.tokens, whiten=settings.whiten)
        self._percentile, self._floor = settings.floor, -np.inf
        if settings.floor:
            unrelated = [self._matcher.scores(other, code).max() for code in states for _, other in states[code]]
            self._floor = np.percentile(unrelated, settings.floor)
        english = [*self.instructions, *(en for rows in pairs.values() for en, _ in rows)]
        others = {language: [other for _, other in pairs[language]] for language in states}
        self._guess = LanguageGuesser({ENGLISH: english, **others})
        self.match = functools.lru_cache(PROMPTS_REMEMBERED)(self._match)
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
        language = language or (ENGLISH if prompt in self.instructions else self._guess(prompt))
        if language == ENGLISH or not len(words := self._read([prompt])[0]):
            return Match(language)
        return self._nearest(words, language)

    def _nearest(self, words: Words, language: str) -> Match:
        scores = self._matcher.scores(words, language)
        best = int(scores.argmax())
        return Match(language, self.instructions[best], float(scores[best]), bool(scores[best] >= self._floor))

    def match_cautiously(self, prompt: str) -> tuple[Match, str | None]:
        """Guesses the language, and opens the gate only if nothing casts doubt on the match. Also gives any doubt."""
        if prompt in self.instructions:
            return Match(ENGLISH), caution.IS_ENGLISH
        likely = self._guess(prompt)
        screening = screen(prompt, likely)
        language = screening.language or likely
        if doubt := caution.before_search(screening, self.quality):
            return Match(language), doubt
        if not len(words := self._read([prompt])[0]):
            return Match(language), "the policy reads no tokens in it"
        if not (match := self._nearest(words, language)).gate:
            return match, "its score is below the floor"
        instruction = str(match.nearest)
        evidence = self._matcher.evidence(words, language, self.instructions.index(instruction))
        doubt = caution.after_search(screening, instruction, evidence, floor=self._percentile)
        return match._replace(gate=doubt is None), doubt

    def warm_up(self, prompt: str) -> None:
        """Compiles what reads prompts of this length."""
        self._read([prompt])
