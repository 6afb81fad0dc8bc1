"""A run beside "When Does Language Matter?": its published figures, and whether its claims held."""

import collections
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from vlajax.evaluation.report.wording import Figures, of_suite, percent, pooled_tests, suites
from vlajax.interventions.hotspots import TOP_SHARE
from vlajax.languages.bundled import ENGLISH, LANGUAGES
from vlajax.languages.instructions import USER
from vlajax.methods.base import NONE
from vlajax.methods.labels import ALL_STEPS, CENTRED, RANDOM_STEPS, STEPWISE, Label
from vlajax.report.disagreements import UNCORRECTED, of_difference
from vlajax.report.tables import Table, bounds, p_text
from vlajax.suites.base import CHANGED_TASK_FILES

HELD, NOT_SHOWN, CONTRADICTED, NOT_TESTED = "held", "not shown", "contradicted", "not tested"
SUITES = ("libero_spatial", "libero_object", "libero_goal", "libero_10")
_GAIN = 0.05
_AVERAGE_SHIFT = "average-shift"
_PUBLISHED = {
    "π0.5": {ENGLISH: "96.9", NONE: "55.4–61.2", _AVERAGE_SHIFT: "52–57", STEPWISE: "79.8–82.1"},
    "OpenVLA-OFT": {ENGLISH: "97.1", NONE: "50.8–65.3", _AVERAGE_SHIFT: "53.8–65.5", STEPWISE: "62.6–70.9"},
}


class Claim(NamedTuple):
    """One of the paper's claims, and what a run says of it."""

    claim: str
    verdict: str
    evidence: str = ""
    remark: str = ""


def _whole(labels: list[str], name: str) -> list[str]:
    """A method's labels, other than those whose bank lacks the task."""
    return [label for label in labels if (own := Label.parse(label)).name == name and not own.leave_out]


def applies(summary: Figures, suite: str) -> bool:
    """Whether the run compares step-wise alignment with no method, on stock tasks as the paper does."""
    if any(CHANGED_TASK_FILES in run["settings"]["simulator"] for run in summary["runs"]):
        return False
    compared = [method for measure, method, against in pooled_tests(summary, suite) if against == NONE]
    return bool(_whole(compared, STEPWISE))


def _paired(claim: str, test: Figures | None, sign: int = 1, *, of_no_gain: bool = False) -> Claim:
    if test is None or test["p_value"] is None:
        return Claim(claim, NOT_TESTED)
    size, shown = sign * test["difference"], test["p_value"] < 0.05
    interval = test["interval"] and sorted(sign * bound for bound in test["interval"])
    span = f" {bounds(interval, '+.1f', 100)}" if interval else ""
    evidence = f"{100 * size:+z.1f}{span} points, p = {p_text(test['p_value'])}"
    if shown:
        verdict = HELD if (size > 0) != of_no_gain else CONTRADICTED
    else:
        verdict = HELD if of_no_gain and interval and interval[1] < _GAIN else NOT_SHOWN
    return Claim(claim, verdict, evidence, of_difference(test, UNCORRECTED))


def _correlated(claim: str, test: Figures | None) -> Claim:
    if test is None or test["correlation"] is None:
        return Claim(claim, NOT_TESTED)
    below = test["correlation"] < test["baseline_interval"][0]
    verdict = HELD if test["p_value"] < 0.05 else CONTRADICTED if below else NOT_SHOWN
    return Claim(
        claim, verdict, f"rank correlation {test['correlation']:+z.2f}, one-sided p = {p_text(test['p_value'])}"
    )


def _concentrated(claim: str, share: float | None) -> Claim:
    if share is None:
        return Claim(claim, NOT_TESTED)
    return Claim(claim, HELD if share >= 2 * TOP_SHARE else NOT_SHOWN, f"{share:.0%} in a fifth of the steps")


def _goal_is_worst(summary: Figures) -> Claim:
    claim = "libero_goal suffers most"
    gaps = {each["suite"]: each["gap"] for each in summary["other_languages"] if each["gap"] is not None}
    if not set(SUITES) <= set(gaps):
        return Claim(claim, NOT_TESTED)
    verdict = HELD if all(gaps["libero_goal"] > gaps[each] for each in SUITES if each != "libero_goal") else NOT_SHOWN
    return Claim(claim, verdict, ", ".join(f"{each} {100 * gaps[each]:z.1f}" for each in SUITES))


