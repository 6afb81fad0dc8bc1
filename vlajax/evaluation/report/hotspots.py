"""Shows the hotspots: the steps at which another language moves the hidden state most."""

from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vlajax.evaluation.analysis.schema import SuiteHotspots
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.interventions.contrast import MOST_ALTERNATIVES
from vlajax.interventions.hotspots import TOP_SHARE, Hotspots
from vlajax.languages.codes import english_name
from vlajax.report.blocks import Block, Heading, Plot, Text
from vlajax.report.charts import KEY_HEIGHT, colour_key, heat_map, map_height
from vlajax.report.column import ColumnFigure, column_figure, splittable, style
from vlajax.report.disagreements import of_correlation
from vlajax.report.tables import Table, bounds, decimal, p_text, percent

_ACTION_ERROR = "The action error is how far a step's actions in another language are from the English ones."
_SHIFT = "The shift is how far another language moves the hidden state, relative to the size of the English state."


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the shift over an episode, how concentrated it is, and in which phases of the task it lies."""
    description = "The shift of the hidden state over an episode, by layer and by language"
    for hotspots in report.summary["hotspots"]:
        if by_layer := hotspots["by_layer_and_progress"]:
            yield Heading("Where another language moves the hidden state")
            yield Text(
                "This shows at which steps of an episode the language changes what the policy computes. Each step of "
                "some English episodes was run again in the other languages, and darker cells mark a larger change. "
                "If it is concentrated in a few steps, called hotspots, a method may need to correct only those."
            )
            yield Plot(shift_maps(hotspots, by_layer), description, "hotspots")
        else:
            yield Heading("Where another language moves the actions")
            yield Text(
                "This shows whether another language changes the actions at every step or mainly at a few. Each step "
                "of some English episodes was run again in the other languages, and the actions were compared."
            )
        yield overview(hotspots)
        if hotspots["phases"]:
            yield _phases(hotspots)


def overview(hotspots: SuiteHotspots) -> Table:
    """Returns each figure of the hotspots beside what even shifts, or chance, would give."""
    shares = {
        "Steps that are hotspots, %": (hotspots["hotspot_rate"], 0.0),
        "Share of the shift in the top fifth of the steps, %": (hotspots["top_share_of_shift"], TOP_SHARE),
        "Share of the action error in the top fifth of the steps, %": (
            hotspots["top_share_of_action_error"],
            TOP_SHARE,
        ),
        "Hotspots that are also hotspots in another language, %": (hotspots["overlap"], hotspots["overlap_by_chance"]),
        "Hotspots with a sensitivity ratio above the median, %": (
            hotspots["hotspots_critical"],
            hotspots["steps_critical"],
        ),
    }
    tests = {
        "Rank correlation of two languages' shifts": hotspots["agreement"],
        "Rank correlation of the sensitivity ratio with the shift": hotspots["ratio_predicts_shift"],
        "Rank correlation of the sensitivity ratio with the action error": hotspots["ratio_predicts_action_error"],
    }
    if "contrast_predicts_action_error" in hotspots:  # A summary that an earlier release wrote lacks it.
        tests["Rank correlation of the contrast with the action error"] = hotspots["contrast_predicts_action_error"]
    reasons = hotspots.get("not_measured", {})
    if "shift" in reasons:
        shares = {name: pair for name, pair in shares.items() if "action error" in name}
        tests = {name: test for name, test in tests.items() if name.endswith("action error")}
    rows = [[name, percent(measured), percent(baseline), ""] for name, (measured, baseline) in shares.items()]
    rows += [
        [name, decimal(test["correlation"], "+.2f"), bounds(test["baseline_interval"], "+.2f"), p_text(test["p_value"])]
        for name, test in tests.items()
    ]
    notes = [
        f"The figures are over {hotspots['steps']:,} steps of {hotspots['episodes']:,} English episodes. Each step was "
        f"run again in every other language, with the same observation and noise. {_ACTION_ERROR}"
    ]
    if "shift" not in reasons:
        notes.append(
            f"{_SHIFT} A hotspot is a step whose shift is at least twice the median of its episode, and larger than "
            "noise explains. The sensitivity ratio r is how strongly the actions depend on the instruction, relative "
            "to the images."
        )
    notes += [
        f"The contrast is how far the actions move under the English instructions of up to {MOST_ALTERNATIVES} other "
        "tasks. The baseline is what to expect if no step were special. For a correlation, it is the middle 95% of the "
        "values under random circular shifts of the steps, and p is one-sided.",
        *dict.fromkeys(reasons.values()),
    ]
    remarks = [""] * len(shares) + [of_correlation(test) for test in tests.values()]
    title = "Is the effect of another language concentrated in a few steps?"
    return Table(title, ["", "Measured", "Baseline", "p"], rows, notes, remarks=remarks, name="hotspots")


def _phases(hotspots: Hotspots) -> Table:
    rows = []
    for row in hotspots["phases"]:
        shares = percent(row["share_of_steps"]), percent(row["share_of_hotspots"])
        rows.append([row["phase"], *shares, decimal(row["shift"]), decimal(row["action_error"])])
    note = (
        "The events so far put each step in a phase. In approach, the empty hand is on its way to an object. In grasp, "
        "it has reached the object but does not hold it yet. In carry, it holds the object. In place, it has brought "
        "the object to another one."
    )
    header = ["Phase", "Share of the steps, %", "Share of the hotspots, %", "Mean shift", "Mean action error"]
    if hotspots["hotspots"] is None:
        header, *rows = ([row[0], row[1], row[-1]] for row in (header, *rows))
        return Table("The action error by the phase of the task", header, rows, [note], name="phases")
    return Table("Hotspots by the phase of the task", header, rows, [note], name="phases")


def shift_maps(hotspots: Hotspots, by_layer: list[list[float]]) -> Figure:
    """Draws the shift over an episode, by layer and by language, on one scale of colours."""
    names = [english_name(row["language"]) for row in hotspots["languages"]]
    layers, languages = (
        np.array(by_layer, float),
        np.array([row["by_progress"] for row in hotspots["languages"]], float),
    )
    most = max(np.nanmax(layers), np.nanmax(languages))

    @style()
    def draw(part: slice) -> ColumnFigure:
        figure = column_figure(1.0, map_height(names[part]), KEY_HEIGHT)
        upper, lower, key = figure.axes
        heat_map(upper, layers, [], (0, 100), most)
        numbers = np.array(MaxNLocator(5, integer=True).tick_values(1, max(len(layers), 2)), int)
        numbers = numbers[(numbers >= 1) & (numbers <= len(layers))]
        upper.set_yticks(numbers - 1, [f"Layer {number}" for number in numbers])
        upper.set_title("By layer, averaged over the languages")
        upper.invert_yaxis()
        heat_map(lower, languages[part], names[part], (0, 100), most)
        lower.set(title="By language, averaged over the layers", xlabel="Progress through the English episode, %")
        colour_key(key, most, "Relative shift of the action tokens' hidden state")
        return figure

    return splittable(len(names), draw)
