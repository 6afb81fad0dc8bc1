"""Reads from a prompt's words alone what token states hide: its language, and what kind of order it gives."""

import dataclasses
import functools
import unicodedata
from collections.abc import Iterable

import regex

from vlajax.languages.bundled import ENGLISH, data

STOP = "stop"
_WARNINGS, _VERBS, _COMMAND = (STOP, "undo", "position"), ("move", "open", "push"), "command"
# Invisible characters, and Arabic's optional vowels and its stretching stroke, would hide a word from the lists.
_IGNORED = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u064b-\u0652\u0640]")
_APOSTROPHES = regex.compile("[’‘ʼ`]")
_STOP_SIGNS = regex.compile("[?¿؟🛑⛔🚫❌✋]")


@dataclasses.dataclass(frozen=True)
class _Language:
    other_letters: regex.Pattern[str]
    marks: regex.Pattern[str]
    warnings: dict[str, regex.Pattern[str]]
    verbs: dict[str, regex.Pattern[str]]


@functools.cache
def _languages() -> dict[str, _Language]:
    return {code: _language(lists) for code, lists in data("screening").items()}


def _language(lists: dict[str, str]) -> _Language:
    lists = {name: unicodedata.normalize("NFKC", str(words)) for name, words in lists.items()}

    def any_of(entries: str) -> regex.Pattern[str]:
        pattern = "|".join(entries.split())
        return regex.compile(pattern if lists.get("substrings") else rf"\b(?:{pattern})\b")

    any_verb = any_of(" ".join(lists[kind] for kind in _VERBS)).pattern
    command = regex.compile(lists[_COMMAND].replace("VERB", f"(?:{any_verb})"))
    return _Language(
        other_letters=regex.compile(rf"(?![{lists['letters']}])\p{{L}}"),
        marks=any_of(lists.get("marks", f"[{lists['letters']}]+")),
        warnings={kind: any_of(lists[kind]) for kind in _WARNINGS},
        verbs={kind: any_of(lists[kind]) for kind in _VERBS} | {_COMMAND: command},
    )


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(_APOSTROPHES.sub("'", _IGNORED.sub("", text)).split())


def _kinds_in(text: str, language: str | None, related: Iterable[str] = ()) -> frozenset[str]:
    """Returns the kinds of word in a text: verbs in its language, and warning words in the `related` ones too."""
    known = _languages()
    lists = [known[code].warnings for code in {language, *related} if code in known]
    if language is not None:
        lists.append(known[language].verbs)
    return frozenset(kind for word_lists in lists for kind, words in word_lists.items() if words.search(text))


def english_kinds(instruction: str) -> frozenset[str]:
    """Returns the kinds of word in an English instruction, which a faithful translation also has."""
    return _kinds_in(_normalised(instruction), ENGLISH)


@dataclasses.dataclass(frozen=True)
class Screening:
    """What a prompt's words show.

    Attributes:
        language: Its language, or None if that is a mixture or one that has no word lists.
        kinds: The lists of `data/screening.yaml` that it has a word of, and `command` if it has the form of a plain
            command. A negation, however it is worded, nearly always breaks that form. A question counts as `stop`.
    """

    language: str | None
    kinds: frozenset[str]


def screen(prompt: str, likely: str) -> Screening:
    """Finds a prompt's language and kinds of word. It is English unless its letters or common words show otherwise.

    Args:
        prompt: Any text.
        likely: Another guess at its language. That decides a tie, and its words for stopping count too.
    """
    text, languages = _normalised(prompt), _languages()
    marks = {code: len(lists.marks.findall(text)) for code, lists in languages.items()}
    spellable = [code for code, lists in languages.items() if not lists.other_letters.search(text)]
    shown = [code for code in spellable if marks[code] > marks[ENGLISH]]
    language = max(shown, key=lambda code: (marks[code], code == likely), default=None)
    if language is None and ENGLISH in spellable:
        language = ENGLISH
    kinds = _kinds_in(text, language, {ENGLISH, likely, *(code for code in spellable if marks[code])})
    return Screening(language, kinds | {STOP} if _STOP_SIGNS.search(text) else kinds)
