"""The findings in plain words: the gap between languages, where it is largest, and what each method changes."""

import collections
import math
import textwrap
from collections.abc import Iterator

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Summary
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.report import harm
from vlajax.evaluation.report.evidence import Evidence, Reach, joined, points
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import EMPTY, PARAPHRASE, WRONG_TASK
from vlajax.methods.base import NONE
from vlajax.methods.labels import Label
from vlajax.report.explorer import Where, linked
from vlajax.report.tables import percent

_ROUNDING = 1e-9
_TASKS_NAMED, _LONGEST_INSTRUCTION = 2, 120
_PROMPTS = {PARAPHRASE: "an English paraphrase", WRONG_TASK: "another task's instruction", EMPTY: "an empty prompt"}


def paragraphs(summary: Summary, results: SuiteResults | None = None) -> list[str]:
    """Returns the findings that open a suite's page. Each links to the episodes that it speaks of.

    The worst tasks are named only if the `results` are given.
    """
    found = Evidence(summary)
    compared = [code for code in (ENGLISH, *found.languages) if (code, found.baseline) in found.rates]
    languages = {"language": compared, "method": found.baseline}
    treated = found.languages or [ENGLISH]
    on_tasks, tasks = _worst_tasks(found, results) if results else ("", [])
    written: list[tuple[str, Where]] = [
        (_gap(found), languages),
        (f"{_range_of_languages(found)} {on_tasks}".strip(), {**languages, "task": tasks}),
        *((text, {"language": treated, "method": named}) for text, named in _methods(found, summary)),
        (_controls(found), {"language": list(_rates_of_controls(found)), "method": found.baseline}),
    ]
    return [linked(text, summary["cells"][0]["suite"], where) for text, where in written if text]


def three_sentences(summary: Summary) -> list[str]:
    """Returns up to three sentences for the terminal: the gap, the range of the languages, and the best method."""
    found = Evidence(summary)
    sentences = _gap(found), _range_of_languages(found), _best_method(found, summary), _control_rates(found)
    return list(filter(None, sentences))[:3]


def best_change(found: Evidence) -> Comparison | None:
    """Returns the largest gain that is statistically significant, or else the largest change."""
    changes = found.changes()
    gains = (test for test in changes if test["difference"] > 0 and found.reach(test) is not Reach.NOWHERE)
    return next(gains, changes[0] if changes else None)


def _is_plain_difference(test: Comparison, after: float, before: float) -> bool:
    """A paired difference is not that of the two rates if some episodes have no partner."""
    return math.isclose(test["difference"], after - before, abs_tol=_ROUNDING)


def _gap(found: Evidence) -> str:
    if not found.rates:
        return "No episode has a result yet."
    english, others = (found.rates.get((language, found.baseline)) for language in (ENGLISH, OTHERS))
    opening = "The policy's" if found.baseline == NONE else f"Under {found.baseline}, the policy's"
    opening, count = f"{opening} success rate is", len(found.languages)
    if others is None:
        if english is None:
            return "Only controls have results, so this run does not compare languages."
        return f"{opening} {percent(english)}% in English, and no other language has a result to compare with it."
    if english is None:
        where = f"over {count} languages" if count > 1 else f"in {found.name(OTHERS)}"
        return f"{opening} {percent(others)}% {where}, and there is no English result to compare with it."
    where = f"the {count} other languages" if count > 1 else found.name(OTHERS)
    opening = f"{opening} {percent(english)}% in English and {percent(others)}% in {where}"
    if not english and not others:
        return f"{opening}, so this run cannot tell whether the language matters; check the setup in English first."
    if not (test := found.test(OTHERS, found.baseline, ENGLISH)):
        return f"{opening}, but on different episodes, so the gap cannot be measured."
    is_plain = _is_plain_difference(test, others, english)
    link = ", so" if is_plain else "; on the episodes that have a result on both sides,"
    if abs(test["difference"]) < _ROUNDING:
        return f"{opening}{link} this run shows no gap."
    size, verdict = points(test["difference"]), found.verdict(test)
    if test["difference"] > 0:
        return f"{opening}{link} English is behind by {size}, which {verdict}."
    return f"{opening}{', a gap of' if is_plain else f'{link} there is a gap of'} {size} that {verdict}."


