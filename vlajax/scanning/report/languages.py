"""The main tables and plot of a scan: the gap by language and method."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Folded, Heading, Plot
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.plots import grouped_bars, plain_text
from vlajax.report.tables import Table, bounds, decimal, p_text, percent, span, table_of
from vlajax.scanning.schema import NOISE, OTHERS, Cell, Comparison, Gap, Summary
from vlajax.scanning.summary import ScanReport

YARDSTICKS = {NOISE: ("Other noise", ":"), "other_task": ("Another task", "--")}
"""The name and the line of each yardstick."""


def name_of(language: str) -> str:
    """The name of a language, a control or the pool of languages."""
    return "All but English" if language == OTHERS else english_name(language)


def shown_languages(summary: Summary) -> list[str]:
    """English, the other languages, their pool if there are several, and the controls."""
    codes = summary["runs"][0]["settings"]["languages"]
    written = [code for code in codes if code not in CONTROLS]
    return [*written, *([OTHERS] if len(written) > 2 else []), *(code for code in codes if code in CONTROLS)]


def cells_of(summary: Summary) -> dict[tuple[str, str], Cell]:
    """The cells by language and method."""
    return {(cell["language"], cell["method"]): cell for cell in summary["cells"]}


def _tests_of(summary: Summary) -> dict[tuple[str, str], Comparison]:
    return {(test["language"], test["method"]): test for test in summary["comparisons"]}


def _gap_text(gap: Gap) -> list[str]:
    return [decimal(gap["action_gap"]), bounds(gap["interval"])]


def section(report: ScanReport) -> Iterator[Block]:
    """Shows each language's gap beside the two yardsticks."""
    yield Heading("By language")
    if figure := _bars(report.summary):
        yield Plot(figure, "Bars of the gap by language and method. The tables below have the figures.", "gaps")
    yield table(report.summary)


def methods_section(report: ScanReport) -> Iterator[Block]:
    """Shows what each method does to each language's gap, and to English."""
    if methods := _methods(report.summary):
        yield Heading("Under each method")
        yield from filter(None, [methods_table(report.summary)])
        yield from (Folded(f"{method}, by language", [_by_language(report.summary, method)]) for method in methods)


def table(summary: Summary) -> Table:
    """Returns the gaps under no method, and under them the yardsticks."""
    cells, tests, rows = cells_of(summary), _tests_of(summary), []
    for code in shown_languages(summary)[1:]:
        cell, test = cells[code, NONE], tests.get((code, NONE))
        position = percent(cell["position"], ".0f"), span(cell["position_interval"]) or "–"
        rows.append([name_of(code), *_gap_text(cell), *position, p_text(test and test["p_holm"]), str(cell["tasks"])])
    for key, (name, _) in YARDSTICKS.items():
        gap = summary["yardsticks"][key]
        rows.append([f"Yardstick: {name.lower()}", *_gap_text(gap), "", "", "", str(gap["tasks"])])
    header = ["Language", "Action gap", "95% interval", "Position, %", "95% interval", "Holm's p", "Tasks"]
    note = (
        "Each figure is the mean of the tasks' means. The position is 0% at the gap of other noise, and 100% at that "
        "of another task's instruction. p tests whether the gap differs from that of other noise, in either direction."
    )
    return Table("The action gap under no method", header, rows, [note], name="gaps")


def _methods(summary: Summary) -> list[str]:
    return list(summary["runs"][0]["settings"]["methods"])[1:]


def _method_columns(cell: Cell, test: Comparison | None) -> dict[str, str]:
    change = f"{decimal(test['difference'], '+.3f')} {bounds(test['interval'], '+.3f')}" if test else "–"
    return {
        "Action gap": " ".join(_gap_text(cell)).removesuffix(" –"),
        "Change": change.removesuffix(" –"),
        "Holm's p": p_text(test["p_holm"] if test else None),
        "Measured": str(cell["episodes"]),
        "Refused": str(cell["refused"]),
        "Passed on": str(cell["not_understood"] - cell["refused"]),
    }


def methods_table(summary: Summary) -> Table | None:
    """Returns what each method does to all other languages together and to English, or None if there is none."""
    cells, tests = cells_of(summary), _tests_of(summary)
    if not (methods := [method for method in _methods(summary) if (OTHERS, method) in cells]):
        return None
    rows = []
    for method in methods:
        english = cells[ENGLISH, method]
        harm = decimal(english["action_gap"]) + (f", {english['refused']} refused" if english["refused"] else "")
        columns = _method_columns(cells[OTHERS, method], tests.get((OTHERS, method)))
        rows.append({"Method": method, **columns, "Harm to English": harm})
    note = (
        "Every gap is measured from the English actions under no method, so the harm is how far a method moves English "
        "itself. The change is against no method, on the episodes that have both gaps. The counts are of episodes, "
        "once for each language. A prompt that was refused has no gap. One that was passed on was not understood, and "
        "reached the policy as it was. Brackets hold 95% intervals over tasks."
    )
    remarks = [of_difference(tests.get((OTHERS, method)), CORRECTED) for method in methods]
    return replace(table_of("All languages but English, under each method", rows, [note], remarks), name="methods")


def _by_language(summary: Summary, method: str) -> Table:
    cells, tests, codes = cells_of(summary), _tests_of(summary), shown_languages(summary)
    rows = [
        {"Language": name_of(code), **_method_columns(cells[code, method], tests.get((code, method)))} for code in codes
    ]
    remarks = [of_difference(tests.get((code, method)), CORRECTED) for code in codes]
    return replace(table_of(f"The action gap under {method}", rows, (), remarks), name=f"gaps-{method}")


def draw_yardsticks(axes: Axes, summary: Summary, *, by_step: np.ndarray | None = None) -> None:
    """Draws a line for each yardstick that was measured: level, or through these points of an episode."""
    for key, (name, line) in YARDSTICKS.items():
        if (gap := summary["yardsticks"][key])["action_gap"] is None:
            continue
        if by_step is None:
            axes.axhline(gap["action_gap"], color="black", linewidth=1.2, linestyle=line, label=name)
        else:
            axes.plot(
                by_step, np.array(gap["by_step"], float), color="black", linewidth=1.2, linestyle=line, label=name
            )


@plain_text()
def _bars(summary: Summary) -> Figure | None:
    methods, cells = list(summary["runs"][0]["settings"]["methods"]), cells_of(summary)
    codes = shown_languages(summary)[0 if len(methods) > 1 else 1 :]
    if not any(cells[code, method]["tasks"] for code in codes for method in methods):
        return None
    groups = [
        (name_of(code), [(cells[code, method]["action_gap"], cells[code, method]["interval"]) for method in methods])
        for code in codes
    ]
    figure = grouped_bars(methods, groups, lambda axes: draw_yardsticks(axes, summary))
    figure.axes[0].set(ylim=(0, None), ylabel="Action gap")
    return figure
