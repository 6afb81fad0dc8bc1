"""The tables of tested differences. Each carries its own warnings, since an exported table is read without the page."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from vlajax.comparing.report.rows import language_name, methods_of, overview_rows, success_rows, under, where
from vlajax.comparing.schema import Comparison, Difference
from vlajax.report.disagreements import of_difference
from vlajax.report.tables import WHICH_INTERVAL, Table, bounds, decimal, p_text, remark

ROUTE_MEASURES = {"route_similarity": "Event similarity", "path_distance": "Path distance"}


class _Unit(NamedTuple):
    scale: float
    digits: int


_POINTS, _SCORE = _Unit(100, 1), _Unit(1, 3)


def _figures(row: Difference, unit: _Unit) -> list[str]:
    def figure(value: float | None, sign: str = "") -> str:
        return decimal(None if value is None else unit.scale * value, f"{sign}.{unit.digits}f")

    intervals = (
        bounds(each, f"+.{unit.digits}f", unit.scale) for each in (row["interval"], row["interval_these_tasks"])
    )
    episodes = " and ".join(f"{count:,}" for count in dict.fromkeys(row["episodes"]))
    values = [figure(row["first"]), figure(row["later"]), figure(row["difference"], "+")]
    return [*values, *intervals, p_text(row["p_value"]), p_text(row["p_holm"]), episodes]


def _remarks(comparison: Comparison, row: Difference) -> str:
    [pair] = where(comparison["pairs"], run=row["run"])
    return remark(pair["other_settings"].get(row["method"], ""), row["reason"] or "", of_difference(row))


def pair_notes(comparison: Comparison, runs: Iterable[str]) -> list[str]:
    """Returns what an exported file must say of these later runs: what is left out, and which runs are incomplete."""
    pairs = [pair for run in dict.fromkeys(runs) for pair in where(comparison["pairs"], run=run)]
    notes = [note for pair in pairs for note in (pair["why_unpaired"], *pair["warnings"], *pair["left_out"]) if note]
    labels = {label for pair in pairs for label in (pair["run"], pair["against"])}
    for run in comparison["runs"]:
        if run["label"] in labels and (lacking := run["lost"] + run["missing"]):
            planned = lacking + run["episodes"]
            notes.append(f"{run['label']} is incomplete: {lacking:,} of its {planned:,} episodes have no result.")
    return notes


def _differences(
    comparison: Comparison, title: str, rows: Sequence[Difference], *, name: str, note: str = "", unit: _Unit = _POINTS
) -> Table:
    """Makes a table with a row for each difference. The run and the method get a column only if they vary."""
    runs, methods = (
        list(dict.fromkeys(values)) for values in zip(*((r["run"], r["method"]) for r in rows), strict=True)
    )
    is_route = rows[0]["measure"] in ROUTE_MEASURES
    names = [ROUTE_MEASURES[row["measure"]] if is_route else language_name(row["language"]) for row in rows]
    words = {"Measure" if is_route else "Language": names}
    if len(runs) > 1:
        words["Run"] = [row["run"] for row in rows]
    if len(methods) > 1:
        words["Method"] = [row["method"] for row in rows]
    figures = ["Difference", "Interval over tasks", "For these tasks only", "p", "Holm's p", "Episodes"]
    header = [*words, rows[0]["against"], runs[0] if len(runs) == 1 else "Later run", *figures]
    cells = [[*named, *_figures(row, unit)] for *named, row in zip(*words.values(), rows, strict=True)]
    tasks, pairing = {row["tasks"] for row in rows}, {row["paired"] for row in rows}
    title += under(methods[0]) if len(methods) == 1 else ""
    if len(pairing) == 1:
        title += " (paired)" if True in pairing else " (unpaired)"
    later = runs[0] if len(runs) == 1 else "the later run"
    meaning = f"The difference is {later} minus {rows[0]['against']}{', in points' if unit == _POINTS else ''}."
    notes = [
        " ".join(filter(None, [note, meaning, "Both intervals are 95% intervals."])),
        *pair_notes(comparison, runs),
    ]
    remarks = [_remarks(comparison, row) for row in rows]
    if len(tasks) == 1:
        notes[0] += f" Every row covers {min(tasks):,} task{'' if tasks == {1} else 's'}."
    table = Table(title, header, cells, notes, words=range(len(words)), remarks=remarks, name=name)
    if len(tasks) > 1:
        table = table.with_column("Tasks", [f"{row['tasks']:,}" for row in rows])
    if False in pairing:  # A CSV has no title that could say so.
        table = table.with_column("Paired", ["yes" if row["paired"] else "no" for row in rows])
    return table


def _runs(comparison: Comparison) -> list[str]:
    return [pair["run"] for pair in comparison["pairs"]]


def main_rows(comparison: Comparison) -> list[Difference]:
    """Returns success in each language for two runs, and in the groups of languages for more runs or more methods."""
    runs, rows = _runs(comparison), []
    for run in runs:
        main, *others = methods_of(comparison, run)
        rows += (success_rows if len(runs) == 1 else overview_rows)(comparison, run, main)
        rows += [overview_rows(comparison, run, method)[-1] for method in others]
    return rows


def main(comparison: Comparison) -> Table:
    """Returns the table that the page opens with."""
    table = _differences(comparison, "Success, %", main_rows(comparison), name="success")
    return dataclasses.replace(table, notes=[*table.notes, WHICH_INTERVAL])


def by_language(comparison: Comparison) -> list[Table]:
    """Returns success in every language under every method, unless the main table has it all, and the controls."""
    rows = [
        row for run in _runs(comparison) for method in methods_of(comparison, run)
        for row in success_rows(comparison, run, method)
    ]  # fmt: skip
    tables = []
    if rows != main_rows(comparison):
        tables.append(_differences(comparison, "Success in each language, %", rows, name="success-by-language"))
    if comparison["controls"]:
        note = "A control is given in place of the instruction, and is in no figure for all languages."
        tables.append(
            _differences(comparison, "Success with the controls, %", comparison["controls"], name="controls", note=note)
        )
    return tables


def _shown(comparison: Comparison, rows: Sequence[Difference], *, briefly: bool = False) -> list[Difference]:
    """Keeps the rows whose language or group the tables of success show too, or none if no figure is defined."""
    choose = overview_rows if briefly else success_rows
    shown = {
        (run, method, row["language"])
        for run in _runs(comparison)
        for method in methods_of(comparison, run)
        for row in choose(comparison, run, method)
    }
    kept = [row for row in rows if (row["run"], row["method"], row["language"]) in shown]
    return kept if any(row["difference"] is not None for row in kept) else []


def wrong_tasks(comparison: Comparison) -> list[Table]:
    """Returns the share of episodes that completed another task, if the runs recorded it."""
    note = (
        "An episode counts if it completed another of the suite's tasks, even on the way to its own. Lower is better."
    )
    rows = _shown(comparison, comparison["wrong_tasks"], briefly=True)
    return [_differences(comparison, "Wrong tasks, %", rows, name="wrong-tasks", note=note)] if rows else []


def gaps(comparison: Comparison) -> list[Table]:
    """Returns the language gaps, if the runs have English and another language."""
    note = (
        "A run's gap is its success in English minus its success in the other language, from the same initial states. "
        "A gap also narrows when English gets worse, so read it beside success."
    )
    rows = _shown(comparison, comparison["gaps"])
    return [_differences(comparison, "Language gap, in points", rows, name="gap", note=note)] if rows else []


def routes(comparison: Comparison) -> list[Table]:
    """Returns how near each run keeps to its own English route, if the runs recorded routes."""
    note = (
        "Each episode in another language is set beside the same run's English episode from the same initial state. "
        "Similarity is 1 for the same events in the same order. The distance is Fréchet's, between the hands' paths, "
        "in the simulator's units. An episode has no similarity if its English episode has no events, and is then "
        "left out for both runs if they are paired."
    )
    rows, title = comparison["routes"], "How near the other languages keep to English"
    if all(row["difference"] is None for row in rows):
        return []
    return [_differences(comparison, title, rows, name="routes", note=note, unit=_SCORE)]
