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
from vlajax.report.blocks import Block, Heading, Plot, Text
from vlajax.report.plots import MANY_COLOURS, WIDTH, drawable, interval_ends, plain_text
from vlajax.report.tables import Table
from vlajax.scanning.records import MOST_SAMPLED_STEPS
from vlajax.scanning.report.languages import cells_of, draw_yardsticks, name_of
from vlajax.scanning.schema import OTHERS, Summary
from vlajax.scanning.summary import ScanReport

_PROGRESS = "Progress through the recorded episode, %"
_LINES = f"Each line is an episode, thinned to at most {MOST_SAMPLED_STEPS} steps. steps.parquet has all the tasks."
_SENSITIVITIES = {
    "ratio": ("r = g_lang / g_vis", "r compares how strongly the actions depend on the instruction and on the images."),
    "contrast": (
        "Contrast",
        "The contrast is how far other tasks' instructions move the actions, in the robot's units.",
    ),
}


def section(report: ScanReport) -> Iterator[Block]:
    """Shows where in an episode the gap lies."""
    if (pooled := cells_of(report.summary).get((OTHERS, NONE))) and pooled["tasks"]:
        yield Heading("By step")
        yield Text(
            "Each episode is cut into tenths. A band is the 95% interval over tasks, for each tenth alone.", "note"
        )
        yield Plot(_by_step(report.summary), "The gap over an episode, by method and by language", "steps")


def sensitivity_section(report: ScanReport) -> Iterator[Block]:
    """Shows r and the contrast over the sensitivity episodes, and their hotspots."""
    summary, reasons = report.summary, report.summary["not_measured"]
    yield Heading("Where language matters")
    for field, (label, meaning) in _SENSITIVITIES.items():
        series: Any = {
            Episode("", each.task, each.episode, 0, ENGLISH, NONE): {"by_step": {field: getattr(each, field)}}
            for each in report.survey.sampled
        }
        if field not in reasons and (figure := panels(series, field, label, None)):
            yield Text(f"{meaning} {_LINES}", "note")
            yield Plot(figure, f"{label} over the steps, for each task", field)
    if found := summary["hotspots"]:
        if by_layer := found["by_layer_and_progress"]:
            description = "The shift of the hidden state over an episode, by layer and by language"
            yield Heading("Where another language moves the hidden state")
            yield Plot(hotspots.shift_maps(found, by_layer), description, "hotspots")
        yield hotspots_table(found)
    else:
        names = ("ratio", "contrast", "hotspots")
        yield from (
            Text(reason, "note") for reason in dict.fromkeys(reasons[name] for name in names if name in reasons)
        )


def hotspots_table(found: SuiteHotspots) -> Table:
    """Returns an evaluation's table of hotspots, in which the action error is the gap."""
    table = hotspots.overview(found)
    return dataclasses.replace(table, notes=[*table.notes, "The action error of a step is its action gap."])


@plain_text()
def _by_step(summary: Summary) -> Figure:
    settings, cells = summary["runs"][0]["settings"], cells_of(summary)
    codes, middles = settings["languages"][1:], 100 * (np.arange(PROGRESS_BINS) + 0.5) / PROGRESS_BINS
    height = max(3.2, 1.2 + 0.22 * len(codes)) + 0.1 * len(settings["methods"])
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    lines, languages = figure.subplots(1, 2)
    for index, method in enumerate(settings["methods"]):
        cell, colour = cells[OTHERS, method], MANY_COLOURS[index % len(MANY_COLOURS)]
        lines.plot(middles, np.array(cell["by_step"], float), color=colour, marker=".", label=drawable(method))
        lines.fill_between(middles, *interval_ends(cell["by_step_intervals"]), color=colour, alpha=0.15, linewidth=0)
    draw_yardsticks(lines, summary, by_step=middles)
    lines.set(xlim=(0, 100), ylim=(0, None), xlabel=_PROGRESS, ylabel="Action gap")
    lines.set_title("All languages but English", fontsize=10)
    figure.legend(loc="outside upper left", ncols=4, frameon=False, fontsize=9)
    values = np.array([cells[code, NONE]["by_step"] for code in codes], float)
    image = languages.imshow(values, aspect="auto", cmap="magma", vmin=0, extent=(0, 100, len(codes) - 0.5, -0.5))
    languages.set_yticks(range(len(codes)), [drawable(name_of(code)) for code in codes], fontsize=9)
    languages.set_xlabel(_PROGRESS)
    languages.set_title("Under no method", fontsize=10)
    figure.colorbar(image, ax=languages, label="Action gap", pad=0.02)
    return figure
