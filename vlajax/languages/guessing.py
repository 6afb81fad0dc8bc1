"""Picks a prompt's language from its letters."""

import collections
import math
import re
from collections.abc import Mapping, Sequence

from vlajax.languages.bundled import ENGLISH

_LONGEST_GRAM = 3
_SMOOTHING, _POSSIBLE_GRAMS = 0.1, 5000


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _grams(text: str) -> list[str]:
    text = f" {' '.join(text.casefold().split())} "
    return [text[at : at + size] for size in range(1, _LONGEST_GRAM + 1) for at in range(len(text) - size + 1)]


class LanguageGuesser:
    """Guesses a language by naive Bayes on character n-grams. An unknown language is taken for the nearest known one.

    The guess is English only if a third of the words are known English words, since English prompts are not repaired.
    """

    def __init__(self, texts: Mapping[str, Sequence[str]]) -> None:
        self._english = {word for text in texts[ENGLISH] for word in _words(text)}
        # Each text counts once for a run of letters, so that the suites' stock phrases do not drown the rest.
        self._counts = {
            language: collections.Counter(gram for text in set(examples) for gram in set(_grams(text)))
            for language, examples in texts.items()
        }

    def __call__(self, prompt: str) -> str:
        """Returns the code of the prompt's likeliest language."""
        grams, words = _grams(prompt), _words(prompt)
        may_be_english = 3 * sum(word in self._english for word in words) >= len(words)

        def likelihood(language: str) -> float:
            counts = self._counts[language]
            total = counts.total() + _SMOOTHING * _POSSIBLE_GRAMS
            return sum(math.log((counts[gram] + _SMOOTHING) / total) for gram in grams)

        return max((language for language in self._counts if may_be_english or language != ENGLISH), key=likelihood)
