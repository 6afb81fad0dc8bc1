"""Recognises prompts that give no order to act: stop orders, negations and talk."""

import enum
import functools

import numpy as np
import regex
from jaxtyping import Float

from vlajax.interpreter.gloss import Gloss
from vlajax.interpreter.lexicon import Kind, concepts, normalised
from vlajax.interpreter.readings import Verdict
from vlajax.interpreter.vocabulary import Vocabulary

_STOP_SIGNS = regex.compile("[🛑⛔🚫❌✋⏹⏸]")
_BETWEEN_CLAUSES = regex.compile(r"\s*(?:(?!['-])\p{P}|\s-\s)+\s*")
_LONG_WORD, _LEAST_SPELLED, _LESS_BENEFIT = 6, 0.99, 0.3
_ENGLISH_HALTS = (
    *("abandon", "belay", "desist", "discontinue", "forget", "interrupt", "suspend", "terminate", "withdraw"),
    *("call it off", "cut the power", "kill the power", "leave it", "scratch that", "stand still", "take a break"),
)
"""Beside the lexicon's own."""


class Mood(enum.IntEnum):
    """The columns of the mood probe."""

    STOP = 0
    NEGATION = enum.auto()
    TALK = enum.auto()


@functools.cache
def _halting_words() -> frozenset[str]:
    halts = (concept for concept in concepts() if concept.kind == Kind.HALT)
    return frozenset(name for concept in halts for name in (*concept.english, *concept.foreign))


@functools.cache
def _sure_words() -> dict[Verdict, regex.Pattern[str]]:
    """Words that are too long to mean something else in another language, and Turkish's negative endings."""
    negations = [name for concept in concepts() if concept.english[0] == "not" for name in concept.foreign]
    suffixed = [name for name in negations if len(name) > 3 and name.endswith(("ma", "me"))]
    halts = [name for name in _halting_words() if " " in name and len(name) > _LONG_WORD]
    long = [name for name in negations if len(name) >= _LONG_WORD]
    return {
        Verdict.STOP: regex.compile(r"(?:^|\p{P} )\L<halts>\b", halts=halts),
        Verdict.NEGATED: regex.compile(r"\b(?:\L<long>\b|\L<suffixed>$)", long=long, suffixed=suffixed),
    }


def judge_letters(prompt: str) -> Verdict | None:
    """What shows without the encoder: a stop sign, a clause that says stop, a negation, or no letters."""
    text = normalised(prompt)
    if _STOP_SIGNS.search(text) or not _halting_words().isdisjoint(_BETWEEN_CLAUSES.split(text)):
        return Verdict.STOP
    if not regex.search(r"\p{L}", text):
        return Verdict.NO_ORDER
    return next((verdict for verdict, words in _sure_words().items() if words.search(text)), None)


@functools.cache
def _english_words() -> dict[Verdict, regex.Pattern[str]]:
    halts, negations = (
        [name for concept in concepts() if concept.kind == kind for name in concept.english]
        for kind in (Kind.HALT, Kind.NEGATION)
    )
    parts = (name.partition(" ") for name in (*halts, *_ENGLISH_HALTS))
    inflected = (rf"{verb.removesuffix('e')}(?:e|e?s|{verb[-1]}?(?:ed|ing))?{gap}{rest}" for verb, gap, rest in parts)
    return {
        Verdict.STOP: regex.compile(rf"\b(?:{'|'.join(inflected)})\b"),
        Verdict.NEGATED: regex.compile(r"\b\L<negations>\b|n't\b", negations=negations),
    }


def judge_english(text: str) -> Verdict | None:
    """Finds a word for stopping or forbidding anywhere in a text. Other languages have some of them in other senses."""
    return next((verdict for verdict, words in _english_words().items() if words.search(normalised(text))), None)


def judge_meaning(moods: Float[np.ndarray, " 3"], most: float, gloss: Gloss, vocabulary: Vocabulary) -> Verdict | None:
    """Why a prompt is no order, or None. In doubt it is taken for a stop order, which is never passed to the policy.

    Args:
        moods: The mood probe's outputs.
        most: The largest sum of them that an order has.
        gloss: The prompt.
        vocabulary: What it was glossed with.
    """
    tokens, meant = np.arange(len(gloss.likeness)), gloss.by_layer.mean(axis=0).argmax(axis=1)
    said = vocabulary.kinds[meant[gloss.spelled[tokens, meant] > _LEAST_SPELLED]]
    if Kind.HALT in said:
        return Verdict.STOP
    if moods.sum() <= most * (_LESS_BENEFIT if Kind.NEGATION in said else 1):
        return None
    if 2 * moods[Mood.STOP] >= moods.max():
        return Verdict.STOP
    return Verdict.NEGATED if moods.argmax() == Mood.NEGATION else Verdict.NO_ORDER
