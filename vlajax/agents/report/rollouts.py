"""The section with the map of tasks and languages, and the list of rollouts that every figure links to."""

from collections.abc import Iterator

from vlajax.agents.analysis.groups import Group, groups_by_benchmark
from vlajax.agents.analysis.recorded import RecordedRollouts
from vlajax.agents.conditions import BASELINE, Variant
from vlajax.agents.report.results import BenchmarkResults
from vlajax.report.blocks import Block
from vlajax.retention import explorer
from vlajax.retention.breaches import find_breaches
from vlajax.retention.options import Settings
from vlajax.retention.rollouts import MOST_ROLLOUTS, ShownGroup
from vlajax.retention.rules import parse_rules

_NOTE = (
    "The similarity compares the names of the calls, and not their arguments. A text is cut after "
    f"{explorer.LONGEST_TEXT:,} characters; the file episodes.parquet, beside this page, has every rollout in full."
)


def _shown(results: BenchmarkResults, group: Group) -> ShownGroup:
    variant, traces = group.variant, group.traces()
    rules = parse_rules([row["rule"] for row in results.rules[variant]])
    checked = group.traces(match_args=True) if any(rule.has_arguments for rule in rules) else traces
    baseline = Variant(BASELINE, variant.temperature)
    return ShownGroup(
        results.link(variant).group,
        traces,
        find_breaches(checked, rules) if checked else [],
        RecordedRollouts(group.rows),
        results.link(baseline).group if baseline in results.variants else None,
    )


def section(results: BenchmarkResults) -> Iterator[Block]:
    """The map, with a layer for each variant, and the rollouts. Several benchmarks share the page's room equally."""
    # A run that is over one of retention's limits has replies but no retention, and its caveats say so.
    is_too_large = not results.retention and any(cell["episodes"] for cell in results.cells.values())
    if is_too_large or not len(rows := results.rollouts.filter(results.belongs)):
        return
    [groups] = groups_by_benchmark(rows)
    shown = [_shown(results, group) for group in sorted(groups, key=lambda group: group.variant != results.baseline)]
    settings, most = Settings(reference=results.reference), MOST_ROLLOUTS // results.benchmarks_on_page
    yield from explorer.section(results.explorer, {"": shown}, settings, most, [_NOTE], group_title="Condition")
