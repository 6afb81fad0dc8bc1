"""Parses and scores the stored replies of one or more runs, into a table with a row for each rollout."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa

from vlajax.agents import reasoning, records, scoring
from vlajax.agents.benchmarks.items import Item
from vlajax.agents.conditions import CONDITIONS
from vlajax.agents.parser import parse_turns
from vlajax.agents.plan import Rollout, planned
from vlajax.agents.records import FAILED, TRUNCATED
from vlajax.chat.replies import Reply
from vlajax.errors import VlajaxError
from vlajax.store.journal import Record
from vlajax.store.runs import StoredRun

MISSING = "missing"
GROUP = ("model", "benchmark", "temperature", "condition")
_ROWS_AT_ONCE = 10_000
_TEXT, _NAMES = pa.large_string(), pa.list_(pa.string())
SCHEMA = pa.schema(
    {
        **dict.fromkeys(("model", "benchmark", "condition", "task", "language"), pa.string()),
        "temperature": pa.float64(),
        **dict.fromkeys(("replicate", "seed"), pa.int64()),
        **dict.fromkeys(("status", "error", "finish_reason", "served_model"), pa.string()),
        **dict.fromkeys(("instruction", "text", "reasoning", "answer"), _TEXT),
        "actions": _NAMES,
        "arguments": pa.list_(_TEXT),
        "unread": _NAMES,
        **dict.fromkeys(("parse_failure", "readable", "success", "complies"), pa.bool_()),
        **dict.fromkeys(("score", "ascii_share", "script_share", "seconds"), pa.float64()),
        **dict.fromkeys(("steps", "prompt_tokens", "completion_tokens", "tries"), pa.int64()),
    }
)
_MUST_AGREE = ("seed", "shared_seed", "max_tokens", "native_tools", "extra_body", "tools")


def _total(replies: Sequence[Reply], field: str) -> Any:
    values = [getattr(reply, field) for reply in replies]
    return None if None in values else sum(values)


def _read(record: Record, item: Item, settings: dict[str, Any]) -> dict[str, Any]:
    replies = [Reply(**each) for each in record["replies"]]
    parsed = parse_turns(replies, settings["tools"])
    # What a cut leaves is only the start of a route. It would make the languages that need more tokens look unlike.
    steps = () if record["status"] == TRUNCATED and not parsed.finished else parsed.steps
    score, complies = scoring.score(settings["measure"], parsed.answer, item), CONDITIONS[record["condition"]].complies
    readable = bool(steps) or (parsed.finished and not parsed.failed)
    ascii_share, script_share = reasoning.shares(parsed.reasoning, item.language)
    return {
        "text": "\n".join(reply.content for reply in replies),
        "reasoning": parsed.reasoning,
        "finish_reason": replies[-1].finish_reason,
        "served_model": replies[-1].model,
        "actions": [call.tool for call in steps],
        "arguments": [call.argument for call in steps],
        "steps": len(steps),
        "unread": parsed.unread,
        "parse_failure": parsed.failed,
        "readable": readable,
        "answer": parsed.answer,
        "score": score and score.value,
        "success": score and score.exact,
        "complies": complies(parsed, item.language) if complies and readable else None,
        "ascii_share": ascii_share,
        "script_share": script_share,
        **{field: _total(replies, field) for field in ("prompt_tokens", "completion_tokens", "seconds", "tries")},
    }


def _check_joinable(runs: Sequence[StoredRun], items: Sequence[dict[tuple[str, str], Item]]) -> None:
    first_said: dict[tuple[str, ...], tuple[StoredRun, Any]] = {}
    for run, own in zip(runs, items, strict=True):
        settings = run.settings
        model, benchmark = settings["model"], settings["benchmark"]
        said = [((model, f"their {key}"), settings[key]) for key in _MUST_AGREE]
        for key in ("prompts", "examples"):
            said += [((model, f"the {key} of {name}"), value) for name, value in settings[key].items()]
        said += [(("", f"task {task} in {language}"), item) for (task, language), item in own.items()]
        for about, value in said:
            other, known = first_said.setdefault((benchmark, *about), (run, value))
            if known != value:
                raise VlajaxError(
                    f"{other.path} and {run.path} differ in {about[1]}, so they cannot be joined. Report each alone."
                )


def _rows(runs: Sequence[StoredRun], items: Sequence[dict[tuple[str, str], Item]]) -> Iterator[dict[str, Any]]:
    answered, lacking = set(), {}
    for run, own in zip(runs, items, strict=True):
        group = run.settings["model"], run.settings["benchmark"]
        for record in records.final_records(run):
            if (key := (*group, *Rollout.of(record))) not in answered:
                item = own[record["task"], record["language"]]
                lacking[key] = record | {"model": group[0], "benchmark": group[1], "instruction": item.prompt}
                if record["status"] != FAILED:
                    answered.add(key)
                    yield lacking.pop(key) | _read(record, item, run.settings)
    yield from lacking.values()
    answered.update(lacking)
    for run in runs:
        for rollout in planned(run.settings):
            if (key := (run.settings["model"], run.settings["benchmark"], *rollout)) not in answered:
                answered.add(key)
                yield {"model": key[0], "benchmark": key[1], **rollout._asdict(), "status": MISSING}


def rollout_table(runs: Sequence[StoredRun]) -> pa.Table:
    """Every planned rollout, in a fixed order. One that several runs hold counts once, with its first reply."""
    if other := next((run for run in runs if run.kind != records.KIND), None):
        raise VlajaxError(f"{other.path} holds {other.kind}, not {records.KIND}. Report each kind alone.")
    items = [records.read_items(run) for run in runs]
    if len(runs) > 1:
        _check_joinable(runs, items)
    rows, batches = _rows(runs, items), []
    while batch := list(itertools.islice(rows, _ROWS_AT_ONCE)):
        batches.append(pa.RecordBatch.from_pylist(batch, SCHEMA))
    return in_fixed_order(pa.Table.from_batches(batches, SCHEMA))


def in_fixed_order(table: pa.Table) -> pa.Table:
    """By group first, and whatever the order in which the replies came."""
    return table.sort_by([(name, "ascending") for name in (*GROUP, "task", "language", "replicate")])
