"""A scan's main results in words, and what its reader must know of them."""

from collections.abc import Iterator
from typing import Any, cast

from vlajax.evaluation.report.findings import caveats as run_caveats
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Findings, Heading, Text
from vlajax.report.disagreements import reconciled, with_evidence
from vlajax.report.tables import decimal, percent
from vlajax.scanning.schema import NOISE, OTHERS, Cell, Gap, Summary
from vlajax.scanning.summary import ScanReport
from vlajax.scanning.units import NORMALISED

_NOT_SUCCESS = (
    "A scan runs no episode, so it measures no success. A larger gap has been shown to go with lower success for mini "
    "only."
)
_UNITS = {
    True: "in the policy's normalised units",
    False: "with each dimension in standard deviations of the policy's English actions",
}


def section(report: ScanReport) -> Iterator[Block]:
    """Shows what was scanned, any warnings, the findings and the caveats."""
    summary = report.summary
    about = summary["runs"][0]["about"]
    yield Heading(f"{about['policy_name']} on {about['data_name']}", 2)
    yield Text(_extent(summary), "note")
    yield from (Text(warning, "warning") for warning in summary["warnings"])
    yield Findings(_sentences(summary))
    yield from _caveats(summary)


def in_terminal(summary: Summary) -> list[Text]:
    """Gives the same as lines of text, with the warnings last, where they are seen."""
    lines = map(Text, ["", _extent(summary), *_sentences(summary)])
    return [*lines, *_caveats(summary), *(Text(warning, "warning") for warning in summary["warnings"])]


def _extent(summary: Summary) -> str:
    [run] = summary["runs"]
    tasks, left_out = len(run["settings"]["tasks"]), summary["tasks_left_out"]
    text = f"Tasks: {tasks:,}. Episodes: {summary['episodes']:,}. Steps: {summary['steps']:,}."
    return text + (f" Instructions of the data set that are left out: {left_out:,}." if left_out else "")


def _with_interval(gap: Gap) -> str:
    if gap["interval"] is None:
        return f"{decimal(gap['action_gap'])} (no interval: the tasks are too few or too alike)"
    low, high = gap["interval"]
    return f"{decimal(gap['action_gap'])} (95% interval over tasks {decimal(low)} to {decimal(high)})"


def _sentences(summary: Summary) -> list[str]:
    cells = {(cell["language"], cell["method"]): cell for cell in summary["cells"] if cell["tasks"]}
    if not (pooled := cells.get((OTHERS, NONE))):
        return []
    foreign = [cell for (code, method), cell in cells.items() if method == NONE and code != OTHERS and is_foreign(code)]
    subject = f"{english_name(foreign[0]['language'])} moves" if len(foreign) == 1 else "The other languages move"
    sentences = [f"{subject} the actions by {_with_interval(pooled)}.", _yardsticks(summary, pooled)]
    if len({cell["action_gap"] for cell in foreign}) > 1:
        ordered = sorted(foreign, key=lambda cell: cell["action_gap"] or 0)
        least, most = (
            f"{english_name(cell['language'])} ({decimal(cell['action_gap'])})" for cell in (ordered[0], ordered[-1])
        )
        sentences.append(f"The gap is largest in {most}, and smallest in {least}.")
    tests = [test for test in summary["comparisons"] if (test["language"], test["against"]) == (OTHERS, NONE)]
    for test in tests:
        harm = cells.get((ENGLISH, test["method"]))
        english = f" It moves the English actions by {decimal(harm['action_gap'])}." if harm else ""
        if refused := cells[OTHERS, test["method"]]["refused"]:
            english += f" It refused {refused:,} of the other languages' episodes, which are not in that change."
        change = with_evidence(test, 1, "+.3f", "")
        sentences.append(f"Against {NONE}, {test['method']} changes the other languages' gap by {change}.{english}")
    return [*filter(None, sentences), *reconciled(tests)]


def _yardsticks(summary: Summary, pooled: Cell) -> str:
    names = {NOISE: "Other noise", "other_task": "Another task's instruction"}
    gaps = {name: summary["yardsticks"][key]["action_gap"] for key, name in names.items()}
    text = " ".join(f"{name} moves them by {decimal(gap)}." for name, gap in gaps.items() if gap is not None)
    if pooled["position"] is None:
        return text
    start = "no change" if gaps[names[NOISE]] is None else "other noise"
    position = percent(pooled["position"], ".0f")
    return f"{text} On a scale from {start} (0%) to another task (100%), the gap lies at {position}%."


def _caveats(summary: Summary) -> list[Text]:
    [run], reasons = summary["runs"], summary["not_measured"]
    notes = [
        "A gap is the root mean square difference between the actions under a prompt and those under the English "
        f"instruction, on the same recorded frame, {_UNITS[summary['units'] == NORMALISED]}.",
        *(reasons[name] for name in (NOISE, "other_task", "position") if name in reasons),
        _NOT_SUCCESS,
        *run["about"]["data_notes"],
    ]
    # An evaluation's caveats read only the runs of a summary, which a scan stores alike.
    return [*(Text(note, "note") for note in dict.fromkeys(notes)), *run_caveats(cast(Any, summary))]
