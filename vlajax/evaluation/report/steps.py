"""Plots over the steps of episodes: the sensitivity ratio r, the contrast, and when each method's gate opened."""

import collections
import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import EpisodeRecord
from vlajax.languages.codes import english_name
from vlajax.methods.labels import Label
from vlajax.report.blocks import Block, Heading, Plot, Text
from vlajax.report.plots import BLUE, RED, WIDTH, PlainLogFormatter, drawable, plain_text

_MOST_PANELS = 20
# For each field of a step: the label of its axis, what it means, and the description of its plot.
_SENSITIVITIES = {
    "ratio": (
        "r = g_lang / g_vis",
        "r compares how strongly a step's actions depend on the instruction's tokens and on the vision tokens.",
        "The sensitivity ratio over the steps, for each task",
    ),
    "contrast": (
        "Contrast",
        "The contrast is how far a step's executed actions move when the instruction is swapped for those of other "
        "tasks, at the same noise. It is a root mean square, in the units of the actions.",
        "The contrast over the steps, for each task",
    ),
}


def ratio_section(report: SuiteReport) -> Iterator[Block]:
    """Shows r and the contrast over the steps of the English episodes in which they were measured."""
    yield Heading("Where language matters")
    about, counted = report.results.about, report.results.counted()
    for name, described in (("bank", about.get("bank")), ("tuned bank", about.get("tuned_bank"))):
        if described:
            sensitivity = "the contrast" if "median_contrast" in described else "r"
            yield Text(f"The critical steps of the {name} are those where {sensitivity} is highest.", "note")
    bank = about.get("bank")
    medians = {"ratio": bank["median_ratio"], "contrast": bank.get("median_contrast")} if bank else {}
    for field, (label, meaning, description) in _SENSITIVITIES.items():
        if figure := panels(counted, field, label, medians.get(field)):
            note = f"{meaning} Each line is an English episode, and a step is one policy query."
            if medians.get(field):
                note += " The dashed line is the bank's median: at p = 50, steps above it are critical."
            if len(report.results.tasks()) > _MOST_PANELS:
                note += f" The first {_MOST_PANELS} tasks are shown; steps.parquet has all."
            yield Text(note, "note")
            yield Plot(figure, description, field)
        elif field == "ratio":
            yield Text(
                "r was not measured. It needs English episodes of a policy that shows its hidden states.", "note"
            )


def gate_section(report: SuiteReport) -> Iterator[Block]:
    """Shows when the gate opened, for each method that decides anew at every step."""
    results, counted = report.results, report.results.counted()
    note = (
        "The share of the episodes still running whose gate was open. Late steps rest on the few episodes that last; "
        "white means none did."
    )
    for method in results.methods:
        if Label.parse(method).kind.gates_each_step and (figure := _gate_map(counted, method, results.languages)):
            yield Heading(f"When the gate opened: {method}")
            yield Text(note, "note")
            yield Plot(figure, "How often the gate was open, by language and step", f"gate-{method}")


@plain_text()
def panels(
    counted: Mapping[Episode, EpisodeRecord], field: str, label: str, critical_from: float | None
) -> Figure | None:
    """Draws a panel for each of the first tasks, with a sensitivity over the steps of each measured episode."""
    by_task = collections.defaultdict(list)
    for episode, record in counted.items():
        if field in record["by_step"] and (record["by_step"][field] > 0).any():
            by_task[episode.task].append(record["by_step"][field])
    if not by_task:
        return None
    tasks = list(by_task)[:_MOST_PANELS]
    columns = min(len(tasks), 4)
    rows = math.ceil(len(tasks) / columns)
    figure = Figure(figsize=(WIDTH, 0.9 + 1.6 * rows), layout="none")  # type: ignore[arg-type]
    first: Axes | None = None
    for index, task in enumerate(tasks, start=1):
        axes = figure.add_subplot(rows, columns, index, sharey=first, yscale="log" if field == "ratio" else "linear")
        first = first or axes
        for values in by_task[task]:
            axes.plot(values, color=BLUE, marker=".", markersize=4, linewidth=1, alpha=0.75)
        if critical_from:
            axes.axhline(critical_from, color=RED, linestyle="--", linewidth=1)
        axes.set_title(f"Task {task}", fontsize=9, y=1)  # Without a place, Matplotlib measures every tick to find one.
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.yaxis.set_major_formatter("{x:g}")
        if field == "ratio":
            axes.yaxis.set_minor_formatter(PlainLogFormatter())
        else:
            axes.update_datalim([(0, 0)])
        axes.tick_params(which="both", labelsize=8)
    figure.supxlabel("Step", fontsize=10)
    figure.supylabel(label, fontsize=10, x=0.005)
    _space_panels(figure, rows, columns)
    return figure


def _space_panels(figure: Figure, rows: int, columns: int) -> None:
    """Leaves room for the labels, in inches. Matplotlib's own layout takes longer than drawing the panels does."""
    width, height = figure.get_size_inches()
    longest = max(len(label.get_text()) for label in figure.axes[0].get_yticklabels(which="both"))
    ticks = 0.12 + 0.07 * longest
    left, right, bottom, top, across, down = 0.25 + ticks, 0.15, 0.52, 0.25, 0.12 + ticks, 0.52
    panel_width = (width - left - right - across * (columns - 1)) / columns
    panel_height = (height - bottom - top - down * (rows - 1)) / rows
    edges = left / width, bottom / height, 1 - right / width, 1 - top / height
    figure.subplots_adjust(*edges, wspace=across / panel_width, hspace=down / panel_height)


@plain_text()
def _gate_map(counted: Mapping[Episode, EpisodeRecord], method: str, languages: Sequence[str]) -> Figure | None:
    """Draws how often the gate was open at each step, among the episodes that lasted that long."""
    gates = [
        (episode.language, record["by_step"]["gate"])
        for episode, record in counted.items()
        if episode.method == method and "gate" in record["by_step"]
    ]
    if not gates:
        return None
    gated = {language for language, _ in gates}
    languages = [language for language in languages if language in gated]
    opened, running = np.zeros((2, len(languages), max(len(gate) for _, gate in gates)))
    for language, gate in gates:
        row = languages.index(language)
        opened[row, : len(gate)] += gate
        running[row, : len(gate)] += 1
    figure = Figure(figsize=(WIDTH, 1.4 + 0.24 * len(languages)), layout="constrained")
    axes = figure.subplots()
    share = np.ma.masked_where(running == 0, 100 * opened / np.maximum(running, 1))
    image = axes.imshow(share, aspect="auto", cmap="viridis", vmin=0, vmax=100, interpolation="nearest")
    axes.set_yticks(range(len(languages)), [drawable(english_name(code)) for code in languages], fontsize=9)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("Step")
    figure.colorbar(image, label="Gate open, %", pad=0.015)
    return figure
