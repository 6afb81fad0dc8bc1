"""The HTML page of agent runs."""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from vlajax.agents.analysis.effects import Figures
from vlajax.agents.conditions import Arm
from vlajax.agents.report import figures, tables, wording
from vlajax.agents.report.wording import StudyView
from vlajax.report.page import template
from vlajax.report.tables import Table
from vlajax.retention import report as retention_tables

_SAMPLES, _SAMPLE_CHARACTERS = 3, 1500


def _arm_tables(study: StudyView, arm: Arm) -> list[Table]:
    own = [tables.languages(study, arm), tables.behaviour(study, arm)] * (arm != study.main)
    own += [*tables.effects_by_language(study, arm), tables.replies(study, arm)]
    if group := study.retention.get(arm):
        own += [retention_tables.overview([group]), *retention_tables.details(group, study.reference)]
    return own


def _samples(study: StudyView, table: pa.Table, *, failed: bool) -> list[dict[str, Any]]:
    """Some replies, spread over the study."""
    own = (pc.field("model") == study.about["model"]) & (pc.field("benchmark") == study.about["benchmark"])
    rows = table.select(["model", "benchmark", "condition", "task", "language", "text", "actions", "parse_failure"])
    rows = rows.filter(own & (pc.field("parse_failure") == failed))
    places = sorted({len(rows) * (2 * each + 1) // (2 * _SAMPLES) for each in range(_SAMPLES) if len(rows)})
    return [
        row | {"text": row["text"][:_SAMPLE_CHARACTERS]} for row in rows.take(pa.array(places, pa.int64())).to_pylist()
    ]


def _section(study: StudyView, table: pa.Table) -> dict[str, Any]:
    return {
        "study": study,
        "findings": wording.findings(study),
        "problems": wording.problems(study),
        "caveats": wording.caveats(study),
        "overview": tables.overview(study),
        "languages": [tables.languages(study, study.main), tables.behaviour(study, study.main)],
        "effects": [*tables.effects(study), *tables.compliance(study)],
        "pictures": {each.__name__: each(study) for each in (figures.languages, figures.effects, figures.ladder)},
        "arms": {study.name(arm): _arm_tables(study, arm) for arm in study.arms},
        "samples": {
            "Some replies that could not be parsed": _samples(study, table, failed=True),
            "Some other replies": _samples(study, table, failed=False),
        },
    }


def render(summary: Figures, table: pa.Table) -> str:
    """A section for each model and benchmark."""
    sections = [_section(study, table) for study in wording.studies(summary)]
    across = []
    if len(sections) > 1:
        across = [retention_tables.overview(summary["retention"])] if summary["retention"] else []
        across += retention_tables.across_groups(summary["across_groups"])
    return template("agent.html").render(sections=sections, across=across)
