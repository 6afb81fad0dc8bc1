"""An agent run's main tables, for the terminal."""

from vlajax.agents import plan
from vlajax.agents.report import tables as agent_tables
from vlajax.agents.report import wording as agent_wording
from vlajax.evaluation.report import wording
from vlajax.report.terminal import _print_table, _printable, _wide_console


def print_summary(summary: wording.Figures) -> None:
    """Prints each study's main table and findings."""
    console = _wide_console()
    for study in agent_wording.studies(summary):
        console.print(_printable(f"== {study.title} =="), style="bold")
        shown = [
            agent_tables.languages(study, study.main),
            agent_tables.overview(study),
            *agent_tables.effects(study)[:1],
        ]
        for table in shown:
            _print_table(console, table)
        console.print()
        for line in (*agent_wording.findings(study), *agent_wording.caveats(study)):
            console.print(_printable(line), soft_wrap=not console.is_terminal)


def print_requests(study: plan.Study) -> None:
    """Prints the baseline's prompt, and the first task in each language with its answer."""
    console, settings, benchmark = _wide_console(), study.settings(), study.benchmark
    items = [benchmark.items[benchmark.tasks[0], language] for language in benchmark.languages]
    parts = [
        (each["role"], each["content"]) for each in plan.messages(settings, study.arms[0].condition, items[0])[:-1]
    ]
    parts += [
        (f"task {each.task} in {each.language}; answer: {' | '.join(each.answers) or 'none'}", each.prompt)
        for each in items
    ]
    for title, text in parts:
        console.print(_printable(f"== {title} =="), style="bold", soft_wrap=True)
        for line in text.split("\n"):
            console.print(_printable(line), soft_wrap=True)
    console.print(f"\n{len(study):,} requests. None was sent.")
