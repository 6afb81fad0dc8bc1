"""A suite's results in sentences, and the caveats that go with them."""

import collections
import math
from collections.abc import Iterator

from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.records import RunAbout
from vlajax.evaluation.report import harm
from vlajax.evaluation.report.problems import problems
from vlajax.interventions.sites import Site
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.instructions import MODEL_TRANSLATED, MODEL_WRITTEN, USER
from vlajax.methods.base import NONE, PaperRole
from vlajax.methods.labels import Label
from vlajax.report.blocks import Block, Findings, Heading, Text
from vlajax.report.disagreements import reconciled, with_evidence

GAP = ("success", NONE, ENGLISH)
"""The key in `pooled_tests` of the other languages' success against English, with no method."""


def section(report: SuiteReport) -> Iterator[Block]:
    """Opens a suite's part of the page with its warnings, its headline and its caveats."""
    results = report.results
    yield Heading(f"{results.about.get('policy_name')} on {results.suite}", level=2)
    yield from (Text(problem, "warning") for problem in problems(results))
    yield Findings(headline(report.summary))
    noise = "" if results.about.get("draws_own_noise") else " and the same noise"
    size = f"Episodes: {len(results.counted()):,}. Tasks: {len(results.tasks())}."
    starts = "seeds" if results.about.get("unpaired") else "initial states"
    yield Text(f"{size} Every language and method meets the same {starts}{noise}.", "note")
    yield from caveats(report.summary)


def pooled_tests(summary: Summary) -> dict[tuple[str, str, str], Comparison]:
    """Returns the comparisons of all other languages together, by measure, method and what it is compared against."""
    pooled = (test for test in summary["comparisons"] if test["language"] == OTHERS)
    return {(test["measure"], test["method"], test["against"]): test for test in pooled}


def _gap(test: Comparison) -> str:
    return f"English leads the other languages by {with_evidence(test, -100)}."


def _share_of_gap(won_back: float, change: Comparison, gap: Comparison) -> str:
    """Says so where the share rests on fewer episodes than the change and the gap that are shown beside it."""
    if math.isclose(-won_back * gap["difference"], change["difference"], abs_tol=1e-9):
        return f"{won_back:z.0%} of the gap"
    return f"{won_back:z.0%} of the gap on the episodes that have a result in English, under {NONE} and under it"


def headline(summary: Summary) -> list[str]:
    """Returns sentences on the gap, on the best setting of the paper's method, and on the best other method.

    A rise in wrong tasks follows the change in success that it goes with. Those of the remaining methods come last.
    """
    tests = pooled_tests(summary)
    won_back = {pooled["method"]: pooled["won_back"] for pooled in summary["other_languages"]}
    changes = {method: tests[key] for method in won_back if (key := ("success", method, NONE)) in tests}
    with_whole_bank = [method for method in changes if not Label.parse(method).leave_out]
    proposed = [method for method in with_whole_bank if Label.parse(method).kind.paper_role is PaperRole.PROPOSED]
    others = [method for method in with_whole_bank if method not in proposed]
    quoted = [tests[GAP]] if GAP in tests else []
    sentences, rises = [_gap(test) for test in quoted], harm.rises(summary)
    for methods, singular, plural in (
        (proposed, "The published method", "step-wise settings"),
        (others, "The other method" if proposed else "The method", "other methods"),
    ):
        if methods:
            best = max(methods, key=lambda method: changes[method]["difference"])
            subject = f"The best of {len(methods)} {plural}" if len(methods) > 1 else singular
            test, share = changes[best], won_back[best]
            ending = "" if share is None else f", which is {_share_of_gap(share, test, tests[GAP])}"
            sentence = f"{subject}, {best}, changes the other languages by {with_evidence(test)}{ending}."
            sentences.append(f"{sentence} {rises.pop(best)}" if best in rises else sentence)
            quoted.append(test)
    sentences += rises.values()
    return sentences + reconciled(quoted)


