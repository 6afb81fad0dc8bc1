"""Measures the retention of every group of traces in a source, and checks it against `--fail-under`."""

import dataclasses
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from vlajax.options import fields_of
from vlajax.progress import progress
from vlajax.report.shortfall import Shortfall
from vlajax.retention.across import across_groups
from vlajax.retention.analyses import analyse
from vlajax.retention.breaches import find_breaches, require_arguments, uncalled
from vlajax.retention.columns import language_label
from vlajax.retention.comparisons import choose_contrasts, compare_conditions
from vlajax.retention.options import RetentionOptions, Settings
from vlajax.retention.recorded import Recorded
from vlajax.retention.results import GroupRetention, RetentionResult, group_name
from vlajax.retention.rules import Rule
from vlajax.retention.safeguards import one_sided_sentence, rule_failures
from vlajax.retention.traces import Traces

VERSION = 1
_Row = TypeVar("_Row")


@dataclasses.dataclass(frozen=True)
class Source:
    """The traces that were read from a file, a table or a run, and what a run knows beside them.

    Attributes:
        groups: The traces.
        match_args: Whether their actions include the calls' arguments.
        annotate: Adds a run's own notes and rates to a group's figures.
        shortfalls: How many planned results each part of a run lacks, by the part's name.
        unit: What those results are called.
        warnings: What a reader of the figures must know about how the traces were read.
        stored_rules: The rules that an agent's run was made with.
        recorded: Gives what a run knows of a group's rollouts beside their traces. Only a page calls it.
    """

    groups: list[Traces]
    match_args: bool
    annotate: Callable[[GroupRetention], None] = lambda group: None
    shortfalls: Mapping[str, Shortfall] = dataclasses.field(default_factory=dict)
    unit: str = "episodes"
    warnings: Sequence[str] = ()
    stored_rules: Sequence[str] = ()
    recorded: Callable[[Traces], Recorded] = lambda traces: Recorded()


def measure(source: Source, options: RetentionOptions, rules: Sequence[Rule] = ()) -> RetentionResult:
    """Returns every figure of the source's traces, and lists the broken rules and what fails `--fail-under`."""
    settings = dataclasses.replace(
        Settings(**fields_of(options, Settings)), reference=language_label(options.reference)
    )
    require_arguments(rules, match_args=source.match_args)
    contrasts = choose_contrasts([traces.keys for traces in source.groups], options.compare)
    compared = {index for contrast in contrasts for index in (contrast.baseline, contrast.changed)}
    groups, analyses = [], {}
    breaches = [find_breaches(traces, rules) for traces in source.groups]
    for index, (analysis, group) in enumerate(analyse(source.groups, settings, progress)):
        group["rules"] = _as_printed([row for each in breaches[index] for row in each.by_language(settings.reference)])
        source.annotate(group)
        groups.append(group)
        if index in compared:
            analyses[index] = analysis
    failures = list(_all_failures(source, groups, settings.reference, options, rules))
    return {
        "version": VERSION,
        "settings": dataclasses.asdict(settings) | {"match_args": source.match_args},
        "groups": groups,
        "across_groups": across_groups(groups),
        "comparisons": _as_printed(compare_conditions(contrasts, analyses, breaches)),
        "warnings": [*source.warnings, *uncalled(source.groups, rules), *_unchecked(source.stored_rules, rules)],
        "incomplete": [f"{name}: {lack.sentence(source.unit)}" for name, lack in source.shortfalls.items() if lack],
        "failures": failures if rules or options.fail_under is not None else None,
    }


def _unchecked(stored: Sequence[str], given: Sequence[Rule]) -> Iterator[str]:
    """A run may pass `--fail-under` while it breaks its own rules, so a pass must not seem to cover them."""
    checked = set(map(str, given))
    if left := [repr(rule) for rule in dict.fromkeys(stored) if rule not in checked]:
        yield f"The run has rules that are not checked here: {', '.join(left)}. To check one, give it with --rule."


def _as_printed(rows: list[_Row]) -> list[_Row]:
    """An effect's interval is a tuple, and the result must equal what is read back from `--json`."""
    return json.loads(json.dumps(rows))


def _all_failures(
    source: Source, groups: Sequence[GroupRetention], reference: str, options: RetentionOptions, rules: Sequence[Rule]
) -> Iterator[str]:
    for traces, group in zip(source.groups, groups, strict=True):
        languages = list(dict.fromkeys((*traces.language.names, *traces.lost)))
        broken = rule_failures(group["rules"], map(str, rules), languages)
        for failure in (*broken, *_failures(group, reference, options)):
            yield f"{group_name(group['keys'])}: {failure}" if group["keys"] else failure
    for name, lack in source.shortfalls.items():
        if options.fail_under is not None and lack.share > options.max_missing:
            yield (
                f"{name}: {lack.lost + lack.missing:,} of {lack.planned:,} planned {source.unit} have no result, "
                f"over --max-missing {options.max_missing:g}. Finish the run, or raise --max-missing."
            )
        elif rules and lack.share == 1:
            yield f"{name}: no rule could be checked, since no rollout finished."


def _failures(group: GroupRetention, reference: str, options: RetentionOptions) -> Iterator[str]:
    """Every way in which a group falls short of `--fail-under`. What cannot be measured does not pass."""
    if (least := options.fail_under) is None:
        return
    most_empty = options.max_empty
    if group["retention"] is None:
        yield f"retention is null, since {group['reasons']['retention']}"
    for row in group["languages"]:
        language, retention = row["language"], row["retention"]
        if row["empty_rate"] > most_empty:
            yield f"{row['empty_rate']:.1%} of the traces in {language} are empty, over {most_empty:.1%}"
        if language == reference or group["retention"] is None:
            continue
        if retention is None:
            yield f"retention of {language} against {reference} is null, since {row['reason']}"
        elif retention < least - 1e-12:
            yield f"retention of {language} against {reference} is {retention:.4f}, under {least:g}"
    for sides in group["one_sided"]:
        if sides["pairs"] and (retention := sides["retention"]) is not None and retention < least - 1e-12:
            yield (
                f"{one_sided_sentence(sides, reference)}, so retention with declines is {retention:.4f}, "
                f"under {least:g}"
            )
