"""The end of a scan's report: the action's dimensions, errors, instructions and settings."""

import itertools
from collections.abc import Iterator

from vlajax.evaluation.episodes import instruction_label
from vlajax.languages.codes import english_name
from vlajax.languages.controls import written_in
from vlajax.report.blocks import Block, Folded, Heading, Line, Listing, Span, Text
from vlajax.report.tables import Table, listed, percent
from vlajax.scanning.records import ScanSettings
from vlajax.scanning.schema import Summary
from vlajax.scanning.summary import ScanReport

_MOST_TASKS = 100


def section(report: ScanReport) -> Iterator[Block]:
    """Shows what a reader needs in order to check or to repeat the scan."""
    summary, settings = report.summary, report.summary["runs"][0]["settings"]
    errors = [Text(error) for error in dict.fromkeys(report.survey.errors)]
    instructions: list[Block] = [Listing(list(_instructions(settings)))]
    if len(settings["tasks"]) > _MOST_TASKS:
        instructions.append(Text(f"These are the first {_MOST_TASKS} tasks. episodes.parquet has all.", "note"))
    yield Heading("Details")
    yield Folded("Why episodes could not be read", errors, opened=True)
    yield Folded("The dimensions of an action", [_dimensions(summary)] if summary["dimensions"] else [])
    yield Folded("Instructions, exactly as the policy or its method got them", instructions)
    yield Folded("Settings and versions", [Listing(list(_settings(summary)))])


def _dimensions(summary: Summary) -> Table:
    rows = [
        [str(index), f"{row['scale']:.4g}" if row["scale"] else "never moves", percent(row["share"])]
        for index, row in enumerate(summary["dimensions"])
    ]
    note = (
        "The differences in each dimension are divided by its unit. The share says how much of the other languages' "
        "squared differences, under no method, lies in that dimension."
    )
    return Table("", ["Dimension", "Unit", "Share, %"], rows, [note], name="dimensions")


def _instructions(settings: ScanSettings) -> Iterator[list[Line]]:
    for task in itertools.islice(settings["tasks"], _MOST_TASKS):
        for index, code in enumerate(settings["languages"]):
            text = settings["instructions"][instruction_label(int(task), code)]
            yield ["" if index else f"Task {task}", english_name(code), [Span(text, "", written_in(code))]]


def _settings(summary: Summary) -> Iterator[tuple[str, str]]:
    [run] = summary["runs"]
    settings, about = run["settings"], run["about"]
    yield "Policy", f"{about['policy_name']} {settings['policy'][:16]}"
    yield "Data set", f"{about['data_name']} ({about['data_kind']}), images stored {settings['data']['orientation']}"
    yield from settings["data"]["features"].items()
    yield "Plan", f"seed {settings['seed']}, frames for each step {settings['stride']}"
    if bank := about["bank"]:
        yield "Bank", f"{bank['steps']:,} steps at {bank['site']}"
    yield from ((method, listed(values)) for method, values in settings["methods"].items() if values)
    yield from (("Ran on", listed(environment)) for environment in run["environments"])
