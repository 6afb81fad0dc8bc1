"""One code for each language, however people name it."""

import functools
import re
import unicodedata
from collections.abc import Iterable

import langcodes

from vlajax.errors import VlajaxError
from vlajax.io.text import visible
from vlajax.languages import bundled, controls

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
    if exact := _find("language", text):
        return exact
    qualified = re.fullmatch(r"(.+?)\s*\((.+)\)", text) or re.fullmatch(r"(.+?)[\s,_-]+(\w+)", text)
    if qualified and (base := _by_name(qualified[1])):
        if (code := _by_code(qualified[2])) and code.prefer_macrolanguage().language == base.language:
            return code
        for kind in ("territory", "script"):
            if part := _find(kind, qualified[2]):
                return base.update(part)
    return None


def _find(kind: str, name: str) -> langcodes.Language | None:
    """Finds a name exactly. langcodes alone would also read `Remarks` as Rema, since it starts with that name."""
    from language_data import names

    for written_in in ("en", "und"):
        code = names.name_to_code(kind, name, written_in)
        if code and names.normalize_name(name) in names.TRIES[f"{written_in}/name_to_{kind}"]:
            return langcodes.Language.get(code) if kind == "language" else langcodes.Language.make(**{kind: code})
    return None


@functools.lru_cache(maxsize=1024)
def find_code(name: str) -> str | None:
    """Returns the shortest BCP 47 code for a language's name or code, or None. `CN` and `zho_Hans` both give `zh`."""
    name = unicodedata.normalize("NFKC", visible(name)).strip()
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


def find_heading_code(heading: str) -> str | None:
    """Returns the code of the language that a column's heading names, or None if it names something else.

    Nearly any three letters are some language's code (`row`, `url`), so they count only for one with known speakers.
    """
    code = find_code(heading)
    if code and code == heading.strip().lower() and len(code) == 3:
        return code if langcodes.Language.get(code).speaking_population() else None
    return code


def parse_languages(names: str | Iterable[str], *, with_controls: bool = False) -> tuple[str, ...]:
    """Turns a list of languages, or their names separated by commas, into codes in a fixed order."""
    codes = set()
    for name in filter(str.strip, names.split(",") if isinstance(names, str) else names):
        if (code := (controls.find_control(name) if with_controls else None) or find_code(name)) is None:
            cure = "Give a code such as zh or pt-PT, or a name such as Thai."
            if with_controls:
                cure += f" The controls are {', '.join(controls.NAMES)}."
            raise VlajaxError(f"{name.strip()!r} is not a language. {cure}")
        codes.add(code)
    if not codes:
        raise VlajaxError(f"No language is named. The bundled ones are {', '.join(bundled.LANGUAGES)}.")
    return in_order(codes)


def in_order(codes: Iterable[str]) -> tuple[str, ...]:
    """Sorts codes: English, the other bundled languages, the rest alphabetically, and then the controls."""
    codes = set(codes)
    rest = sorted(codes - {*bundled.LANGUAGES, *controls.NAMES})
    return tuple(code for code in (*bundled.LANGUAGES, *rest, *controls.NAMES) if code in codes)


@functools.cache
def english_name(code: str) -> str:
    """Returns the English name of a language or a control."""
    return controls.NAMES.get(code) or langcodes.Language.get(code).display_name()
