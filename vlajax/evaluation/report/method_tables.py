"""A run's success, its methods side by side, and its controls, as tables."""

from vlajax.evaluation.report.wording import (
    INTERVAL_NOTE,
    Figures,
    main_span,
    main_table,
    of_suite,
    percent,
    pooled_tests,
)
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import EMPTY, PARAPHRASE, WRONG_TASK
from vlajax.methods.base import NONE
from vlajax.report.disagreements import UNCORRECTED, of_difference
from vlajax.report.tables import Table, bounds, decimal, p_text

_MEANINGS = {
    PARAPHRASE: ("It depends on the English wording.", "No dependence on the wording is shown."),
    WRONG_TASK: ("It follows what the prompt says.", "It is not shown to follow the prompt."),
    EMPTY: ("It needs a prompt.", "It is not shown to need a prompt."),
}


def _change(test: Figures | None) -> list[str]:
    if test is None:
        return ["–"] * 3
    return [decimal(100 * test["difference"], "+.1f"), bounds(test["interval"], "+.1f", 100), p_text(test["p_value"])]


def success(summary: Figures, suite: str) -> Table:
    """The main table."""
    main = main_table(summary, suite)
    rows = [
        [name, *(f"{percent(cell['success_rate'])} {main_span(cell)}" if cell else "–" for cell in cells)]
        for name, cells in main.rows
    ]
    return Table(f"Success on {suite}", ["Language", *main.methods], rows, [INTERVAL_NOTE])


def methods(summary: Figures, suite: str) -> Table:
    """What each method wins back, what it costs English, and whether it finds the right task."""
    tests, rows, remarks = pooled_tests(summary, suite), [], []
    english = {each["method"]: each for each in of_suite(summary, "cells", suite) if each["language"] == ENGLISH}
    for each in (each for each in of_suite(summary, "other_languages", suite) if each["episodes"]):
        method = each["method"]
        test = tests.get(("success", method, NONE))
        remarks.append(of_difference(test, UNCORRECTED))
        rows.append(
            [
                method,
                percent(english.get(method, {}).get("success_rate")),
                f"{percent(each['success_rate'])} {main_span(each)}",
                *_change(test),
                decimal(None if each["won_back"] is None else 100 * each["won_back"], ".0f"),
                *(percent(each[key]) for key in ("gate_rate", "right_task_rate")),
            ]
        )
    header = ["Method", "English, %", "Other languages, %", "Change", "95% interval", "p", "Gap won back, %"]
    note = (
        "The change is in points, against the same episodes under none. The gap won back is the change over the gap, "
        "on the episodes that also have a result in English. Right task is how often what a method finds in the bank "
        "is of the episode's own task, which it is never told. Under leave-out, the bank lacks it."
    )
    return Table("The methods side by side", [*header, "Gate open, %", "Right task, %"], rows, [note], remarks=remarks)


def between_methods(summary: Figures, suite: str) -> Table:
    """Each other method against step-wise alignment."""
    tests = of_suite(summary, "between_methods", suite)
    rows = [[f"{each['method']} − {each['against']}", *_change(each), p_text(each["p_holm"])] for each in tests]
    header = ["Other languages' success", "Points", "95% interval", "p", "Holm's p"]
    return Table("Against step-wise alignment", header, rows, remarks=[of_difference(each) for each in tests])


def controls(summary: Figures, suite: str) -> Table:
    """What each control says of the policy."""
    rates = {(each["language"], each["method"]): each["success_rate"] for each in of_suite(summary, "cells", suite)}
    tests = of_suite(summary, "controls", suite)
    rows = [
        [
            english_name(each["language"]) + f", under {each['method']}" * (each["method"] != NONE),
            percent(rates[each["language"], each["method"]]),
            *_change(each),
            _MEANINGS[each["language"]][not (each["difference"] < 0 and (each["p_value"] or 1) < 0.05)],
        ]
        for each in tests
    ]
    note = (
        "Success is always that of the episode's own task. A policy that does as well with the wrong task or none "
        "ignores language. One that fails on paraphrases knows only one wording, so its gap is not all due to language."
    )
    header = ["Control", "Success, %", "Less English", "95% interval", "p", "Reading"]
    remarks = [of_difference(each, UNCORRECTED) for each in tests]
    return Table("Controls", header, rows, [note], words=[5], remarks=remarks)
