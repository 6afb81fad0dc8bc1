"""How an agent run is kept: its tasks once, and each rollout's raw replies. Nothing that is parsed is stored."""

import json
from collections.abc import Iterator
from pathlib import Path

from vlajax.agents.benchmarks.items import Item
from vlajax.agents.plan import Rollout, checksum
from vlajax.errors import VlajaxError
from vlajax.io import writing
from vlajax.store.journal import Record
from vlajax.store.runs import StoredRun

KIND = "agent rollouts"
WHOLE, TRUNCATED, EMPTY, FAILED = "complete", "truncated", "empty", "failed"
_TASKS, _VERSION = "tasks.json", 1


def write_items(folder: Path, items: list[Item]) -> None:
    """Keeps the prompts and the answers, so that a report needs no benchmark."""
    writing.write_json(folder / _TASKS, {"version": _VERSION, "items": [item._asdict() for item in items]})


def read_items(run: StoredRun) -> dict[tuple[str, str], Item]:
    """By task and language."""
    path = run.path / _TASKS
    try:
        items = [
            Item(each["task"], each["language"], each["prompt"], tuple(each["answers"]), tuple(each["choices"]))
            for each in json.loads(path.read_bytes())["items"]
        ]
    except (OSError, ValueError, KeyError, TypeError):
        items = []
    if checksum(items) != run.settings["checksum"]:
        raise VlajaxError(f"{path} is missing or has changed. The command that started the run writes it again.")
    return {(item.task, item.language): item for item in items}


def final_records(run: StoredRun) -> Iterator[Record]:
    """One record for each rollout that has any: that of its reply, or else of its last failure."""
    answered, failures = set(), {}
    for record in run.records():
        if (rollout := Rollout.of(record)) not in answered:
            failures[rollout] = record
            if record["status"] != FAILED:
                answered.add(rollout)
                yield failures.pop(rollout)
    yield from failures.values()
