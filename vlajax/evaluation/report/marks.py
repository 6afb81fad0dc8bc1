"""Remembers that a report has sections of the user's own, which only the user can supply again."""

from pathlib import Path

from vlajax.io import writing

_MARK = ".own-sections"


def note_own_sections(out: Path, has_any: bool) -> None:
    """Records whether the report that was just written into a folder has sections of the user's own."""
    if has_any:
        writing.write_bytes(out / _MARK, b"")
    else:
        writing.remove(out / _MARK)


def has_own_sections(out: Path) -> bool:
    """Returns whether the report in a folder has sections of the user's own."""
    return (out / _MARK).exists()
