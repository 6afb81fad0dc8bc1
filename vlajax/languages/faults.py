"""What makes a text in a user's file unusable as an instruction."""

import re
from collections.abc import Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, bullets
from vlajax.languages import scripts

MOST_CHARACTERS = 2000
_SPREADSHEET_BLANKS = re.compile(r"#[A-Z/0]+[!?]?|n/a|N/A|NA|nan|NaN|null|NULL|None|Loading\.\.\.|-")


def refuse(path: Path | None, problems: Sequence[str], cure: str) -> None:
    """Raises one error for all the problems of a file, if it has any."""
    if problems:
        raise VlajaxError(f"{path}:\n{bullets(problems)}\n{cure}")


def is_blank(text: str) -> bool:
    """Whether a text is empty, or is what a spreadsheet writes for a missing value."""
    return not text or bool(_SPREADSHEET_BLANKS.fullmatch(text))


def fault_of(text: str, language: str) -> str | None:
    """Says what is wrong with an instruction, as in "is empty", or returns None."""
    if is_blank(text):
        return "is empty" + (f" ({text})" if text else "")
    if len(text) > MOST_CHARACTERS:
        return f"is longer than the limit of {MOST_CHARACTERS:,} characters"
    if damage := scripts.damage(text, language):
        return damage
    if re.search(r"\?\?\?|\w\?\w|[\ud800-\udfff\x00-\x1f]", text):
        return f"has lost characters ({text[:40]!r}); save the original as UTF-8"
    return scripts.wrong_script(text, language)