def claims(summary: Figures, suite: str) -> Iterator[Claim]:
    """Every claim, also those that the run has nothing on."""
    tests = pooled_tests(summary, suite)
    between = {(each["method"], each["against"]): each for each in of_suite(summary, "between_methods", suite)}
    labels = [each["method"] for each in of_suite(summary, "other_languages", suite)]
    found = next(iter(of_suite(summary, "hotspots", suite)), {})
    yield _paired("Other languages lower success", tests.get(("success", NONE, ENGLISH)), -1)
    yield _concentrated("The shift of the hidden state sits in a few steps", found.get("top_share_of_shift"))
    yield _concentrated("So does the action error", found.get("top_share_of_action_error"))
    yield _correlated("They are the same steps in every language", found.get("agreement"))
    yield _correlated("r predicts them", found.get("ratio_predicts_shift"))
    for label in _whole(labels, STEPWISE):
        yield _paired(f"{label} wins success back", tests.get(("success", label, NONE)))
    for name in (ALL_STEPS, RANDOM_STEPS):
        pairs = [pair for pair in between if Label.parse(pair[0]).name == name]
        for other, gated in pairs or [(name, STEPWISE)]:
            yield _paired(f"{gated} beats {other}", between.get((other, gated)), -1)
    for name in (_AVERAGE_SHIFT, "en-cot"):
        for label in _whole(labels, name) or [name]:
            yield _paired(f"{label} does not help", tests.get(("success", label, NONE)), of_no_gain=True)
    yield _goal_is_worst(summary)


def claims_table(summary: Figures, suite: str) -> Table:
    """The claims, with the rules by which they are judged."""
    note = (
        "A claim holds with p < 0.05, uncorrected. A few steps means that a fifth of them have two fifths "
        "of the total. A method does not help if its interval rules out a gain of 5 points. Not shown is not disproved."
    )
    judged = list(claims(summary, suite))
    rows, remarks = [[each.claim, each.verdict, each.evidence] for each in judged], [each.remark for each in judged]
    return Table("The paper's claims", ["Claim", "Here", "Evidence"], rows, [note], words=[1, 2], remarks=remarks)


def _our_range(summary: Figures, label: str, languages: tuple[str, ...]) -> str:
    """As the paper does, this averages each language over the suites, so it takes those that every suite has."""
    rates = collections.defaultdict(list)
    for cell in summary["cells"]:
        if cell["method"] == label and cell["language"] in languages and cell["episodes"]:
            rates[cell["language"]].append(cell["success_rate"])
    means = [float(np.mean(own)) for own in rates.values() if len(own) == len(suites(summary))]
    return "–".join(dict.fromkeys(percent(each(means)) for each in (min, max))) if means else "–"


def _differences(summary: Figures) -> list[str]:
    abouts = [run["about"] for run in summary["runs"]]
    banks = [about[key] for about in abouts for key in ("bank", "tuned_bank") if about.get(key)]
    sources = {source for about in abouts for code, source in about["sources"].items() if code in LANGUAGES[1:]}
    translations = " and ".join(sorted("the user's" if each == USER else each for each in sources))
    made_of = {
        "demonstrations" if "demonstrations" in bank["origin"] else "the policy's own episodes" for bank in banks
    }
    languages = {cell["language"] for cell in summary["cells"]} & set(LANGUAGES[1:])
    return [
        "The published figures are from arXiv 2606.11906, over four LIBERO suites and nine languages; we did not "
        f"measure them. Ours are over {', '.join(suites(summary))}, in {len(languages)} of those languages.",
        f"Translations: Google Translate there; {translations or 'none'} here.",
        "Site: about the middle layer there, by a reader's notes, with the tokens, tau and beta not given; "
        f"{', '.join(dict.fromkeys(bank['site'] for bank in banks))} here.",
        f"Bank: demonstrations there; {' and '.join(sorted(made_of))} here.",
    ]


def published_table(summary: Figures) -> Table:
    """Ours beside the published figures of the same policy, or of both for any other."""
    labels = list(dict.fromkeys(cell["method"] for cell in summary["cells"]))
    names = list(dict.fromkeys(run["about"]["policy_name"].partition(" (")[0] for run in summary["runs"]))
    theirs = [name for name in _PUBLISHED if name in names] or list(_PUBLISHED)
    rows = [["English", _our_range(summary, NONE, (ENGLISH,)), *(_PUBLISHED[each][ENGLISH] for each in theirs)]]
    rows += [
        [label, _our_range(summary, label, LANGUAGES[1:]), *(_PUBLISHED[each].get(name, "–") for each in theirs)]
        for name in (NONE, _AVERAGE_SHIFT, STEPWISE, CENTRED)
        for label in _whole(labels, name)
    ]
    header = ["", f"Ours, {' and '.join(names)}", *(f"Published, {each}" for each in theirs)]
    return Table("Success, %: the range over the other languages", header, rows, _differences(summary))
