"""The main tables and plot of a scan: the gap by language and method."""

from collections.abc import Iterator
from dataclasses import replace

from matplotlib.figure import Figure

from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Folded, Heading, Plot
from vlajax.report.charts import Estimate, Row, forest
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.tables import Table, bounds, decimal, p_text, percent, table_of
from vlajax.scanning.schema import NOISE, OTHERS, Cell, Comparison, Gap, Summary
from vlajax.scanning.summary import ScanReport

_YARDSTICKS = {NOISE: ("Other noise", ":"), "other_task": ("Another task's instruction", "--")}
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
        position = percent(cell["position"], ".0f"), bounds(cell["position_interval"], ".0f", 100)
        rows.append([name_of(code), *_gap_text(cell), *position, p_text(test and test["p_holm"]), str(cell["tasks"])])
    for key, (name, _) in _YARDSTICKS.items():
        gap = summary["yardsticks"][key]
        rows.append([f"Yardstick: {name.lower()}", *_gap_text(gap), "", "", "", str(gap["tasks"])])
    header = ["Language", "Action gap", "95% interval", "Position, %", "95% interval", "Holm's p", "Tasks"]
    note = (
        "The last two rows are for comparison: the gap when only the policy's random noise changes, and the gap when "
        "the policy is given another task's English instruction. The position places a language on a scale from the "
        "first (0%) to the second (100%). Holm's p tests whether a language's gap differs from the gap of other noise, "
        "in either direction."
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
        "Episodes measured": str(cell["episodes"]),
        "Refused": str(cell["refused"]),
        "Passed on unchanged": str(cell["not_understood"] - cell["refused"]),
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
        "Every gap is measured from the actions that the English instruction gives under no method. The harm to "
        "English is how far a method moves those actions. The change is from the gap under no method, on the episodes "
        "that have both gaps. An episode is counted once for each language. Where a method does not understand a "
        "prompt, it either refuses it, which leaves no gap, or passes it on to the policy unchanged. Brackets hold 95% "
        "intervals over tasks."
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


def measured_yardsticks(summary: Summary) -> Iterator[tuple[str, str, Gap]]:
    """Yields the name, the line and the gap of each yardstick that was measured."""
    for key, (name, line) in _YARDSTICKS.items():
        if (gap := summary["yardsticks"][key])["action_gap"] is not None:
            yield name, line, gap


def _bars(summary: Summary) -> Figure | None:
    methods, cells = list(summary["runs"][0]["settings"]["methods"]), cells_of(summary)
    codes = shown_languages(summary)[0 if len(methods) > 1 else 1 :]
    if not any(cells[code, method]["tasks"] for code in codes for method in methods):
        return None

    def estimate(cell: Cell) -> Estimate | None:
        return None if cell["action_gap"] is None else Estimate(cell["action_gap"], cell["interval"])

    rows = [Row(name_of(code), [estimate(cells[code, method]) for method in methods]) for code in codes]
    lines = {name: gap["action_gap"] or 0 for name, _, gap in measured_yardsticks(summary)}
    series = methods if len(methods) > 1 else ()
    return forest(rows, "Action gap", series=series, thin="95% interval over tasks", lines=lines, bars=True)
