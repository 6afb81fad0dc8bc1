"""Trees of arrays as Orbax checkpoints."""

import concurrent.futures
import contextlib
import errno
import functools
import logging
import math
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

_GB_READ_AT_ONCE = 4
_BYTES_IN_A_PIECE = 2**24
_ALIGNMENT = 64


@contextlib.contextmanager
def _system_errors() -> Iterator[None]:
    """TensorStore reports the system's errors as text."""
    try:
        yield
    except ValueError as error:
        codes = (code for code in errno.errorcode if os.strerror(code) in str(error))
        raise OSError(next(codes, errno.EIO), str(error)) from error


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Orbax warns that it found no OCDBT files even when it was told to write none."""
    return "Skipping merge of OCDBT" not in str(record.msg)


def save(folder: Path, tree: dict[str, Any], *, appendable: bool = False) -> None:
    """Writes NumPy arrays to a new folder. With `appendable`, each is a Zarr array of its own, which can grow."""
    import orbax.checkpoint as ocp

    handler = ocp.PyTreeCheckpointHandler(use_ocdbt=False) if appendable else ocp.StandardCheckpointHandler()
    logging.getLogger("absl").addFilter(_is_worth_logging)
    with _system_errors():
        ocp.Checkpointer(handler).save(folder.absolute(), tree)
    # Orbax notes here where it wrote, which is nobody else's business once the folder is shared.
    for note in folder.rglob("commit_success.txt"):
        note.write_text("")


def _open(array: Path) -> Any:
    import tensorstore

    return tensorstore.open({"driver": "zarr", "kvstore": {"driver": "file", "path": str(array.resolve())}}).result()


def append(folder: Path, path: Sequence[str], rows: np.ndarray) -> None:
    """Lengthens a saved array along its first axis. Orbax alone would need the whole array in memory, twice."""

    def grow() -> None:
        stored = _open(folder / ".".join(path))
        grown = stored.resize(exclusive_max=[stored.shape[0] + len(rows), *rows.shape[1:]]).result()
        grown[stored.shape[0] :].write(rows).result()

    # In a thread that Ctrl-C waits for, or the write would go on and make again a folder that has been removed.
    with _system_errors(), concurrent.futures.ThreadPoolExecutor(1) as thread:
        thread.submit(grow).result()


def save_streamed(folder: Path, pieces: Mapping[tuple[str, ...], Iterator[np.ndarray]]) -> None:
    """Saves a tree whose arrays come in pieces along their first axis, each under its path in the tree.

    It holds the first piece of every array at once, and after that one piece at a time.
    """
    first: dict[str, Any] = {}
    for (*parents, leaf), rest in pieces.items():
        functools.reduce(lambda tree, key: tree.setdefault(key, {}), parents, first)[leaf] = next(rest)
    save(folder, first, appendable=True)
    del first
    for path, rest in pieces.items():
        for piece in rest:
            append(folder, path, piece)


def row_pieces(shape: Sequence[int], dtype: np.dtype) -> list[slice]:
    """Splits the first axis of an array into pieces that take little memory. An empty array has one empty piece."""
    rows = max(1, _BYTES_IN_A_PIECE // max(1, math.prod(shape[1:]) * dtype.itemsize))
    return [slice(first, min(first + rows, shape[0])) for first in range(0, max(1, shape[0]), rows)]


def save_in_pieces(folder: Path, named: dict[str, np.ndarray]) -> None:
    """Saves arrays with little more memory than they take themselves. Orbax alone makes several copies."""
    pieces = {name: [array[rows] for rows in row_pieces(array.shape, array.dtype)] for name, array in named.items()}
    save_streamed(folder, {(name,): iter(views) for name, views in pieces.items()})


def restore_in_pieces(folder: Path, shapes: dict[str, tuple[Sequence[int], np.dtype]]) -> dict[str, np.ndarray]:
    """Reads what `save_in_pieces` wrote, or else what `save` did. JAX on a CPU uses the former without a copy."""
    if not all((folder / name).is_dir() for name in shapes):
        return restore(folder, {name: np.empty(shape, dtype) for name, (shape, dtype) in shapes.items()})
    named = {}
    for name, (shape, dtype) in shapes.items():
        stored, size = _open(folder / name), math.prod(shape) * dtype.itemsize
        if (stored.shape, stored.dtype.numpy_dtype) != (tuple(shape), dtype):
            raise ValueError(f"{name} is not {dtype} {list(shape)}")
        room = np.empty(size + _ALIGNMENT, np.uint8)
        array = named[name] = room[-room.ctypes.data % _ALIGNMENT :][:size].view(dtype).reshape(shape)
        for rows in row_pieces(shape, dtype):
            array[rows] = stored[rows].read().result()
    return named


def restore(folder: Path, target: dict[str, Any]) -> dict[str, Any]:
    """Reads into the shapes and places of `target`, so that neither the devices nor the Orbax that saved it matter."""
    import orbax.checkpoint as ocp

    handler = ocp.StandardCheckpointHandler(restore_concurrent_gb=_GB_READ_AT_ONCE)
    return ocp.Checkpointer(handler).restore(folder.absolute(), args=ocp.args.StandardRestore(target))
