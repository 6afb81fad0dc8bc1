"""The charts that several reports share: estimates with intervals, as points or as bars, and heat maps."""

import itertools
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.image import AxesImage
from matplotlib.transforms import blended_transform_factory

from vlajax.report.column import COLUMN_WIDTH, EDGE, INSIDE, ColumnFigure, column_figure, splittable, style
from vlajax.report.lettering import LINE, height_of, wrapped
from vlajax.report.plots import BLUE, DARK, MANY_COLOURS, MARKERS, interval_ends

KEY_HEIGHT = 0.07
"""The height of the panel that `colour_key` fills."""
_LABEL_WIDTH, _SERIES_HEIGHT, _ROW_GAP, _BOLD = 1.2, 0.075, 0.05, 1.18
_THIN, _THICK = 0.7, 2.2
_DASHES = (":", "--", "-.")


class Estimate(NamedTuple):
    """A value, with an interval that is drawn as a thin line and one that is drawn as a thick line."""

    value: float
    thin: Sequence[float] | None = None
    thick: Sequence[float] | None = None


class Row(NamedTuple):
    """A row of a chart, with an estimate or None for each series. Neighbours of one `group` stand under its name."""

    label: str
    estimates: Sequence[Estimate | None]
    group: str = ""


def forest(
    rows: Sequence[Row],
    axis_label: str,
    *,
    series: Sequence[str] = (),
    thin: str = "",
    thick: str = "",
    zero: float | None = 0,
    lines: Mapping[str, float] | None = None,
    limits: tuple[float, float] | None = None,
    bars: bool = False,
) -> ColumnFigure:
    """Draws a forest plot: a labelled row for each item, with each series' estimate and intervals.

    Args:
        rows: The rows from top to bottom. There must be at least one.
        axis_label: What the values are, with their unit.
        series: The legend's name for each of a row's estimates. A single series needs none.
        thin: The legend's name for the thin intervals, if it should have one.
        thick: The same for the thick intervals.
        zero: Where a solid vertical line marks no effect, or None for no line.
        lines: The values of other vertical lines, by their names in the legend.
        limits: The ends of the axis. By default it spans everything that is drawn.
        bars: Whether a bar runs from 0 to each estimate.
    """
    named_lines = lines or {}
    span = limits or _span(rows, [*named_lines.values(), *([] if zero is None else [zero])])

    @style()
    def draw(part: slice) -> ColumnFigure:
        figure, places = _labelled_rows(rows[part])
        axes, count = figure.axes[0], max(len(row.estimates) for row in rows)
        for index in range(count):
            drawn = [row[index] for row in places if index in row]
            colour = MANY_COLOURS[index % len(MANY_COLOURS)] if count > 1 else BLUE
            # Matplotlib leaves a label out of the legend if it starts with an underscore.
            name = re.sub("^_", " _", series[index]) if series else ""
            _draw_series(axes, drawn, name, colour, MARKERS[index % len(MARKERS)], bars=bars)
        for name, weight in ((thin, _THIN), (thick, _THICK)):
            if name:
                axes.plot([], [], label=name, **_interval_looks(weight, DARK, capped=False))
        if zero is not None:
            axes.axvline(zero, color=DARK, linewidth=0.5, zorder=1)
        for (name, value), dashes in zip(named_lines.items(), itertools.cycle(_DASHES)):
            axes.axvline(value, color=DARK, linewidth=0.8, linestyle=dashes, label=name)
        axes.set(xlim=span, xlabel=axis_label)
        return figure

    return splittable(len(rows), draw)


def _span(rows: Sequence[Row], marks: Sequence[float]) -> tuple[float, float]:
    estimates = [each for row in rows for each in row.estimates if each]
    values = [*marks, *(value for each in estimates for value in (each.value, *(each.thin or ()), *(each.thick or ())))]
    finite = [value for value in values if np.isfinite(value)] or [0]
    margin = 0.05 * (max(finite) - min(finite)) or 1
    return min(finite) - margin, max(finite) + margin


