"""Prints the main parts of a robot's report. They are the page's own blocks, and need only the summary."""

from dataclasses import replace

from vlajax.evaluation.analysis.schema import Summary
from vlajax.evaluation.report import findings, hotspots, methods, paper, success
from vlajax.report.blocks import Findings, Heading, Text
from vlajax.report.terminal import print_blocks
from vlajax.store.finished import by_suite


def print_summary(all_suites: Summary) -> None:
    """Prints each suite's success, findings, caveats, controls and hotspots."""
    for suite, summary in by_suite(all_suites).items():
        main = success.table(summary)
        main = replace(main, header=[suite, *main.header[1:]])
        print_blocks([main, *findings.in_words(summary), *findings.caveats(summary)])
        # A summary that an earlier release wrote has neither key.
        if summary.get("controls"):
            print_blocks([methods.controls(summary)])
        print_blocks(map(hotspots.overview, summary.get("hotspots", [])))


def print_study(all_suites: Summary) -> None:
    """Prints each suite's headline, methods, controls and claims, and then the published figures beside ours."""
    for suite, summary in by_suite(all_suites).items():
        print_blocks([Text(""), Heading(suite), Findings(findings.headline(summary))])
        print_blocks([methods.side_by_side(summary), methods.controls(summary), paper.claims(summary, all_suites)])
    if published := paper.published_table(all_suites):
        print_blocks([published])
