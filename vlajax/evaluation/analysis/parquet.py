"""A run's episodes and steps as Parquet tables."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import EpisodeRecord, whole
from vlajax.io import writing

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
    "told": pa.string(),
    "understood": pa.bool_(),
    "reused_from": pa.struct({"language": pa.string(), "method": pa.string()}),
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
    "contrast": pa.float32(),
}


def _episode_rows(record: EpisodeRecord) -> Iterator[dict[str, object]]:
    path = record.get("path")
    yield {**record, "path": None if path is None else path.tolist()}


def _step_rows(brief: EpisodeRecord) -> Iterator[dict[str, object]]:
    record = whole(brief)
    key = Episode.of(record)._asdict()
    columns = {name: values.tolist() for name, values in record["by_step"].items()}
    if errors := record.get("shifts") or record.get("action_errors"):
        columns |= {"phase": errors["phase"], "shift_languages": [errors["languages"]] * record["steps"]}
        columns["action_error"] = errors["action_error"].tolist()
    if "shifts" in record:
        columns["shift"] = record["shifts"]["shift"].tolist()
    for step in range(record["steps"]):
        yield {**key, "step": step, **{name: column[step] for name, column in columns.items()}}


def _parts(records: Sequence[EpisodeRecord], size: int) -> Iterator[Sequence[EpisodeRecord]]:
    return (records[first : first + size] for first in range(0, len(records), size))


def write_tables(folder: Path, records: Sequence[EpisodeRecord]) -> None:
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
                rows = ([row for one in few for row in rows_of(one)] for few in _parts(group, _EPISODES_AS_ROWS))
                writer.write_table(pa.concat_tables(pa.Table.from_pylist(batch, schema) for batch in rows))


def read_episodes(path: Path) -> list[EpisodeRecord] | None:
    """Reads an `episodes.parquet`, or returns None for any other file. Of a path, only the first point is kept."""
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
