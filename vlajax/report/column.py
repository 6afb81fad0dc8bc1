"""Figures that fit one column of a two-column paper, or a phone's screen, without being scaled.

Panels are stacked at the heights that the caller gives, and the figure grows to hold their labels. The labels are
measured from the font's own widths, since Matplotlib's constrained layout takes longer than drawing the figure does.
"""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.text import Text

from vlajax.report.lettering import FONT_SIZE, LINE, height_of, width_of, wrapped
from vlajax.report.plots import DARK, RED, add_caption, plain_text

COLUMN_WIDTH, PAGE_HEIGHT = 3.0, 7.0
"""In inches. The narrowest common column is ACL's 3.03, and LaTeX's own page is 7.6 high with the caption."""
EDGE = 0.04
INSIDE = COLUMN_WIDTH - 2 * EDGE
_TICK, _GAP, _LEGEND_KEY = 0.07, 0.1, 0.33
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(["font.size", "axes.titlesize", "axes.labelsize", "legend.fontsize"], FONT_SIZE),
    **dict.fromkeys(["xtick.labelsize", "ytick.labelsize"], FONT_SIZE),
    **dict.fromkeys(["axes.linewidth", "xtick.major.width", "ytick.major.width", "lines.markeredgewidth"], 0.5),
    **dict.fromkeys(["xtick.major.size", "ytick.major.size", "xtick.major.pad", "ytick.major.pad"], 2.5),
    **dict.fromkeys(["text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"], DARK),
    **dict.fromkeys(["figure.facecolor", "axes.facecolor", "savefig.facecolor"], "white"),
    **dict.fromkeys(["figure.constrained_layout.use", "figure.autolayout"], False),
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "axes.grid", "axes.formatter.useoffset"], False),
    "axes.formatter.limits": (-9, 9),
    "axes.titley": 1.0,
    "axes.titlepad": 3,
    "axes.titlelocation": "center",
    "lines.linewidth": 1,
    "lines.markersize": 3,
    "text.hinting": "none",
    "savefig.bbox": None,
    "legend.borderpad": 0,
    "legend.borderaxespad": 0.4,
    "legend.labelspacing": 0.3,
    "legend.columnspacing": 1,
    "legend.handlelength": 1.8,
    "legend.handletextpad": 0.5,
}


@contextlib.contextmanager
def style() -> Iterator[None]:
    """Sets the sizes of text and lines for a column. Decorate every function that draws on a `ColumnFigure` with it."""
    with plain_text(), matplotlib.rc_context(_STYLE):
        yield


class ColumnFigure(Figure):
    """A figure of stacked panels, which lays itself out when it is saved. `column_figure` makes one.

    It wraps the panels' titles and axis labels, and puts one legend of all labelled artists at the top.

    Attributes:
        heights: The height of each row of panels, in inches.
        columns: How many panels stand side by side.
        warning: A sentence that is written in red at the bottom.
        parts: How many rows of data it shows, and a function that draws a slice of them. `sheets` splits it by these.
    """

    heights: Sequence[float] = ()
    columns: int = 1
    warning: str = ""
    parts: tuple[int, Callable[[slice], "ColumnFigure"]] | None = None
    _warning_text: Text | None = None

    @style()
    def savefig(self, *args: Any, **options: Any) -> None:
        """Lays the figure out and saves it."""
        self.arrange()
        super().savefig(*args, **options)

    @style()
    def arrange(self) -> float:
        """Places the panels and their labels, and returns the figure's height in inches."""
        rows = [self.axes[first : first + self.columns] for first in range(0, len(self.axes), self.columns)]
        margins = {axes: _left_margin(axes, tall) for row, tall in zip(rows, self.heights, strict=True) for axes in row}
        left = EDGE + max(margins[row[0]] for row in rows)
        right = EDGE + max(0.06, *(_widest(axes.xaxis) / 2 for axes in self.axes))
        between = _GAP + max((margins[axes] for row in rows for axes in row[1:]), default=0)
        width = (COLUMN_WIDTH - left - right - between * (self.columns - 1)) / self.columns
        depth, boxes = EDGE + self._place_legend(), dict[Axes, tuple[float, float, float]]()
        for row, tall in zip(rows, self.heights, strict=True):
            starts = {axes: left + index * (width + between) for index, axes in enumerate(row)}
            depth += max(self._place_title(axes, start, width, tall) for axes, start in starts.items()) + tall
            boxes |= {axes: (start, depth, tall) for axes, start in starts.items()}
            depth += max(self._place_x_labels(axes, start, width, tall) for axes, start in starts.items()) + _GAP / 2
        height = depth + self._place_warning()
        self.set_size_inches(COLUMN_WIDTH, height)
        for axes, (start, bottom, tall) in boxes.items():
            axes.set_position((start / COLUMN_WIDTH, 1 - bottom / height, width / COLUMN_WIDTH, tall / height))
            axes.yaxis.set_label_coords(-(_widest(axes.yaxis) + _TICK + EDGE) / width, 0.5)
        return height

    def _place_legend(self) -> float:
        if not self.legends:
            found = (zip(*axes.get_legend_handles_labels(), strict=True) for axes in self.axes)
            if not (keys := {label: handle for pairs in found for handle, label in pairs}):
                return 0
            names = [wrapped(label, INSIDE - _LEGEND_KEY, 2) for label in keys]
            across = max(count for count in range(1, len(keys) + 1) if count == 1 or _legend_fits(names, count))
            self.legend(keys.values(), names, loc="upper left", ncols=across, frameon=False)
        return self.legends[0].get_window_extent().height / self.dpi + _GAP / 2

    def _place_title(self, axes: Axes, start: float, width: float, tall: float) -> float:
        if not (title := axes.get_title()):
            return LINE / 2
        alone = self.columns == 1
        axes.title.set(text=wrapped(title, INSIDE if alone else width, 4), horizontalalignment="left")
        fits = not alone or start + width_of(axes.get_title()) < COLUMN_WIDTH - EDGE
        lift = 0 if fits else LINE / 2  # A title that starts at the figure's edge must clear the top tick's label.
        axes.title.set_position((0 if fits else (EDGE - start) / width, 1 + lift / tall))
        return height_of(axes.get_title()) + EDGE + lift

    def _place_x_labels(self, axes: Axes, start: float, width: float, tall: float) -> float:
        _thin_out(axes, width)
        depth = _TICK + max((height_of(label.get_text()) for label in _labels(axes.xaxis)), default=-_TICK)
        if not axes.get_xlabel():
            return depth
        label = wrapped(axes.get_xlabel(), INSIDE if self.columns == 1 else width)
        axes.xaxis.label.set_text(label)
        middle = min(start + width / 2, COLUMN_WIDTH - EDGE - width_of(label) / 2)
        axes.xaxis.set_label_coords((middle - start) / width, -(depth + EDGE / 2) / tall)
        return depth + height_of(label) + EDGE / 2

    def _place_warning(self) -> float:
        if not self.warning:
            return 0
        if self._warning_text is None:
            self._warning_text = self.text(EDGE, EDGE, "", color=RED, va="bottom", transform=self.dpi_scale_trans)
        self._warning_text.set_text(wrapped(self.warning, INSIDE, 20))
        return height_of(self._warning_text.get_text()) + EDGE


