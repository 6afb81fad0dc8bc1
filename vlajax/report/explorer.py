"""The blocks that lead from a figure to the items behind it, such as episodes or rollouts.

An `Explorer` holds the items, a `Map` is a grid of figures that each open some of them, and `linked` makes any text
open some. Only the page draws them: the terminal and the exported files leave them out.
"""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import quote, urlencode

import numpy as np
from jaxtyping import Float, Int, Shaped

MOST_ITEMS = 500_000
"""An explorer lists no more than this many items, and says so."""
MOST_MAP_ROWS, MOST_MAP_CELLS = 200, 20_000
"""A map shows its first rows, as many as fit both limits, and says so. The cells of all its layers count."""

Value = str | int
Where = Mapping[str, Value | Sequence[Value]]
"""For some columns' keys, the value that an item must have, or several values of which it must have one."""


class Linked(str):
    """Text that the page makes a link. Everywhere else it is an ordinary string."""

    __slots__ = ("address",)
    address: str


def address(explorer: str, where: Where | None = None, item: Mapping[str, Value] | None = None) -> str:
    """Returns the part of a URL, from `#` on, that opens a filtered list or one item of it."""
    query = {**(where or {}), **{f"_at.{key}": value for key, value in (item or {}).items()}}
    return f"#/{quote(explorer, safe='', errors='replace')}?{urlencode(query, doseq=True, errors='replace')}"


def linked(text: str, explorer: str, where: Where | None = None, *, item: Mapping[str, Value] | None = None) -> Linked:
    """Returns text for a table's cell, a finding or a part of a paragraph, which opens the items that match `where`.

    With `item`, which gives a value for each of the explorer's `identity` columns, it opens that item. The text stays
    plain on a page that has no explorer of this name.
    """
    result = Linked(text)
    result.address = address(explorer, where, item)
    return result


@dataclasses.dataclass(frozen=True)
class Column:
    """One value for each item.

    Attributes:
        key: What filters and links call it. It must not start with an underscore.
        title: What the reader sees.
        values: A list, a NumPy array or a PyArrow array. None is shown as a dash.
        kind: A `choice` has a menu that filters by it, and `tags` is the same for a list of values in each item.
            A `text` is found by the search box. A `number` is aligned right. Each can be sorted by, and named in
            a link.
        labels: What to show in place of some values. Menus and sorting follow this order, and then the values' own.
        tones: The values that are shown as good or as bad.
        digits: The decimal places of a number.
        language: The key of the column that holds the code of the language in which a text is written.
        shown: Whether it is a column of the list, a row of an item's view, both, or neither.
    """

    key: str
    title: str
    values: Any
    kind: Literal["choice", "tags", "text", "number"] = "choice"
    labels: Mapping[Any, str] = dataclasses.field(default_factory=dict)
    tones: Mapping[Any, Literal["good", "bad"]] = dataclasses.field(default_factory=dict)
    digits: int = 0
    language: str = ""
    shown: Literal["both", "list", "item", "neither"] = "both"


class Field(NamedTuple):
    """A row of an item's view, such as a prompt, with the code of its language. Line breaks are kept."""

    label: str
    text: str
    language: str = ""


@dataclasses.dataclass(frozen=True)
class Detail:
    """What is shown of an item only when it is opened.

    Attributes:
        fields: Its texts. Each is set beside the twin's field of the same label.
        events: What happened, in order, or None if that is not known. Each is a name, or a name and more text, such
            as a call's arguments. They are lined up with the twin's by name.
        path: The positions of a hand.
        series: Values at each step, by name. Booleans are drawn as a strip, and numbers as a line.
        command: The words of a command that the reader can copy. The page quotes them for a POSIX shell, and finds
            a `Path` from where the page itself lies.
    """

    fields: Sequence[Field] = ()
    events: Sequence[str | tuple[str, str]] | None = None
    path: Float[np.ndarray, "point 3"] | None = None
    series: Mapping[str, Shaped[np.ndarray, " step"]] = dataclasses.field(default_factory=dict)
    command: Sequence[str | Path] = ()


class Camera(NamedTuple):
    """What one camera saw at each step, as WebP files or not at all, and the share of each of its tokens.

    The tokens are the patches of a `grid` of rows and columns that covers a frame, or else they have `labels`.
    """

    name: str
    frames: Sequence[bytes]
    shares: Float[np.ndarray, "step token"]
    grid: tuple[int, int] | None = None
    labels: Sequence[str] = ()


