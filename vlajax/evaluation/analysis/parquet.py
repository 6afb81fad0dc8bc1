"""A run's episodes and steps as Parquet tables."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from jaxtyping import Shaped

from vlajax.evaluation.records import EpisodeRecord, whole
from vlajax.io import writing

_EPISODES_PER_GROUP = 500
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


def _joined(arrays: Sequence[Shaped[np.ndarray, "row ..."]], kind: pa.DataType) -> pa.Array:
    """The rows of some arrays, one after another. Each further axis becomes a list, and may differ between arrays."""
    if not pa.types.is_list(kind):
        return pa.array(np.concatenate(arrays)).cast(kind, safe=False)
    lengths = np.repeat([array.shape[1] for array in arrays], [len(array) for array in arrays])
    items = [array.reshape(len(array) * array.shape[1], *array.shape[2:]) for array in arrays]
    return pa.ListArray.from_arrays(np.append(0, np.cumsum(lengths)), _joined(items, kind.value_type), kind)


def _column(arrays: Sequence[Shaped[np.ndarray, "row ..."] | None], rows: Sequence[int], kind: pa.DataType) -> pa.Array:
    """Takes so many `rows` from each array, or nulls in place of one that is None."""
    given = [array[:count] for array, count in zip(arrays, rows, strict=True) if array is not None and count]
    if not given:
        return pa.nulls(sum(rows), kind)
    is_null = np.repeat([array is None for array in arrays], rows)
    return _joined(given, kind).take(pa.array(np.cumsum(~is_null) - 1, mask=is_null))


def _episode_table(records: Sequence[EpisodeRecord], schema: pa.Schema) -> pa.Table:
    table = pa.Table.from_pylist([{**record, "path": None} for record in records], schema)
    paths = [None if (path := record.get("path")) is None else path[None] for record in records]
    field = schema.field("path")
    return table.set_column(schema.get_field_index("path"), field, _column(paths, [1] * len(records), field.type))


def _step_arrays(brief: EpisodeRecord) -> dict[str, Shaped[np.ndarray, "step ..."]]:
    record = whole(brief)
    arrays = {"step": np.arange(record["steps"]), **record["by_step"]}
    if errors := record.get("shifts") or record.get("action_errors"):
        arrays["phase"], arrays["action_error"] = np.array(errors["phase"]), errors["action_error"]
        arrays["shift_languages"] = np.tile(errors["languages"], (record["steps"], 1))
    if "shifts" in record:
        arrays["shift"] = record["shifts"]["shift"]
    return arrays


def _step_table(records: Sequence[EpisodeRecord], schema: pa.Schema) -> pa.Table:
    steps, arrays = [record["steps"] for record in records], list(map(_step_arrays, records))
    keys = pa.Table.from_pylist(records, pa.schema(_KEY)).take(np.repeat(np.arange(len(records)), steps))
    columns = [_column([episode.get(name) for episode in arrays], steps, kind) for name, kind in _STEP.items()]
    return pa.Table.from_arrays([*keys.columns, *columns], schema=schema)


def write_tables(folder: Path, records: Sequence[EpisodeRecord]) -> None:
    """Writes `episodes.parquet` and `steps.parquet`."""
    for name, columns, table_of in (("episodes", _EPISODE, _episode_table), ("steps", _STEP, _step_table)):
        schema = pa.schema(_KEY | columns, metadata={"vlajax_version": "1"})
        with (
            writing.atomic(folder / f"{name}.parquet") as partial,
            partial.open("wb") as file,
            pq.ParquetWriter(file, schema, compression="zstd") as writer,
        ):
            for first in range(0, len(records), _EPISODES_PER_GROUP):
                writer.write_table(table_of(records[first : first + _EPISODES_PER_GROUP], schema))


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
