"""The report's plots. Each is made under `plain_text`, and any text from a user goes through `drawable`."""

import collections
import math
import textwrap
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.report.wording import MainTable
from vlajax.languages.codes import english_name
from vlajax.report.plots import (
    CHARACTERS_ACROSS,
    COLOURS,
    WIDTH,
    PlainLogFormatter,
    drawable,
    plain_text,
)
from vlajax.store.journal import Record

_MANY_COLOURS = (*COLOURS, "#332288", "#ddcc77", "#882255", "#bbbbbb", "#999933")
_MOST_PANELS = 20
_LEGEND_KEY_CHARACTERS = 6


@plain_text()
def success(table: MainTable) -> Figure:
    """Bars by language and method, with the main table's intervals."""
    labels = [drawable(method) for method in table.methods]
    longest = max(len(line) for label in labels for line in label.splitlines())
    across = min(len(labels), 4, CHARACTERS_ACROSS // (longest + _LEGEND_KEY_CHARACTERS))
    legend_lines = math.ceil(sum(len(label.splitlines()) for label in labels) / across)
    figure = Figure(figsize=(WIDTH, 3.4 + 0.2 * legend_lines), layout="constrained")
    axes, width = figure.subplots(), 0.8 / len(table.methods)
    for column, label in enumerate(labels):
        shown = [
            (row, cell) for row, (_, cells) in enumerate(table.rows) if (cell := cells[column]) and cell["episodes"]
        ]
        places = [row - 0.4 + width * (column + 0.5) for row, _ in shown]
        bounds = 100 * np.reshape([cell["interval"] or cell["interval_these_tasks"] for _, cell in shown], (-1, 2))
        rates = [100 * cell["success_rate"] for _, cell in shown]
        axes.bar(places, rates, width, label=label, color=_MANY_COLOURS[column % len(_MANY_COLOURS)])
        axes.vlines(places, *bounds.T, color="#111827", linewidth=min(0.9, 4 * width))
    axes.set_xticks(
        range(len(table.rows)),
        [textwrap.fill(drawable(name), 11, break_long_words=False) for name, _ in table.rows],
        fontsize=9 if len(table.rows) < 13 else 7.5,
    )
    axes.tick_params(axis="x", rotation=90 if len(table.rows) > 14 else 0)
    axes.set(xlim=(-0.6, max(len(table.rows), 5) - 0.4), ylim=(0, 102), ylabel="Success, %")
    figure.legend(loc="outside upper center", ncols=across, frameon=False)
    return figure


@plain_text()
def ratio(counted: dict[Episode, Record], critical_from: float | None) -> Figure | None:
    """A panel for each of the first tasks, with r over the steps of each measured episode."""
    by_task = collections.defaultdict(list)
    for episode, record in counted.items():
        if "ratio" in record["by_step"] and (record["by_step"]["ratio"] > 0).any():
            by_task[episode.task].append(record["by_step"]["ratio"])
    if not by_task:
        return None
    tasks = list(by_task)[:_MOST_PANELS]
    columns = min(len(tasks), 4)
    rows = math.ceil(len(tasks) / columns)
    figure = Figure(figsize=(WIDTH, 0.9 + 1.6 * rows), layout="constrained")
    first: Axes | None = None
    for index, task in enumerate(tasks, start=1):
        axes = figure.add_subplot(rows, columns, index, sharey=first, yscale="log")
        first = first or axes
        for values in by_task[task]:
            axes.plot(values, color=COLOURS[1], marker=".", markersize=4, linewidth=1, alpha=0.75)
        if critical_from:
            axes.axhline(critical_from, color=COLOURS[6], linestyle="--", linewidth=1)
        axes.set_title(f"Task {task}", fontsize=9)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.yaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_minor_formatter(PlainLogFormatter())
        axes.tick_params(which="both", labelsize=8)
    figure.supxlabel("Step", fontsize=10)
    figure.supylabel("r = g_lang / g_vis", fontsize=10)
    return figure


@plain_text()
def gate(counted: dict[Episode, Record], method: str, languages: Sequence[str]) -> Figure | None:
    """How often the gate was open at each step, among the episodes that lasted that long."""
    gates = [
        (episode.language, record["by_step"]["gate"])
        for episode, record in counted.items()
        if episode.method == method and "gate" in record["by_step"]
    ]
    if not gates:
        return None
    heard = {language for language, _ in gates}
    languages = [each for each in languages if each in heard]
    opened, running = np.zeros((2, len(languages), max(len(each) for _, each in gates)))
    for language, each in gates:
        row = languages.index(language)
        opened[row, : len(each)] += each
        running[row, : len(each)] += 1
    figure = Figure(figsize=(WIDTH, 1.4 + 0.24 * len(languages)), layout="constrained")
    axes = figure.subplots()
    share = np.ma.masked_where(running == 0, 100 * opened / np.maximum(running, 1))
    image = axes.imshow(share, aspect="auto", cmap="viridis", vmin=0, vmax=100, interpolation="nearest")
    axes.set_yticks(range(len(languages)), [drawable(english_name(code)) for code in languages], fontsize=9)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("Step")
    figure.colorbar(image, label="Gate open, %", pad=0.015)
    return figure
