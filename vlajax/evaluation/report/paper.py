"""Sets a run beside the paper "When Does Language Matter?": its published figures, and whether its claims held."""

import collections
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from vlajax.evaluation.analysis.schema import Comparison, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report.evidence import joined
from vlajax.evaluation.report.findings import GAP, pooled_tests
from vlajax.interventions.hotspots import TOP_SHARE, Correlation
from vlajax.languages.bundled import ALL_SUITES, ENGLISH, LANGUAGES
from vlajax.languages.instructions import USER
from vlajax.methods.base import NONE, PaperRole
from vlajax.methods.labels import Label, bundled_methods
from vlajax.report.blocks import Block, Heading, Text
from vlajax.report.disagreements import LEVEL, UNCORRECTED, of_difference
from vlajax.report.tables import Table, bounds, p_text, percent
from vlajax.store.finished import by_suite
from vlajax.suites.base import CHANGED_TASK_FILES

HELD, NOT_SHOWN, CONTRADICTED, NOT_TESTED = "held", "not shown", "contradicted", "not tested"
SUITES = ("libero_spatial", "libero_object", "libero_goal", "libero_10")
_GAIN = 0.05
# The paper's success in % with no method, by policy. Each method's class declares its own.
_PUBLISHED_ENGLISH = {"π0.5": "96.9", "OpenVLA-OFT": "97.1"}
_PUBLISHED_OTHER_LANGUAGES = {"π0.5": "55.4–61.2", "OpenVLA-OFT": "50.8–65.3"}


class Verdict(NamedTuple):
    """What a run says of one of the paper's claims."""

    verdict: str = NOT_TESTED
    evidence: str = ""
    remark: str = ""


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows which of the paper's claims held on a suite."""
    if applies(report.summary, report.all_suites):
        yield Heading("Do the paper's claims hold here?")
        yield Text(
            'The paper "When Does Language Matter?" (arXiv 2606.11906) proposed step-wise alignment, the method '
            "stepwise. Each row is one of its claims, with what this run says of it."
        )
        yield claims(report.summary, report.all_suites)


def applies(summary: Summary, all_suites: Summary) -> bool:
    """Returns whether a suite compares the paper's method with no method, on stock tasks as the paper does."""
    if any(CHANGED_TASK_FILES in run["settings"]["simulator"] for run in all_suites["runs"]):
        return False
    if not _is_stock(summary):
        return False
    compared = [method for _, method, against in pooled_tests(summary) if against == NONE]
    return any(_labels_of(name, compared) for name in _methods_that_are(PaperRole.PROPOSED))


def _is_stock(summary: Summary) -> bool:
    return all(cell["suite"] in ALL_SUITES for cell in summary["cells"])


def _methods_that_are(role: PaperRole) -> list[str]:
    return [name for name, kind in bundled_methods().items() if kind.paper_role is role]


def _labels_of(name: str, labels: Iterable[str]) -> list[str]:
    """Returns the labels of one method, other than those whose bank lacks the task."""
    return [label for label in labels if (parsed := Label.parse(label)).name == name and not parsed.leave_out]


def _paired(test: Comparison | None, sign: int = 1, *, of_no_gain: bool = False) -> Verdict:
    if test is None or test["p_value"] is None:
        return Verdict()
    size, interval = sign * test["difference"], test["interval"] and sorted(sign * end for end in test["interval"])
    span = f" {bounds(interval, '+.1f', 100)}" if interval else ""
    evidence = f"{100 * size:+z.1f}{span} points, p = {p_text(test['p_value'])}"
    if test["p_value"] < LEVEL:
        verdict = HELD if (size > 0) != of_no_gain else CONTRADICTED
    else:
        verdict = HELD if of_no_gain and interval and interval[1] < _GAIN else NOT_SHOWN
    return Verdict(verdict, evidence, of_difference(test, UNCORRECTED))


