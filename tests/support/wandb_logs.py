"""Reads what the real wandb keeps on the disk in offline mode, which is what `wandb sync` would upload."""

import json
import struct
from typing import NamedTuple

_HEADER, _BLOCK, _WHOLE, _LAST = 7, 32768, 1, 4


class Logged(NamedTuple):
    project: str
    name: str
    config: dict
    history: list[dict]
    step_metrics: dict
    raw: bytes


def _records(content):
    """The file is a LevelDB log: blocks of fragments, each with a checksum, a length and a type."""
    from wandb.proto.wandb_internal_pb2 import Record

    place, pieces = _HEADER, b""
    while place < len(content):
        if (left := _BLOCK - place % _BLOCK) < _HEADER:
            place += left
            continue
        _, length, kind = struct.unpack_from("<IHB", content, place)
        pieces += content[place + _HEADER : (place := place + _HEADER + length)]
        if kind in (_WHOLE, _LAST):
            yield Record.FromString(pieces)
            pieces = b""


def _values(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def logged(folder):
    """Stops wandb as the end of a process does, and returns the offline runs under a folder."""
    import wandb

    wandb.teardown()  # In 0.19, a run's `finish` returns before wandb's service has written the file.
    runs = []
    for path in sorted(folder.glob("wandb/offline-run-*/*.wandb")):
        records = list(_records(content := path.read_bytes()))
        run = next(record.run for record in records if record.HasField("run"))
        config = _values(item for record in records for item in record.config.update)
        history = [_values(record.history.item) for record in records if record.HasField("history")]
        steps = {record.metric.glob_name: record.metric.step_metric for record in records if record.metric.glob_name}
        runs.append(Logged(run.project, run.display_name, config, history, steps, content))
    return runs
