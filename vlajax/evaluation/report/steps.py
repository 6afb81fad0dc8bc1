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
from vlajax.report.charts import KEY_HEIGHT, colour_key, heat_map, map_height
from vlajax.report.column import ColumnFigure, column_figure, splittable, style
from vlajax.report.lettering import width_of
from vlajax.report.plots import BLUE, RED, log_axis

_MOST_PANELS = 20
_PANEL_HEIGHT, _LONGEST_TITLE_IN_TWO_COLUMNS = 0.5, 2.6
_STEP = "Step (one query of the policy)"
# For each field of a step: its name, and what it means.
_SENSITIVITIES = {
    "ratio": (
        "Sensitivity ratio r",
        "The sensitivity ratio r is how strongly a step's actions depend on the instruction, divided by how strongly "
        "they depend on the images. Both are norms of gradients.",
    ),
    "contrast": (
        "Contrast",
        "The contrast is how far a step's actions move when the instruction is replaced by those of other tasks, with "
        "the same observation and noise. It is a root mean square, in the units of the actions.",
    ),
}


def ratio_section(report: SuiteReport) -> Iterator[Block]:
    """Shows the sensitivity ratio and the contrast over the steps of the English episodes that measured them."""
    about, counted, plots = report.results.about, report.results.counted(), dict[str, Plot]()
    bank = about.get("bank")
    medians = {"ratio": bank["median_ratio"], "contrast": bank.get("median_contrast")} if bank else {}
    for field, (label, note) in _SENSITIVITIES.items():
        if figure := panels(counted, field, label, medians.get(field), report.results.task_names()):
            plots[note] = Plot(figure, f"{label} over the steps, for each task", field)
    if not plots:
        return
    yield Heading("At which steps the instruction matters")
    yield Text(
        "These plots show when the policy relies on its instruction during an episode. Each panel is a task, each line "
        "is an English episode, and a peak is a step at which the instruction matters most."
    )
    yield from (Text(note, "note") for note in plots)
    if len(report.results.tasks()) > _MOST_PANELS:
        yield Text(f"At most {_MOST_PANELS} tasks are drawn. steps.parquet has the figures of all tasks.", "note")
    for name, described in (("bank", bank), ("tuned bank", about.get("tuned_bank"))):
        if described:
            measure = "the contrast" if "median_contrast" in described else "the sensitivity ratio r"
            yield Text(
                f"The {name} holds hidden states from English episodes. Its critical steps are those at which "
                f"{measure} is highest: with the setting p = 50, those above the {name}'s median.",
                "note",
            )
    yield from plots.values()


def gate_section(report: SuiteReport) -> Iterator[Block]:
    """Shows when the gate opened, for each method that decides anew at every step."""
    results, counted = report.results, report.results.counted()
    gated = [method for method in results.methods if Label.parse(method).kind.gates_each_step]
    maps = {method: figure for method in gated if (figure := _gate_map(counted, method, results.languages))}
    if not maps:
        return
    yield Heading("At which steps a method intervened")
    yield Text(
        "A method's gate decides at each step whether to change the policy's hidden state. The darker a cell, the "
        "larger the share of the episodes still running in which the gate was open. Late steps rest on the few "
        "episodes that last that long, and white means that none did."
    )
    for method, figure in maps.items():
        yield Plot(figure, f"How often the gate of {method} was open, by language and step", f"gate-{method}")


def panels(
    counted: Mapping[Episode, EpisodeRecord],
    field: str,
    label: str,
    critical_from: float | None,
    task_names: Mapping[str, str] | None = None,
) -> Figure | None:
    """Draws a panel for each of the first tasks, with a sensitivity over the steps of each measured episode."""
    by_task = collections.defaultdict(list)
    for episode, record in counted.items():
        if field in record["by_step"] and (record["by_step"][field] > 0).any():
            by_task[episode.task].append(record["by_step"][field])
    if not by_task:
        return None
    tasks = list(by_task)[:_MOST_PANELS]
    titles = {task: (task_names or {}).get(str(task)) or f"Task {task}" for task in tasks}
    columns = 2 if len(tasks) > 3 and max(map(width_of, titles.values())) < _LONGEST_TITLE_IN_TWO_COLUMNS else 1
    series = [values for task in tasks for values in by_task[task]]
    values = np.concatenate([*series, [critical_from or np.nan]])
    shown, last_step = values[np.isfinite(values) & (values > 0)], max(max(map(len, series)) - 1, 1)

    @style()
    def draw(part: slice) -> ColumnFigure:
        rows = math.ceil(len(tasks[part]) / columns)
        figure = column_figure(*[max(_PANEL_HEIGHT, 1.2 / rows)] * rows, columns=columns, panels=len(tasks[part]))
        for index, (axes, task) in enumerate(zip(figure.axes, tasks[part], strict=True)):
            for line in by_task[task]:
                axes.plot(line, color=BLUE, marker=".", markersize=2, linewidth=0.7, alpha=0.75, label=label)
            if critical_from:
                axes.axhline(critical_from, color=RED, linestyle="--", linewidth=0.7, label="Median in the bank")
            if field == "ratio":
                log_axis(axes, shown.min(), shown.max())
            else:
                axes.set_ylim(0, 1.05 * shown.max())
                axes.locator_params(axis="y", nbins=3)
            axes.set(title=titles[task], xlim=(-0.03 * last_step, 1.03 * last_step))
            _whole_steps(axes)
            if index % columns:
                axes.tick_params(labelleft=False)
            if index < len(figure.axes) - columns:
                axes.tick_params(labelbottom=False)
            else:
                axes.set_xlabel(_STEP if columns == 1 else "Step")
        return figure

    return splittable(len(tasks), draw)


def _whole_steps(axes: Axes) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))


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
    share = np.where(running > 0, 100 * opened / np.maximum(running, 1), np.nan)
    names = [english_name(code) for code in languages]

    @style()
    def draw(part: slice) -> ColumnFigure:
        figure = column_figure(map_height(names[part]), KEY_HEIGHT)
        axes, key = figure.axes
        heat_map(axes, share[part], names[part], (-0.5, share.shape[1] - 0.5), 100)
        axes.set(title=f"The gate of {method}", xlabel=_STEP)
        _whole_steps(axes)
        colour_key(key, 100, "Episodes with the gate open, %")
        return figure

    return splittable(len(names), draw)
