"""Reads an agent run as a source of traces for `vlajax retention`."""

import collections
import dataclasses
import functools
import operator
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from vlajax.agents.analysis.groups import groups_by_benchmark
from vlajax.agents.analysis.parquet import read_rollouts
from vlajax.agents.analysis.recorded import RecordedRollouts
from vlajax.agents.records import FAILED, KIND, AgentRun
from vlajax.agents.table import GROUP, MISSING, rollout_table
from vlajax.report.shortfall import Shortfall
from vlajax.retention.measure import Source
from vlajax.retention.results import GroupRetention

_group_key = operator.itemgetter(*GROUP)


def open_agent_source(folder: Path, joined: Mapping[str, Any], *, match_args: bool) -> Source | None:
    """The traces in the folder of an agent run or of a joined report, or None for any other folder.

    `joined` is the summary of a joined report, and is empty for a run.
    """
    if (folder / "run.json").is_file():
        run = AgentRun.open(folder)
        table, abouts = rollout_table([run]) if run.kind == KIND else None, [run.about]
    else:
        table, abouts = read_rollouts(folder / "episodes.parquet"), [each["about"] for each in joined.get("runs", ())]
    if table is None:
        return None
    rules = [rule for about in abouts for rule in about.get("rules", ())]
    source, rows = _source(table, joined.get("cells", []), rules, match_args=match_args), table

    @functools.cache
    def with_texts() -> dict[object, pa.Table]:
        whole = rows if "text" in rows.column_names else read_rollouts(folder / "episodes.parquet", with_texts=True)
        return {_group_key(group.keys): group.rows for groups in groups_by_benchmark(whole) for group in groups}

    return dataclasses.replace(source, recorded=lambda traces: RecordedRollouts(with_texts()[_group_key(traces.keys)]))


def _source(
    table: pa.Table, joined_cells: Sequence[Mapping[str, Any]], rules: list[str], *, match_args: bool
) -> Source:
    """The traces of the rollouts, with their parse-failure rates and the count of requests that have no reply.

    A joined report's table has no row for a request that was not sent, so its summary's `joined_cells` count those.
    """
    groups = {_group_key(group.keys): group for groups in groups_by_benchmark(table) for group in groups}
    counts = joined_cells or [
        {
            **group.keys,
            "episodes": int(group.replied.sum()),
            "errors": int(group.has_status(FAILED).sum()),
            "missing": int(group.has_status(MISSING).sum()),
        }
        for group in groups.values()
    ]
    by_benchmark = collections.defaultdict(list)
    for cell in counts:
        by_benchmark[f"{cell['model']} on {cell['benchmark']}"].append(cell)

    def annotate(retention: GroupRetention) -> None:
        key = _group_key(retention["keys"])
        groups[key].annotate(retention, unlisted=sum(row["missing"] for row in joined_cells if _group_key(row) == key))

    traces = [replies for group in groups.values() if (replies := group.traces(match_args=match_args))]
    shortfalls = {name: Shortfall.of(cells) for name, cells in by_benchmark.items()}
    is_own = table["parse_failure"].null_count == len(table)
    unit = "rollouts" if is_own else "requests"
    return Source(traces, match_args, annotate, shortfalls, unit=unit, stored_rules=rules)
