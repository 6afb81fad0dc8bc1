"""Shows whether the other languages take the English route, or only reach the same outcome."""

from collections.abc import Iterator, Mapping

from vlajax.evaluation.analysis.routes import Routes
from vlajax.evaluation.analysis.schema import MethodRoutes, Nearness, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.languages.bundled import ALL_SUITES, ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Folded, Heading, Text
from vlajax.report.explorer import Where, linked
from vlajax.report.tables import Table, decimal, percent
from vlajax.retention.report import details, overview, retention_text, safeguards
from vlajax.retention.safeguards import MOST_ON_A_PAGE

_MOST_CONFUSIONS = 10


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows each method's routes and retention, and which tasks the failed episodes did instead."""
    summary, task_names = report.summary, report.results.task_names()
    results, first = report.results, summary["routes"][0]
    recorded = results.suite in ALL_SUITES or any(
        record["actions"] or record.get("path") is not None for record in results.counted().values()
    )
    if recorded and (set(results.languages) - {ENGLISH, *CONTROLS} or first["english"]["episodes"]):
        yield Heading("Does the robot take the same route as in English?")
        yield Text(
            "Two episodes can both succeed and still do the task differently. This section compares the route of each "
            "episode with that of the English episode from the same initial state. A route is the trace, which is the "
            "sequence of events such as grasping an object, together with the path of the hand."
        )
        yield _routes(summary, Routes(results))
        if groups := [group for group in summary["retention"] if group["cross"] is not None]:
            yield overview(groups)
        for group in groups:
            title = f"Retention {_under(group['keys']['method'])}: corrections, languages and diverging tasks"
            checks = safeguards(group, ENGLISH, MOST_ON_A_PAGE, task_names)
            yield Folded(title, [*details(group, ENGLISH, task_names), *checks])
    if first["confusions"]:
        yield Heading("Which tasks are mistaken for each other")
        yield Text(
            "In these failed episodes, the policy completed a different task from the one that it was asked to do. A "
            "pair that recurs suggests that the policy cannot tell the two instructions apart in those languages."
        )
        yield _confusions(first, task_names)


def _under(method: str) -> str:
    return "with no method" if method == NONE else f"with {method}"


def _did_other_task(routes: MethodRoutes) -> str:
    return "–" if routes["did_other_task"] is None else f"{routes['did_other_task']:,} of {routes['failures']:,}"


def _similarity(cell: Nearness) -> str:
    same = f", {cell['identical_pairs']:,} identical" if cell["identical_pairs"] else ""
    return f"{decimal(cell['similarity'])} (n = {cell['episodes']:,}{same})"


def _routes(summary: Summary, routes: Routes) -> Table:
    """Returns a table with a column for each method."""
    columns, by_method = summary["routes"], {group["keys"]["method"]: group for group in summary["retention"]}
    groups = [by_method.get(column["method"]) for column in columns]
    against_english = [group["against_reference"] if group else None for group in groups]
    rows = [
        ["Retention against English", *map(retention_text, against_english)],
        ["Episodes with no event, %", *(percent(group["empty_rate"] if group else None) for group in groups)],
    ]
    for name, cells in {
        "all episodes": [column["all"] for column in columns],
        "where both succeed": [column["successes"] for column in columns],
        "failures that the method repaired": [column["repaired"] for column in columns],
        "English episodes": [column["english"] for column in columns],
    }.items():
        if any(cell["episodes"] for cell in cells):
            rows.append([f"Trace similarity, {name}", *map(_similarity, cells)])
            rows.append([f"Path distance, {name}", *(decimal(cell["path_distance"]) for cell in cells)])
    rows.append(["Failures that completed another task", *map(_did_other_task, columns)])
    notes = [
        "Each episode in another language is compared with the English episode, with no method, from the same initial "
        "state, and n counts these pairs. Trace similarity runs from 0 to 1, where 1 means the same events in the same "
        "order. Retention divides it by the similarity of two runs in one language, so at 1 the language changes the "
        "route no more than running again does.",
        "Path distance is the Fréchet distance between the two paths of the hand. It is in metres on LIBERO, in units "
        "of half the table's width on the tabletop, and otherwise in the simulator's own units. A method restores the "
        "route if the failures that it repairs are as close to English as the other successes are.",
        *columns[0]["notes"],
    ]
    if any(column[kind]["identical_pairs"] for column in columns for kind in ("all", "english")):
        notes.append("An identical pair is an episode and its own reused copy, which agree by construction.")
    if any(group["empty_rate"] < 1 and not routes.replicated(method) for method, group in by_method.items()):
        notes.append("Retention needs two runs in the same language to compare. Run eval with --replicates 2.")
    header = ["", *(column["method"] for column in columns)]
    return Table(
        "How close the other languages keep to the English route, by method", header, rows, notes, name="routes"
    )


def _confusions(routes: MethodRoutes, task_names: Mapping[str, str]) -> Table:
    def named(task: int) -> str:
        return task_names.get(str(task)) or f"Task {task}"

    rows = []
    for row in routes["confusions"][:_MOST_CONFUSIONS]:
        where: Where = {"task": row["task"], "method": routes["method"], "language": row["languages"]}
        where = {**where, "outcome": "failure", "other_task": row["other_task"]}
        asked = linked(named(row["task"]), routes["suite"], where)
        languages = ", ".join(map(english_name, row["languages"]))
        rows.append([asked, named(row["other_task"]), languages, f"{row['episodes']:,}"])
    total = len(routes["confusions"])
    notes = (
        [f"These are the commonest {len(rows)} of {total} pairs. summary.json has all."] if total > len(rows) else []
    )
    header = ["Task asked for", "Task completed", "Languages", "Episodes"]
    return Table(f"What failed episodes did instead, {_under(routes['method'])}", header, rows, notes, words=[1, 2])
