"""Pools full studies of one suite whose policies differ only in their training seed.

The task stays the unit: its episodes are paired within each study, and then averaged over the studies.
"""

import collections
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import tyro

from vlajax.languages.controls import is_foreign
from vlajax.report import export, intervals
from vlajax.report.routes import means_by
from vlajax.report.tables import Table, bounds, decimal, p_text
from vlajax.report.wording import percent
from vlajax.retention.inference import flip_tasks

Success = dict[tuple[int, int, int, str], bool]
"""By study, task, initial state and language."""
PAIRS = (("centred", "stepwise[tuned]"), ("stepwise", "all-steps"), ("stepwise", "random-steps"))


def paired(own: Success, other: Success, *, english: bool = False) -> list[float]:
    """Each task's mean difference outside English. With `english`, the other side is the English twin."""
    twins = {key: (*key[:3], "en") if english else key for key in own if is_foreign(key[3])}
    return means_by((key[1], own[key] - other[twin]) for key, twin in twins.items())


def tested(changes: list[float]) -> list[str]:
    """The mean in points, its interval and its p-value."""
    interval = bounds(intervals.change_over_tasks(changes), "+.1f", 100)
    return [
        f"{decimal(100 * np.mean(changes), '+.1f')} {interval}",
        p_text(flip_tasks([np.array(changes)], 9999, 0)[0]),
    ]


def main(studies: list[Path], /) -> None:
    """Prints Markdown tables, from the folders that full_study.py wrote."""
    success: dict[str, Success] = collections.defaultdict(dict)
    columns = ["method", "task", "init_state", "language", "success"]
    for index, study in enumerate(studies):
        for row in pq.read_table(study / "report" / "episodes.parquet", columns=columns).to_pylist():
            if row["success"] is None:
                raise SystemExit(f"{study} has lost episodes. Resume it first.")
            success[row["method"]][index, row["task"], row["init_state"], row["language"]] = row["success"]
    plain, rows = success["none"], []

    def rate(own: Success, language: str | None = None, study: int | None = None) -> str:
        kept = (key for key in own if (key[3] == language if language else is_foreign(key[3])))
        return percent(float(np.mean([own[key] for key in kept if study in (None, key[0])])))

    for method, own in success.items():
        changes, gap = paired(own, plain), paired({key: plain[key] for key in own}, plain, english=True)
        effect = ["", "", ""] if method == "none" else [*tested(changes), f"{-100 * sum(changes) / sum(gap):z.0f}"]
        each = " / ".join(rate(own, study=index) for index in range(len(studies)))
        rows.append([method, rate(own, "en"), rate(own), each, *effect])
    header = ["Method", "English", "Other languages", "Each seed", "Change", "p", "Gap won back, %"]
    print(export.as_markdown(Table("Success, %", header, rows)))

    rows = [["Other languages − English", *tested(paired(plain, plain, english=True))]]
    rows += [[f"{first} − {second}", *tested(paired(success[first], success[second]))] for first, second in PAIRS]
    print(export.as_markdown(Table("Paired differences", ["", "Points", "p"], rows)))

    shown = ("none", "stepwise", "stepwise[tuned]", "centred")
    languages = dict.fromkeys(key[3] for key in plain if is_foreign(key[3]))
    rows = [[method, *(rate(success[method], language) for language in languages)] for method in shown]
    print(export.as_markdown(Table("By language", ["Method", *languages], rows)))


if __name__ == "__main__":
    tyro.cli(main)
