"""The scripts that a language is written in, and whether a text's letters are those of its language."""

import functools

import langcodes
import regex
from langcodes.data_dicts import LIKELY_SUBTAGS

from vlajax.languages.codes import english_name

LATIN = "Latn"
# Codes that stand for several of Unicode's scripts, or for a style of one.
_PARTS = {"Hans": "Hani", "Hant": "Hani", "Jpan": "Hani Hira Kana", "Kore": "Hang Hani", "Aran": "Arab"}
# Languages that are in everyday use in more than one script.
_SEVERAL = {
    **dict.fromkeys(("sr", "bs", "cnr", "tk", "tt", "crh", "kaa"), "Cyrl Latn"),
    **dict.fromkeys(("az", "kk", "uz", "ug"), "Arab Cyrl Latn"),
    **dict.fromkeys(("ku", "ms", "ha"), "Arab Latn"),
    **dict.fromkeys(("sd", "ks"), "Arab Deva"),
    **dict.fromkeys(("shi", "tzm", "zgh", "kab"), "Latn Tfng"),
    "pa": "Arab Guru",
    "mn": "Cyrl Mong",
    "mni": "Beng Mtei",
    "iu": "Cans Latn",
}
# What a spreadsheet takes a UTF-8 file for: the Western code pages anywhere, and the local ones of each script.
_WESTERN_PAGES = ("cp1252", "mac_roman")
_LOCAL_PAGES = {
    LATIN: ("cp1250", "cp1254"),
    "Cyrl": ("cp1251",),
    "Grek": ("cp1253",),
    "Arab": ("cp1256",),
    "Thai": ("cp874",),
    "Hans": ("gbk",),
    "Jpan": ("cp932",),
}
# The accented letters and the signs that texts in the Latin script commonly have. Rarer ones arise by chance.
_COMMON_LATIN = r"\xa0-\u017fơưƠƯșțȘȚəƏ\u0300-\u0323\u1e00-\u1eff€™"
# Control codes, and the forms that letters such as é, à, í and ậ take, whose last character may be trimmed or unseen.
_SURELY_GARBLED = regex.compile(r"[\x80-\x84\x86-\x9f]|(?<!\p{Lu})[ÃÂ][\xa0-\xbf]|\p{Ll}Ã|(?<!\S)Ã(?!\S)|áº|á»\p{L}")
# Formulas such as √π, which happen to be garbled letters too.
_FORMULA = regex.compile(r"(?<!\p{L})[√≈∆Å][πΩµ∞±∑∏∫∂²³](?!\p{L})")
_NOT_ASCII = regex.compile(r"[^\x00-\x7f]")
_LETTER = regex.compile(r"[^\P{L}\p{Common}]")
_WORD = regex.compile(r"[a-zA-Z]{3}")


@functools.cache
def usual_script(language: str) -> str:
    """Returns the ISO 15924 code of the script that a language code states, or else of the language's usual one."""
    return langcodes.Language.get(language).maximize().script or ""


def _parts(scripts: str) -> list[str]:
    return [part for script in scripts.split() for part in _PARTS.get(script, script).split()]


@functools.cache
def characters_of(scripts: str) -> regex.Pattern[str] | None:
    """Returns a pattern for runs of characters in some scripts, such as `Cyrl Latn`, or None for an unknown script."""
    try:
        return regex.compile("[" + "".join(rf"\p{{scx={script}}}" for script in _parts(scripts)) + "]+")
    except regex.error:
        return None


@functools.cache
def _scripts(language: str) -> str:
    """Returns the scripts that a language may be written in, separated by spaces, or none if they are not on record."""
    code = langcodes.Language.get(language)
    if code.script:
        return code.script
    return _SEVERAL.get(code.language or "") or (usual_script(language) if code.language in LIKELY_SUBTAGS else "")


@functools.cache
def _garbling(language: str) -> tuple[list[str], regex.Pattern[str]]:
    """Returns the code pages that may have garbled a language, and a pattern for its likely non-ASCII characters."""
    scripts = _scripts(language) if characters_of(_scripts(language)) else LATIN
    likely = "".join(_COMMON_LATIN if script == LATIN else rf"\p{{scx={script}}}" for script in _parts(scripts))
    pages = [*_WESTERN_PAGES, *(page for script in scripts.split() for page in _LOCAL_PAGES.get(script, ()))]
    return pages, regex.compile(rf"[{likely}\u2000-\u206f]")


def _is_garbled(text: str, language: str) -> bool:
    """Whether a text's bytes in some code page are mostly UTF-8 for its language, as intact text almost never is."""
    if text.isascii():
        return False
    if _SURELY_GARBLED.search(text):
        return True
    text, (pages, likely) = _FORMULA.sub("", text).replace("?", " "), _garbling(language)
    for page in pages:
        original = text.encode(page, "replace").decode("utf-8", "replace")
        if 2 * len(likely.findall(original)) > len(_NOT_ASCII.findall(original)) + original.count("?"):
            return True
    return False


def damage(text: str, language: str) -> str | None:
    """Says how a wrong encoding has spoilt a text, in words that follow the text's name; None if it has not."""
    if "\ufffd" in text or ("???" in text and text.isascii() and LATIN not in (_scripts(language) or LATIN)):
        return f"has lost characters ({text[:40]!r}); save the original as UTF-8"
    if _is_garbled(text, language):
        return f"is garbled ({text[:40]!r}); open the original as UTF-8, and save it again as UTF-8"
    return None


def wrong_script(text: str, language: str) -> str | None:
    """Says that a text is not in its language's script, in words that follow the text's name; None if it is.

    Any text may have names in ASCII letters, provided that it also has a letter of its own script. A formula such as
    `2x + y` is in no script.
    """
    if (native_letters := characters_of(_scripts(language))) is None:
        return None
    letters = "".join(_LETTER.findall(text))
    foreign = native_letters.sub("", letters)
    native = len(letters) - len(foreign)
    if len(_NOT_ASCII.findall(foreign)) <= native and (native or not _WORD.search(text)):
        return None
    base = language.partition("-")[0]
    example = f"{base}-Cyrl" if LATIN in _scripts(language) else f"{base}-Latn for romanised text"
    return (
        f"is not in the script of {english_name(language)} ({text[:40]!r}), so it is garbled or in another language; "
        f"if the script is meant, add its code to the language, such as {example}"
    )
