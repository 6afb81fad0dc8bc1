"""An agent run's rollouts and steps as Parquet tables."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from vlajax.agents.table import KEY, MISSING, in_fixed_order
from vlajax.io import writing

_METADATA = {b"vlajax_agent_version": b"1"}
_SHORT_COLUMNS = ("status", "parse_failure", "actions", "arguments", "score")
_CUT_COLUMNS = ("cut_actions", "cut_arguments")  # Tables from earlier releases lack these.


def write_tables(folder: Path, table: pa.Table) -> None:
    """Writes `episodes.parquet`, with the columns that every run has, and `steps.parquet`."""
    episodes = table.filter(pc.field("status") != MISSING)
    episodes = episodes.append_column("suite", episodes["benchmark"]).append_column("method", episodes["condition"])
    episodes = episodes.append_column("init_state", pa.array(np.zeros(len(episodes), np.int32)))
    row = pc.list_parent_indices(episodes["actions"]).to_numpy()
    step = np.arange(len(row)) - np.searchsorted(row, row)
    steps = episodes.select(KEY).take(row).append_column("step", pa.array(step))
    for name, column in (("action", "actions"), ("argument", "arguments")):
        steps = steps.append_column(name, pc.list_flatten(episodes[column]))
    for name, rows in (("episodes", episodes), ("steps", steps)):
        with writing.atomic(folder / f"{name}.parquet") as partial, partial.open("wb") as file:
            pq.write_table(rows.replace_schema_metadata(_METADATA), file, compression="zstd")


def read_rollouts(path: Path, *, with_texts: bool = False) -> pa.Table | None:
    """The table in an agent run's `episodes.parquet`, or None for any other file. Long texts are read only if asked."""
    try:
        with path.open("rb") as file, pq.ParquetFile(file) as parquet:
            schema = parquet.schema_arrow
            if not (
                _METADATA.items() <= (schema.metadata or {}).items() and {*KEY, *_SHORT_COLUMNS} <= {*schema.names}
            ):
                return None
            wanted = [*KEY, *_SHORT_COLUMNS, *(name for name in _CUT_COLUMNS if name in schema.names)]
            return in_fixed_order(parquet.read(None if with_texts else wanted))
    except (OSError, pa.ArrowException):
        return None
