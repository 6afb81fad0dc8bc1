"""The tree that every kind of document is read into, and the limits on its size."""

import dataclasses

from vlajax.errors import VlajaxError

MOST_VALUES = 500_000
MOST_CHARACTERS = 20_000_000


@dataclasses.dataclass(frozen=True, slots=True)
class Node:
    """Text, a list or a mapping, with a phrase such as `line 3` that says where it stands."""

    place: str
    text: str | None = None
    items: tuple["Node", ...] = ()
    pairs: tuple[tuple[str, "Node"], ...] = ()


class TooLargeError(VlajaxError):
    """A document is past a limit, so there is no use in reading it again as another kind of file."""

    @classmethod
    def past(cls, limit: str) -> "TooLargeError":
        """The error for a limit such as `500,000 values`."""
        return cls(f"it holds more than the limit of {limit}. Keep only the rows that you need.")


@dataclasses.dataclass
class Size:
    """How much a document holds so far. A small file can hold much, by YAML's aliases or a workbook's shared text."""

    values: int = 0
    characters: int = 0

    def add(self, values: int, characters: int = 0) -> None:
        """Counts more, and refuses the document as soon as it is past a limit."""
        self.values += values
        self.characters += characters
        if self.values > MOST_VALUES:
            raise TooLargeError.past(f"{MOST_VALUES:,} values")
        if self.characters > MOST_CHARACTERS:
            raise TooLargeError.past(f"{MOST_CHARACTERS:,} characters")
