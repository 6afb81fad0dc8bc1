"""Scores an answer by its benchmark's usual measure, from 0 to 1."""

import collections
import functools
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import regex

from vlajax.agents.benchmarks.items import LETTERS, Item, Measure
from vlajax.plugins import import_extra

NAMES: dict[Measure, str] = {"choice": "accuracy", "f1": "F1", "chrf": "chrF++", "match": "accuracy"}
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_TOKEN = regex.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")
_PUNCTUATION = regex.compile(r"[\p{P}$+<=>^`|~\ufeff]")
_ARTICLE = re.compile(r"\b(?:a|an|the)\b")
# Spreadsheets write 1250.5 as 1.250,5 or 1 250,5 in much of the world, and a very large or small number as 1.25E+15.
_DECIMAL_COMMA = r"\d{1,3}(?:[. ]\d{3})+,\d{1,2}(?!\.?\d)"
_EXPONENT = r"\d+(?:[.,]\d+)?[eE][-+]\d{1,3}(?!\d)"
_NUMBER = re.compile(
    rf"(?:(?<!\w)-)?(?:{_DECIMAL_COMMA}|{_EXPONENT}|"
    r"\d{1,3}(?:[, ]\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|(?<![\w.])\.\d+)"
)
# An A that opens a phrase is the article.
_LETTER = re.compile(r"(?<![A-Za-z0-9])[A-D](?![A-Za-z0-9'’])(?!(?<=^A) (?!(?:or|and|is|because|since|as)\b)[a-z])")
_LONGEST_NUMBER = 100


class Score(NamedTuple):
    """The measure's value, and whether the answer is exactly right."""

    value: float
    exact: bool


def _tokens(text: str) -> list[str]:
    """SQuAD's normal form, but with every script's punctuation, and a token a character where words have no spaces."""
    bare = _PUNCTUATION.sub("", unicodedata.normalize("NFKC", text).lower())
    return _TOKEN.findall(_ARTICLE.sub(" ", bare))


def _f1(answer: str, right: str) -> float:
    given, wanted = _tokens(answer), _tokens(right)
    if not given or not wanted:
        return float(given == wanted)
    return 2 * (collections.Counter(given) & collections.Counter(wanted)).total() / (len(given) + len(wanted))


def _with_plain_digits(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans("−٫٬", "-.,"))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def as_number(text: str) -> Fraction | None:
    """Parses a text that is one number, in any script's digits. A comma before three digits groups thousands."""
    text = _with_plain_digits(text).strip()
    if len(text) > _LONGEST_NUMBER or not _NUMBER.fullmatch(text):
        return None
    if re.fullmatch(f"-?{_DECIMAL_COMMA}", text):
        text = re.sub("[. ]", "", text)
    grouped = re.fullmatch(r"-?[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?", text)
    try:
        return Fraction(re.sub("[, ]", "", text) if grouped else text.replace(",", "."))
    except ValueError:
        return None


def _matches(answer: str, right: str) -> bool:
    """A number may have words around it and a sum before it, but no other number beside it."""
    if (number := as_number(right)) is not None:
        return {as_number(text) for text in _NUMBER.findall(_with_plain_digits(answer).rpartition("=")[2])} == {number}
    return _tokens(answer) == _tokens(right) if _tokens(right) else _bare(answer) == _bare(right)


def _bare(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip(" .。()[]*\"'")


def chosen_letter(answer: str, choices: Sequence[str]) -> str | None:
    """The choice that an answer names, by its letter or its text. An answer that names several names none."""
    letters, text = LETTERS[: len(choices)], unicodedata.normalize("NFKC", answer).strip()
    if len(_bare(text)) == 1 and _bare(text).upper() in letters:
        return _bare(text).upper()
    by_text = [letter for letter, choice in zip(letters, choices, strict=True) if _bare(choice) == _bare(text)]
    if len(by_text) == 1:
        return by_text[0]
    # A choice's own text may hold a capital, as in `C. Vitamin D`.
    for letter, choice in zip(letters, choices, strict=True):
        if _bare(text).startswith(letter.lower()) and _bare(_bare(text)[1:].lstrip(":-")) == _bare(choice):
            return letter
    named = set(_LETTER.findall(text)) & set(letters) or {
        letter
        for letter, choice in zip(letters, choices, strict=True)
        if re.search(rf"(?<!\bnot )(?<!\bno )(?<![\w-]){re.escape(_bare(choice))}(?!\w)", text.casefold())
    }
    return named.pop() if len(named) == 1 else None


@functools.cache
def _chrf() -> Any:
    return import_extra("sacrebleu", "agents").CHRF(word_order=2)


def require_scorer(measure: Measure) -> None:
    """Checks that the library which scores this measure is installed, so that a run fails before its requests."""
    if measure == "chrf":
        _chrf()


def corpus_chrf(answers: Sequence[str], references: Sequence[str]) -> float:
    """chrF++ with the counts pooled over sentences, as FLORES reports it."""
    return _chrf().corpus_score(list(answers), [list(references)]).score / 100


def score(measure: Measure, answer: str | None, item: Item) -> Score | None:
    """Scores one answer. A missing answer scores 0, and a task with no known answer has no score."""
    if not item.answers:
        return None
    if not answer:
        return Score(0.0, exact=False)
    if measure == "chrf":
        return Score(_chrf().sentence_score(answer, list(item.answers)).score / 100, answer in item.answers)
    if measure == "f1":
        exact = any(_tokens(answer) == _tokens(right) for right in item.answers)
        return Score(max(_f1(answer, right) for right in item.answers), exact)
    if measure == "choice":
        exact = chosen_letter(answer, item.choices) in item.answers
    else:
        exact = any(_matches(answer, right) for right in item.answers)
    return Score(float(exact), exact)