def _labels(axis: Axis) -> list[Text]:
    """Returns the ticks' labels that are drawn. Matplotlib also keeps some beyond the ends of the axis."""
    low, high = sorted(axis.get_view_interval())
    slack, index = 1e-9 * (high - low), 0 if axis.axis_name == "x" else 1  # type: ignore[attr-defined]
    labels = axis.get_ticklabels(which="major" if axis.get_scale() == "linear" else "both")
    return [each for each in labels if each.get_text() and low - slack <= each.get_position()[index] <= high + slack]


def _widest(axis: Axis) -> float:
    return max((width_of(label.get_text()) for label in _labels(axis)), default=0)


def _left_margin(axes: Axes, tall: float) -> float:
    margin = _widest(axes.yaxis) + _TICK
    if axes.get_ylabel():
        axes.yaxis.label.set_text(wrapped(axes.get_ylabel(), tall + LINE))
        margin += height_of(axes.get_ylabel()) + EDGE
    return margin


def _thin_out(axes: Axes, width: float) -> None:
    """Drops every other tick of a numeric x axis until the labels stand apart."""
    low, high = axes.get_xlim()
    while axes.get_xscale() == "linear" and len(labels := _labels(axes.xaxis)) > 1:
        places = [label.get_position()[0] for label in labels]
        closest = min(abs(after - before) for before, after in itertools.pairwise(places)) * width / abs(high - low)
        if closest >= _widest(axes.xaxis) + EDGE:
            return
        kept = slice(places.index(0) % 2 if 0 in places else 0, None, 2)
        axes.set_xticks(places[kept], [label.get_text() for label in labels[kept]])


def _legend_fits(labels: list[str], across: int) -> bool:
    columns = np.array_split([width_of(label) for label in labels], across)
    return sum(column.max() + _LEGEND_KEY for column in columns) <= INSIDE + 0.09


@style()
def column_figure(*heights: float, columns: int = 1, panels: int | None = None) -> ColumnFigure:
    """Returns a figure with a row of panels for each height, in inches. `figure.axes` has them in reading order.

    Args:
        *heights: The height of each row's panels, without their labels.
        columns: How many panels stand side by side.
        panels: How many panels there are, if the last row is not full.
    """
    figure = ColumnFigure((COLUMN_WIDTH, sum(heights)), layout="none")  # type: ignore[arg-type]
    figure.heights, figure.columns = heights, columns
    for _ in range(panels or columns * len(heights)):
        figure.add_axes((0, 0, 1, 1)).locator_params(nbins=5, steps=[1, 2, 5, 10])
    return figure


def splittable(count: int, draw: Callable[[slice], ColumnFigure]) -> ColumnFigure:
    """Draws all `count` rows of some data. If that is higher than a page, `sheets` draws them again in slices."""
    figure = draw(slice(0, count))
    figure.parts = count, draw
    return figure


def sheets(figure: Figure, warning: str = "") -> list[Figure]:
    """Returns the figure as it is exported: with the warning under it, and in parts if it is higher than a page."""
    if not isinstance(figure, ColumnFigure):
        if warning:
            add_caption(figure, warning)
        return [figure]
    figure.warning = warning
    if figure.parts is None or (height := figure.arrange()) <= PAGE_HEIGHT:
        return [figure]
    (count, draw), drawn = figure.parts, [figure]
    for pieces in range(min(math.ceil(height / (PAGE_HEIGHT - 1)), count), count + 1):
        ends = [math.ceil(count * index / pieces) for index in range(pieces + 1)]
        drawn = [draw(slice(first, last)) for first, last in itertools.pairwise(ends)]
        for part in drawn:
            part.warning = warning
        if all(part.arrange() <= PAGE_HEIGHT for part in drawn):
            break
    return list(drawn)
