"""A scan's main results in words, and what its reader must know of them."""

from collections.abc import Iterator
from typing import Any, cast

from vlajax.evaluation.report.findings import caveats as run_caveats
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE
from vlajax.methods.labels import Label
from vlajax.report.blocks import Block, Findings, Heading, Text
from vlajax.report.disagreements import reconciled, with_evidence
from vlajax.report.tables import decimal, percent
from vlajax.scanning.report.languages import cells_of
from vlajax.scanning.schema import NOISE, OTHERS, Cell, Comparison, Gap, Summary
from vlajax.scanning.summary import ScanReport
from vlajax.scanning.units import NORMALISED

_NOT_SUCCESS = (
    "A scan runs no episode, so it measures no success. A larger gap has been shown to go with lower success for mini "
    "only."
)
_YARDSTICK_KEYS = (NOISE, "other_task", "position")
_UNITS = {
    True: "in the policy's normalised units",
    False: "with each dimension in standard deviations of the policy's English actions",
}


def section(report: ScanReport) -> Iterator[Block]:
    """Shows what was scanned, any warnings, the findings and the caveats."""
    summary = report.summary
    about = summary["runs"][0]["about"]
    yield Heading(f"{about['policy_name']} on {about['data_name']}", 2)
    yield Findings(_sentences(summary))
    yield from (Text(warning, "warning") for warning in summary["warnings"])
    yield Text(_extent(summary), "note")
    yield from _caveats(summary)


def in_terminal(summary: Summary) -> list[Text]:
    """Gives three sentences, the limits of the figures, and last of all the warnings, where they are seen."""
    reasons = [summary["not_measured"][name] for name in _YARDSTICK_KEYS if name in summary["not_measured"]]
    best = _best_method(summary)
    limits = Label.parse(best["method"]).kind.caveats if best and best["difference"] < 0 else ()
    of_data = *_left_out(summary), *summary["runs"][0]["about"]["data_notes"]
    notes = *limits, *dict.fromkeys(reasons), *of_data, _NOT_SUCCESS
    lines = map(Text, ["", *_sentences(summary, brief=True), "", *notes])
    return [*lines, *(Text(warning, "warning") for warning in summary["warnings"])]


def _left_out(summary: Summary) -> list[str]:
    count = summary["tasks_left_out"]
    return [f"Instructions of the data set that are left out: {count:,}."] if count else []


def _extent(summary: Summary) -> str:
    tasks = len(summary["runs"][0]["settings"]["tasks"])
    text = f"Tasks scanned: {tasks:,}. Episodes: {summary['episodes']:,}. Steps: {summary['steps']:,}."
    return " ".join([text, *_left_out(summary)])


def _with_interval(gap: Gap) -> str:
    if gap["interval"] is None:
        return f"{decimal(gap['action_gap'])} (no interval: the tasks are too few or too alike)"
    low, high = gap["interval"]
    return f"{decimal(gap['action_gap'])} (95% interval over tasks {decimal(low)} to {decimal(high)})"


def _method_tests(summary: Summary) -> list[Comparison]:
    return [test for test in summary["comparisons"] if (test["language"], test["against"]) == (OTHERS, NONE)]


def _best_method(summary: Summary) -> Comparison | None:
    return min(_method_tests(summary), key=lambda test: test["difference"], default=None)


def _of_method(summary: Summary, test: Comparison) -> str:
    cells = cells_of(summary)
    change = with_evidence(test, 1, "+.3f", "")
    sentence = f"Compared with no method, {test['method']} changes the other languages' gap by {change}"
    if (harm := cells.get((ENGLISH, test["method"]))) and harm["tasks"]:
        sentence += f", and moves the actions under the English instruction by {decimal(harm['action_gap'])}"
    if refused := cells[OTHERS, test["method"]]["refused"]:
        sentence += f"; that change leaves out the {refused:,} episodes in which it refused the prompt"
    return f"{sentence}."


def _sentences(summary: Summary, *, brief: bool = False) -> list[str]:
    """If `brief`, there are three: the third is on the method that lowers the gap most, or else on the languages."""
    cells = {key: cell for key, cell in cells_of(summary).items() if cell["tasks"]}
    if not (pooled := cells.get((OTHERS, NONE))):
        return []
    foreign = [cell for (code, method), cell in cells.items() if method == NONE and code != OTHERS and is_foreign(code)]
    other = english_name(foreign[0]["language"]) if len(foreign) == 1 else "another language"
    first = f"Giving the instruction in {other} instead of English moves the actions by {_with_interval(pooled)}."
    sentences = [first, _yardsticks(summary, pooled)]
    tests, best = _method_tests(summary), _best_method(summary)
    if len({cell["action_gap"] for cell in foreign}) > 1 and not (brief and tests):
        ordered = sorted(foreign, key=lambda cell: cell["action_gap"] or 0)
        least, most = (
            f"{english_name(cell['language'])} ({decimal(cell['action_gap'])})" for cell in (ordered[0], ordered[-1])
        )
        sentences.append(f"This action gap is largest in {most}, and smallest in {least}.")
    quoted = [best] if brief and best else tests
    sentences += [_of_method(summary, test) for test in quoted]
    if len(quoted) < len(tests):
        sentences[-1] = f"{sentences[-1][:-1]}; it is the best of the {len(tests)} methods."
    return [*filter(None, sentences), *reconciled(quoted)]


def _yardsticks(summary: Summary, pooled: Cell) -> str:
    names = {NOISE: "changing only the policy's random noise", "other_task": "giving another task's instruction"}
    gaps = {key: summary["yardsticks"][key]["action_gap"] for key in names}
    if not (parts := [f"{names[key]} moves them by {decimal(gap)}" for key, gap in gaps.items() if gap is not None]):
        return ""
    text = f"For comparison, {', and '.join(parts)}"
    if pooled["position"] is None:
        return f"{text}."
    start = "no change" if gaps[NOISE] is None else "other noise"
    position = percent(pooled["position"], ".0f")
    return f"{text}, so the gap lies {position}% of the way from {start} to another task."


def _caveats(summary: Summary) -> list[Text]:
    [run], reasons = summary["runs"], summary["not_measured"]
    notes = [
        "The action gap is the root mean square difference between the actions under a prompt and those under the "
        f"English instruction, on the same recorded frame, {_UNITS[summary['units'] == NORMALISED]}.",
        *(reasons[name] for name in _YARDSTICK_KEYS if name in reasons),
        _NOT_SUCCESS,
        *run["about"]["data_notes"],
    ]
    # An evaluation's caveats read only the runs of a summary, which a scan stores alike.
    return [*(Text(note, "note") for note in dict.fromkeys(notes)), *run_caveats(cast(Any, summary))]
