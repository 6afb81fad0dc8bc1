"""Shows the gap over the course of an episode, and r, the contrast and the hotspots."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from vlajax.evaluation.analysis.schema import SuiteHotspots
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.report import hotspots
from vlajax.evaluation.report.steps import panels
from vlajax.interventions.hotspots import PROGRESS_BINS
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.report import charts, column
from vlajax.report.blocks import Block, Heading, Plot, Text
from vlajax.report.plots import DARK, MANY_COLOURS, MARKERS, drawable, interval_ends
from vlajax.report.tables import Table
from vlajax.scanning.records import MOST_SAMPLED_STEPS
from vlajax.scanning.report.languages import cells_of, measured_yardsticks, name_of
from vlajax.scanning.schema import OTHERS, Summary
from vlajax.scanning.summary import ScanReport

_PROGRESS = "Progress through the recorded episode, %"
_LINES = f"Each line is an episode, thinned to at most {MOST_SAMPLED_STEPS} steps. steps.parquet has all the tasks."
_SENSITIVITIES = {
    "ratio": (
        "r = g_lang / g_vis",
        "The ratio r is how strongly the actions depend on the instruction, divided by how strongly they depend on the "
        "images.",
    ),
    "contrast": (
        "Contrast",
        "The contrast is how far other tasks' instructions move the actions, in the robot's units.",
    ),
}


def section(report: ScanReport) -> Iterator[Block]:
    """Shows where in an episode the gap lies."""
    if (pooled := cells_of(report.summary).get((OTHERS, NONE))) and pooled["tasks"]:
        yield Heading("Over the course of an episode")
        yield Text(
            "Each episode is divided into tenths. A shaded band is the 95% interval over tasks of each tenth.", "note"
        )
        yield Plot(_by_step(report.summary), "The gap over the course of an episode, under each method", "steps")
        description = "The gap over the course of an episode, in each language"
        yield Plot(_by_step_and_language(report.summary), description, "steps-by-language")


def sensitivity_section(report: ScanReport) -> Iterator[Block]:
    """Shows r and the contrast over the sensitivity episodes, and their hotspots."""
    summary, reasons = report.summary, report.summary["not_measured"]
    task_names = {str(row["task_index"]): row["task"] for row in summary["tasks"]}
    yield Heading("At which steps the actions depend on the instruction")
    for field, (label, meaning) in _SENSITIVITIES.items():
        series: Any = {
            Episode("", each.task, each.episode, 0, ENGLISH, NONE): {"by_step": {field: getattr(each, field)}}
            for each in report.survey.sampled
        }
        if field not in reasons and (figure := panels(series, field, label, None, task_names)):
            yield Text(f"{meaning} {_LINES}", "note")
            yield Plot(figure, f"{label} over the steps, for each task", field)
    if found := summary["hotspots"]:
        if by_layer := found["by_layer_and_progress"]:
            description = "The shift of the hidden state over an episode, by layer and by language"
            yield Heading("Where another language moves the hidden state")
            yield Plot(hotspots.shift_maps(found, by_layer), description, "hotspots")
        yield _hotspots_table(found)
    else:
        names = ("ratio", "contrast", "hotspots")
        yield from (
            Text(reason, "note") for reason in dict.fromkeys(reasons[name] for name in names if name in reasons)
        )


def _hotspots_table(found: SuiteHotspots) -> Table:
    """Returns an evaluation's table of hotspots, in which the action error is the gap."""
    table = hotspots.overview(found)
    return dataclasses.replace(table, notes=[*table.notes, "The action error of a step is its action gap."])


@column.style()
def _by_step(summary: Summary) -> Figure:
    middles, cells = 100 * (np.arange(PROGRESS_BINS) + 0.5) / PROGRESS_BINS, cells_of(summary)
    figure = column.column_figure(1.5)
    [axes] = figure.axes
    for index, method in enumerate(summary["runs"][0]["settings"]["methods"]):
        cell, colour = cells[OTHERS, method], MANY_COLOURS[index % len(MANY_COLOURS)]
        marker = MARKERS[index % len(MARKERS)]
        axes.plot(middles, np.array(cell["by_step"], float), color=colour, marker=marker, label=drawable(method))
        axes.fill_between(middles, *interval_ends(cell["by_step_intervals"]), color=colour, alpha=0.15, linewidth=0)
    for name, line, gap in measured_yardsticks(summary):
        axes.plot(middles, np.array(gap["by_step"], float), color=DARK, linestyle=line, label=name)
    axes.set(xlim=(0, 100), ylim=(0, None), xlabel=_PROGRESS, ylabel="Action gap", title="All languages but English")
    return figure


def _by_step_and_language(summary: Summary) -> Figure:
    codes, cells = summary["runs"][0]["settings"]["languages"][1:], cells_of(summary)
    values, labels = np.array([cells[code, NONE]["by_step"] for code in codes], float), list(map(name_of, codes))
    most = float(np.nanmax(values, initial=0))

    @column.style()
    def draw(rows: slice) -> column.ColumnFigure:
        figure = column.column_figure(charts.map_height(labels[rows]), charts.KEY_HEIGHT)
        charts.heat_map(figure.axes[0], values[rows], labels[rows], (0, 100), most)
        figure.axes[0].set_xlabel(_PROGRESS)
        charts.colour_key(figure.axes[1], most, "Action gap under no method")
        return figure

    return column.splittable(len(codes), draw)
