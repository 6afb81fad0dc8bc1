"""A run's episodes and steps as Parquet tables."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from vlajax.evaluation.records import whole
from vlajax.io import writing
from vlajax.store.journal import Record

_EPISODES_PER_GROUP = 500
_EPISODES_AS_ROWS = 25
_KEY = {
    "suite": pa.string(),
    "task": pa.int32(),
    "init_state": pa.int32(),
    "replicate": pa.int32(),
    "language": pa.string(),
    "method": pa.string(),
}
_EPISODE = {
    "instruction": pa.string(),
    "success": pa.bool_(),
    "steps": pa.int32(),
    "sim_steps": pa.int32(),
    "error": pa.string(),
    "error_kind": pa.string(),
    "actions": pa.list_(pa.string()),
    "reset_seed": pa.int64(),
    "other_tasks": pa.list_(pa.int32()),
    "path": pa.list_(pa.list_(pa.float32())),
    "retrieved": pa.string(),
    "right_task": pa.float64(),
}
_STEP = {
    "step": pa.int32(),
    "actions": pa.list_(pa.list_(pa.float64())),
    "gate": pa.bool_(),
    "neighbours": pa.list_(pa.int32()),
    "similarity": pa.list_(pa.float32()),
    "ratio": pa.float32(),
    "phase": pa.string(),
    "shift_languages": pa.list_(pa.string()),
    "shift": pa.list_(pa.list_(pa.float32())),
    "action_error": pa.list_(pa.float32()),
}


def _episode_rows(record: Record) -> Iterator[dict[str, Any]]:
    yield record if record.get("path") is None else {**record, "path": record["path"].tolist()}


def _step_rows(brief: Record) -> Iterator[dict[str, Any]]:
    record = whole(brief)
    key, columns = (
        {name: record[name] for name in _KEY},
        {name: each.tolist() for name, each in record["by_step"].items()},
    )
    if shifts := record.get("shifts"):
        columns |= {"phase": shifts["phase"], "shift_languages": [shifts["languages"]] * record["steps"]}
        columns |= {name: shifts[name].tolist() for name in ("shift", "action_error")}
    for step in range(record["steps"]):
        yield {**key, "step": step, **{name: column[step] for name, column in columns.items()}}


def _parts(records: Sequence[Record], size: int) -> Iterator[Sequence[Record]]:
    return (records[first : first + size] for first in range(0, len(records), size))


def write_tables(folder: Path, records: Sequence[Record]) -> None:
    """Writes `episodes.parquet` and `steps.parquet`."""
    for name, columns, rows_of in (("episodes", _EPISODE, _episode_rows), ("steps", _STEP, _step_rows)):
        schema = pa.schema(_KEY | columns, metadata={"vlajax_version": "1"})
        with (
            writing.atomic(folder / f"{name}.parquet") as partial,
            partial.open("wb") as file,
            pq.ParquetWriter(file, schema, compression="zstd") as writer,
        ):
            for group in _parts(records, _EPISODES_PER_GROUP):
                # As Python objects, rows take many times the memory that they take in Arrow.
                rows = ([row for each in few for row in rows_of(each)] for few in _parts(group, _EPISODES_AS_ROWS))
                writer.write_table(pa.concat_tables(pa.Table.from_pylist(each, schema) for each in rows))


def read_episodes(path: Path) -> list[Record] | None:
    """The records in an `episodes.parquet`, or None for any other file. Of a path, only the first point is kept."""
    try:
        with path.open("rb") as file, pq.ParquetFile(file) as parquet:
            schema = parquet.schema_arrow
            if b"vlajax_version" not in (schema.metadata or {}) or not {*_KEY, "success", "actions"} <= {*schema.names}:
                return None
            table = parquet.read()
    except (OSError, pa.ArrowException):
        return None
    if "path" in table.column_names:
        table = table.drop_columns("path").append_column("path", pc.list_slice(table["path"], 0, 1))
    return table.to_pylist()
