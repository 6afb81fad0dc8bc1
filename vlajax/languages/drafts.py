"""The columns in which `vlajax translate` says who wrote a row and what is doubtful about it, and how they are read.

A row's seal holds a digest of its text. Its label and its flag count only while the text is the one that was sealed, so
an edit in any editor makes the row the user's own.
"""

import collections
import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from vlajax.errors import VlajaxError
from vlajax.io.text import visible

VERSION = 1
FLAG, ORIGINAL, BACK = "translation_flag", "translated_from", "back_translation"
SOURCE, SEAL = "translation_source", "translation_seal"
COLUMNS = (FLAG, ORIGINAL, BACK, SOURCE, SEAL)
MODEL_TRANSLATED, USER = "model-translated", "user"
STALE = "the English has changed since it was translated"
FLAG_CURE = "Correct each row, or empty its translation_flag if the row is right."
_SEAL = re.compile(r"v(\d{1,6})-(\w+)-(\w+)")
_MOST_NAMED = 20


def plain(text: str) -> str:
    """Returns a text without what editors change unseen: invisible marks, the Unicode form and the kind of space."""
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())


def short_digest(*texts: str) -> str:
    """Returns ten hexadecimal digits that stand for some texts."""
    return hashlib.blake2b("\n".join(map(plain, texts)).encode(errors="replace"), digest_size=5).hexdigest()


class Seal(NamedTuple):
    """What a row held when `vlajax translate` last wrote it.

    Attributes:
        text: The digest of its language and its text.
        rest: The digest of a translation's flag, or of the other cells of an English row.
    """

    text: str
    rest: str

    @classmethod
    def parse(cls, cell: str, place: str) -> Self | None:
        """Reads a seal, or gives None for a cell that holds none. A seal of a later release is refused."""
        if not (match := _SEAL.fullmatch(cell.strip().lower())):
            return None
        if int(match[1]) > VERSION:
            raise VlajaxError(f"{place} was drafted by a later release of vlajax. Upgrade vlajax to read it.")
        return cls(match[2], match[3])

    def __str__(self) -> str:
        return f"v{VERSION}-{self.text}-{self.rest}"


class Origin(NamedTuple):
    """Who wrote a text, and why it may be wrong if it is flagged."""

    source: str = USER
    flag: str = ""


class Marks(NamedTuple):
    """What a row's own columns say of it."""

    seal: Seal
    source: str
    flag: str
    original: str

    @classmethod
    def read(cls, cells: Mapping[str, Any], place: str) -> Self | None:
        """Reads the marks among a row's cells, by column key. A row that has no seal has none."""
        seal, *texts = (plain(str(cells.get(column) or "")) for column in (SEAL, SOURCE, FLAG, ORIGINAL))
        return cls(parsed, *texts) if (parsed := Seal.parse(seal, place)) else None


def origin_of(marks: Marks | None, language: str, text: str, english: str | None) -> Origin:
    """Returns where a row's present text comes from. `english` is its task's English now, if the file has that."""
    if marks is None or marks.seal.text != short_digest(language, text):
        return Origin()
    flags = [marks.flag] if marks.flag else []
    if marks.original and english is not None and marks.original != plain(english) and STALE not in marks.flag:
        flags.append(STALE)
    return Origin(marks.source if is_by_model(marks.source) else USER, "; ".join(flags))


def model_label(model: str) -> str:
    """Returns the source of the rows that a model has translated."""
    return f"{MODEL_TRANSLATED} by {model}"


def is_by_model(source: str) -> bool:
    """Whether a source is a label that `model_label` gave."""
    return source.casefold().startswith(model_label(""))


def report_notes(kind: str, rows: Iterable[tuple[str, str, Origin]]) -> list[str]:
    """Returns what a report must say of drafted rows: who wrote each language, and which rows are flagged.

    Args:
        kind: What the rows are, such as `instructions`.
        rows: The task, the language and the origin of each row that was used.
    """
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    flagged = []
    for task, language, origin in rows:
        counts[language][origin.source] += 1
        if origin.flag:
            flagged.append(f"{language}, task {task} ({origin.flag})")
    languages_by_claim = collections.defaultdict(list)
    for language, sources in counts.items():
        if any(map(is_by_model, sources)):
            names = {source: "the user's own" if source == USER else source for source in sorted(sources)}
            counted = [f"{name} ({sources[source]:,})" for source, name in names.items()]
            languages_by_claim[" and ".join(counted if len(names) > 1 else names.values())].append(language)
    notes = [f"The {kind} in {', '.join(codes)} are {claim}." for claim, codes in languages_by_claim.items()]
    if flagged:
        more = f"; and {len(flagged) - _MOST_NAMED:,} more" if len(flagged) > _MOST_NAMED else ""
        notes.append(
            f"Flagged translations are in these figures, so a difference between languages may be the translation's "
            f"fault: {'; '.join(flagged[:_MOST_NAMED])}{more}."
        )
    return notes
