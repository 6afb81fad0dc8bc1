"""The tree that every kind of document is read into, and the limits on its size."""

import dataclasses
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.io.text import too_large

MOST_VALUES = 500_000
MOST_CHARACTERS = 20_000_000
MOST_LEVELS = 100


@dataclasses.dataclass(frozen=True, slots=True)
class Node:
    """Text, a list or a mapping, with a phrase such as `line 3` that says where it stands."""

    place: str
    text: str | None = None
    items: tuple["Node", ...] = ()
    pairs: tuple[tuple[str, "Node"], ...] = ()

    @property
    def children(self) -> tuple["Node", ...]:
        """A list's items, or a mapping's values."""
        return self.items or tuple(child for _, child in self.pairs)

    def to_python(self) -> Any:
        """Returns the content as plain lists, dicts and texts. A mapping that has a key twice is refused."""
        if len(dict(self.pairs)) < len(self.pairs):
            raise VlajaxError(f"{self.place} has a name twice. Keep one.")
        if self.text is not None:
            return self.text
        return {key: child.to_python() for key, child in self.pairs} or [item.to_python() for item in self.items]


@dataclasses.dataclass
class Size:
    """How much a document holds so far. A small file can hold much, by YAML's aliases or a workbook's shared text."""

    values: int = 0
    characters: int = 0

    def add(self, values: int, characters: int = 0, *, levels: int = 0) -> None:
        """Counts values that lie `levels` deep, and refuses the document as soon as it is past a limit."""
        self.values += values
        self.characters += characters
        if self.values > MOST_VALUES:
            raise too_large(f"{MOST_VALUES:,} values")
        if self.characters > MOST_CHARACTERS:
            raise too_large(f"{MOST_CHARACTERS:,} characters")
        if levels > MOST_LEVELS:
            raise VlajaxError(f"it is nested too deeply, past {MOST_LEVELS} levels. Save it as a plain list of rows.")
