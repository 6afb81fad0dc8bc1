"""The page of `vlajax retention --html`."""

import collections
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from vlajax.progress import waiting
from vlajax.report import html
from vlajax.report.blocks import Block, Findings, Folded, Heading, Span, Text
from vlajax.report.tables import listed
from vlajax.retention import explorer, report, rollouts
from vlajax.retention.breaches import find_breaches
from vlajax.retention.findings import cautions, disagreement, findings
from vlajax.retention.group_tables import across_tables, comparison_tables
from vlajax.retention.links import Links
from vlajax.retention.measure import Source
from vlajax.retention.options import Settings
from vlajax.retention.results import GroupRetention, RetentionResult, group_name
from vlajax.retention.rollouts import ShownGroup
from vlajax.retention.rules import Rule
from vlajax.retention.safeguards import MOST_ON_A_PAGE
from vlajax.retention.wording import TERMS, in_full, language_name

_EXPLORER = "rollouts"
_MOST_GROUPS_IN_FULL, _MOST_OFFENDERS = 200, 4000
_SAME_TASKS = ("benchmark", "suite")
_NO_ARGUMENTS = "The traces were read without the calls' arguments. Add --match-args to see and compare those too."
_LOST = "Rollouts that were lost or have not run are not listed."


def _shown_groups(result: RetentionResult, source: Source, rules: Sequence[Rule]) -> list[ShownGroup]:
    baselines = {group_name(row["keys"]): group_name(row["keys"] | row["against"]) for row in result["comparisons"]}
    names = [group_name(traces.keys) for traces in source.groups] if len(source.groups) > 1 else [""]
    return [
        ShownGroup(name, traces, find_breaches(traces, rules), source.recorded(traces), baselines.get(name))
        for name, traces in zip(names, source.groups, strict=True)
    ]


def _rollouts(result: RetentionResult, source: Source, shown: Sequence[ShownGroup]) -> Iterator[Block]:
    parts = collections.defaultdict(list)
    for traces, group in zip(source.groups, shown, strict=True):
        parts[group_name({key: traces.keys[key] for key in _SAME_TASKS if key in traces.keys})].append(group)
    notes = [] if source.match_args or any(group.recorded.prompts for group in shown) else [_NO_ARGUMENTS]
    if any(traces.lost for traces in source.groups) and not any(group.recorded.lost() for group in shown):
        notes.append(_LOST)
    settings = Settings(**{key: value for key, value in result["settings"].items() if key != "match_args"})
    return explorer.section(_EXPLORER, parts, settings, rollouts.MOST_ROLLOUTS, notes)


def _of_one_group(group: GroupRetention, reference: str, task_names: Mapping[str, str]) -> Iterator[Block]:
    link = Links(_EXPLORER)
    yield Heading("Rules, and acting in only one language", opened=True)
    yield from report.safeguards(group, reference, MOST_ON_A_PAGE, task_names, link)
    yield Heading("The tasks that differ most, step by step")
    yield from report.diverging_tasks(group, task_names, link)
    yield Heading("Corrections, and every pair of languages")
    yield from report.diagnostics(group)


def _badness(group: GroupRetention) -> tuple[int, bool, float]:
    breaches = sum(row["broken"] for row in group["rules"])
    return breaches, group["retention"] is not None, -(group["retention"] or 0)


def _of_each_group(
    groups: Sequence[GroupRetention], reference: str, task_names: Sequence[Mapping[str, str]], links: Sequence[Links]
) -> Iterator[Block]:
    worst = sorted(range(len(groups)), key=lambda index: _badness(groups[index]), reverse=True)[:_MOST_GROUPS_IN_FULL]
    rules = max(1, len({row["rule"] for group in groups for row in group["rules"]}))
    most = min(MOST_ON_A_PAGE, max(1, _MOST_OFFENDERS // (len(worst) * rules)))
    yield Heading("Each group in full", opened=True)
    if len(worst) < len(groups):
        yield Text(
            f"These are the {len(worst)} of the {len(groups):,} groups that have the most breaches of a rule, and then "
            "the lowest retention. --json has every group in full.",
            "note",
        )
    for index in sorted(worst):
        group, names, link = groups[index], task_names[index], links[index]
        tables = [
            *report.safeguards(group, reference, most, names, link),
            *report.details(group, reference, names, link),
        ]
        yield Folded(link.group, tables, opened=any(row["broken"] for row in group["rules"]))


def page_blocks(result: RetentionResult, source: Source, rules: Sequence[Rule]) -> Iterator[Block]:
    """The findings, the main tables, the map with its rollouts, and then every other figure."""
    groups, reference, shown = result["groups"], result["settings"]["reference"], _shown_groups(result, source, rules)
    links = [Links(_EXPLORER, group.name) for group in shown]
    task_names = [group.recorded.task_names(reference) for group in shown]
    yield Heading("Does the agent or robot act the same in every language?", level=1)
    yield Findings([*findings(groups, reference, language_name, task_names[0]), *disagreement(groups)])
    for failure in result["failures"] or ():
        yield Text([Span("Failed check:", "strong"), " ", in_full(failure).removesuffix("."), "."], "warning")
    yield from cautions(groups, reference, language_name, Links(_EXPLORER))
    yield from (Text(line, "warning") for line in (*result["incomplete"], *result["warnings"]))
    yield Text(TERMS, "note")
    yield Heading("Retention")
    if len(groups) == 1 and len(groups[0]["languages"]) > 1:
        yield report.language_table(groups[0], reference, links[0])
    yield report.overview(groups, links=links)
    yield from _rollouts(result, source, shown)
    yield Heading("What each condition changes")
    yield from comparison_tables(result["comparisons"], reference)
    yield Heading("The models compared")
    yield from across_tables(result["across_groups"])
    if len(groups) == 1:
        yield from _of_one_group(groups[0], reference, task_names[0])
    else:
        yield from _of_each_group(groups, reference, task_names, links)
    yield Heading("Settings")
    yield Text(f"Retention was measured with these settings: {listed(result['settings'])}.")


@waiting("Writing the page")
def write_page(result: RetentionResult, source: Source, rules: Sequence[Rule], path: Path) -> None:
    """Writes every figure, and the rollouts behind them, as one HTML file."""
    html.write(path, "vlajax retention", list(page_blocks(result, source, rules)))