def _range_of_languages(found: Evidence) -> str:
    if len(found.languages) < 2:
        return ""
    rates = {code: found.rates[code, found.baseline] for code in found.languages}
    worst, *_, best = sorted(rates, key=rates.__getitem__)
    if rates[worst] == rates[best]:
        return f"Success is {percent(rates[worst])}% in each of those languages."
    return (
        f"Among those languages, success ranges from {percent(rates[worst])}% in {found.name(worst)} "
        f"to {percent(rates[best])}% in {found.name(best)}."
    )


def _instruction(results: SuiteResults, task: int) -> str:
    text = results.task_names().get(str(task))
    return f"“{textwrap.shorten(text, _LONGEST_INSTRUCTION, placeholder='…')}”" if text else f"task {task}"


def _worst_tasks(found: Evidence, results: SuiteResults) -> tuple[str, list[int]]:
    """Returns a sentence on the tasks that lose most against English, and those tasks.

    With nothing to compare, they are the tasks that succeed least.
    """
    counted = results.in_languages()
    won = {episode: bool(record["success"]) for episode, record in counted.items() if episode.method == found.baseline}
    has_gap = found.test(OTHERS, found.baseline, ENGLISH) is not None

    def before(episode: Episode) -> bool | None:
        return won.get(episode._replace(language=ENGLISH)) if has_gap else True

    pairs = collections.defaultdict(list)
    for episode, success in won.items():
        if (episode.language != ENGLISH or not found.languages) and (english := before(episode)) is not None:
            pairs[episode.task].append((english, success))
    rates = {task: [sum(side) / len(own) for side in zip(*own, strict=True)] for task, own in pairs.items()}
    losses = {task: round(english - others, 9) for task, (english, others) in rates.items()}
    worst = sorted((task for task in losses if losses[task] > 0), key=lambda task: -losses[task])
    if not worst or len(set(losses.values())) < 2:
        return "", []

    def named(task: int) -> str:
        english, others = (f"{percent(rate, '.0f')}%" for rate in rates[task])
        return f"{_instruction(results, task)} ({f'from {english} to {others}' if has_gap else others})"

    shown = worst[:_TASKS_NAMED]
    tied = sum(losses[task] == losses[shown[-1]] for task in worst[_TASKS_NAMED:])
    ending = f", with {tied} more {'task' if tied == 1 else 'tasks'} tied" if tied else ""
    opening = "Compared with English, success falls most on" if has_gap else "Success is lowest on"
    return f"{opening} {joined([named(task) for task in shown])}{ending}.", shown


def _share_of_gap(found: Evidence, summary: Summary, test: Comparison) -> str:
    """Says nothing unless there is a gap to close, since a share of a chance gap can have any size."""
    share = next(row["won_back"] for row in summary["other_languages"] if row["method"] == test["method"])
    gap = found.test(OTHERS, NONE, ENGLISH)
    if share is None or share <= 0 or gap is None or found.reach(gap) is Reach.NOWHERE:
        return ""
    if math.isclose(-share * gap["difference"], test["difference"], abs_tol=_ROUNDING):
        return f"That closes {share:.0%} of the gap."
    return f"That closes {share:.0%} of the gap on the episodes that have a result in English and with and without it."


def _effect(found: Evidence, test: Comparison) -> str:
    """Returns what follows a method's name, such as "raises success in Thai by 5.0 points, to 65.0%, which is …"."""
    where = found.name(test["language"])
    if abs(test["difference"]) < _ROUNDING:
        return f"leaves success in {where} unchanged"
    after, before = (found.rates[test["language"], method] for method in (test["method"], NONE))
    is_plain = _is_plain_difference(test, after, before)
    result = f", to {percent(after)}%" if is_plain else " on the episodes that have a result with and without it"
    verb = "raises" if test["difference"] > 0 else "lowers"
    return f"{verb} success in {where} by {points(test['difference'])}{result}, a change that {found.verdict(test)}"


