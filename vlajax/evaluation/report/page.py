"""Shows a tuning: as the page of `vlajax tune`, and as a section in the report of a run that used it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vlajax.evaluation.report import tuning
from vlajax.evaluation.report.suite import SuiteReport
from vlajax.report import html
from vlajax.report.blocks import Block, Findings, Heading, Plot, Text
from vlajax.report.tables import listed


def _ceilings_and_settings(results: Any) -> tuple[list[Block], list[Block]]:
    tables, figures = tuning.tables(results), tuning.figures(results)
    return [
        Plot(figures["ceilings"], "Each site's ceiling and its best setting", "tuning-ceilings"),
        replace(tables["ceilings"], name="tuning-ceilings"),
    ], [
        Plot(figures["settings"], "The action error removed as each setting is varied alone", "tuning-settings"),
        replace(tables["finalists"], name="tuning-finalists"),
    ]


def tuning_section(report: SuiteReport) -> Iterator[Block]:
    """Shows what the run's tuning chose, and why."""
    if results := report.results.about.get("tuning"):
        ceilings, settings = _ceilings_and_settings(results)
        yield from [Heading("Tuning"), Text(tuning.choice(results)), *ceilings, *settings]


def render_tuning(results: Any) -> str:
    """Returns the page of `vlajax tune`, from the content of its `tuning.json`."""
    ceilings, settings = _ceilings_and_settings(results)
    blocks: list[Block] = [
        Heading("Which site and which settings?", level=1),
        Heading(f"{results['policy_name']} on {results['suite']}", level=2),
        Findings([tuning.choice(results)]),
        Text(f"{listed(results['plan'], '; ')}.", "note"),
        Heading("What each site could do"),
        *ceilings,
        Heading("How much each setting matters"),
        *settings,
    ]
    return html.render(f"vlajax tuning: {results['suite']}", blocks)
