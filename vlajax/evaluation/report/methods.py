"""Tables that compare: the methods side by side, the controls, and the paired tests."""

from collections.abc import Iterator

from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report import harm
from vlajax.evaluation.report.findings import in_words, pooled_tests
from vlajax.evaluation.report.success import rate_text
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import EMPTY, PARAPHRASE, WRONG_TASK
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Folded, Heading
from vlajax.report.disagreements import LEVEL, UNCORRECTED, of_difference
from vlajax.report.tables import Table, bounds, decimal, p_text, percent

_MOST_ROWS_UNFOLDED = 16
# What a control says of the policy if it lowers success, and what it says if that is not shown.
_READINGS = {
    PARAPHRASE: ("It depends on the English wording.", "No dependence on the wording is shown."),
    WRONG_TASK: ("It follows what the prompt says.", "It is not shown to follow the prompt."),
    EMPTY: ("It needs a prompt.", "It is not shown to need a prompt."),
}
# Each measure's name, and the scale and format of its differences.
_MEASURES = {
    "success": ("Success, points", 100, "+.1f"),
    "route_similarity": ("Trace similarity to English", 1, "+.3f"),
    "path_distance": ("Path distance from English", 1, "+.3f"),
    "retention": ("Retention against English", 1, "+.3f"),
}


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the methods side by side, and the controls."""
    if len(report.results.methods) > 1 and (methods := side_by_side(report.summary)).rows:
        yield methods
    if report.summary["controls"]:
        yield controls(report.summary)


def tests_section(report: SuiteReport) -> Iterator[Block]:
    """Shows the paired tests, of which most are folded away."""
    summary = report.summary
    if (pooled := tests(summary, pooled=True)).rows:
        yield Heading("Paired tests")
    if summary["between_methods"]:
        yield between_methods(summary)
    if pooled.rows:
        yield Folded("Against English and against none", [pooled], opened=len(pooled.rows) <= _MOST_ROWS_UNFOLDED)
    yield Folded("The same in words", in_words(summary))
    if (by_language := tests(summary, pooled=False)).rows:
        yield Folded("Each language's tests", [by_language])


def _difference_cells(test: Comparison | None) -> list[str]:
    """Returns the difference, its interval and its p-value."""
    if test is None:
        return ["–"] * 3
    _, scale, form = _MEASURES[test["measure"]]
    return [decimal(scale * test["difference"], form), bounds(test["interval"], form, scale), p_text(test["p_value"])]


def side_by_side(summary: Summary) -> Table:
    """Returns what each method wins back, what it costs English, whether it finds the right task, and its harm."""
    changes, rows, remarks = pooled_tests(summary), [], []
    english = {cell["method"]: cell["success_rate"] for cell in summary["cells"] if cell["language"] == ENGLISH}
    for pooled in summary["other_languages"]:
        if pooled["episodes"]:
            method, test = pooled["method"], changes.get(("success", pooled["method"], NONE))
            rates = percent(pooled["won_back"], ".0f"), percent(pooled["gate_rate"]), percent(pooled["right_task_rate"])
            row = [method, percent(english.get(method)), rate_text(pooled), *_difference_cells(test), *rates]
            rows.append([*row, harm.count_text(pooled, "wrong_tasks")])
            remarks.append(of_difference(test, UNCORRECTED))
    header = ["Method", "English, %", "Other languages, %", "Change", "95% interval", "p"]
    header += ["Gap won back, %", "Gate open, %", "Right task, %", "Wrong task"]
    note = (
        "The change is in points, against the same episodes under none. The gap won back is the change over the gap, "
        "on the episodes that also have a result in English. Right task is how often what a method finds in the bank "
        "is of the episode's own task, which it is never told. Under leave-out, the bank lacks it. "
        "Wrong task counts the episodes in other languages that completed another task."
    )
    return Table("The methods side by side", header, rows, [note], remarks=remarks, name="methods")


def controls(summary: Summary) -> Table:
    """Returns what each control says of the policy."""
    rates, rows = {(cell["language"], cell["method"]): cell["success_rate"] for cell in summary["cells"]}, []
    for test in summary["controls"]:
        control, method = test["language"], test["method"]
        name = english_name(control) if method == NONE else f"{english_name(control)}, under {method}"
        lower, not_shown = _READINGS[control]
        reading = lower if test["difference"] < 0 and (test["p_value"] or 1) < LEVEL else not_shown
        rows.append([name, percent(rates[control, method]), *_difference_cells(test), reading])
    note = (
        "Success is always that of the episode's own task. A policy that does as well with the wrong task or none "
        "ignores language. One that fails on paraphrases knows only one wording, so its gap is not all due to language."
    )
    header = ["Control", "Success, %", "Less English", "95% interval", "p", "Reading"]
    remarks = [of_difference(test, UNCORRECTED) for test in summary["controls"]]
    return Table("Controls", header, rows, [note], words=[5], remarks=remarks, name="controls")


def between_methods(summary: Summary) -> Table:
    """Returns each other method's success against that of the paper's method."""
    rows = [
        [f"{test['method']} − {test['against']}", *_difference_cells(test), p_text(test["p_holm"])]
        for test in summary["between_methods"]
    ]
    header = ["Other languages' success", "Points", "95% interval", "p", "Holm's p"]
    remarks = [of_difference(test) for test in summary["between_methods"]]
    return Table("Against step-wise alignment", header, rows, remarks=remarks, name="between-methods")


def _is_one_episode(test: Comparison) -> bool:
    return bool(test["identical_pairs"]) and test["identical_pairs"] == test["episodes"]


def tests(summary: Summary, *, pooled: bool) -> Table:
    """Returns the tests against English and against `none`: of all other languages together, or of each language."""
    shown, rows = [test for test in summary["comparisons"] if (test["language"] == OTHERS) == pooled], []
    for test in shown:
        name = _MEASURES[test["measure"]][0] if pooled else english_name(test["language"])
        method = test["method"]
        pair = f"{method} − {NONE}" if test["against"] == NONE else f"Difference from English, under {method}"
        rows.append([name, pair, *_difference_cells(test), p_text(test["p_holm"]), p_text(test["p_value_these_tasks"])])
    family = "each measure's methods" if pooled else "each method's rows against English, and all rows against none"
    notes = [
        "Episodes are paired, and tasks are the unit: p flips whole tasks' mean differences. "
        f"Holm's correction runs over {family}. The p for these tasks only flips initial states, so it can disagree "
        "with the interval over tasks. Trust it for the tasks that were run, and the interval for other tasks."
    ]
    if same := sum(_is_one_episode(test) for test in shown):
        notes.append(
            f"Rows in which every pair is an episode and its own reused copy: {same}. Their difference is 0 by "
            "construction, since the policy was given the same prompt on both sides."
        )
    if (tasks := max((test["tasks"] for test in shown), default=0)) < 6:
        notes.append(f"With fewer than six tasks (here {tasks}), no p over tasks can fall below 0.05.")
    header = ["Measure" if pooled else "Language", "Comparison", "Difference", "95% interval", "p", "Holm's p"]
    title = "All other languages together" if pooled else "Success in each language, in points"
    remarks, name = [of_difference(test) for test in shown], "tests" if pooled else "tests-by-language"
    return Table(title, [*header, "p, these tasks only"], rows, notes, words=[1], remarks=remarks, name=name)
