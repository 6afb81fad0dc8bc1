"""A suite's results in sentences, and the caveats that go with them."""

import collections
from collections.abc import Iterator

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.records import RunAbout
from vlajax.evaluation.report import headline
from vlajax.evaluation.report.problems import problems
from vlajax.interventions.sites import Site
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.instructions import MODEL_TRANSLATED, MODEL_WRITTEN, USER
from vlajax.methods.base import NONE
from vlajax.methods.labels import Label
from vlajax.report.blocks import Block, Findings, Folded, Heading, Text
from vlajax.report.disagreements import reconciled, with_evidence

GAP = ("success", NONE, ENGLISH)
"""The key in `pooled_tests` of the other languages' success against English, with no method."""
_TESTS = (
    "A success rate is the mean of the tasks' rates. Each difference compares episodes that have the same task and "
    "starting seed. It is called statistically significant if a sign-flip test over tasks gives p < 0.05, after Holm's "
    "correction where several methods are compared. That takes at least six tasks. If only the same test over initial "
    "states passes, the difference is claimed for these tasks alone. A difference that is not significant may still be "
    "real, and its intervals show how large it could be. The worst languages, the worst tasks and the harm done by a "
    "method are described without a test, so they may differ in another run."
)


def section(report: SuiteReport) -> Iterator[Block]:
    """Opens a suite's part of the page with its warnings, its headline and its caveats."""
    results = report.results
    yield Heading(f"{results.about.get('policy_name')} on {results.suite}", level=2)
    yield from (Text(problem, "warning") for problem in problems(results))
    yield Findings(headline.paragraphs(report.summary, results))
    foremost = dict.fromkeys(note for run in report.summary["runs"] for note in _foremost_caveats(run["about"]))
    if foremost:
        yield Text(" ".join(foremost), "note")
    routine = [caveat for caveat in caveats(report.summary) if caveat.text not in foremost]
    yield Folded("How these findings were tested, and further caveats", [_design(results), Text(_TESTS), *routine])


def _design(results: SuiteResults) -> Text:
    starts = "seeds" if results.about.get("unpaired") else "initial states"
    noise = "" if results.about.get("draws_own_noise") else " and the same noise"
    counted = results.counted()
    size = f"Episodes with a result: {len(counted):,}. Their tasks: {len({episode.task for episode in counted}):,}."
    return Text(f"{size} Every language and method is run with the same {starts}{noise}.")


def pooled_tests(summary: Summary) -> dict[tuple[str, str, str], Comparison]:
    """Returns the comparisons of all other languages together, by measure, method and what it is compared against."""
    pooled = (test for test in summary["comparisons"] if test["language"] == OTHERS)
    return {(test["measure"], test["method"], test["against"]): test for test in pooled}


def in_words(summary: Summary) -> list[Text]:
    """Writes out the gap and each method's change in success and in route, each with its interval and p-values."""
    tests, sentences, quoted = pooled_tests(summary), [], []
    if test := tests.get(GAP):
        sentences.append(
            f"With no method, success in the other languages differs from English by {with_evidence(test)}."
        )
        quoted.append(test)
    for method in (row["method"] for row in summary["other_languages"]):
        if test := tests.get(("success", method, NONE)):
            sentences.append(f"The method {method} changes success in the other languages by {with_evidence(test)}.")
            quoted.append(test)
        if test := tests.get(("route_similarity", method, NONE)):
            change = with_evidence(test, 1, "+.3f", "")
            sentences.append(f"The method {method} changes the similarity of their routes to English by {change}.")
            quoted.append(test)
    return [Text(sentence) for sentence in sentences + reconciled(quoted)]


def caveats(summary: Summary) -> list[Text]:
    """Says what a reader must know of the policy, the translations, the bank and the methods."""
    abouts = [run["about"] for run in summary["runs"]]
    notes = [note for about in abouts for note in (*_foremost_caveats(about), *_bank_caveats(about))]
    for run in summary["runs"]:
        notes += [caveat for method in run["settings"]["methods"] for caveat in Label.parse(method).kind.caveats]
        if translator := run["settings"].get("translator"):
            for label in map(Label.parse, run["settings"]["methods"]):
                if label.kind.reads_known:
                    notes.append(f"Under {label.name}, {translator} translated the prompts that were not recognised.")
                elif label.kind.needs_translations:
                    notes.append(f"Under {label.name}, the policy reads the English translation by {translator}.")
                elif label.is_plugin:
                    notes.append(f"{label.name} may use the English translation by {translator}.")
    return [Text(note, "note") for note in dict.fromkeys([*notes, *_reuse_caveat(summary)])]


def _reuse_caveat(summary: Summary) -> Iterator[str]:
    reused = collections.Counter[str]()
    for cell in summary["cells"]:
        reused[cell["method"]] += cell.get("reused", 0)  # A summary that an earlier release wrote lacks the key.
    if reused.total():
        where = ", ".join(f"{count:,} under {method}" for method, count in reused.items() if count)
        yield (
            f"Of the {sum(cell['episodes'] for cell in summary['cells']):,} episodes, {reused.total():,} are reused "
            f"({where}). Each has the same policy, prompt, initial state and noise as another episode, so it takes "
            "that episode's result and was not run again. Reused episodes count in the rates, but they narrow no "
            "interval, since intervals and tests count tasks or initial states."
        )


def _foremost_caveats(about: RunAbout) -> Iterator[str]:
    """Yields the caveats that change how the findings should be read, which the page never folds away."""
    yield from about["policy_notes"]
    for source, verb in ((MODEL_TRANSLATED, "are model-translated"), (USER, "come from the user's file")):
        if languages := [code for code, origin in about["sources"].items() if origin == source]:
            yield f"The instructions in {', '.join(languages)} {verb}."
    if MODEL_WRITTEN in about["sources"].values():
        yield "The English paraphrases are model-written."
    for bank in filter(None, (about["bank"], about.get("tuned_bank"))):
        if Site.parse(bank["site"]).is_prompt_retrieval:
            yield (
                f"At {bank['site']}, the hidden state that is looked up in the bank does not depend on the "
                "observation, so the nudge is prompt retrieval, not step-wise alignment."
            )
    yield from about.get("caveats", [])


def _bank_caveats(about: RunAbout) -> Iterator[str]:
    for bank in filter(None, (about["bank"], about.get("tuned_bank"))):
        if failures := bank["origin"].get("failures"):
            yield f"Failed episodes in the bank: {failures}. The published method keeps only successful ones."
    if about.get("tuned") and (tuned_bank := about["tuned_bank"]):
        tuned = dict.fromkeys(label.replace(",leave-out", "").replace("[leave-out]", "") for label in about["tuned"])
        yield (
            f"Tuned, with a bank at {tuned_bank['site']}: {', '.join(tuned)}. Tuning used the tasks of "
            f"{about['tuning']['suite']}, from initial states that are not evaluated here, "
            f"in {', '.join(about['tuning']['plan']['languages'])}."
        )
