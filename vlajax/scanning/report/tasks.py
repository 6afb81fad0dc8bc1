"""Shows the gap of each instruction in each language."""

import collections
from collections.abc import Iterator

from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Folded, Heading
from vlajax.report.tables import Table, decimal
from vlajax.scanning.schema import Summary, TaskGap
from vlajax.scanning.summary import ScanReport

_MOST_TASKS = 100


def section(report: ScanReport) -> Iterator[Block]:
    """Shows a table for no method, and a folded one for each method."""
    summary = report.summary
    if not summary["steps"] or len(summary["runs"][0]["settings"]["languages"]) < 2:
        return
    by_method: dict[str, dict[int, dict[str, TaskGap]]] = collections.defaultdict(lambda: collections.defaultdict(dict))
    for row in (*summary["tasks"], *summary["tasks_under_methods"]):
        by_method[row["method"]][row["task_index"]][row["language"]] = row

    def size(task: int) -> float:
        gaps = [row["action_gap"] or 0 for code, row in by_method[NONE][task].items() if is_foreign(code)]
        return sum(gaps)

    order = sorted(by_method[NONE], key=size, reverse=True)
    yield Heading("By instruction", opened=True)
    for method, tasks in by_method.items():
        table = _table(summary, method, [tasks[task] for task in order[:_MOST_TASKS]], len(order))
        yield table if method == NONE else Folded(f"Under {method}", [table])


def _text(row: TaskGap) -> str:
    return "refused" if row["refused"] and row["action_gap"] is None else decimal(row["action_gap"], ".2f")


def _table(summary: Summary, method: str, tasks: list[dict[str, TaskGap]], total: int) -> Table:
    codes = summary["runs"][0]["settings"]["languages"][1 if method == NONE else 0 :]
    full = max(row["action_gap"] or 0 for row in (summary["yardsticks"]["other_task"], *summary["tasks"]))
    rows, shades = [], []
    for task in tasks:
        english, gaps = task[ENGLISH], [task[code]["action_gap"] for code in codes]
        yardsticks = decimal(english["noise_gap"], ".2f"), decimal(english["other_task_gap"], ".2f")
        rows.append(
            [f"{english['task_index']}: {english['task']}", *(_text(task[code]) for code in codes), *yardsticks]
        )
        shades.append([*(1 - 0.8 * min(gap / full, 1) if gap and full else None for gap in gaps), None, None])
    note = "The instructions that other languages move most under no method come first. A darker cell has a larger gap."
    if total > len(tasks):
        note += f" These are {len(tasks)} of {total:,}; summary.json has all."
    header = ["Instruction", *map(english_name, codes), "Other noise", "Another task"]
    return Table(
        f"Each instruction's gap under {'no method' if method == NONE else method}",
        header,
        rows,
        [note],
        shades=shades,
        name=f"tasks-{method}",
    )