def _signed(test: Comparison) -> str:
    return f"{test['method']} ({100 * test['difference']:+z.1f} points)"


def _english_losses(found: Evidence, tests: list[Comparison]) -> list[Comparison]:
    in_english = (found.test(ENGLISH, test["method"], NONE) for test in tests if test["language"] != ENGLISH)
    return [test for test in in_english if test and test["difference"] < -_ROUNDING]


def _costs(found: Evidence, summary: Summary, tests: list[Comparison]) -> Iterator[str]:
    if losses := _english_losses(found, tests):
        yield f"Success in English falls under {joined([_signed(test) for test in losses])}."
    yield from harm.rises(summary, [test["method"] for test in tests])


def _methods(found: Evidence, summary: Summary) -> Iterator[tuple[str, list[str]]]:
    """Yields a paragraph on each method with a significant effect and one on the rest, with the methods it names."""
    changes, said = found.changes(), set[str]()
    unclear = [test for test in changes if found.reach(test) is Reach.NOWHERE]

    def caveats(tests: list[Comparison]) -> Iterator[str]:
        for test in tests:
            label = Label.parse(test["method"])
            own = list(label.kind.caveats) if test["difference"] > 0 and test not in unclear else []
            if label.leave_out:
                own.append("Under leave-out, a method has no example of the episode's own task.")
            yield from (caveat for caveat in own if caveat not in said)
            said.update(own)

    for test in changes:
        if test not in unclear:
            effect = f"The method {test['method']} {_effect(found, test)}."
            share = _share_of_gap(found, summary, test) if test["difference"] > 0 else ""
            sentences = [effect, share, *_costs(found, summary, [test]), *caveats([test])]
            yield " ".join(filter(None, sentences)), [test["method"]]
    if unclear:
        which = "method" if len(unclear) == 1 else "methods"
        opening = (
            f"The {which} {joined([_signed(test) for test in unclear])} {'shows' if len(unclear) == 1 else 'show'} "
            f"no statistically significant effect on success in {found.name(unclear[0]['language'])}."
        )
        sentences = [opening, *_costs(found, summary, unclear), *caveats(unclear)]
        yield " ".join(sentences), [test["method"] for test in unclear]
    if len(found.methods) > 1 and found.baseline != NONE:
        cure = f"add {NONE} to --methods to see what each method changes"
        yield f"No episode without a method has a result, so {cure}.", found.methods


def _best_method(found: Evidence, summary: Summary) -> str:
    if not (test := best_change(found)):
        return ""
    count, method = len(found.changes()), test["method"]
    subject = f"The method {method}"
    if count > 1:
        is_largest = test["difference"] == found.changes()[0]["difference"]
        subject = f"The best of the {count} methods, {method}," if is_largest else f"Of the {count} methods, {method}"
    costs = [f"success in English falls by {points(loss['difference'])}" for loss in _english_losses(found, [test])]
    if harm.rises(summary, [method]):
        costs.append("more episodes complete a wrong task")
    return f"{subject} {_effect(found, test)}{f'; under it, {joined(costs)}' if costs else ''}."


def _rates_of_controls(found: Evidence) -> dict[str, float]:
    return {code: rate for code in _PROMPTS if (rate := found.rates.get((code, found.baseline))) is not None}


def _control_rates(found: Evidence) -> str:
    parts = [f"{percent(rate)}% with {_PROMPTS[code]}" for code, rate in _rates_of_controls(found).items()]
    return f"In the controls, success is {joined(parts)}." if parts else ""


def _controls(found: Evidence) -> str:
    gap, reworded = (found.test(language, found.baseline, ENGLISH) for language in (OTHERS, PARAPHRASE))
    if all(test and test["difference"] < 0 and found.reach(test) is not Reach.NOWHERE for test in (gap, reworded)):
        doubt = "Since rewording the English also lowers success, part of the gap may be due to wording, not language."
        return f"{_control_rates(found)} {doubt}"
    return _control_rates(found)
