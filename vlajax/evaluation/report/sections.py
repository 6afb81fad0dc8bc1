"""The sections of a robot's report. To add one, write a function of a `SuiteReport` that yields blocks, and list it."""

from vlajax.evaluation.report import clips, details, findings, hotspots, methods, page, paper, routes, steps, success
from vlajax.evaluation.report.suite import SuiteReport
from vlajax.report.blocks import Section

SECTIONS: list[Section[SuiteReport]] = [
    findings.section,
    success.section,
    methods.section,
    paper.section,
    methods.tests_section,
    routes.section,
    clips.section,
    steps.ratio_section,
    hotspots.section,
    page.tuning_section,
    steps.gate_section,
    details.prompt_section,
    details.section,
]
"""Each suite has these, in this order. Their tables and plots that have a name are also exported."""