@dataclasses.dataclass(frozen=True)
class Attribution:
    """How much each of some steps depends on each word of a prompt and on each patch of an image.

    `language` is the code of the words' language, `note` is always shown, and `captions` has a line for each step.
    """

    steps: Sequence[int]
    words: Sequence[str]
    word_shares: Float[np.ndarray, "step word"]
    cameras: Sequence[Camera] = ()
    language: str = ""
    note: str = ""
    captions: Sequence[str] = ()


class Media(NamedTuple):
    """An item's animation, as a WebP file, and its attribution."""

    animation: bytes | None = None
    attribution: Attribution | None = None


@dataclasses.dataclass(frozen=True)
class Explorer:
    """Items that the reader can list, filter, sort, and open beside a twin. In its place the page has a link to all.

    Attributes:
        name: What links call it. No two explorers of a page have the same.
        noun: What one item is, such as `episode`. The plural adds an s.
        columns: What is known of every item. Long texts belong in the details, which are unpacked only when needed.
        detail: Gives the details of the item at an index. It is called in order, after a few trial stretches.
        identity: The keys of the columns that together tell the items apart. A link to an item names their values,
            so it still holds when the run has grown. Without any, it names the item's index.
        caption: The keys of the columns whose values head an item and its twin, such as the language and the method.
        twins: For each kind of twin, under its label, the index of each item's twin or -1. The first is the default.
        series: The names of the series in the details, each with what to say where an item lacks it.
        media: For the few items that have an animation or an attribution, by index, a function that reads them.
        command_note: What an item's command does.
        total: How many items there are, if the columns hold only some.
        notes: Sentences that are shown with the list, such as how those were chosen and which file has all.
    """

    name: str
    noun: str
    columns: Sequence[Column]
    detail: Callable[[int], Detail] | None = None
    identity: Sequence[str] = ()
    caption: Sequence[str] = ()
    twins: Mapping[str, Sequence[int] | Int[np.ndarray, " item"]] = dataclasses.field(default_factory=dict)
    series: Mapping[str, str] = dataclasses.field(default_factory=dict)
    media: Mapping[int, Callable[[], Media]] = dataclasses.field(default_factory=dict)
    command_note: str = ""
    total: int | None = None
    notes: Sequence[str] = ()

    @property
    def size(self) -> int:
        """How many items the page lists."""
        return min(len(self.columns[0].values), MOST_ITEMS)


class Axis(NamedTuple):
    """A side of a map: the key of an explorer's column, its title, and the label of each value, in order."""

    key: str
    title: str
    labels: Mapping[Any, str]


class Cell(NamedTuple):
    """A map's figure, its shade from -1 (bad, orange) through 0 (plain) to 1 (good, blue), and the figure in words."""

    text: str
    shade: float = 0
    detail: str = ""


@dataclasses.dataclass(frozen=True)
class Map:
    """A grid of figures, each of which opens the items behind it.

    Attributes:
        explorer: The name of the explorer that has the items.
        rows: Usually the tasks. Put those that matter most first if there may be more than `MOST_MAP_ROWS`.
        columns: Usually the languages.
        cells: The figures, by row and column, and then by layer if there are layers.
        layers: The reader chooses one of these at a time, such as the methods.
        texts: By row and column, what was said there and the code of its language, such as an instruction.
        text_noun: What such a text is.
        legend: Some shades, and what each one means.
        where: What else every cell's list is filtered by.
        notes: Sentences that are shown under it.
    """

    explorer: str
    rows: Axis
    columns: Axis
    cells: Mapping[tuple[Any, ...], Cell]
    layers: Axis | None = None
    texts: Mapping[tuple[Any, Any], tuple[str, str]] = dataclasses.field(default_factory=dict)
    text_noun: str = "instruction"
    legend: Mapping[float, str] = dataclasses.field(default_factory=dict)
    where: Where = dataclasses.field(default_factory=dict)
    notes: Sequence[str] = ()

    def shown_rows(self) -> list[Any]:
        """Returns the values of the rows that fit."""
        across = len(self.columns.labels) * (len(self.layers.labels) if self.layers else 1)
        return list(self.rows.labels)[: min(MOST_MAP_ROWS, max(1, MOST_MAP_CELLS // max(1, across)))]

    def address(self, place: Sequence[Value]) -> str:
        """Returns the link of the cell at a row, a column and perhaps a layer."""
        keys = (axis.key for axis in (self.rows, self.columns, self.layers) if axis)
        return address(self.explorer, {**self.where, **dict(zip(keys, place, strict=True))})
