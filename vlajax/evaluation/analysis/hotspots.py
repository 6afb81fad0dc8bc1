"""A run's hotspots: their figures, tables and plot."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.report.wording import Figures, percent
from vlajax.interventions.hotspots import Shifts, analyse
from vlajax.languages.codes import english_name, in_order
from vlajax.report.disagreements import of_correlation
from vlajax.report.plots import WIDTH, drawable, plain_text
from vlajax.report.tables import Table, bounds, decimal, p_text
from vlajax.suites.events import PHASES

_CORRELATIONS = {
    "agreement": "Rank correlation of two languages' shifts",
    "ratio_predicts_shift": "Rank correlation of r with the shift",
    "ratio_predicts_action_error": "Rank correlation of r with the action error",
}


def summarise(results: SuiteResults) -> Figures | None:
    """None if no episode has shifts. Joined runs are analysed in the languages that all of theirs have."""
    found = {
        episode[:3]: record
        for episode, record in results.counted().items()
        if "shifts" in record and np.isfinite(record["shifts"]["shift"]).all()
    }
    held = [set(record["shifts"]["languages"]) for record in found.values()]
    if not held or not (languages := in_order(set.intersection(*held))):
        return None
    episodes = []
    for record in found.values():
        own = record["shifts"]
        columns = [own["languages"].index(language) for language in languages]
        arrays = own["shift"][:, columns], own["action_error"][:, columns], record["by_step"]["ratio"]
        episodes.append(Shifts(record["task"], *arrays, own["phase"]))
    return {"suite": results.suite, **analyse(episodes, languages, PHASES)}


def tables(found: Figures) -> dict[str, Table]:
    """By name."""

    def test(name: str, key: str) -> list[str]:
        own = found[key]
        return [
            name,
            decimal(own["correlation"], "+.2f"),
            bounds(own["baseline_interval"], "+.2f"),
            p_text(own["p_value"]),
        ]

    overview = [
        ["Steps that are hotspots, %", percent(found["hotspot_rate"]), "0.0", ""],
        ["Shift in the largest fifth of the steps, %", percent(found["top_share_of_shift"]), "20.0", ""],
        ["Action error in the largest fifth, %", percent(found["top_share_of_action_error"]), "20.0", ""],
        [
            "Hotspots that another language shares, %",
            percent(found["overlap"]),
            percent(found["overlap_by_chance"]),
            "",
        ],
        [
            "Hotspots with r above the median, %",
            percent(found["hotspots_critical"]),
            percent(found["steps_critical"]),
            "",
        ],
    ]
    remarks = [""] * len(overview) + [of_correlation(found[key]) for key in _CORRELATIONS]
    overview += [test(name, key) for key, name in _CORRELATIONS.items()]
    note = (
        f"Over {found['steps']:,} steps of {found['episodes']:,} English episodes, each heard again in every other "
        "language with the same observation and noise. A hotspot has twice its episode's median shift or more, and "
        "stands out from the noise. The baseline is that of even shifts or of chance; for a correlation, it is the "
        "middle 95% of those with the steps turned round at random, and p is one-sided."
    )
    phases = [
        [
            each["phase"],
            *(percent(each[key]) for key in ("share_of_steps", "share_of_hotspots")),
            *(decimal(each[key]) for key in ("shift", "action_error")),
        ]
        for each in found["phases"]
    ]
    phase_note = (
        "From the events before the step. The hand is empty in approach and grasp, and holds a thing in carry and "
        "place; it has reached a thing in grasp and place."
    )
    phase_header = ["Phase", "Steps, %", "Hotspots, %", "Mean shift", "Mean action error"]
    return {
        "hotspots": Table("Hotspots", ["", "Measured", "Baseline", "p"], overview, [note], remarks=remarks),
        "phases": Table("Hotspots by the phase of the task", phase_header, phases, [phase_note]),
    }


@plain_text()
def figure(found: Figures) -> Figure:
    """The shift over an episode, by layer and by language."""
    names, by_layer = [english_name(each["language"]) for each in found["languages"]], found["by_layer_and_progress"]
    drawn = Figure(figsize=(WIDTH, max(3.2, 1.2 + 0.22 * len(names))), layout="constrained")
    layers, languages = drawn.subplots(1, 2)
    panels = (
        (layers, by_layer, (0.5, len(by_layer) + 0.5), "Mean over the languages"),
        (
            languages,
            [each["by_progress"] for each in found["languages"]],
            (len(names) - 0.5, -0.5),
            "Mean over the layers",
        ),
    )
    for axes, values, span, title in panels:
        origin = "lower" if axes is layers else "upper"
        image = axes.imshow(values, aspect="auto", cmap="magma", vmin=0, origin=origin, extent=(0, 100, *span))
        axes.set_xlabel("Progress through the English episode, %")
        axes.set_title(title, fontsize=10)
        drawn.colorbar(image, ax=axes, label="‖h − h_en‖ / ‖h_en‖", pad=0.02)
    layers.set_ylabel("Action tokens after layer")
    layers.yaxis.set_major_locator(MaxNLocator(integer=True))
    languages.set_yticks(range(len(names)), [drawable(name) for name in names], fontsize=9)
    return drawn
