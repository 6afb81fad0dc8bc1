"""Carries a worker's answer to the pool, with its large arrays in a file that both processes hold open.

A socket holds less than two camera frames. With the frames in it, the pool would wait in the middle of each answer for
the worker to get a core again.
"""

import ctypes
import os
import pickle
import tempfile
from multiprocessing.connection import Connection
from typing import IO, Any

import numpy as np

_SMALLEST_IN_FILE = 2**14
_CLOSE_ON_EXEC = 1


def open_file() -> IO[bytes]:
    """Opens a file without a name, which is in memory where the system allows that."""
    # The builds of Python that uv installs lack `os.memfd_create`.
    create = getattr(ctypes.CDLL(None), "memfd_create", None)
    if create is not None and (descriptor := create(b"vlajax-frames", _CLOSE_ON_EXEC)) >= 0:
        return os.fdopen(descriptor, "r+b", buffering=0)
    return tempfile.TemporaryFile(buffering=0)


def send(pipe: Connection, file: IO[bytes], message: Any) -> None:
    """Sends a message. The one before it must have been received, since its arrays are overwritten."""
    sizes: list[int] = []

    def stays_in_pickle(buffer: pickle.PickleBuffer) -> bool:
        if len(data := buffer.raw()) < _SMALLEST_IN_FILE:
            return True
        sizes.append(len(data))
        while data:
            data = data[file.write(data) :]
        return False

    file.seek(0)
    pickled = pickle.dumps(message, protocol=5, buffer_callback=stays_in_pickle)
    pipe.send_bytes(pickle.dumps((pickled, sizes)))


def receive(pipe: Connection, file: IO[bytes]) -> Any:
    """Receives a message, each of whose large arrays gets memory of its own."""
    pickled, sizes = pickle.loads(pipe.recv_bytes())
    buffers, offset = [np.empty(size, np.uint8) for size in sizes], 0
    for buffer in buffers:
        if os.preadv(file.fileno(), [buffer.data], offset) != len(buffer):
            raise EOFError
        offset += len(buffer)
    return pickle.loads(pickled, buffers=buffers)
