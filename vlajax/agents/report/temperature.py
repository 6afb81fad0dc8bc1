"""The section on how the baseline's retention changes with the temperature."""

from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure

from vlajax.agents.conditions import BASELINE
from vlajax.agents.report.languages import BLUE, GREEN, GREY, ORANGE, RED, interval_ends
from vlajax.agents.report.results import BenchmarkResults
from vlajax.report.blocks import Block, Heading, Plot
from vlajax.report.plots import WIDTH, plain_text
from vlajax.retention.results import GroupRetention

_LINES = {"retention": BLUE, "within": GREEN, "cross": ORANGE, "floor": GREY, "parse_failure_rate": RED}


def section(results: BenchmarkResults) -> Iterator[Block]:
    """A plot, if the baseline ran at several temperatures."""
    groups = {key.temperature: group for key, group in results.retention.items() if key.condition == BASELINE}
    if len(groups) > 1:
        yield Heading("Temperature")
        yield Plot(_plot(list(groups), list(groups.values())), "Retention and its parts at each temperature")


@plain_text()
def _plot(temperatures: list[float], groups: list[GroupRetention]) -> Figure:
    figure = Figure(figsize=(0.75 * WIDTH, 3.2), layout="constrained")
    axes = figure.subplots()
    for key, colour in _LINES.items():
        values = np.array([group.get(key) for group in groups], float)
        axes.plot(
            temperatures, values, "o-" if key == "retention" else ".--", color=colour, label=key.replace("_", " ")
        )
    axes.fill_between(temperatures, *interval_ends(group["interval"] for group in groups), color=BLUE, alpha=0.15)
    axes.set(xlabel="Temperature", xticks=temperatures, ylim=(-0.03, max(1.05, axes.get_ylim()[1])))
    figure.legend(loc="outside right center", frameon=False)
    return figure
