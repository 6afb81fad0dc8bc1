"""An agent's main results in plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vlajax.agents.analysis.groups import OTHERS
from vlajax.agents.analysis.recorded import CALLS_TRANSLATE
from vlajax.agents.conditions import NO_TRANSLATE, TRANSLATE_INPUT, Variant
from vlajax.agents.report.results import BenchmarkResults
from vlajax.languages.codes import english_name
from vlajax.report.disagreements import reconciled, with_evidence
from vlajax.report.tables import percent
from vlajax.retention import findings as retention
from vlajax.retention.links import COUNTED, EMPTY, FINISHED, PARSE_FAILURE
from vlajax.stats.paired import Effect

_CHANGED = {NO_TRANSLATE: "Removing the Translate tool", TRANSLATE_INPUT: "Translating the tasks into English first"}


class _Finding(NamedTuple):
    """A sentence, and the tests that it quotes."""

    sentence: str
    tests: Sequence[Effect | None] = ()


def _other_languages(results: BenchmarkResults) -> list[str]:
    return [cell["language"] for cell in results.by_language(results.baseline) if cell["language"] != results.reference]


def _others_name(results: BenchmarkResults) -> str:
    codes = _other_languages(results)
    return english_name(codes[0]) if len(codes) == 1 else "the other languages"


def _route(results: BenchmarkResults) -> Iterator[_Finding]:
    variant, name, codes = results.baseline, english_name(results.reference), _other_languages(results)
    if (group := results.retention.get(variant)) is None:
        return
    if (figure := (kept := group["against_reference"])["retention"]) is None:
        if group["retention"] is None:
            yield from map(_Finding, retention.without_retention(group))
        else:
            yield _Finding(
                f"There is no retention against {name}, because no other language has traces to pair with it."
            )
        return
    other = english_name(codes[0]) if len(codes) == 1 else "another language"
    means = retention.meaning(figure, f"a rollout in {other} and one in {name}")
    several = len({each.temperature for each in results.variants}) > 1
    opening = f"At temperature {variant.temperature:g}, retention" if several else "Retention"
    sentence = f"{opening} against {name} is {retention.with_interval(kept)}, which means that {means}."
    yield _Finding(results.link(variant)(sentence, retention=COUNTED))


def _score(results: BenchmarkResults) -> Iterator[_Finding]:
    variant, measure = results.baseline, results.info["measure"]
    others = results.cells[variant, OTHERS]
    if gap := others["against_reference"]:
        # chrF++ is shown for the whole corpus, which has no value for each task to pair.
        what = "the difference in the sentences' scores" if "sentence_score" in others else "the difference"
        unit = "%" if measure == "accuracy" else ""
        paired = "paired by task"
        if gap["tasks"] < results.info["tasks"]:
            paired += f", on the {gap['tasks']:,} of {results.info['tasks']:,} tasks that have results on both sides"
        sentence = (
            f"The {measure} is {percent(results.cells[variant, results.reference]['score'])}{unit} in "
            f"{english_name(results.reference)} and {percent(others['score'])}{unit} in {_others_name(results)}; "
            f"{paired}, {what} is {with_evidence(gap)}."
        )
        yield _Finding(results.link(variant)(sentence, outcome=FINISHED), [gap])


def _conditions(results: BenchmarkResults) -> Iterator[_Finding]:
    for condition, subject in _CHANGED.items():
        variant = Variant(condition, results.baseline.temperature)
        if not (effect := results.effects.get((variant, OTHERS))):
            continue
        tests = {results.info["measure"]: effect["changes"]["score"], "retention": effect["changes"]["retention"]}
        tests |= {f'breaches of "{rule}"': test for rule, test in effect["breaches"].items()}
        changes = [
            f"{what} by {with_evidence(test, 1, '+.3f', '') if what == 'retention' else with_evidence(test)}"
            for what, test in tests.items()
            if test
        ]
        if changes:
            sentence = f"{subject} changes the other languages' {', and their '.join(changes)}"
            if condition == NO_TRANSLATE:
                sentence += (
                    f"; without that tool, {percent(effect['parse_failure_rate'])}% of their replies are parse failures"
                )
            yield _Finding(results.link(variant)(f"{sentence}."), list(tests.values()))


def _behaviour(results: BenchmarkResults) -> Iterator[_Finding]:
    variant, name, others_name = results.baseline, english_name(results.reference), _others_name(results)
    link, group = results.link(variant), results.retention.get(variant)
    reference, others = results.cells.get((variant, results.reference)), results.cells[variant, OTHERS]
    if group:
        yield from map(_Finding, retention.of_languages(group, results.reference, english_name))
    if not (reference and reference["episodes"] and others["episodes"]):
        return
    if not results.is_own and (others["translate_rate"] or reference["translate_rate"]):
        sentence = (
            f"The model calls the Translate tool in {percent(others['translate_rate'])}% of its readable replies in "
            f"{others_name}, and in {percent(reference['translate_rate'])}% of those in {name}."
        )
        yield _Finding(link(sentence, remarks=CALLS_TRANSLATE))
    if reference["no_trace_rate"] or others["no_trace_rate"]:
        sentence = (
            f"Retention leaves out the rollouts that have no trace, which are {percent(reference['no_trace_rate'])}% "
            f"of those in {name} and {percent(others['no_trace_rate'])}% of those in {others_name}."
        )
        yield _Finding(link(sentence, remarks=EMPTY))
    if reference["parse_failure_rate"] or others["parse_failure_rate"]:
        sentence = (
            f"Parse failures, from which no step could be read, are {percent(reference['parse_failure_rate'])}% of the "
            f"replies in {name} and {percent(others['parse_failure_rate'])}% of those in {others_name}."
        )
        yield _Finding(link(sentence, remarks=PARSE_FAILURE))


def findings(results: BenchmarkResults, most: int | None = None) -> list[str]:
    """Up to `most` sentences, the most important first, and then notes on any interval that disagrees with its p."""
    found = [*_route(results), *_score(results), *_conditions(results), *_behaviour(results)][:most]
    return [each.sentence for each in found] + reconciled(test for each in found for test in each.tests)
