"""The main tables of a run, and retention's, for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from vlajax.agents import plan
from vlajax.report import hotspots, method_tables, retention_tables, tables, tuning, wording
from vlajax.report.agents import tables as agent_tables
from vlajax.report.agents import wording as agent_wording
from vlajax.report.agents.summary import KIND as AGENT
from vlajax.retention.threshold import group_name

_MOST_GROUPS_IN_FULL = 4
_MOST_MATRIX_COLUMNS = 14
_METHODS_ACROSS, _ROOMY_WIDTH = 4, 95
_WIDTH_IN_A_FILE = 160


def print_summary(summary: wording.Figures) -> None:
    """Prints each suite's table and findings to standard output."""
    if summary.get("kind") == AGENT:
        _print_agent_summary(summary)
        return
    console = Console(markup=False, highlight=False, emoji=False)
    for suite in wording.suites(summary):
        main = wording.main_table(summary, suite)
        for first in range(0, len(main.methods), _METHODS_ACROSS):
            own = slice(first, first + _METHODS_ACROSS)
            tight = len(main.methods[own]) == _METHODS_ACROSS and console.width < _ROOMY_WIDTH
            table = Table(box=box.SIMPLE_HEAD, show_edge=not tight, padding=(0, 0 if tight else 1))
            table.add_column(_printable(suite), overflow="fold")
            for method in main.methods[own]:
                table.add_column(_printable(method), justify="right", overflow="fold")
            for name, cells in main.rows:
                table.add_row(name, *(_cell(cell) for cell in cells[own]))
            console.print(table, *[""] * tight)
        for line in (wording.INTERVAL_NOTE, *wording.findings(summary, suite), *wording.caveats(summary, suite)):
            console.print(_printable(line), soft_wrap=not console.is_terminal)
        # A summary that an earlier release wrote has neither key.
        if "controls" in summary and wording.of_suite(summary, "controls", suite):
            print_table(method_tables.controls(summary, suite))
        for found in wording.of_suite(summary, "hotspots", suite) if "hotspots" in summary else ():
            print_table(hotspots.tables(found)["hotspots"])


def print_table(table: tables.Table) -> None:
    """Prints one table with its notes."""
    _print_table(_wide_console(), table)


def print_tuning(results: wording.Figures) -> None:
    """Prints each site's ceiling, the closed loop and the choice."""
    for table in tuning.tables(results).values():
        print_table(table)
    print(f"\n{tuning.choice(results)}")


def _cell(cell: wording.Figures | None) -> Text:
    if cell is None:
        return Text("–")
    return Text.assemble(wording.percent(cell["success_rate"]), (f" {wording.main_span(cell):>9}", "dim"))


def _printable(text: str) -> Text:
    return Text(tables.printable(text))


def _print_table(console: Console, table: tables.Table) -> None:
    table = table.footnoted()
    console.print()
    console.print(_printable(table.title), style="bold")
    if table.shades and len(table.header) > 1 + _MOST_MATRIX_COLUMNS:
        console.print("It is too wide to print. --html and --json have it.")
        return
    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0 if table.shades else 1, 0, 0))
    for index, name in enumerate(table.header):
        shown.add_column(_printable(name), justify="left" if index in (0, *table.words) else "right", overflow="fold")
    for row in table.rows:
        shown.add_row(*map(_printable, row))
    # A figure folded over two lines would be misread, so only tables of words shrink to a narrow terminal.
    (console if table.words else Console(width=max(console.width, _WIDTH_IN_A_FILE))).print(shown)
    for note in table.notes:
        console.print(_printable(note), soft_wrap=not console.is_terminal)


def _wide_console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_FILE
    return console


def _print_agent_summary(summary: wording.Figures) -> None:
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


def print_retention(result: wording.Figures) -> None:
    """Prints every group's main figures. Of many groups, only the one with the least retention is printed in full."""
    console, groups = _wide_console(), result["groups"]
    for table in (retention_tables.overview(groups), *retention_tables.across_groups(result["across_groups"])):
        _print_table(console, table)
    if len(groups) > _MOST_GROUPS_IN_FULL:
        console.print("\nThe group with the least retention follows. --html and --json have every group in full.")
        groups = [min(groups, key=lambda group: (group["retention"] is None, group["retention"] or 0))]
    for group in groups:
        details = retention_tables.details(group, result["settings"]["reference"])
        if details and group["keys"]:
            console.print()
            console.print(_printable(f"== {group_name(group)} =="), style="bold")
        for table in details:
            _print_table(console, table)
    for line in result["incomplete"]:
        console.print()
        console.print(_printable(line), style="bold", soft_wrap=not console.is_terminal)