def in_words(summary: Summary) -> list[Text]:
    """Says what the other languages cost, and what each method changes in their success and their routes."""
    tests, sentences, quoted, rises = pooled_tests(summary), [], [], harm.rises(summary)
    for pooled in summary["other_languages"]:
        method, share = pooled["method"], pooled["won_back"]
        if method == NONE and (test := tests.get(GAP)):
            sentences.append(_gap(test))
            quoted.append(test)
        if test := tests.get(("success", method, NONE)):
            ending = "" if share is None else f" That is {_share_of_gap(share, test, tests[GAP])}."
            sentences.append(f"Against {NONE}, {method} changes the other languages by {with_evidence(test)}.{ending}")
            quoted.append(test)
        if test := tests.get(("route_similarity", method, NONE)):
            change = with_evidence(test, 1, "+.3f", "")
            sentences.append(f"It changes their traces' similarity to the English route by {change}.")
            quoted.append(test)
        if method in rises:
            sentences.append(rises[method])
    return [Text(sentence) for sentence in sentences + reconciled(quoted)]


def caveats(summary: Summary) -> list[Text]:
    """Says what a reader must know of the policy, the translations, the bank and the methods."""
    notes = [note for run in summary["runs"] for note in _input_caveats(run["about"])]
    for run in summary["runs"]:
        notes += [caveat for method in run["settings"]["methods"] for caveat in Label.parse(method).kind.caveats]
        notes += run["about"].get("caveats", [])
        if translator := run["settings"].get("translator"):
            for label in map(Label.parse, run["settings"]["methods"]):
                if label.kind.reads_known:
                    notes.append(f"Under {label.name}, {translator} translated the prompts that matched nothing.")
                elif label.kind.needs_translations:
                    notes.append(f"Under {label.name}, the policy reads the English that {translator} gave.")
                elif label.is_plugin:
                    notes.append(f"{label.name} may use the English that {translator} gave.")
    return [Text(note, "note") for note in dict.fromkeys([*notes, *_reuse_caveat(summary)])]


def _reuse_caveat(summary: Summary) -> Iterator[str]:
    reused = collections.Counter[str]()
    for cell in summary["cells"]:
        reused[cell["method"]] += cell.get("reused", 0)  # A summary that an earlier release wrote lacks the key.
    if reused.total():
        where = ", ".join(f"{count:,} under {method}" for method, count in reused.items() if count)
        yield (
            f"Of the {sum(cell['episodes'] for cell in summary['cells']):,} episodes, {reused.total():,} are reused "
            f"({where}): the same policy had the same prompt, start and noise in another episode, whose result they "
            "repeat. They count in the rates, and narrow no interval, since intervals and tests count tasks or initial "
            "states."
        )


def _input_caveats(about: RunAbout) -> Iterator[str]:
    yield from about["policy_notes"]
    for source, verb in ((MODEL_TRANSLATED, "are model-translated"), (USER, "come from the user's file")):
        if languages := [code for code, origin in about["sources"].items() if origin == source]:
            yield f"The instructions in {', '.join(languages)} {verb}."
    if MODEL_WRITTEN in about["sources"].values():
        yield "The English paraphrases are model-written."
    for bank in filter(None, (about["bank"], about.get("tuned_bank"))):
        if Site.parse(bank["site"]).is_prompt_retrieval:
            yield (
                f"At {bank['site']} the key ignores the observation, so the nudge is prompt retrieval, "
                "not step-wise alignment."
            )
        if failures := bank["origin"].get("failures"):
            yield f"Failed episodes in the bank: {failures}. The published method keeps only successful ones."
    if about.get("tuned") and (tuned_bank := about["tuned_bank"]):
        tuned = dict.fromkeys(label.replace(",leave-out", "").replace("[leave-out]", "") for label in about["tuned"])
        yield (
            f"Tuned, with a bank at {tuned_bank['site']}: {', '.join(tuned)}. Tuning used other initial states of "
            f"the tasks of {about['tuning']['suite']}, in {', '.join(about['tuning']['plan']['languages'])}."
        )