def _correlated(test: Correlation | None) -> Verdict:
    if test is None or test["correlation"] is None or test["p_value"] is None or not test["baseline_interval"]:
        return Verdict()
    below = test["correlation"] < test["baseline_interval"][0]
    verdict = HELD if test["p_value"] < LEVEL else CONTRADICTED if below else NOT_SHOWN
    return Verdict(verdict, f"rank correlation {test['correlation']:+z.2f}, one-sided p = {p_text(test['p_value'])}")


def _concentrated(share: float | None) -> Verdict:
    if share is None:
        return Verdict()
    return Verdict(HELD if share >= 2 * TOP_SHARE else NOT_SHOWN, f"{share:.0%} in a fifth of the steps")


def _goal_is_worst(all_suites: Summary) -> Verdict:
    gaps = {row["suite"]: row["gap"] for row in all_suites["other_languages"] if row["gap"] is not None}
    if not set(SUITES) <= set(gaps):
        return Verdict()
    worst = all(gaps["libero_goal"] > gaps[suite] for suite in SUITES if suite != "libero_goal")
    return Verdict(HELD if worst else NOT_SHOWN, ", ".join(f"{suite} {100 * gaps[suite]:z.1f}" for suite in SUITES))


def _judge(summary: Summary, all_suites: Summary) -> Iterator[tuple[str, Verdict]]:
    """Yields every claim with its verdict, also those that the run has nothing on."""
    tests, labels = pooled_tests(summary), [row["method"] for row in summary["other_languages"]]
    between = {(test["method"], test["against"]): test for test in summary["between_methods"]}
    spots = next(iter(summary["hotspots"]), None)
    shift, error = (spots["top_share_of_shift"], spots["top_share_of_action_error"]) if spots else (None, None)
    yield "Other languages lower success", _paired(tests.get(GAP), -1)
    yield "The shift of the hidden state is concentrated in a few steps", _concentrated(shift)
    yield "The action error is concentrated in a few steps", _concentrated(error)
    yield "Every language shifts the same steps", _correlated(spots["agreement"] if spots else None)
    predicts = spots["ratio_predicts_shift"] if spots else None
    yield "The sensitivity ratio r predicts which steps shift", _correlated(predicts)
    proposed = _methods_that_are(PaperRole.PROPOSED)[0]
    for label in _labels_of(proposed, labels):
        yield f"{label} wins success back", _paired(tests.get(("success", label, NONE)))
    for name in _methods_that_are(PaperRole.ABLATION):
        pairs = [pair for pair in between if Label.parse(pair[0]).name == name]
        for ablation, label in pairs or [(name, proposed)]:
            yield f"{label} beats {ablation}", _paired(between.get((ablation, label)), -1)
    for name in _methods_that_are(PaperRole.BASELINE):
        for label in _labels_of(name, labels) or [name]:
            yield f"{label} does not help", _paired(tests.get(("success", label, NONE)), of_no_gain=True)
    yield "libero_goal has the largest language gap", _goal_is_worst(all_suites)


def claims(summary: Summary, all_suites: Summary) -> Table:
    """Returns the verdict of one suite on each claim, with the rules by which the claims are judged."""
    note = (
        "A claim held if its test gives p < 0.05, with no correction for the number of claims. A quantity is "
        "concentrated if a fifth of the steps have at least two fifths of its total. A method does not help if its 95% "
        "interval rules out a gain of 5 points. A claim that is not shown may still be true, and one that is not "
        "tested needs a method, a measurement or a suite that this run lacks. The evidence in points is the size of "
        "the fall, gain or lead that the claim is about."
    )
    verdicts, header = dict(_judge(summary, all_suites)), ["Claim", "In this run", "Evidence"]
    rows = [[claim, judged.verdict, judged.evidence] for claim, judged in verdicts.items()]
    remarks = [judged.remark for judged in verdicts.values()]
    return Table("The paper's claims", header, rows, [note], words=[1, 2], remarks=remarks, name="claims")


