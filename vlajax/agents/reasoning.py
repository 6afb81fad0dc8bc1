"""Tells which language a model's reasoning is in, from its letters and its commonest words."""

import re
import unicodedata

import regex

from vlajax.languages.bundled import ENGLISH
from vlajax.languages.scripts import LATIN, characters_of, usual_script

_NOT_LETTERS = regex.compile(r"\P{L}+")
# Common in English reasoning, and rare in other languages that have the Latin script.
_ENGLISH_WORDS = re.compile(
    r"\b(?:the|and|that|this|with|from|which|what|have|has|are|it|need|should|must|first|now|then|how|many|there|"
    r"answer|check|find|they|their|each|would|not)\b",
    re.IGNORECASE,
)
_ENGLISH_FROM = 0.1


def shares(reasoning: str, language: str) -> tuple[float | None, float | None]:
    """The shares of the reasoning's letters that are ASCII, and that are in the language's usual script."""
    letters = _NOT_LETTERS.sub("", unicodedata.normalize("NFC", reasoning))
    if not letters:
        return None, None
    script_letters = characters_of(usual_script(language))
    in_script = sum(map(len, script_letters.findall(letters))) / len(letters) if script_letters else None
    return len(letters.encode("ascii", "ignore")) / len(letters), in_script


def is_in_language(reasoning: str, language: str) -> bool | None:
    """Whether most letters are in the language's script and, where English shares that script, it is not English."""
    if (share := shares(reasoning, language)[1]) is None:
        return None
    if usual_script(language) != LATIN or language.partition("-")[0] == ENGLISH:
        return share > 0.5
    words = len(re.findall(r"[^\W\d_]+", reasoning))
    return share > 0.5 and len(_ENGLISH_WORDS.findall(reasoning)) < _ENGLISH_FROM * words
