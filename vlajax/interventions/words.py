"""Joins a tokenizer's pieces into words that a reader can make out."""

import unicodedata
from collections.abc import Sequence

_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
# Thai and Lao write these vowels as letters of their own, before or after the consonant that they belong to.
_LEADING_VOWELS, _TRAILING_VOWELS = "เแโใไເແໂໃໄ", "ะาำๅະາຳ"
_STACKERS = "\u17d2\u1039"  # Khmer and Burmese put the next consonant under the last.


def _has_no_spaces(character: str) -> bool:
    return unicodedata.name(character, "").startswith(_WITHOUT_SPACES)


def _starts_word(before: str, piece: str) -> bool:
    last, first = before[-1], piece[0]
    if first.isspace() or last.isspace():
        return True
    if unicodedata.category(first)[0] in "MP" or first in _TRAILING_VOWELS or last in _LEADING_VOWELS + _STACKERS:
        return False
    return _has_no_spaces(first) or _has_no_spaces(last)


def words_of(pieces: Sequence[str]) -> tuple[list[str], list[int]]:
    """Returns the words, each with the space before it, and for each piece the index of its word.

    In a script without spaces, each piece is a word, unless that would part a letter from its vowel or its marks. A
    piece with no text, such as the first byte of a character, belongs to the word that follows. If no piece has text,
    the words are the pieces' numbers.

    >>> words_of([" pick", " up", " bo", "wl", " ", "", "", "碗"])
    ([' pick', ' up', ' bowl', ' 碗'], [0, 1, 2, 2, 3, 3, 3, 3])
    """
    if not "".join(pieces).strip():
        return [f" [{number}]" for number in range(len(pieces))], list(range(len(pieces)))
    words: list[str] = []
    owners: list[int] = []
    waiting = ""
    for count, piece in enumerate(pieces, 1):
        waiting += piece
        if waiting.strip():
            if not words or _starts_word(words[-1], waiting):
                words.append("")
            words[-1], waiting = words[-1] + waiting, ""
            owners += [len(words) - 1] * (count - len(owners))
    return words, owners + [len(words) - 1] * (len(pieces) - len(owners))
