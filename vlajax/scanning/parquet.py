"""A scan's episodes and steps as Parquet tables, written a few episodes at a time."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from vlajax.io import writing
from vlajax.scanning.gaps import EpisodeGaps, ScanResults, mean_of_known
from vlajax.scanning.records import VERSION, StoredScan

_ROWS_PER_GROUP = 20_000
_KEY = {"task": pa.int32(), "episode": pa.int32(), "language": pa.string(), "method": pa.string()}
_GAPS = dict.fromkeys(("action_gap", "unscaled_gap", "noise_gap", "other_task_gap"), pa.float64())
_EPISODE = {
    "suite": pa.string(),
    "english": pa.string(),
    "place": pa.string(),
    "steps": pa.int32(),
    "instruction": pa.string(),
    "told": pa.string(),
    "understood": pa.bool_(),
    "refused": pa.bool_(),
    "gate_rate": pa.float64(),
}
_STEP = {
    "step": pa.int32(),
    "frame": pa.int32(),
    "ratio": pa.float64(),
    "contrast": pa.float64(),
    "shift": pa.float64(),
}
Columns = dict[str, Any]
"""Values that broadcast to [step, method, language]."""


def _episode_columns(run: StoredScan, episode: EpisodeGaps) -> Columns:
    record = episode.record
    series = episode.gap, episode.unscaled, episode.noise, episode.other_task
    outcomes: Any = record["outcomes"]
    return {
        "suite": run.about["data_name"],
        "english": run.settings["tasks"][str(record["task"])],
        "place": record["place"],
        "steps": len(episode.steps),
        **{name: np.array([[cell[name] for cell in row] for row in outcomes], object) for name in outcomes[0][0]},
        **dict(zip(_GAPS, map(mean_of_known, series), strict=True)),
    }


def _step_columns(run: StoredScan, episode: EpisodeGaps) -> Columns:
    record, steps = episode.record, episode.steps
    ratio, shift = np.full((2, *episode.gap.shape), np.nan)
    if "ratio" in record:
        kept = steps % record["sampled"] == 0
        rows = steps[kept] // record["sampled"]
        ratio[kept, 0, 0], shift[kept, 0] = record["ratio"][rows], record["shift"][rows].mean(axis=-1)
    contrast = np.full(episode.gap.shape, np.nan)
    if "sampled" in record and not run.about["draws_own_noise"]:
        contrast[:, 0, 0] = episode.contrast
    by_step = {"step": steps, "frame": steps * run.settings["stride"], "noise_gap": episode.noise}
    by_step["other_task_gap"] = episode.other_task
    cells = {"action_gap": episode.gap, "unscaled_gap": episode.unscaled, "ratio": ratio, "shift": shift}
    return {name: values[:, None, None] for name, values in by_step.items()} | cells | {"contrast": contrast}


def _tables(results: ScanResults, schema: pa.Schema, columns_of: Callable[..., Columns]) -> Iterator[pa.Table]:
    """Gives a table for each episode. NaN becomes null."""
    settings = results.run.settings
    labels = {
        "method": np.array([*settings["methods"]], object)[:, None],
        "language": np.array(settings["languages"], object),
    }
    for episode in results.episodes():
        key = {"task": episode.record["task"], "episode": episode.record["episode"], **labels}
        columns = key | columns_of(results.run, episode)
        values: Any = (columns[name] for name in schema.names)
        arrays = np.broadcast_arrays(*(np.array(each, object) if isinstance(each, str) else each for each in values))
        typed = zip(arrays, schema.types, strict=True)
        yield pa.table([pa.array(array.flatten(), kind, from_pandas=True) for array, kind in typed], schema=schema)


def write_tables(folder: Path, results: ScanResults) -> None:
    """Writes `episodes.parquet` and `steps.parquet`."""
    for name, fields, columns_of in (("episodes", _EPISODE, _episode_columns), ("steps", _STEP, _step_columns)):
        schema = pa.schema(_KEY | fields | _GAPS, metadata={"vlajax_scan_version": str(VERSION)})
        with (
            writing.atomic(folder / f"{name}.parquet") as partial,
            partial.open("wb") as file,
            pq.ParquetWriter(file, schema, compression="zstd") as writer,
        ):
            group, rows = [schema.empty_table()], 0
            for table in _tables(results, schema, columns_of):
                group.append(table)
                if (rows := rows + len(table)) >= _ROWS_PER_GROUP:
                    writer.write_table(pa.concat_tables(group))
                    group, rows = [schema.empty_table()], 0
            writer.write_table(pa.concat_tables(group))
