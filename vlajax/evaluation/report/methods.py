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
from vlajax.report.blocks import Block, Folded, Heading, Text
from vlajax.report.disagreements import LEVEL, UNCORRECTED, of_difference
from vlajax.report.explorer import linked
from vlajax.report.tables import Table, bounds, decimal, p_text, percent

_MOST_ROWS_UNFOLDED = 16
# What a control says of the policy if it lowers success, and what it says if that is not shown.
_READINGS = {
    PARAPHRASE: ("The policy depends on the English wording.", "No dependence on the wording is shown."),
    WRONG_TASK: ("The policy follows what the prompt says.", "The policy is not shown to follow the prompt."),
    EMPTY: ("The policy needs a prompt.", "The policy is not shown to need a prompt."),
}
# Each measure's name, and the scale and format of its differences.
_MEASURES = {
    "success": ("Success, percentage points", 100, "+.1f"),
    "route_similarity": ("Trace similarity to English", 1, "+.3f"),
    "path_distance": ("Path distance from English", 1, "+.3f"),
    "retention": ("Retention against English", 1, "+.3f"),
}


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the methods side by side, and the controls."""
    if len(report.results.methods) > 1 and (methods := side_by_side(report.summary)).rows:
        yield Heading("What each method gains and costs")
        yield Text(
            "Each row is a method, and the row “none” is the policy with no method. A good method raises success in "
            "the other languages, keeps it in English, and does not make the policy complete more wrong tasks."
        )
        yield methods
    if report.summary["controls"]:
        yield Heading("Does the policy use its prompt?")
        yield Text(
            "A control replaces the instruction with another prompt, to test what the policy's success depends on. "
            "The further success falls below that of the usual English instruction, the more the prompt matters."
        )
        yield controls(report.summary)


def tests_section(report: SuiteReport) -> Iterator[Block]:
    """Shows the paired tests, of which most are folded away."""
    summary = report.summary
    pooled, by_language = tests(summary, pooled=True), tests(summary, pooled=False)
    if not (pooled.rows or by_language.rows or summary["between_methods"]):
        return
    yield Heading("Statistical tests")
    yield Text(
        "These tables test whether each difference is larger than chance would give. They compare episodes that have "
        "the same task and initial state. A difference is statistically significant if Holm's p, which allows for the "
        "number of comparisons, is below 0.05."
    )
    if summary["between_methods"]:
        yield between_methods(summary)
    if pooled.rows:
        yield Folded(
            "The language gap and the effect of each method", [pooled], opened=len(pooled.rows) <= _MOST_ROWS_UNFOLDED
        )
    yield Folded("The main tests, written as sentences", in_words(summary))
    if by_language.rows:
        yield Folded("The tests for each language", [by_language])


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
    header = ["Method", "Success in English, %", "Success in other languages, %", "Change, points", "95% interval", "p"]
    header += ["Gap won back, %", "Gate open, %", "Right task found, %", "Wrong task completed"]
    notes = [
        "The change is in success outside English, against the same episodes with no method. Square brackets hold 95% "
        "intervals over tasks. The gap won back is that change as a share of the gap between English and the other "
        "languages, on the episodes that also have a result in English.",
        "The gate is open at the steps at which a method intervenes. Right task found is how often the English example "
        "that a method looks up belongs to the episode's own task, which the method is never told. With leave-out, "
        "that task has no examples. Wrong task completed counts the episodes outside English in which the policy "
        "completed another task.",
    ]
    return Table("The methods side by side", header, rows, notes, remarks=remarks, name="methods")


def controls(summary: Summary) -> Table:
    """Returns what each control says of the policy."""
    rates, rows = {(cell["language"], cell["method"]): cell["success_rate"] for cell in summary["cells"]}, []
    for test in summary["controls"]:
        control, method = test["language"], test["method"]
        name = english_name(control) if method == NONE else f"{english_name(control)}, under {method}"
        lower, not_shown = _READINGS[control]
        reading = lower if test["difference"] < 0 and (test["p_value"] or 1) < LEVEL else not_shown
        rate = linked(percent(rates[control, method]), test["suite"], {"language": control, "method": method})
        rows.append([name, rate, *_difference_cells(test), reading])
    note = (
        "Success is always that of the episode's own task. A policy that does as well with another task's prompt, or "
        "with an empty one, ignores language. A policy that fails on paraphrases knows only one wording, so its gap "
        "between languages is not all due to language."
    )
    header = ["Control", "Success, %", "Difference from English, points", "95% interval", "p", "What it shows"]
    remarks = [of_difference(test, UNCORRECTED) for test in summary["controls"]]
    return Table("Controls", header, rows, [note], words=[5], remarks=remarks, name="controls")


def between_methods(summary: Summary) -> Table:
    """Returns each other method's success against that of the paper's method."""
    rows = [
        [f"{test['method']} − {test['against']}", *_difference_cells(test), p_text(test["p_holm"])]
        for test in summary["between_methods"]
    ]
    header = ["Comparison", "Difference, points", "95% interval", "p", "Holm's p"]
    remarks = [of_difference(test) for test in summary["between_methods"]]
    title = "Success outside English: each method against step-wise alignment"
    return Table(title, header, rows, remarks=remarks, name="between-methods")


def _is_one_episode(test: Comparison) -> bool:
    return bool(test["identical_pairs"]) and test["identical_pairs"] == test["episodes"]


def tests(summary: Summary, *, pooled: bool) -> Table:
    """Returns the tests against English and against `none`: of all other languages together, or of each language."""
    shown, rows = [test for test in summary["comparisons"] if (test["language"] == OTHERS) == pooled], []
    for test in shown:
        name = _MEASURES[test["measure"]][0] if pooled else english_name(test["language"])
        method = test["method"]
        under = "no method" if method == NONE else method
        pair = f"Change with {method}" if test["against"] == NONE else f"Difference from English ({under})"
        rows.append([name, pair, *_difference_cells(test), p_text(test["p_holm"]), p_text(test["p_value_these_tasks"])])
    family = (
        "the methods that are compared on one measure"
        if pooled
        else "each method's differences from English, and separately over all the changes that methods make"
    )
    notes = [
        "A change is against the same episodes with no method. The interval and p treat the tasks as a sample, and p "
        f"comes from a sign-flip test of the tasks' mean differences. Holm's p corrects over {family}.",
        "The p for these tasks only treats the initial states as the sample, so it can disagree with the interval over "
        "tasks. Trust it for the tasks that were run, and trust the interval for other tasks.",
    ]
    if same := sum(_is_one_episode(test) for test in shown):
        notes.append(
            f"Rows in which every pair is an episode and its own reused copy: {same}. Their difference is 0 by "
            "construction, since the policy was given the same prompt on both sides."
        )
    if (tasks := max((test["tasks"] for test in shown), default=0)) < 6:
        notes.append(f"With fewer than six tasks (here {tasks}), no p over tasks can fall below 0.05.")
    header = ["Measure" if pooled else "Language", "Comparison", "Difference", "95% interval", "p", "Holm's p"]
    title = "All other languages together" if pooled else "Success in each language, in percentage points"
    remarks, name = [of_difference(test) for test in shown], "tests" if pooled else "tests-by-language"
    return Table(title, [*header, "p, these tasks only"], rows, notes, words=[1], remarks=remarks, name=name)
