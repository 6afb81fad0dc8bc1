"""What passes between a client and a server: msgpack with NumPy arrays, a key, and what vlajax adds to openpi's."""

import math
import re
from collections.abc import Sequence
from typing import Any

import msgpack
import numpy as np
from msgpack import fallback

from vlajax.errors import VlajaxError, cause_of
from vlajax.io.access import read_key

Message = dict[Any, Any]
KEY_VARIABLE = "VLAJAX_API_KEY"
ABOUT = "vlajax"
"""The entry of a server's metadata that holds the protocol's version, its policy's spec and its limits."""
VERSION, STATELESS_VERSION = 2, 1
"""Only a stateful policy's server declares version 2, so that earlier clients, which would mix its episodes, refuse."""
RESET = "vlajax/reset"
"""A request with this key starts a new episode on its connection. The value is true, or the episode's seed."""
CHECK_PROMPT = "vlajax/check_prompt"
"""A request with this key alone asks for a prompt's `tokens`, and whether it is `too_long`."""
BUSY = "The server is busy"
"""Starts the one error after which the same request may succeed."""

# One byte of msgpack can stand for an object of 60 bytes, so the size of a message does not bound its memory.
MOST_CONTAINERS, MOST_ITEMS = 256, 1024
_PLAIN_DTYPE = re.compile(r"[<>|=]?(b1|[iu][1248]|f[248]|[US][1-9]\d{0,5})")


def authorization(variable: str) -> str | None:
    """Returns the Authorization header for the key in an environment variable, as openpi's client sends it."""
    key = read_key(variable, default=KEY_VARIABLE, option="api_key_env")
    return f"Api-Key {key}" if key else None


def pack(message: Any) -> bytes:
    """Encodes a message. JAX and bfloat16 arrays become plain NumPy arrays, which any client can read."""

    def encode_array(value: Any) -> dict[bytes, Any]:
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype.name == "bfloat16" else array
        if array.dtype.kind not in "biufUS":
            raise VlajaxError(f"A {type(value).__name__} of {array.dtype} cannot be sent. Give numbers or text.")
        if isinstance(value, np.generic):
            return {b"__npgeneric__": True, b"data": array.item(), b"dtype": array.dtype.str}
        return {b"__ndarray__": True, b"data": array.tobytes(), b"dtype": array.dtype.str, b"shape": array.shape}

    return msgpack.packb(message, default=encode_array)


def unpack(
    frame: bytes | str, cure: str = "Pack it with openpi_client.msgpack_numpy, with images as arrays."
) -> Message:
    """Reads a message, whose arrays are views of its bytes. Only plain numbers and text are ever built."""
    containers = 0

    def counted(container: Any) -> Any:
        nonlocal containers
        if (containers := containers + 1) > MOST_CONTAINERS:
            raise ValueError(f"it has over {MOST_CONTAINERS} lists, dicts and arrays")
        return container

    try:
        if isinstance(frame, str):
            raise TypeError("it is a text frame")
        limits = {"max_array_len": MOST_ITEMS, "max_map_len": MOST_ITEMS}
        # The C reader of msgpack 1.1.0, which openpi pins, never frees what it had read of a message that fails.
        message = fallback.unpackb(
            frame, object_hook=lambda fields: _array(counted(fields)), list_hook=counted, **limits
        )
        if not isinstance(message, dict):
            raise TypeError(f"it holds {type(message).__name__}")
    except (ValueError, TypeError, KeyError, OverflowError, msgpack.UnpackException) as error:
        raise VlajaxError(f"The message is not a msgpack dict with NumPy arrays ({cause_of(error)}). {cure}") from None
    return message


def _array(fields: dict[Any, Any]) -> Any:
    if b"__ndarray__" not in fields and b"__npgeneric__" not in fields:
        return fields
    if b"__npgeneric__" not in fields:
        return array_of(fields[b"data"], fields[b"dtype"], fields[b"shape"])
    dtype, data = _plain_dtype(fields[b"dtype"]), fields[b"data"]
    if not isinstance(data, int | float if dtype.kind in "biuf" else str if dtype.kind == "U" else bytes):
        raise TypeError(f"a scalar of {dtype} holds {type(data).__name__}")
    return dtype.type(data)


def _plain_dtype(name: str) -> np.dtype:
    # Bytes that were read as an array of objects would be followed as pointers.
    if not _PLAIN_DTYPE.fullmatch(name):
        raise TypeError(f"the dtype {name[:20]!r} is neither numbers nor text")
    return np.dtype(name)


def array_of(data: bytes, dtype_name: str, shape: Sequence[int]) -> np.ndarray:
    """Views a message's bytes as an array of numbers or text. It raises `TypeError` or `ValueError` for all else."""
    dtype = _plain_dtype(dtype_name)
    if not all(isinstance(size, int) for size in shape) or math.prod(shape) * dtype.itemsize != len(data):
        raise ValueError(f"{len(data):,} bytes are no array of {dtype} and shape {shape!s:.60}")
    return np.frombuffer(data, dtype).reshape(shape).astype(dtype.newbyteorder("="), copy=False)
