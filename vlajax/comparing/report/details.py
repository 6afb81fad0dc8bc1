"""The tables that test nothing: each run's success, single tasks, and how alike the runs' routes are."""

from vlajax.comparing.report.rows import groups_of, language_name, methods_of, under, where
from vlajax.comparing.report.tables import ROUTE_MEASURES, pair_notes
from vlajax.comparing.schema import ALL_LANGUAGES, Comparison, Success
from vlajax.evaluation.analysis.schema import OTHERS
from vlajax.methods.base import NONE
from vlajax.report.tables import Table, decimal, percent, span

_MOST_TASKS = 10


def _rate(row: Success) -> str:
    return f"{percent(row['success'])} {span(row['interval']) or '[–]'}\n({span(row['interval_these_tasks'])[1:-1]})"


def side_by_side(comparison: Comparison) -> list[Table]:
    """Returns each run's success, with a column for each run, if there is a task and language that all of them have."""
    labels, lines = [run["label"] for run in comparison["runs"]], []
    groups = groups_of(row["language"] for row in comparison["comparisons"])
    for method, language in dict.fromkeys((row["method"], row["language"]) for row in comparison["success"]):
        if language in groups or language not in (OTHERS, ALL_LANGUAGES):
            rows = where(comparison["success"], method=method, language=language)
            name = language_name(language) + ("" if method == NONE else f", {method}")
            lines.append([name, *map(_rate, rows)])
    note = (
        "Each figure has two 95% intervals, [over tasks] and (for these tasks only). It covers all of a run's episodes "
        "in the tasks and languages for which every run has a result. Two runs' intervals can overlap although the "
        "runs differ, so judge by the differences."
    )
    flags = [warning for pair in comparison["pairs"] for warning in pair["other_settings"].values()]
    notes = [note, *flags, *pair_notes(comparison, labels[1:])]
    return (
        [Table("Each run's success, %", ["Language", *labels], lines, notes, name="runs", layout="main")]
        if lines
        else []
    )


def tasks(comparison: Comparison, run: str, number: int) -> list[Table]:
    """Returns the tasks on which a later run differs most from the first, if it differs on any."""
    method, first = methods_of(comparison, run)[0], comparison["runs"][0]["label"]
    every = where(comparison["tasks"], run=run, method=method)
    rows = sorted((row for row in every if row["difference"]), key=lambda row: -abs(row["difference"]))
    cells = [
        [
            f"{row['task']}. {row['instruction']}",
            percent(row["first"]),
            percent(row["later"]),
            percent(row["difference"], "+.1f"),
        ]
        for row in rows[:_MOST_TASKS]
    ]
    gains = sum(row["difference"] > 0 for row in rows)
    note = (
        f"Over all languages, {run} succeeds more often on {gains:,} of the {len(every):,} tasks, and less often on "
        f"{len(rows) - gains:,}. The largest differences are partly chance, and are not tested. comparison.json has "
        "every task."
    )
    title = f"The tasks on which {run} differs most from {first}{under(method)}: success, %"
    notes = [note, *pair_notes(comparison, [run])]
    return (
        [Table(title, ["Task", first, run, "Difference"], cells, notes, name=f"tasks-{number}", layout="wide")]
        if rows
        else []
    )


def route_agreement(comparison: Comparison) -> list[Table]:
    """Returns how near the later runs' routes are to those of the first, for the runs that are paired."""
    rows = [row for row in comparison["route_agreement"] if (row["similarity"], row["path_distance"]) != (None, None)]
    cells = [
        [
            *(row["run"], row["method"], language_name(row["language"])),
            "Both runs succeed" if row["only_successes"] else "All",
            *(f"{row['episodes']:,}", decimal(row["similarity"]), decimal(row["path_distance"])),
        ]
        for row in rows
    ]
    first = comparison["runs"][0]["label"]
    note = (
        f"Each episode is set beside the episode of {first} that has the same initial state, language and method. "
        "These figures describe the runs, and are not tested."
    )
    header = ["Run", "Method", "Language", "Which episodes", "Episodes", *ROUTE_MEASURES.values()]
    title, notes = (
        f"How near the routes are to those of {first}",
        [note, *pair_notes(comparison, (r["run"] for r in rows))],
    )
    return [Table(title, header, cells, notes, words=[1, 2, 3], name="route-agreement")] if rows else []
