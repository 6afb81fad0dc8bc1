"""Our method: the policy acts on the bank's instruction whose token states match the prompt's best."""

import dataclasses
import functools
import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from vlajax.errors import VlajaxError, log, require_count
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import alignable, resolve_site
from vlajax.interventions.states import read_words
from vlajax.interventions.transforms import WrappedPolicy
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.guessing import LanguageGuesser
from vlajax.languages.screening import screen
from vlajax.methods.retrieval import caution
from vlajax.methods.retrieval.matching import Matcher, Words
from vlajax.methods.retrieval.quality import measure_quality
from vlajax.policies.base import Answers, Noise, Observation, Policy, PromptTooLongError, launch

Pairs = Mapping[str, Sequence[tuple[str, str]]]
"""By language, instructions in English and in that language."""
CAUTIOUS, ALWAYS = "cautious", "always"
_PROMPTS_REMEMBERED = 4096
_LOGGED_CHARACTERS = 200


def checked_guess(guess: object) -> str:
    """Refuses anything but the two ways of treating a prompt whose language is guessed."""
    if guess not in (CAUTIOUS, ALWAYS):
        raise VlajaxError(f"guess must be {CAUTIOUS} or {ALWAYS}, not {guess!r}.")
    return str(guess)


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
    """What a prompt was found to say. One that was not searched for, such as English, has no nearest instruction."""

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
            language: [pair for pair in own if pair[0] not in self.instructions and all(map(self._readable, pair))]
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
        self._matcher = Matcher(self._read(self.instructions), states, tokens=settings.tokens, whiten=settings.whiten)
        self.quality = measure_quality(pairs, words, tokens=settings.tokens, whiten=settings.whiten)
        self._percentile, self._floor = settings.floor, -np.inf
        if settings.floor:
            unrelated = [self._matcher.scores(other, code).max() for code, own in states.items() for _, other in own]
            self._floor = np.percentile(unrelated, settings.floor)
        english = [*self.instructions, *(en for own in pairs.values() for en, _ in own)]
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


class CentredPolicy(WrappedPolicy):
    """A policy whose language tokens are replaced by those of the bank's matching instruction.

    At `language@0` those tokens follow from the instruction's text alone, so the text is what is swapped.

    Args:
        policy: The policy that acts.
        retriever: What finds the instruction.
        language: The language of every prompt, or None to guess it.
        guess: Whether a prompt whose language is guessed is replaced only if the match is sure, or always.
    """

    def __init__(self, policy: Policy, retriever: Retriever, language: str | None, guess: str = CAUTIOUS) -> None:
        self._cautious = language is None and guess == CAUTIOUS
        detail = f"{retriever.about} {retriever.checksum} {CAUTIOUS if self._cautious else language}"
        super().__init__(policy, f"centred: {retriever.about}", detail)
        self.retriever, self._language = retriever, language
        self._looked_up = functools.lru_cache(_PROMPTS_REMEMBERED)(self._look_up)

    def _look_up(self, prompt: str) -> tuple[str, dict[str, Any]]:
        """What the policy is told, and the fields that go with its actions. It runs, and logs, once for a prompt."""
        if self._cautious:
            match, doubt = self.retriever.match_cautiously(prompt)
            fields = match._asdict() | {"reason": doubt}
        else:
            match, doubt = self.retriever.match(prompt, self._language), None
            fields = match._asdict()
        if match.gate and self._language is None:
            about = f"language {match.language}, score {match.score:.2f}"
            log.info("centred replaces %s with %s (%s).", _quoted(prompt), _quoted(match.told(prompt)), about)
        elif doubt and prompt not in self.retriever.instructions:
            log.info("centred leaves %s alone: %s.", _quoted(prompt), doubt)
        return match.told(prompt), fields

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        """Gives the actions and the fields of the prompt's `Match`. A cautious guess adds `reason`."""
        found = [self._looked_up(obs["prompt"]) for obs in observations]
        replaced = [{**obs, "prompt": prompt} for obs, (prompt, _) in zip(observations, found, strict=True)]
        return launch(self.base, replaced, noise).then(
            lambda answers: [answer | fields for answer, (_, fields) in zip(answers, found, strict=True)]
        )


def _quoted(text: str) -> str:
    """`repr` escapes line breaks and control characters, so a prompt cannot forge a log line or steer a terminal."""
    return repr(str(text)[:_LOGGED_CHARACTERS]) + ("…" if len(text) > _LOGGED_CHARACTERS else "")
