"""The blocks that a report is made of. `html`, `terminal` and `export` each draw a list of them."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from vlajax.report.explorer import Explorer, Map
from vlajax.report.tables import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Span(NamedTuple):
    """A part of a line that has its own style, writing direction and language code, such as a user's instruction."""

    text: str
    style: Literal["", "strong", "good", "bad", "code", "verbatim"] = ""
    language: str = ""


Line = str | Sequence[str | Span]


@dataclasses.dataclass(frozen=True)
class Heading:
    """A heading. The page leaves it out if nothing follows it before the next one.

    Attributes:
        text: Its words.
        level: Level 1 is the page's, level 2 is a suite's, and level 3 is a section's, which the reader can fold.
        opened: Whether a section starts unfolded. The first of a suite does anyway, as does one that has a warning.
    """

    text: str
    level: int = 3
    opened: bool = False


@dataclasses.dataclass(frozen=True)
class Text:
    """A paragraph. It is shown exactly as it is written, and never read as HTML or Markdown.

    Attributes:
        text: Its words.
        style: A `note` is small and grey, a `warning` is highlighted, and `verbatim` keeps its line breaks.
    """

    text: Line
    style: Literal["plain", "note", "warning", "verbatim"] = "plain"


@dataclasses.dataclass(frozen=True)
class Findings:
    """A report's main results, which the page sets in a box."""

    sentences: Sequence[str]


@dataclasses.dataclass(frozen=True)
class Listing:
    """Rows of words, such as settings. Each row is a label and one or more cells."""

    rows: Sequence[Sequence[Line]]


@dataclasses.dataclass(frozen=True)
class Plot:
    """A Matplotlib figure.

    Attributes:
        figure: The figure, such as `matplotlib.figure.Figure()` gives.
        description: What it shows, for a reader who cannot see it.
        name: What its exported files are called, after the suite's name.
    """

    figure: "Figure"
    description: str
    name: str = ""


class Animation(NamedTuple):
    """A WebP file's content, what it shows, and the paragraphs of its caption."""

    webp: bytes
    description: str
    caption: Sequence[Text]


@dataclasses.dataclass(frozen=True)
class Gallery:
    """Animations side by side."""

    animations: Sequence[Animation]


@dataclasses.dataclass(frozen=True)
class Folded:
    """Blocks that the page hides behind a title until it is clicked. An empty group is not shown."""

    title: str
    blocks: Sequence["Block"]
    opened: bool = False


Block = Heading | Text | Findings | Listing | Table | Plot | Gallery | Folded | Map | Explorer
Results = TypeVar("Results")
Section = Callable[[Results], Iterable[Block]]
"""A function from a subject's results to the blocks that show them. It gives none if it has nothing to show."""


def unfolded(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yields the blocks in order, with each folded group replaced by its contents."""
    for block in blocks:
        yield from unfolded(block.blocks) if isinstance(block, Folded) else [block]
