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
from vlajax.report import plots

KIND = "probes"
_COLUMNS = ("step", "ratio", "language", "vision", "gap", "noise_gap")


def write_probe(out: Path, records: Sequence[Mapping[str, Any]]) -> None:
    """Writes `probe.csv` and `probe.png`, from records in the order of their steps."""
    codes, file = list(records[0]["gaps"]), io.StringIO()
    later = ["contrast"] if any("contrast" in record for record in records) else []  # Older records lack it.
    rows = (
        [*(record[name] for name in _COLUMNS), *(record["gaps"][code] for code in codes), *map(record.get, later)]
        for record in records
    )
    csv.writer(file, lineterminator="\n").writerows([[*_COLUMNS, *(f"gap_{code}" for code in codes), *later], *rows])
    writing.write_bytes(out / "probe.csv", file.getvalue().encode())
    writing.write_bytes(out / "probe.png", plots.png(_curves(records, codes)))


@plots.plain_text()
def _curves(records: Sequence[Mapping[str, Any]], codes: Sequence[str]) -> Figure:
    steps, ratio, gap, noise_gap = (
        np.array([record[name] for record in records], float) for name in ("step", "ratio", "gap", "noise_gap")
    )
    by_language = np.array([[record["gaps"][code] for code in codes] for record in records], float)
    figure = Figure(figsize=(plots.WIDTH, 3.4), layout="constrained")
    left, right = figure.subplots(1, 2)
    grey, blue, orange = plots.COLOURS[:3]
    left.plot(steps, ratio, "o-", color=blue)
    left.set(title="Sensitivity in English", ylabel="Mean r")
    right.plot(steps, by_language, ".-", color=blue, alpha=0.3, linewidth=0.8)[0].set_label("Each language")
    right.plot(steps, gap, "o-", color=blue, label="Their mean")
    right.plot(steps, noise_gap, "s--", color=orange, label="English, other noise")
    right.set(title="Action gap from English", ylabel="RMS of normalised actions")
    figure.legend(loc="outside right center", frameon=False, labelcolor=grey)
    left.set_ylim(0, 1.08 * left.get_ylim()[1])
    if (by_language > 0).any():  # Other noise can move the actions many times as far as a language does.
        right.set_yscale("log", nonpositive="mask")
        right.yaxis.set(major_formatter=plots.PlainLogFormatter(), minor_formatter=plots.PlainLogFormatter())
    for axes in (left, right):
        axes.set_xlabel("Training step")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    return figure
