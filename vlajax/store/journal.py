"""An append-only file of records, one JSON line each, that survives a kill at any moment."""

import base64
import contextlib
import json
import os
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.io import writing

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
        return {sys.intern(key): _shared(item) for key, item in value.items()}
    return np.ndarray(value["shape"], value["dtype"], base64.b64decode(value["base64"]))


def _shared(value: Any) -> Any:
    """Records repeat their keys, labels and events, so a large run shares one copy of each short string."""
    if isinstance(value, str) and len(value) <= _LONGEST_SHARED:
        return sys.intern(value)
    return list(map(_shared, value)) if isinstance(value, list) else value


def append(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    """Adds records, and returns once they are on the disk."""
    bodies = (
        json.dumps(dict(record), ensure_ascii=False, separators=(",", ":"), default=_pack_array).encode()
        for record in records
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


def _body(line: bytes) -> bytes:
    return line.rstrip(b"\r\n")[_HEAD_LENGTH:-1]


class Position(NamedTuple):
    """Where a record's line starts in a journal, so that a reader need not keep the whole record in memory."""

    path: Path
    offset: int
    crc32: int

    def read(self) -> Any:
        """Reads the record again, and refuses one that has changed."""
        body = b""
        with contextlib.suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(self.offset)
            body = _body(file.readline())
        if not body or zlib.crc32(body) != self.crc32:
            raise VlajaxError(f"{self.path} was moved or rewritten while it was being read. Repeat the command.")
        return json.loads(body, object_hook=_unpack_array)


def located(path: Path) -> Iterator[tuple[Position, Any]]:
    """Yields the records that are whole with their places, in order, and warns of damaged ones."""
    if not path.exists():
        return
    with path.open("rb") as file:
        offset = 0
        for number, line in enumerate(file, start=1):
            body = _body(line)
            if line.startswith(_HEAD % (crc32 := zlib.crc32(body))):
                yield Position(path, offset, crc32), json.loads(body, object_hook=_unpack_array)
            elif line.endswith(b"\n"):
                log.warning("%s, line %d is damaged and is left out. Resuming the run replaces it.", path, number)
            offset += len(line)


def read(path: Path) -> Iterator[Record]:
    """Yields the records that are whole, in order, and warns of damaged ones."""
    return (record for _, record in located(path))
