"""What language reasoning is in, as far as its letters and its commonest words tell."""

import functools
import re
import unicodedata

import langcodes
import regex

from vlajax.languages.bundled import ENGLISH

_SCRIPTS = {"Hans": "Hani", "Hant": "Hani", "Jpan": "Hani Hira Kana", "Kore": "Hang Hani", "Aran": "Arab"}
_NOT_LETTERS = regex.compile(r"\P{L}+")
# Common in English reasoning, and rare in other languages that have the Latin script.
_ENGLISH_WORDS = re.compile(
    r"\b(?:the|and|that|this|with|from|which|what|have|has|are|it|need|should|must|first|now|then|how|many|there|"
    r"answer|check|find|they|their|each|would|not)\b",
    re.IGNORECASE,
)
_ENGLISH_FROM = 0.1


@functools.cache
def _script(language: str) -> tuple[str, regex.Pattern[str] | None]:
    """Its script's code, and a pattern of the letters outside it; None where Unicode has no such script."""
    script = langcodes.Language.get(language).maximize().script or ""
    inside = "".join(rf"\p{{scx={each}}}" for each in _SCRIPTS.get(script, script).split())
    try:
        return script, regex.compile(f"[^{inside}]+")
    except regex.error:
        return script, None


def shares(reasoning: str, language: str) -> tuple[float | None, float | None]:
    """The share of its letters that are ASCII, and that are in the language's script. Digits and signs are neither."""
    letters, (_, outside) = _NOT_LETTERS.sub("", unicodedata.normalize("NFC", reasoning)), _script(language)
    if not letters:
        return None, None
    in_script = len(outside.sub("", letters)) / len(letters) if outside else None
    return len(letters.encode("ascii", "ignore")) / len(letters), in_script


def is_in_language(reasoning: str, language: str) -> bool | None:
    """Whether most letters are in the language's script and, where English shares that script, it is not English."""
    if (share := shares(reasoning, language)[1]) is None:
        return None
    if _script(language)[0] != "Latn" or language.partition("-")[0] == ENGLISH:
        return share > 0.5
    words = len(re.findall(r"[^\W\d_]+", reasoning))
    return share > 0.5 and len(_ENGLISH_WORDS.findall(reasoning)) < _ENGLISH_FROM * words
