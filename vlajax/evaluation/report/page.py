"""The HTML pages: each is one file, with no script and nothing to fetch."""

import base64
from collections.abc import Sequence
from typing import Any

import jinja2

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.episodes import Episode, instruction_label
from vlajax.evaluation.report import clips, run_tables, tuning, wording
from vlajax.evaluation.report.exhibits import Exhibits, across_suites
from vlajax.evaluation.report.problems import problems
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import written_in
from vlajax.report import plots
from vlajax.retention import report as retention_tables
from vlajax.store.journal import Record


def _data_url(content: bytes, kind: str = "png") -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _section(results: SuiteResults, exhibits: Exhibits, summary: wording.Figures) -> dict[str, Any]:
    suite, counted, bank = results.suite, results.counted(), results.about("bank")
    table = wording.main_table(summary, suite)
    gates = {method: exhibits.figures.get(f"gate-{method}") for method in results.methods}
    tuned = results.about("tuning")
    texts = {key: text for run in results.runs for key, text in run.settings["instructions"].items()}
    tasks = sorted({episode.task for episode in results.records})
    names = results.about("task_names") or {}
    retention = [each for each in summary["retention"] if each["keys"]["suite"] == suite and each["cross"] is not None]
    return {
        "suite": suite,
        "policy": results.about("policy_name"),
        "bank": bank,
        "runs": results.runs,
        "table": table,
        "cells": wording.of_suite(summary, "cells", suite),
        "prompt_tokens": wording.of_suite(summary, "prompt_tokens", suite),
        "tables": exhibits.tables,
        "figures": exhibits.figures,
        "choice": tuned and tuning.choice(tuned),
        "routes": [
            exhibits.tables["routes"],
            *([retention_tables.overview(retention)] if retention else []),
            *run_tables.confusions(summary, suite, names),
        ],
        "retention": {each["keys"]["method"]: retention_tables.details(each, ENGLISH, names) for each in retention},
        "headline": wording.headline(summary, suite),
        "findings": wording.findings(summary, suite),
        "problems": problems(results, summary),
        "caveats": wording.caveats(summary, suite),
        "episodes": len(counted),
        "draws_own_noise": results.about("draws_own_noise"),
        "gates": {method: picture for method, picture in gates.items() if picture},
        "clips": _clips(results, counted),
        "errors": [record for record in results.records.values() if record and record["error"]],
        "translations": {
            text: own for run in results.runs for text, own in run.settings.get("translations", {}).items()
        },
        "instructions": {
            task: {code: texts[key] for code in results.languages if (key := instruction_label(task, code)) in texts}
            for task in tasks
        },
    }


def _clips(results: SuiteResults, counted: dict[Episode, Record]) -> list[dict[str, Any]]:
    """The animations of the first run that has all of its own."""
    for run in results.runs:
        own = {episode: record for episode, record in counted.items() if clips.path_of(run.path, episode).is_file()}
        if shown := clips.choose(own, list(run.settings["methods"])):
            return [{**own[each], "clip": clips.path_of(run.path, each).read_bytes()} for each in shown]
    return []


def template(name: str) -> jinja2.Template:
    """Every value is escaped, so a user's text stays text."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("vlajax.report", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        data_url=_data_url,
        png=lambda figure: _data_url(plots.png(figure)),
        written_in=written_in,
        language=english_name,
        percent=wording.percent,
        span=wording.span,
        main_span=wording.main_span,
    )
    return environment.get_template(name)


def render(results: Sequence[SuiteResults], exhibits: Sequence[Exhibits], summary: wording.Figures) -> str:
    """The report of some runs, from each suite's results and exhibits."""
    sections = [_section(*each, summary) for each in zip(results, exhibits, strict=True)]
    together = across_suites(summary)
    return template("report.html").render(sections=sections, together=together, interval_note=wording.INTERVAL_NOTE)


def render_tuning(results: wording.Figures) -> str:
    """The report of `vlajax tune`."""
    parts = {"choice": tuning.choice(results), "tables": tuning.tables(results), "figures": tuning.figures(results)}
    return template("tuning.html").render(results=results, **parts)
