"""Measures the retention of every group of traces in a source, and checks it against `--fail-under`."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping

from vlajax.options import fields_of
from vlajax.progress import progress
from vlajax.report.shortfall import Shortfall
from vlajax.retention.across import across_groups
from vlajax.retention.analyses import analyse
from vlajax.retention.columns import language_label
from vlajax.retention.options import RetentionOptions, Settings
from vlajax.retention.results import GroupRetention, RetentionResult, group_name
from vlajax.retention.traces import Traces

VERSION = 1


@dataclasses.dataclass(frozen=True)
class Source:
    """The traces that were read from a file, a table or a run, and what a run knows beside them.

    Attributes:
        groups: The traces.
        match_args: Whether their actions include the calls' arguments.
        annotate: Adds a run's own notes and rates to a group's figures.
        shortfalls: How many planned results each part of a run lacks, by the part's name.
        unit: What those results are called.
    """

    groups: list[Traces]
    match_args: bool
    annotate: Callable[[GroupRetention], None] = lambda group: None
    shortfalls: Mapping[str, Shortfall] = dataclasses.field(default_factory=dict)
    unit: str = "episodes"


def measure(source: Source, options: RetentionOptions) -> RetentionResult:
    """Returns every figure of the source's traces, and lists what fails `options.fail_under` if that is set."""
    settings = dataclasses.replace(
        Settings(**fields_of(options, Settings)), reference=language_label(options.reference)
    )
    groups = [group for _, group in analyse(source.groups, settings, progress)]
    for group in groups:
        source.annotate(group)
    failures = None
    if options.fail_under is not None:
        failures = [
            f"{group_name(group['keys'])}: {failure}" if group["keys"] else failure
            for group in groups
            for failure in _failures(group, settings.reference, options.fail_under, options.max_empty)
        ]
        failures += [
            f"{name}: {lack.lost + lack.missing:,} of {lack.planned:,} planned {source.unit} have no result, "
            f"over --max-missing {options.max_missing:g}. Finish the run, or raise --max-missing."
            for name, lack in source.shortfalls.items()
            if lack.share > options.max_missing
        ]
    return {
        "version": VERSION,
        "settings": dataclasses.asdict(settings) | {"match_args": source.match_args},
        "groups": groups,
        "across_groups": across_groups(groups),
        "incomplete": [f"{name}: {lack.sentence(source.unit)}" for name, lack in source.shortfalls.items() if lack],
        "failures": failures,
    }


def _failures(group: GroupRetention, reference: str, least: float, most_empty: float) -> Iterator[str]:
    """Every way in which a group falls short. What cannot be measured does not pass."""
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
