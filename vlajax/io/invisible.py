"""Removes the invisible characters that editors, browsers and spreadsheets leave in text."""

import regex

# Direction marks, zero-width spaces, the soft hyphen, the word joiner, invisible operators, fillers and the BOM.
_MARKS = regex.compile(r"[\p{Bidi_Control}\xad\u200b\u2060-\u2064\u206a-\u206f\u3164\ufeff\uffa0]+")
# Joiners are part of the spelling in Persian, the Indic scripts and others, and of emoji. These scripts have none.
_NO_JOINERS = r"\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Common}"
_JOINS = rf"[[[\p{{L}}\p{{M}}]--[{_NO_JOINERS}\u0300-\u036f]]\p{{Extended_Pictographic}}]"
_STRAY_JOINERS = regex.compile(rf"(?V1)(?<!{_JOINS}|[\u200c\u200d])[\u200c\u200d]++(?!{_JOINS})")


def visible(text: str) -> str:
    """Removes invisible marks. A zero-width joiner or non-joiner stays beside a letter that it can shape."""
    if text.isascii():
        return text
    text = _MARKS.sub("", text)
    return _STRAY_JOINERS.sub("", text) if "\u200c" in text or "\u200d" in text else text
