"""The words and numbers that the terminal and the HTML report share."""

import math
from typing import Any, NamedTuple

from vlajax.evaluation.analysis.comparisons import OTHERS
from vlajax.interventions.sites import Site
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.instructions import MODEL_TRANSLATED, MODEL_WRITTEN, USER
from vlajax.methods.base import NONE
from vlajax.methods.labels import CENTRED, STEPWISE, Label
from vlajax.report.disagreements import evidence, reconciled
from vlajax.report.tables import percent as percent
from vlajax.report.tables import span

Figures = dict[str, Any]
INTERVAL_NOTE = (
    "Success in %, as the mean of the tasks' rates, with a 95% interval that takes the task as the unit. "
    "Where there is only one task, * marks an interval for that task only."
)
_GAP = ("success", NONE, ENGLISH)


class MainTable(NamedTuple):
    """Success on one suite: a row for each language, one that pools all but English, and one for each control."""

    methods: list[str]
    rows: list[tuple[str, list[Figures | None]]]


def suites(summary: Figures) -> list[str]:
    """The suites of a summary, in order."""
    return list(dict.fromkeys(cell["suite"] for cell in summary["cells"]))


def of_suite(summary: Figures, key: str, suite: str) -> list[Figures]:
    """One suite's entries of a list."""
    return [each for each in summary[key] if each["suite"] == suite]


def main_table(summary: Figures, suite: str) -> MainTable:
    """Arranges a suite's cells."""
    cells = {(cell["language"], cell["method"]): cell for cell in of_suite(summary, "cells", suite)}
    pooled = {each["method"]: each for each in of_suite(summary, "other_languages", suite)}
    languages = list(dict.fromkeys(language for language, _ in cells))
    rows = [(english_name(language), [cells.get((language, method)) for method in pooled]) for language in languages]
    if len(set(languages) - {ENGLISH, *CONTROLS}) > 1:
        rows.insert(len(set(languages) - set(CONTROLS)), ("All but English", list(pooled.values())))
    return MainTable(list(pooled), rows)


def main_span(cell: Figures) -> str:
    """The interval over tasks, or the marked one for a lone task."""
    return span(cell["interval"]) or (span(cell["interval_these_tasks"]) + "*" * bool(cell["episodes"]))


def pooled_tests(summary: Figures, suite: str) -> dict[tuple[str, str, str], Figures]:
    """The comparisons of all other languages together, by measure, method and what it is compared against."""
    own = (each for each in of_suite(summary, "comparisons", suite) if each["language"] == OTHERS)
    return {(each["measure"], each["method"], each["against"]): each for each in own}


def _gap(test: Figures) -> str:
    size = -100 * test["difference"]
    return f"English leads the other languages by {size:+z.1f} points ({evidence(test, -100, '+.1f')})."


def _share_of_gap(won_back: float, change: Figures, gap: Figures) -> str:
    """Says so where the share rests on fewer episodes than the change and the gap that are shown beside it."""
    if math.isclose(-won_back * gap["difference"], change["difference"], abs_tol=1e-9):
        return f"{won_back:z.0%} of the gap"
    return f"{won_back:z.0%} of the gap on the episodes that have a result in English, under {NONE} and under it"


