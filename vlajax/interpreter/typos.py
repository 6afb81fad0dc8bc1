"""Corrects slips of the keyboard in English prompts."""

import string
from collections.abc import Callable, Collection, Iterable, Sequence

from vlajax.interpreter.grammar import WORDS


def respelled(prompt: str, vocabularies: Sequence[Collection[str]], is_word: Callable[[str], bool]) -> str:
    """Corrects slips of one letter, if that makes every word of the prompt English.

    Args:
        prompt: A normalised prompt.
        vocabularies: English words, the likeliest first.
        is_word: Whether something may be a real word. That is corrected only for a slip within one of the likeliest
            words, since an owl or a bow is no misspelled bowl.
    """

    def corrected(word: str) -> str | None:
        if any(word in vocabulary for vocabulary in vocabularies) or not word.isalpha():
            return word
        if len(word) < 3 or is_word(word):
            meant = [known for known in vocabularies[0] if word in _inner_slips(known)]
            return min(meant, default=word if word.isascii() else None)
        slips = set(_slips(word))
        return next((min(near) for vocabulary in vocabularies if (near := slips.intersection(vocabulary))), None)

    words = WORDS.findall(prompt)
    fixed = [word for word in map(corrected, words) if word]
    english = sum(any(word in vocabulary for vocabulary in vocabularies) for word in fixed)
    return " ".join(fixed) if len(fixed) == len(words) and fixed != words and english >= 0.75 * len(words) else prompt


def _inner_slips(word: str) -> Iterable[str]:
    for index in range(1, len(word) - 1):
        head, tail = word[:index], word[index:]
        yield from (head + tail[1:], head + tail[1] + tail[0] + tail[2:])


def _slips(word: str) -> Iterable[str]:
    for index in range(len(word) + 1):
        head, tail = word[:index], word[index:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        for letter in string.ascii_lowercase + "'":
            yield from (head + letter + tail, head + letter + tail[1:])
