"""Compares English texts by their words, which needs no model: is a back-translation still the task that it was?"""

import collections
import functools
import itertools
import math
import re
from collections.abc import Iterable

import numpy as np
import regex

from vlajax.languages.bundled import data

_MARGIN = 0.02
_SAME = 0.9
_LEAST_SHARED = 0.2
_PAIR_WEIGHT = 0.5
_MOST_RIVALS = 10
_WORD = regex.compile(r"[\p{L}\p{M}]+|\d+|[+*/=<>×÷^%]|(?<!\p{L})-(?!\p{L})")
_IDIOMS = re.compile(r"\bon (?:the )?top of\b|\bor not\b|\bno\. ?(?=\d)|\bnot only\b|(?<=\bpick) up\b")


def _listed(name: str) -> list[str]:
    return data("english", "vlajax.drafting")[name].split()


def words_of(text: str) -> list[str]:
    """Returns a text's words, numbers and signs of arithmetic, in lower case."""
    return _WORD.findall(text.casefold())


def _english_words(text: str) -> list[str]:
    text = re.sub(r"n['’]t\b|(?<=\bdo)nt\b", " not", text.casefold())
    return words_of(_IDIOMS.sub(lambda idiom: "on" if idiom[0].startswith("on") else "", text))


@functools.lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    stem = re.sub(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$", "", word)
    return re.sub(r"(?<=\w\w)([^\W\d])\1$", r"\1", stem)


@functools.cache
def _standard_terms() -> dict[str, str]:
    lines = [line.split() for line in data("english", "vlajax.drafting")["synonyms"]]
    numbers = {_stem(word): str(value) for value, word in enumerate(_listed("numbers"))}
    return numbers | {_stem(word): _stem(line[0]) for line in lines for word in line}


@functools.lru_cache(maxsize=256)
def _terms(text: str) -> tuple[str, ...]:
    """Returns a text's telling words in order, each in a form that its inflections and synonyms share."""
    ignored, standard = set(_listed("ignored")), _standard_terms()
    return tuple(standard.get(_stem(word), _stem(word)) for word in _english_words(text) if word not in ignored)


def _features(text: str) -> set[str]:
    """Returns a text's terms and their neighbouring pairs, which tell `bowl on plate` from `plate on bowl`."""
    terms = _terms(text)
    return {*terms, *map(" ".join, itertools.pairwise(terms))}


class Tasks:
    """The English of some tasks, among which a back-translation is placed. A word counts more if few have it."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(dict.fromkeys(texts))
        self._features = {text: _features(text) for text in self._texts}
        holders = collections.defaultdict(list)
        for index, text in enumerate(self._texts):
            for feature in self._features[text]:
                holders[feature].append(index)
        self._holders = {feature: np.array(indices) for feature, indices in holders.items()}
        self._totals = np.array([self._total(self._features[text]) for text in self._texts])

    def _weight(self, feature: str) -> float:
        rarity = math.log(1 + len(self._texts) / len(self._holders[feature])) if feature in self._holders else 0.0
        return rarity * (_PAIR_WEIGHT if " " in feature else 1)

    def _total(self, features: Iterable[str]) -> float:
        return math.fsum(map(self._weight, features))

    def rival(self, back: str, own: str) -> str | None:
        """Returns another task's English if `back` is nearer to that than to `own`, by their weighted Dice overlap.

        Losing a word can alone bring a text nearer to a shorter task. So `back` must also have gained a word of the
        rival's that `own` lacks, or else be nearly all of the rival and nothing more.
        """
        features, mine = _features(back), self._features[own]
        shared = np.zeros(len(self._texts))
        for feature in features & self._holders.keys():
            shared[self._holders[feature]] += self._weight(feature)
        total = self._total(features)
        overlap = 2 * shared / np.maximum(self._totals + total, 1e-9)
        own_overlap = 2 * self._total(features & mine) / max(self._total(mine) + total, 1e-9)
        nearer = np.flatnonzero(overlap > own_overlap + _MARGIN)
        for index in nearer[np.argsort(-overlap[nearer], kind="stable")[:_MOST_RIVALS]]:
            gained = (features & self._features[self._texts[index]]) - mine
            is_all_of_it = overlap[index] >= _SAME and not _single(features - mine - gained)
            if _single(gained) or is_all_of_it:
                return self._texts[index]
        return None


def _single(features: set[str]) -> set[str]:
    return {feature for feature in features if " " not in feature}


def is_unrelated(back: str, own: str) -> bool:
    """Whether a back-translation has hardly any of the task's words, as an answer or a refusal would."""
    terms = set(_terms(own))
    return len(terms) > 1 and len(terms & set(_terms(back))) < _LEAST_SHARED * len(terms)


def is_answered(back: str, own: str) -> bool:
    """Whether a question has come back as a statement, as it does when the model answers it."""
    return own.endswith("?") and "?" not in back and set(words_of(back)).isdisjoint(_listed("asking"))


def is_negated(text: str) -> bool:
    """Whether an English text has a negation, or starts with an order to stop."""
    words = _english_words(text)
    return words[:1] == ["stop"] or not set(words).isdisjoint(_listed("negations"))


def reversal(back: str, own: str) -> tuple[str, str] | None:
    """Returns a word that the task has lost and its opposite that it has gained, such as `open` and `close`."""
    before, after = set(_terms(own)), set(_terms(back))
    for pair in data("english", "vlajax.drafting")["opposites"]:
        for lost, gained in (pair, pair[::-1]):
            if _stem(lost) in before - after and _stem(gained) in after - before:
                return lost, gained
    return None


def is_swapped(back: str, own: str) -> bool:
    """Whether a thing and its place have changed sides, as from `the bowl on the plate` to `the plate on the bowl`."""
    before, after = _terms(own), _terms(back)
    for place in ("on", "in"):
        if before.count(place) == after.count(place) == 1:
            at, now = before.index(place), after.index(place)
            left, right = set(before[:at]), set(before[at:])
            if set(before[at - 1 : at]) & (set(after[now:]) - right) and before[-1] in set(after[:now]) - left:
                return True
    return False


def _numbers(text: str) -> set[str]:
    """Returns the numbers in any script's digits, without the marks that languages use differently."""
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    whole = re.findall(r"\d+(?:[.,٫٬'’]\d+|[ \xa0\u202f]\d{3}(?!\d))*", plain)
    return {re.sub(r"\D", "", number) for number in whole} | set(re.findall(r"\d+", plain))


def lost_number(text: str, back: str, own: str) -> str | None:
    """Returns a number of the task that is neither in its translation nor in the back-translation."""
    kept = _numbers(text) | _numbers(back) | set(_terms(back)) | ({"1"} if {"one", "a"} & {*words_of(back)} else set())
    written = re.findall(r"[0-9]+(?:[.,][0-9]+)*", own)
    return next((number for number in written if re.sub(r"\D", "", number) not in kept), None)


def has_words(text: str) -> bool:
    """Whether a text is more than a name or a formula, which may be the same in every language."""
    return sum(word.isalpha() and len(word) > 2 for word in words_of(text)) > 1


def is_english(text: str, own: str) -> bool:
    """Whether a text that should be a translation is mostly the task's own words, or common English ones."""
    words, known = [word for word in words_of(text) if word.isalpha()], {*words_of(own), *_listed("common")}
    if not has_words(text):
        return any(len(word) > 2 for word in words) and words_of(text) == words_of(own)
    common = {"the", "this", "that", "and", "you", "with", "what", "sorry", "cannot"} & set(words)
    return sum(word in known for word in words) / len(words) > (0.5 if common else 0.8)
