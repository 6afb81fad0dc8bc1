"""Finds a comparison's rows, and names them for a reader."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from vlajax.comparing.schema import ALL_LANGUAGES, Comparison, Difference
from vlajax.evaluation.analysis.schema import OTHERS
from vlajax.languages.codes import english_name
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE

Row = TypeVar("Row", bound=Mapping[str, Any])
_POOLED = {OTHERS: "Other languages", ALL_LANGUAGES: "All languages"}


def where(rows: Iterable[Row], **wanted: object) -> list[Row]:
    """Returns the rows that have these values."""
    return [row for row in rows if all(row[key] == value for key, value in wanted.items())]


def language_name(code: str) -> str:
    """Returns the English name of a language, a control, or a group of languages."""
    return _POOLED.get(code) or english_name(code)


def under(method: str) -> str:
    """Returns the words that name a method after a figure, which are none for the policy as it is."""
    return "" if method == NONE else f" under {method}"


def methods_of(comparison: Comparison, run: str | None = None) -> list[str]:
    """Returns the methods under which a later run, or any of them, has a figure. `none` comes first."""
    rows = [row for row in comparison["pooled"] if run in (None, row["run"]) and row["difference"] is not None]
    return sorted(dict.fromkeys(row["method"] for row in rows), key=lambda method: method != NONE)


def groups_of(languages: Iterable[str]) -> list[str]:
    """Returns the groups of these languages that do not merely repeat one language or the other group."""
    codes = set(languages)
    others = sum(map(is_foreign, codes))
    return [group for group, adds in ((OTHERS, others > 1), (ALL_LANGUAGES, 0 < others < len(codes))) if adds]


def success_rows(comparison: Comparison, run: str, method: str) -> list[Difference]:
    """Returns a run's differences in success in each language, and then in the groups of languages."""
    each, pooled = (where(rows, run=run, method=method) for rows in (comparison["comparisons"], comparison["pooled"]))
    return [*each, *(row for row in pooled if row["language"] in groups_of(row["language"] for row in each))]


def overview_rows(comparison: Comparison, run: str, method: str) -> list[Difference]:
    """Returns the same without the single languages that a group stands for."""
    rows = success_rows(comparison, run, method)
    if not where(rows, language=OTHERS):
        return rows
    return [row for row in rows if row["language"] in _POOLED or not is_foreign(row["language"])]
