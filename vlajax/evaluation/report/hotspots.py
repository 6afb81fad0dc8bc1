"""Shows the hotspots: the steps at which another language moves the hidden state most."""

from collections.abc import Iterator

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vlajax.evaluation.analysis.schema import SuiteHotspots
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.interventions.contrast import MOST_ALTERNATIVES
from vlajax.interventions.hotspots import TOP_SHARE, Hotspots
from vlajax.languages.codes import english_name
from vlajax.report.blocks import Block, Heading, Plot
from vlajax.report.disagreements import of_correlation
from vlajax.report.plots import WIDTH, drawable, plain_text
from vlajax.report.tables import Table, bounds, decimal, p_text, percent


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the shift over an episode, how concentrated it is, and in which phases of the task it lies."""
    description = "The shift of the hidden state over an episode, by layer and by language"
    for hotspots in report.summary["hotspots"]:
        if by_layer := hotspots["by_layer_and_progress"]:
            yield Heading("Where another language moves the hidden state")
            yield Plot(shift_maps(hotspots, by_layer), description, "hotspots")
        else:
            yield Heading("Where another language moves the actions")
        yield overview(hotspots)
        yield _phases(hotspots)


def overview(hotspots: SuiteHotspots) -> Table:
    """Returns each figure of the hotspots beside what even shifts, or chance, would give."""
    shares = {
        "Steps that are hotspots, %": (hotspots["hotspot_rate"], 0.0),
        "Shift in the largest fifth of the steps, %": (hotspots["top_share_of_shift"], TOP_SHARE),
        "Action error in the largest fifth, %": (hotspots["top_share_of_action_error"], TOP_SHARE),
        "Hotspots that another language shares, %": (hotspots["overlap"], hotspots["overlap_by_chance"]),
        "Hotspots with r above the median, %": (hotspots["hotspots_critical"], hotspots["steps_critical"]),
    }
    tests = {
        "Rank correlation of two languages' shifts": hotspots["agreement"],
        "Rank correlation of r with the shift": hotspots["ratio_predicts_shift"],
        "Rank correlation of r with the action error": hotspots["ratio_predicts_action_error"],
    }
    if "contrast_predicts_action_error" in hotspots:  # A summary that an earlier release wrote lacks it.
        tests["Rank correlation of the contrast with the action error"] = hotspots["contrast_predicts_action_error"]
    reasons = hotspots.get("not_measured", {})
    if "shift" in reasons:
        shares = {name: pair for name, pair in shares.items() if name.startswith("Action error")}
        tests = {name: test for name, test in tests.items() if name.endswith("action error")}
    rows = [[name, percent(measured), percent(baseline), ""] for name, (measured, baseline) in shares.items()]
    rows += [
        [name, decimal(test["correlation"], "+.2f"), bounds(test["baseline_interval"], "+.2f"), p_text(test["p_value"])]
        for name, test in tests.items()
    ]
    note = (
        f"Over {hotspots['steps']:,} steps of {hotspots['episodes']:,} English episodes. Each step was run again in "
        "every other language, with the same observation and noise. "
    )
    if "shift" not in reasons:
        note += "A hotspot has twice its episode's median shift or more, and stands out from the noise. "
    note += (
        f"The contrast is how far the actions move under the English instructions of up to {MOST_ALTERNATIVES} other "
        "tasks. The baseline is that of even shifts or of chance; for a correlation, it is the middle 95% under random "
        "circular shifts of the steps, and p is one-sided."
    )
    notes = [note, *dict.fromkeys(reasons.values())]
    remarks = [""] * len(shares) + [of_correlation(test) for test in tests.values()]
    return Table("Hotspots", ["", "Measured", "Baseline", "p"], rows, notes, remarks=remarks, name="hotspots")


def _phases(hotspots: Hotspots) -> Table:
    rows = []
    for row in hotspots["phases"]:
        shares = percent(row["share_of_steps"]), percent(row["share_of_hotspots"])
        rows.append([row["phase"], *shares, decimal(row["shift"]), decimal(row["action_error"])])
    note = (
        "A step's phase follows from the events before it. Approach: the hand is empty and has not reached an object. "
        "Grasp: it is empty and has reached one. Carry: it holds an object. Place: it holds one and has reached "
        "another."
    )
    header = ["Phase", "Steps, %", "Hotspots, %", "Mean shift", "Mean action error"]
    if hotspots["hotspots"] is None:
        header, *rows = ([row[0], row[1], row[-1]] for row in (header, *rows))
        return Table("The action error by the phase of the task", header, rows, [note], name="phases")
    return Table("Hotspots by the phase of the task", header, rows, [note], name="phases")


@plain_text()
def shift_maps(hotspots: Hotspots, by_layer: list[list[float]]) -> Figure:
    """Draws the shift over an episode, by layer and by language."""
    names = [english_name(row["language"]) for row in hotspots["languages"]]
    by_language = [row["by_progress"] or [] for row in hotspots["languages"]]
    figure = Figure(figsize=(WIDTH, max(3.2, 1.2 + 0.22 * len(names))), layout="constrained")
    layers, languages = figure.subplots(1, 2)
    panels = (
        (layers, by_layer, (0.5, len(by_layer) + 0.5), "Mean over the languages"),
        (languages, by_language, (len(names) - 0.5, -0.5), "Mean over the layers"),
    )
    for axes, values, span, title in panels:
        origin = "lower" if axes is layers else "upper"
        image = axes.imshow(values, aspect="auto", cmap="magma", vmin=0, origin=origin, extent=(0, 100, *span))
        axes.set_xlabel("Progress through the English episode, %")
        axes.set_title(title, fontsize=10)
        figure.colorbar(image, ax=axes, label="‖h − h_en‖ / ‖h_en‖", pad=0.02)
    layers.set_ylabel("Action tokens after layer")
    layers.yaxis.set_major_locator(MaxNLocator(integer=True))
    languages.set_yticks(range(len(names)), [drawable(name) for name in names], fontsize=9)
    return figure
