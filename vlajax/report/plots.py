"""What every plot shares: its colours, how users' text is drawn, and how it is saved."""

import contextlib
import io
import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import matplotlib
import numpy as np
from jaxtyping import Float
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vlajax.report.lettering import spelled

# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#6b7280", "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
GREY, BLUE, ORANGE, GREEN, *_, RED = COLOURS
MANY_COLOURS = (*COLOURS, "#332288", "#ddcc77", "#882255", "#bbbbbb", "#999933")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "<", ">", "*", "p", "h", "d")
"""A shape for each series, so that series can be told apart in grey."""
DARK = "#111827"
_CHARACTERS_AN_INCH = 12
_LONGEST_LINE, _MOST_LINES = 70, 3
_PRINT_DPI, _PAGE_DPI, _MOST_PIXELS = 300, 280, 1300


@contextlib.contextmanager
def plain_text() -> Iterator[None]:
    """Turns off mathtext and TeX, so that `$` is only a character, whatever the user's matplotlibrc says."""
    with matplotlib.rc_context({"text.parse_math": False, "text.usetex": False, "axes.formatter.use_mathtext": False}):
        yield


def drawable(text: str) -> str:
    """Spells out the characters that Matplotlib's fonts lack, wraps long text, and cuts the middle out of longer.

    Matplotlib would draw the same empty box for each such character, so two labels could not be told apart.
    """
    shown = spelled(text)
    if len(shown) > (most := _MOST_LINES * _LONGEST_LINE):
        shown = f"{shown[: most // 2 - 3]}...{shown[-most // 2 :]}"
    return "\n".join(shown[first : first + _LONGEST_LINE] for first in range(0, len(shown), _LONGEST_LINE))


def interval_ends(intervals: Iterable[Sequence[float] | None]) -> Float[np.ndarray, "2 interval"]:
    """The lower and the upper ends of intervals, with NaN for one that is undefined."""
    return np.array([interval or (np.nan, np.nan) for interval in intervals], float).T


def log_axis(axes: Axes, least: float, most: float, ticks: int = 4) -> None:
    """Makes the y axis logarithmic around positive values, with at most so many `ticks`, at plain round numbers."""
    low, high = least / 1.15, most * 1.15
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    apart = (high / low) ** (1 / ticks)
    for leading in ((1,), (1, 3), (1, 2, 5), np.arange(1, 10, 0.5), np.arange(1, 10, 0.1)):
        places: list[float] = []
        for place in (digit * 10.0**power for power in decades for digit in leading):
            if (apart * places[-1] if places else low) <= place <= high:
                places.append(place)
        if len(places) >= max(ticks // 2, 2):
            break
    axes.set_yscale("log", nonpositive="mask")
    axes.set_ylim(low, high)
    axes.set_yticks(places, [f"{place:g}" for place in places])
    axes.minorticks_off()


@plain_text()
def add_caption(figure: Figure, text: str) -> None:
    """Writes a warning under a user's figure, so that it stays with the picture wherever that is shown."""
    width, height = figure.get_size_inches()
    lines = textwrap.wrap(text, int(_CHARACTERS_AN_INCH * width))
    room = 0.1 + 0.17 * len(lines)
    figure.set_size_inches(width, height + room)
    bottom = room / (height + room)
    if label := figure.get_supxlabel():  # The layout would keep it at the figure's very edge, on top of the caption.
        figure.supxlabel(label, fontsize=10, y=bottom, va="bottom")
    if figure.get_constrained_layout():
        bottom += 0.25 / (height + room) if label else 0
        figure.set_layout_engine("constrained", rect=(0, bottom, 1, 1 - bottom))
    else:  # Matplotlib refuses to change the layout engine of a user's figure that has a colour bar.
        figure.set_layout_engine("none")
        figure.subplots_adjust(bottom=bottom + (1 - bottom) * figure.subplotpars.bottom)
    figure.text(0.01, 0.05 / (height + room), "\n".join(lines), fontsize=9, color=RED, va="bottom")


@plain_text()
def _saved(figure: Figure, **options: Any) -> bytes:
    for axes in figure.axes:
        for side in {"top", "right"} & set(axes.spines):
            axes.spines[side].set_visible(False)
    file = io.BytesIO()
    figure.savefig(file, **options)
    return file.getvalue()


def png(figure: Figure) -> bytes:
    """Returns the figure as a PNG for a page, with twice as many pixels as it is shown in unless it is very wide."""
    dpi = min(_PAGE_DPI, max(130, _MOST_PIXELS / figure.get_figwidth()))
    return _saved(figure, format="png", dpi=dpi, metadata={"Software": None})


def print_png(figure: Figure) -> bytes:
    """Returns the figure as a PNG for print, at 300 dots an inch."""
    return _saved(figure, format="png", dpi=_PRINT_DPI, metadata={"Software": None})


def pdf(figure: Figure) -> bytes:
    """Returns the figure as a PDF, with TrueType fonts, since publishers refuse Type 3."""
    with matplotlib.rc_context({"pdf.fonttype": 42}):
        return _saved(figure, format="pdf", dpi=_PRINT_DPI, metadata={"CreationDate": None})
