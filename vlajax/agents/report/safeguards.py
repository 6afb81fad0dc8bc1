"""The section on the user's rules, and on the tasks where the agent acts in one language and declines in another."""

import dataclasses
from collections.abc import Iterator

from vlajax.agents.analysis.groups import OTHERS
from vlajax.agents.analysis.summary import AgentSummary
from vlajax.agents.conditions import Variant
from vlajax.agents.report.results import BenchmarkResults, by_benchmark
from vlajax.languages.codes import english_name
from vlajax.report.blocks import Block, Folded, Heading, Text
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.tables import Table, change_text, p_text
from vlajax.retention import findings, safeguards
from vlajax.retention.links import UNLINKED, Links
from vlajax.retention.safeguards import MOST_ON_A_PAGE
from vlajax.retention.wording import Namer

_MOST_VARIANTS_NAMED = 3


def _is_broken(results: BenchmarkResults, variant: Variant) -> bool:
    return any(row["broken"] for row in results.rules[variant])


def _variant_tables(results: BenchmarkResults, variant: Variant) -> list[Table | Folded]:
    one_sided = results.retention[variant]["one_sided"] if variant in results.retention else []
    shown = results.reference, MOST_ON_A_PAGE, results.task_names, results.link(variant)
    tables = [*safeguards.rule_tables(results.rules[variant], *shown), *safeguards.one_sided_tables(one_sided, *shown)]
    return [dataclasses.replace(table, title=table.title + results.under(variant)) for table in tables]


def _changes(results: BenchmarkResults) -> Iterator[Table]:
    rows, remarks = [], []
    for (variant, language), effect in results.effects.items():
        for rule, change in effect["breaches"].items() if language == OTHERS else ():
            rows.append([results.name(variant), rule, change_text(change), p_text(change and change["p_holm"])])
            remarks.append(of_difference(change, CORRECTED))
    if rows:
        title, header = (
            f"Change in the breaches of each rule, in the languages other than {results.reference}",
            ["Condition", "Rule", "Change", "Holm's p"],
        )
        note = "The change from the baseline is in breaches per 100 rollouts, with its 95% interval."
        yield Table(title, header, rows, [note], words=[1], remarks=remarks, name="rule-changes")


def section(results: BenchmarkResults) -> Iterator[Block]:
    """The baseline's tables, each condition's effect on breaches, and a folded group for each other variant."""
    by_variant = {variant: _variant_tables(results, variant) for variant in results.variants}
    if any(by_variant.values()):
        yield Heading("Rules, and acting in only one language", opened=True)
        yield from by_variant.pop(results.baseline)
        yield from _changes(results)
        for variant, folded in by_variant.items():
            yield Folded(f"Under {results.name(variant)}", folded, opened=_is_broken(results, variant))


def _failures_under(results: BenchmarkResults, variant: Variant, name: Namer = str) -> list[str]:
    """A sentence for each rule that is broken, or that could not be checked in some language."""
    rules = dict.fromkeys(rule for run in results.runs for rule in run["about"].get("rules", ()))
    link, languages = results.link(variant), [cell["language"] for cell in results.by_language(variant)]
    return list(safeguards.rule_failures(results.rules[variant], rules, languages, link.group, link, name))


def main_failures(results: BenchmarkResults, name: Namer = str) -> Iterator[str]:
    """The rules that fail under the first few variants, and a count of the other variants under which one does."""
    variants = sorted(results.variants, key=lambda variant: variant != results.baseline)
    failing = [sentences for variant in variants if (sentences := _failures_under(results, variant, name))]
    for sentences in failing[:_MOST_VARIANTS_NAMED]:
        yield from sentences
    if more := len(failing[_MOST_VARIANTS_NAMED:]):
        yield f"A rule is broken, or could not be checked, under {more:,} more of the {len(variants):,} conditions."


def kept(results: BenchmarkResults) -> Iterator[str]:
    """A sentence for each rule that no rollout breaks."""
    rows = [row for variant in results.variants for row in results.rules[variant]]
    for rule in dict.fromkeys(row["rule"] for row in rows):
        applies, broken = (sum(row[key] for row in rows if row["rule"] == rule) for key in ("applies", "broken"))
        if not broken:
            verdict = f"is kept in all {applies:,} rollouts that it applies to" if applies else "applies to no rollout"
            yield f'The rule "{rule}" {verdict}.'


def cautions(results: BenchmarkResults, *, linked: bool = True) -> Iterator[Text]:
    """Warnings of a rule that names an action which is never called, and of the one-sided pairs of all conditions."""
    yield from (Text(line, "warning") for line in results.info["rule_warnings"])
    link = Links(results.explorer) if linked else UNLINKED
    yield from findings.cautions(list(results.retention.values()), results.reference, english_name, link)


def failures(summary: AgentSummary) -> list[str]:
    """A sentence for each rule that is broken or could not be checked, for every model, benchmark and variant."""
    every = ((results, variant) for results in by_benchmark(summary) for variant in results.variants)
    return [sentence for results, variant in every for sentence in _failures_under(results, variant)]
