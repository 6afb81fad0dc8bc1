"""The table and the picture of a probe."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from vlajax.io import writing
from vlajax.report import column, plots

KIND = "probes"
_COLUMNS = ("step", "ratio", "language", "vision", "gap", "noise_gap")


def write_probe(out: Path, records: Sequence[Mapping[str, Any]]) -> None:
    """Writes `probe.csv`, `probe.png` and `probe.pdf`, from records in the order of their steps."""
    codes, file = list(records[0]["gaps"]), io.StringIO()
    later = ["contrast"] if any("contrast" in record for record in records) else []  # Older records lack it.
    rows = (
        [*(record[name] for name in _COLUMNS), *(record["gaps"][code] for code in codes), *map(record.get, later)]
        for record in records
    )
    csv.writer(file, lineterminator="\n").writerows([[*_COLUMNS, *(f"gap_{code}" for code in codes), *later], *rows])
    writing.write_bytes(out / "probe.csv", file.getvalue().encode())
    figure = curves(records)
    writing.write_bytes(out / "probe.png", plots.print_png(figure))
    writing.write_bytes(out / "probe.pdf", plots.pdf(figure))


@column.style()
def curves(records: Sequence[Mapping[str, Any]]) -> Figure:
    """Draws the action gap and the sensitivity ratio over the steps of training."""
    steps, ratio, gap, noise_gap = (
        np.array([record[name] for record in records], float) for name in ("step", "ratio", "gap", "noise_gap")
    )
    by_language = np.array([[record["gaps"][code] for code in records[0]["gaps"]] for record in records], float)
    figure = column.column_figure(1.4, 0.9)
    gaps, sensitivity = figure.axes
    gaps.plot(steps, by_language, ".-", color=plots.BLUE, alpha=0.3, linewidth=0.6, label="Each language")
    gaps.plot(steps, gap, "o-", color=plots.BLUE, label="Mean of the languages")
    gaps.plot(steps, noise_gap, "s--", color=plots.ORANGE, label="English with other noise")
    gaps.set(title="How far the actions are from the English ones", ylabel="Root mean square of normalised actions")
    if (by_language > 0).any():  # Other noise can move the actions many times as far as a language does.
        drawn = np.append(by_language, noise_gap)
        positive = drawn[np.isfinite(drawn) & (drawn > 0)]
        plots.log_axis(gaps, positive.min(), positive.max(), ticks=7)
    sensitivity.plot(steps, ratio, "D-", color=plots.GREY)
    sensitivity.set(title="Reliance on the instruction, relative to the images", ylabel="Mean sensitivity ratio r")
    sensitivity.set_ylim(0, 1.08 * sensitivity.get_ylim()[1])
    for axes in figure.axes:
        axes.set_xlabel("Training step")
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    return figure