def headline(summary: Figures, suite: str) -> list[str]:
    """The gap, the best of step-wise alignment, and the best of the other methods."""
    tests = pooled_tests(summary, suite)
    won_back = {each["method"]: each["won_back"] for each in of_suite(summary, "other_languages", suite)}
    changes = {method: tests[key] for method in won_back if (key := ("success", method, NONE)) in tests}
    whole = [method for method in changes if not Label.parse(method).leave_out]
    gated = [method for method in whole if Label.parse(method).name == STEPWISE]
    rest = [method for method in whole if method not in gated]
    quoted = [tests[_GAP]] if _GAP in tests else []
    sentences = [_gap(test) for test in quoted]
    for group, one, many in (
        (gated, "The published method", "step-wise settings"),
        (rest, "The other method" if gated else "The method", "other methods"),
    ):
        if group:
            method = max(group, key=lambda each: changes[each]["difference"])
            test, share = changes[method], ""
            who = f"The best of {len(group)} {many}" if len(group) > 1 else one
            if won_back[method] is not None:
                share = f", which is {_share_of_gap(won_back[method], test, tests[_GAP])}"
            change = f"{100 * test['difference']:+z.1f} points ({evidence(test, 100, '+.1f')})"
            sentences.append(f"{who}, {method}, changes the other languages by {change}{share}.")
            quoted.append(test)
    return sentences + reconciled(quoted)


def findings(summary: Figures, suite: str) -> list[str]:
    """What other languages cost, and what each method does about their outcomes and routes, from paired episodes."""
    tests, sentences, quoted = pooled_tests(summary, suite), [], []
    for each in of_suite(summary, "other_languages", suite):
        method = each["method"]
        if method == NONE and (test := tests.get(_GAP)):
            sentences.append(_gap(test))
            quoted.append(test)
        if test := tests.get(("success", method, NONE)):
            share = ""
            if each["won_back"] is not None:
                share = f" That is {_share_of_gap(each['won_back'], test, tests[_GAP])}."
            sentences.append(
                f"Against {NONE}, {method} changes the other languages by {100 * test['difference']:+z.1f} points "
                f"({evidence(test, 100, '+.1f')}).{share}"
            )
            quoted.append(test)
        if test := tests.get(("route_similarity", method, NONE)):
            sentences.append(
                f"It changes their traces' similarity to the English route by {test['difference']:+z.3f} "
                f"({evidence(test, 1, '+.3f')})."
            )
            quoted.append(test)
    return sentences + reconciled(quoted)


def caveats(summary: Figures, suite: str) -> list[str]:
    """What a reader must know of the policy, the translations and the bank."""
    notes = []
    for about in (run["about"] for run in summary["runs"] if run["settings"]["suite"] == suite):
        notes += about["policy_notes"]
        for source, verb in ((MODEL_TRANSLATED, "are model-translated"), (USER, "come from the user's file")):
            if languages := [code for code, own in about["sources"].items() if own == source]:
                notes.append(f"The instructions in {', '.join(languages)} {verb}.")
        if MODEL_WRITTEN in about["sources"].values():
            notes.append("The English paraphrases are model-written.")
        for bank in filter(None, (about["bank"], about.get("tuned_bank"))):
            if Site.parse(bank["site"]).is_prompt_retrieval:
                notes.append(
                    f"At {bank['site']} the key ignores the observation, so the nudge is prompt retrieval, "
                    "not step-wise alignment."
                )
            if failures := bank["origin"].get("failures"):
                notes.append(
                    f"Failed episodes in the bank: {failures}. The published method keeps only successful ones."
                )
        if about.get("tuned"):
            heard = ", ".join(about["tuning"]["plan"]["languages"])
            tuned = dict.fromkeys(
                label.replace(",leave-out", "").replace("[leave-out]", "") for label in about["tuned"]
            )
            notes.append(
                f"Tuned, with a bank at {about['tuned_bank']['site']}: {', '.join(tuned)}. Tuning used other initial "
                f"states, and heard the tasks of {about['tuning']['suite']} in {heard}."
            )
    for settings in (run["settings"] for run in summary["runs"] if run["settings"]["suite"] == suite):
        if any(Label.parse(label).name == CENTRED for label in settings["methods"]):
            notes.append(
                "centred is prompt retrieval: the policy acts on the bank's English instruction that matches the "
                "prompt best. It can repair only tasks that the bank holds."
            )
        if "translator" in settings:
            notes.append(f"Under translate, the policy reads the English that {settings['translator']} gave.")
    return list(dict.fromkeys(notes))
