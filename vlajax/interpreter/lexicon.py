"""A general lexicon of everyday concepts. Each is a rival for the words of any instruction."""

import collections
import enum
import functools
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import regex
from jaxtyping import Bool, Float

from vlajax.languages.bundled import data

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u064b-\u0652\u0640\u0307]")
_APOSTROPHES = regex.compile("[’‘ʼ`]")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー]")
_LONGEST_NAME = 24
_OPPOSITES = (
    "open/close, turn on/turn off, open/turn off, turn on/close, push/pull, fold/unfold, fill/pour, plug in/unplug, "
    "screw/unscrew, lock/unlock, press/release, put/remove, in/from, on/from, on/under, in/under, above/under, "
    "in front of/behind, next to/away from, left/right, top/bottom, top/middle, middle/bottom, front/back, big/small"
)


class Kind(enum.IntEnum):
    """What a word does in an order. `data/lexicon.yaml` explains each."""

    THING = 0
    QUALITY = enum.auto()
    POSITION = enum.auto()
    VERB = enum.auto()
    CARRY = enum.auto()
    CONTACT = enum.auto()
    RELATION = enum.auto()
    HALT = enum.auto()
    NEGATION = enum.auto()
    QUESTION = enum.auto()
    FILLER = enum.auto()


class Concept(NamedTuple):
    """One meaning, with its names in English and in other languages."""

    kind: Kind
    english: tuple[str, ...]
    foreign: tuple[str, ...] = ()


def normalised(text: str) -> str:
    """Drops what changes no meaning: case, invisible marks, Arabic's optional vowels, and a final full stop."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text).lower())
    return " ".join(_APOSTROPHES.sub("'", text).replace("_", " ").split()).rstrip(".。!। ")


@functools.cache
def concepts() -> tuple[Concept, ...]:
    """The bundled concepts."""

    def names(text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(normalised, text.split(",")))))

    return tuple(
        Concept(Kind[kind.upper()], *map(names, entry.split("|")))
        for kind, entries in data("lexicon", "vlajax.interpreter").items()
        for entry in entries
    )


@functools.cache
def english_names() -> dict[str, tuple[int, ...]]:
    """For each English name, the indices of the concepts that have it."""
    indices = collections.defaultdict(list)
    for index, concept in enumerate(concepts()):
        for name in concept.english:
            indices[name].append(index)
    return {name: tuple(found) for name, found in indices.items()}


@functools.cache
def opposites() -> Bool[np.ndarray, "concept concept"]:
    """Marks opposite concepts. An encoder puts them close together, yet they are the worst to confuse."""
    index = {concept.english[0]: index for index, concept in enumerate(concepts()) if concept.kind != Kind.THING}
    first, second = np.array([[index[name] for name in pair.split("/")] for pair in _OPPOSITES.split(", ")]).T
    marks = np.zeros((len(concepts()), len(concepts())), bool)
    marks[first, second] = marks[second, first] = True
    return marks


class Spellings:
    """Finds the names of concepts in a prompt by their letters, also where an ending is changed or added.

    Args:
        concepts: The concepts to look for.
    """

    def __init__(self, concepts: Sequence[Concept]) -> None:
        self._count = len(concepts)
        self._forms: dict[str, dict[int, float]] = collections.defaultdict(dict)
        for index, concept in enumerate(concepts):
            for name in (*concept.english, *concept.foreign):
                for form, weight in _forms(name.replace(" ", "")):
                    self._forms[form][index] = max(weight, self._forms[form].get(index, 0))

    def find(self, pieces: Sequence[str]) -> Float[np.ndarray, "token concept"]:
        """From 0 to 1, how fully each token's word spells a name. A name inside a longer one counts for half."""
        letters = [piece.strip() for piece in pieces]
        text, token = "".join(letters), np.repeat(np.arange(len(pieces)), list(map(len, letters)))
        word = np.cumsum([piece.startswith(" ") for piece in pieces])[token]
        matches = [
            (start, end)
            for start in range(len(text))
            for end in range(start + 1, min(start + _LONGEST_NAME, len(text)) + 1)
            if text[start:end] in self._forms and _may_be_word(text, word, start, end)
        ]
        spelled = np.zeros((len(pieces), self._count), np.float32)
        for start, end in matches:
            enclosing = np.count_nonzero((word >= word[start]) & (word <= word[end - 1]))
            share = 1.0 if _UNSPACED.match(text[start]) else (end - start) / enclosing
            if any(first <= start and end <= last and last - first > end - start for first, last in matches):
                share /= 2
            for index, weight in self._forms[text[start:end]].items():
                covered = spelled[token[start] : token[end - 1] + 1, index]
                np.maximum(covered, share * weight, out=covered)
        return spelled


def _forms(name: str) -> Iterable[tuple[str, float]]:
    yield name, 1.0
    if len(name) >= 4:
        yield name[:-1], 0.8
    if len(name) >= 6:
        yield name[:-2], 0.7


def _may_be_word(text: str, word: np.ndarray, start: int, end: int) -> bool:
    """Whether a run of letters starts a word, or is long enough to be the second half of a compound."""
    starts_word = start == 0 or word[start] != word[start - 1]
    within_word = word[start] == word[end - 1]
    ends_word = end == len(text) or word[end] != word[end - 1]
    if _UNSPACED.match(text[start]):
        return True
    if starts_word:
        return ends_word or (end - start >= 2 and (within_word or end - start >= 6))
    return within_word and end - start >= 3 + (not ends_word)
