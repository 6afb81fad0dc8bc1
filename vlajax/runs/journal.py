"""An append-only file of records, one JSON line each, that survives a kill at any moment."""

import base64
import json
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.files import writing
from vlajax.files.errors import log

Record = dict[str, Any]
"""JSON values and NumPy arrays."""

_HEAD = b'{"crc32":"%08x","record":'
_HEAD_LENGTH = len(_HEAD % 0)
_LONGEST_SHARED = 100


def _pack_array(value: Any) -> dict[str, Any]:
    array = np.asarray(value)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"A record cannot hold {value!r}.")
    return {"dtype": array.dtype.str, "shape": array.shape, "base64": base64.b64encode(array.tobytes()).decode()}


def _unpack_array(value: dict[str, Any]) -> Any:
    if value.keys() != {"dtype", "shape", "base64"}:
        return {sys.intern(key): _shared(each) for key, each in value.items()}
    return np.ndarray(value["shape"], value["dtype"], base64.b64decode(value["base64"]))


def _shared(value: Any) -> Any:
    """Records repeat their keys, labels and events, of which a large run would hold a copy for each."""
    if isinstance(value, str) and len(value) <= _LONGEST_SHARED:
        return sys.intern(value)
    return list(map(_shared, value)) if isinstance(value, list) else value


def append(path: Path, records: Iterable[Record]) -> None:
    """Adds records, and returns once they are on the disk."""
    bodies = (
        json.dumps(each, ensure_ascii=False, separators=(",", ":"), default=_pack_array).encode() for each in records
    )
    lines = b"".join(_HEAD % zlib.crc32(body) + body + b"}\n" for body in bodies)
    with writing.explained(path), path.open("ab") as file:
        file.write(lines)
        file.flush()
        os.fsync(file.fileno())


def drop_torn_end(path: Path) -> None:
    """Cuts off a last line that a kill or a full disk left unfinished, so that the next record starts a line."""
    with writing.explained(path), path.open("a+b") as file:
        file.seek(0)
        file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))
        writing.sync(path.parent)


def read(path: Path) -> Iterator[Record]:
    """Yields the records that are whole, in order, and warns of damaged ones."""
    if not path.exists():
        return
    with path.open("rb") as file:
        for number, line in enumerate(file, start=1):
            body = line.rstrip(b"\r\n")[_HEAD_LENGTH:-1]
            if line.startswith(_HEAD % zlib.crc32(body)):
                yield json.loads(body, object_hook=_unpack_array)
            elif line.endswith(b"\n"):
                log.warning("%s, line %d is damaged and is left out. Resuming the run replaces it.", path, number)