def _labelled_rows(rows: Sequence[Row]) -> tuple[ColumnFigure, list[dict[int, tuple[float, Estimate]]]]:
    """Returns a figure whose y axis is in inches from the top, and each estimate with its place, by row and series."""
    labels, depth = [wrapped(row.label, _LABEL_WIDTH) for row in rows], 0.0
    headings, bands, places = {}, [], []
    for index, (row, label) in enumerate(zip(rows, labels, strict=True)):
        if row.group and (index == 0 or row.group != rows[index - 1].group):
            headings[depth + _ROW_GAP] = heading = wrapped(row.group, INSIDE / _BOLD)
            depth += height_of(heading) + 1.4 * _ROW_GAP
        present = [(series, estimate) for series, estimate in enumerate(row.estimates) if estimate]
        tall = max(height_of(label), _SERIES_HEIGHT * len(present)) + _ROW_GAP
        first = depth + tall / 2 - _SERIES_HEIGHT * (len(present) - 1) / 2
        places.append({series: (first + _SERIES_HEIGHT * order, each) for order, (series, each) in enumerate(present)})
        bands.append((depth, depth := depth + tall))
    figure = column_figure(depth)
    axes = figure.axes[0]
    axes.set_yticks(np.mean(bands, axis=1), labels)
    axes.set_ylim(depth, 0)
    axes.tick_params(axis="y", length=0, pad=4.5)
    axes.spines["left"].set_visible(False)
    axes.set_axisbelow(True)
    axes.grid(axis="x", color="#d1d5db", linewidth=0.3)
    across = blended_transform_factory(figure.transFigure, axes.transData)
    stripes = PolyCollection([_box(0, 1, *band) for band in bands[::2]], facecolor="#f3f4f6", linewidth=0, zorder=0)
    axes.add_collection(stripes, autolim=False).set(transform=across, clip_on=False)
    for top, heading in headings.items():
        backing = {"facecolor": "white", "linewidth": 0, "pad": 1}
        axes.text(EDGE / COLUMN_WIDTH, top, heading, transform=across, va="top", weight="bold", bbox=backing)
    return figure, places


def _box(left: float, right: float, top: float, bottom: float) -> list[tuple[float, float]]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _interval_looks(weight: float, colour: str, *, capped: bool) -> dict[str, Any]:
    """Caps show where a thin interval ends, also when it lies inside a thick one."""
    caps = {"marker": "|", "markersize": 4.5, "markeredgecolor": DARK, "markeredgewidth": _THIN} if capped else {}
    return {"color": colour, "linewidth": weight, "solid_capstyle": "butt", **caps}


def _draw_series(
    axes: Axes, drawn: Sequence[tuple[float, Estimate]], name: str, colour: str, marker: str, *, bars: bool
) -> None:
    places, estimates = [place for place, _ in drawn], [estimate for _, estimate in drawn]
    if bars:
        half = 0.46 * _SERIES_HEIGHT
        boxes = [_box(0, estimate.value, place - half, place + half) for place, estimate in drawn]
        axes.add_collection(PolyCollection(boxes, facecolor=colour, alpha=0.55, linewidth=0), autolim=False)
    thin, thick = [each.thin for each in estimates], [each.thick for each in estimates]
    for intervals, weight in ((thick, _THICK), (thin, _THIN)):
        if any(intervals):  # They are drawn as one line, which a NaN breaks after each interval.
            ends = np.vstack([interval_ends(intervals), np.full(len(places), np.nan)]).T.ravel()
            line = _interval_looks(weight, DARK if bars else colour, capped=weight == _THIN and any(thick))
            axes.plot(ends, np.repeat(places, 3), **line)
    looks: dict[str, Any] = {"marker": marker, "markersize": 3.8, "markerfacecolor": colour, "markeredgecolor": DARK}
    axes.plot([each.value for each in estimates], places, linestyle="", label=name, clip_on=False, zorder=3, **looks)


def map_height(labels: Sequence[str]) -> float:
    """Returns the height of a panel in which `heat_map` has room for these rows' labels."""
    return len(labels) * (max((height_of(wrapped(label, _LABEL_WIDTH, 2)) for label in labels), default=LINE) + 0.02)


def heat_map(
    axes: Axes, values: Float[np.ndarray, "row column"], labels: Sequence[str], span: tuple[float, float], most: float
) -> AxesImage:
    """Colours a row of values for each label, from light at 0 to dark at `most`, over a `span` of the x axis.

    A NaN is left white, and the colours also run from light to dark in grey.
    """
    extent = (*span, len(values) - 0.5, -0.5)
    colours = {"cmap": "viridis_r", "vmin": 0, "vmax": most or 1}
    image = axes.imshow(values, aspect="auto", extent=extent, interpolation="nearest", **colours)  # type: ignore[arg-type]
    axes.set_yticks(range(len(labels)), [wrapped(label, _LABEL_WIDTH, 2) for label in labels])
    axes.tick_params(axis="y", length=0)
    return image


def colour_key(axes: Axes, most: float, label: str) -> None:
    """Fills a panel of `KEY_HEIGHT` with the scale of a `heat_map`."""
    most = most or 1
    heat_map(axes, np.linspace(0, most, 64)[None], [], (0, most), most)
    axes.set_xlabel(label)
    axes.spines["left"].set_visible(False)
