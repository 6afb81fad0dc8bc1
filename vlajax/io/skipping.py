"""Decides which rows of a table are comments, and tells the user of any skipped row that might have been data."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from vlajax.errors import bullets, log

# A row that starts with a spreadsheet's error, such as #N/A, or with a number, such as #3, is still a row.
_MAYBE_COMMENT = re.compile(r"#(?!(?:N/A|[A-Z/0]+[!?]|\d+)$)|```")
_PLAINLY_COMMENT = re.compile(r"#+(?:\s|$)|```")

CommentRule = Callable[[str, str], bool]
"""Given a table's first heading and the first cell of a complete row, which starts with #: is that row a comment?"""


def any_hash(heading: str, cell: str) -> bool:
    """The rule for tables in which no value starts with #."""
    return True


def hash_and_space(heading: str, cell: str) -> bool:
    """The rule for tables that may have a label such as `#A1`."""
    return bool(_PLAINLY_COMMENT.match(cell))


class Skipped:
    """Collects what a reader leaves out of one file, for one warning."""

    def __init__(self, path: Path, rule: CommentRule) -> None:
        self._path, self._rule = path, rule
        self._notes: list[str] = []

    def add(self, place: str, reason: str) -> None:
        """Notes something that was not read."""
        self._notes.append(f"{place} {reason}")

    def is_comment(self, place: str, header: Sequence[str], cells: Sequence[str], *, fits: bool) -> bool:
        """Whether to skip a row. `fits` says that it has as many cells as the header."""
        if not _MAYBE_COMMENT.match(cells[0]):
            return False
        has_values = any(cells[1:]) or len(header) == 1
        if fits and has_values and not self._rule(header[0], cells[0]):
            return False
        if has_values or not _PLAINLY_COMMENT.match(cells[0]):
            self.add(place, f"starts with {cells[0][:40]!r}, so it is taken for a comment")
        return True

    def above_header(self, rows: Iterable[tuple[str, Sequence[str]]], header: Sequence[str]) -> None:
        """Notes those of the rows above a header that have too many cells to be titles."""
        least = max(2, sum(map(bool, header)) - 1)
        for place, cells in rows:
            if sum(map(bool, cells)) >= least:
                self.add(place, "is above the header, so it is taken for a title")

    def warn(self) -> None:
        """Logs the warning, if anything was noted."""
        if self._notes:
            log.warning("%s: these are not read:\n%s", self._path, bullets(self._notes))
