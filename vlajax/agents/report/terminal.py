"""The part of an agent run's report that is printed in the terminal. Its warnings are logged as it is written."""

from vlajax.agents.analysis.summary import AgentSummary
from vlajax.agents.report import languages, losses, overview, safeguards
from vlajax.agents.report.findings import findings
from vlajax.agents.report.results import OBEYS, TRANSLATE_RATE, by_benchmark
from vlajax.report.blocks import Findings, Heading, Text
from vlajax.report.tables import without_columns
from vlajax.report.terminal import print_blocks

_SENTENCES = 3


def print_summary(summary: AgentSummary) -> None:
    """Prints, for each model and benchmark, the main table, three sentences, the rules' verdicts and the caveats."""
    for index, results in enumerate(by_benchmark(summary)):
        if len(results.variants) > 1:
            main = without_columns(overview.conditions_table(results), (TRANSLATE_RATE, OBEYS))
        else:
            main = languages.outcomes_table(results, results.baseline)
        print_blocks([Text("")] if index else [])
        print_blocks([Heading(results.title), main, Text(""), Findings(findings(results, _SENTENCES))])
        lines = *safeguards.main_failures(results), *safeguards.kept(results), *losses.sentences(results)
        if warnings := [*(Text(line, "warning") for line in lines), *safeguards.cautions(results, linked=False)]:
            print_blocks([Text(""), *warnings])
        if caveats := overview.caveats(results):
            print_blocks([Text(""), Text(" ".join(caveats), "note")])
