"""Prints the main table and three sentences of a robot's report. Both need only the summary."""

from dataclasses import replace

from vlajax.evaluation.analysis.schema import Summary
from vlajax.evaluation.report import headline, paper, success
from vlajax.evaluation.report.evidence import Evidence
from vlajax.methods.labels import Label
from vlajax.report.blocks import Findings, Heading, Text
from vlajax.report.terminal import print_blocks
from vlajax.store.finished import by_suite


def _caveats_of_best_method(summary: Summary) -> list[str]:
    """A gain is never printed without the limits of the method that made it."""
    best = headline.best_change(Evidence(summary))
    return list(Label.parse(best["method"]).kind.caveats) if best and best["difference"] > 0 else []


def print_summary(all_suites: Summary) -> None:
    """Prints each suite's main table and its findings."""
    for index, (suite, summary) in enumerate(by_suite(all_suites).items()):
        main = success.table(summary)
        main = replace(main, header=[suite, *main.header[1:]], notes=[*main.notes, *_caveats_of_best_method(summary)])
        if index:
            print_blocks([Text("")])
        print_blocks([main, Text(""), Findings(headline.three_sentences(summary))])


def print_study(all_suites: Summary) -> None:
    """Prints each suite's findings, and then the published figures beside ours."""
    suites = by_suite(all_suites)
    for suite, summary in suites.items():
        print_blocks([Text(""), Heading(suite), Findings(headline.three_sentences(summary))])
    print_blocks(map(Text, dict.fromkeys(note for each in suites.values() for note in _caveats_of_best_method(each))))
    if published := paper.published_table(all_suites):
        print_blocks([published])
