"""One code for each language, however people name it."""

import functools
import re
import unicodedata
from collections.abc import Iterable

import langcodes

from vlajax.files.errors import VlajaxError
from vlajax.languages import bundled

# Countries that people write for their language. KR is also the code of Kanuri, which can be named in full.
_COUNTRIES = {"cn": "zh", "jp": "ja", "kr": "ko", "vn": "vi", "gr": "el", "cz": "cs", "dk": "da", "ua": "uk"}
_NICKNAMES = {"chs": "zh", "cht": "zh-Hant", "cmn": "zh", "mandarin": "zh", "farsi": "fa", "kanuri": "kau"}


def _by_code(text: str) -> langcodes.Language | None:
    first, *rest = re.split(r"[-_]", text.lower())
    if not re.fullmatch(r"[a-z]{2,3}", first):
        return None
    try:
        language = langcodes.Language.get("-".join([_COUNTRIES.get(first, _NICKNAMES.get(first, first)), *rest]))
    except ValueError:
        return None
    return language if language.is_valid() and language.language else None


def _by_name(text: str) -> langcodes.Language | None:
    if text.lower() in _NICKNAMES:
        return langcodes.Language.get(_NICKNAMES[text.lower()])
    qualified = re.fullmatch(r"(.+?)\s*\((.+)\)", text)
    if qualified and (base := _by_name(qualified[1])):
        if (code := _by_code(qualified[2])) and code.prefer_macrolanguage().language == base.language:
            return code
        for kind in ("territory", "script"):
            if part := _find(kind, qualified[2]):
                return base.update(part)
        return None
    return _find("language", text)


def _find(kind: str, name: str) -> langcodes.Language | None:
    """An exact match. langcodes alone would also take a name that merely starts with a language's."""
    from language_data.names import name_to_code

    code = name_to_code(kind, name, "en") or name_to_code(kind, name)
    head = name.rpartition(" ")[0]
    if code is None or (head and code in (name_to_code(kind, head, "en"), name_to_code(kind, head))):
        return None
    return langcodes.Language.get(code) if kind == "language" else langcodes.Language.make(**{kind: code})


@functools.lru_cache(maxsize=1024)
def find_code(name: str) -> str | None:
    """The shortest BCP 47 code that means the same, or None. `CN`, `zh-CN` and `zho_Hans` all give `zh`."""
    name = unicodedata.normalize("NFKC", name).strip()
    if not 0 < len(name) < 60:
        return None
    language = _by_code(name) or _by_name(name)
    if language is None:
        return None
    language = language.prefer_macrolanguage()
    base = langcodes.Language.make(language=language.language)
    full, usual = language.maximize(), base.maximize()
    # FLORES writes Korean as Hangul alone, where the usual script is Hangul with Han.
    script = None if full.script in (usual.script, "Hang") else full.script
    usual = base.update_dict({"script": script}).maximize()
    territory = language.territory if language.territory != usual.territory else None
    return base.update_dict({"script": script, "territory": territory}).to_tag()


def parse_languages(names: str | Iterable[str]) -> tuple[str, ...]:
    """Reads a list, or names separated by commas, into codes in a fixed order."""
    codes = set()
    for name in filter(str.strip, names.split(",") if isinstance(names, str) else names):
        if (code := find_code(name)) is None:
            raise VlajaxError(
                f"{name.strip()!r} is not a language. Give a code such as zh or pt-PT, or a name such as Thai."
            )
        codes.add(code)
    if not codes:
        raise VlajaxError(f"No language is named. The bundled ones are {', '.join(bundled.LANGUAGES)}.")
    return in_order(codes)


def in_order(codes: Iterable[str]) -> tuple[str, ...]:
    """The bundled languages first, English leading, and then the rest by code."""
    codes = set(codes)
    return (*(code for code in bundled.LANGUAGES if code in codes), *sorted(codes - set(bundled.LANGUAGES)))


@functools.cache
def english_name(code: str) -> str:
    """A language's name in English."""
    return langcodes.Language.get(code).display_name()