def _our_range(summary: Summary, label: str, languages: tuple[str, ...]) -> str:
    """As the paper does, this averages each language over the suites, so it takes those that every suite has."""
    rates, suites = collections.defaultdict(list), {cell["suite"] for cell in summary["cells"]}
    for cell in summary["cells"]:
        if cell["method"] == label and cell["language"] in languages and cell["success_rate"] is not None:
            rates[cell["language"]].append(cell["success_rate"])
    means = [float(np.mean(values)) for values in rates.values() if len(values) == len(suites)]
    return "–".join(dict.fromkeys([percent(min(means)), percent(max(means))])) if means else "–"


def _differences_from_paper(summary: Summary) -> list[str]:
    abouts = [run["about"] for run in summary["runs"]]
    banks = [bank for about in abouts for bank in (about["bank"], about.get("tuned_bank")) if bank]
    sources = {source for about in abouts for code, source in about["sources"].items() if code in LANGUAGES[1:]}
    translations = " and ".join(sorted("from the user's file" if source == USER else source for source in sources))
    origins = [bank["origin"] for bank in banks]
    made_of = {"demonstrations" if "demonstrations" in origin else "the policy's own episodes" for origin in origins}
    languages = {cell["language"] for cell in summary["cells"]} & set(LANGUAGES[1:])
    sites = ", ".join(dict.fromkeys(bank["site"] for bank in banks))
    notes = [
        'The published figures are quoted from "When Does Language Matter?" (arXiv 2606.11906), and were not measured '
        "here. They cover four LIBERO suites and nine languages besides English. Ours cover "
        f"{joined(list(by_suite(summary)))}, in {len(languages)} of those languages.",
        "Translations: the paper's come from Google Translate"
        + (f", and ours are {translations}." if translations else "."),
    ]
    if banks:
        notes += [
            f"Site: the paper changes the hidden state at about the middle layer, and we change it at {sites}. Our "
            "account of the paper's setup is second-hand, and has neither its tokens nor its values of tau and beta.",
            f"Bank: the paper's English states come from demonstrations, and ours from {joined(sorted(made_of))}.",
        ]
    if any("median_contrast" in bank for bank in banks):
        notes.append("Critical steps: the paper picks them by the sensitivity ratio r, and we do by the contrast.")
    return notes


def published_table(summary: Summary) -> Table | None:
    """Returns our figures over all suites beside the paper's for the same policy, or for both of its policies."""
    if not _is_stock(summary) or not any(applies(suite, summary) for suite in by_suite(summary).values()):
        return None
    labels = list(dict.fromkeys(cell["method"] for cell in summary["cells"]))
    ours = list(dict.fromkeys(run["about"]["policy_name"].partition(" (")[0] for run in summary["runs"]))
    theirs = [policy for policy in _PUBLISHED_ENGLISH if policy in ours] or list(_PUBLISHED_ENGLISH)

    def row(title: str, label: str, languages: tuple[str, ...], published: Mapping[str, str]) -> list[str]:
        return [title, _our_range(summary, label, languages), *(published.get(policy, "–") for policy in theirs)]

    shown = [kind for kind in bundled_methods().values() if kind.published_success or kind.featured]
    baselines_first = sorted(shown, key=lambda kind: kind.paper_role is not PaperRole.BASELINE)
    published = {NONE: _PUBLISHED_OTHER_LANGUAGES, **{kind.name: kind.published_success for kind in baselines_first}}
    rows = [row("English", NONE, (ENGLISH,), _PUBLISHED_ENGLISH)]
    for name, figures in published.items():
        rows += [row(label, label, LANGUAGES[1:], figures) for label in _labels_of(name, labels)]
    header = ["", f"Ours, {' and '.join(ours)}", *(f"Published, {policy}" for policy in theirs)]
    title = "Success in %: English, and the lowest and highest of the other languages with each method"
    return Table(title, header, rows, _differences_from_paper(summary), name="published")
