"""vla-eval's frames: msgpack dicts of a type, a payload, a sequence number and a time."""

import io
import time
from typing import Any, NamedTuple

import msgpack
import numpy as np
from PIL import Image

from vlajax.errors import VlajaxError, cause_of
from vlajax.policies.remote import protocol
from vlajax.policies.remote.protocol import Message
from vlajax.serving.answers import LARGEST_SIDE

PROTOCOL_VERSION = 1
HELLO, EPISODE_START, OBSERVATION, EPISODE_END = "hello", "episode_start", "observation", "episode_end"
ACTION, ERROR = "action", "error"
_ARRAY, _IMAGE = "__ndarray__", "__image__"


class Frame(NamedTuple):
    """A client's message. The arrays in its payload are still encoded, since most observations are never looked at."""

    type: str
    payload: Message
    seq: int


def read(data: bytes | str) -> Frame:
    """Reads a frame, within the limits of any message."""
    message = protocol.unpack(data, cure="Pack it with vla_eval.protocol.")
    kind, payload, seq = (message.get(field) for field in Frame._fields)
    if not (isinstance(kind, str) and isinstance(payload, dict) and isinstance(seq, int)):
        raise VlajaxError("A message of vla-eval's must have a type, a dict as its payload, and a number as its seq.")
    return Frame(kind, payload, seq)


def is_hello(data: bytes | str) -> bool:
    """Whether a connection's first message is vla-eval's, and no request of openpi's."""
    try:
        return read(data).type == HELLO
    except VlajaxError:
        return False


def envelope(kind: str, payload: Message, seq: int) -> Message:
    """A server's message. `seq` is that of the message that it answers."""
    return {"type": kind, "payload": payload, "seq": seq, "timestamp": time.time()}


def pack(kind: str, payload: Message, seq: int) -> bytes:
    """Encodes a server's message."""

    def encode(array: np.ndarray) -> Message:
        return {_ARRAY: True, "data": array.tobytes(), "dtype": array.dtype.str, "shape": array.shape}

    return msgpack.packb(envelope(kind, payload, seq), default=encode)


def is_encoded(value: Any) -> bool:
    """Whether a value of a payload is an array or an image, and no dict of further values."""
    return isinstance(value, dict) and (_ARRAY in value or _IMAGE in value)


def decode(name: str, value: Any) -> Any:
    """The array that a value of a payload stands for. A plain number or list stays as it is."""
    if not is_encoded(value):
        return value
    try:
        if _ARRAY in value or value["format"] == "raw":
            return protocol.array_of(value["data"], value["dtype"], value["shape"])
        # The header gives the size, before any pixel is unpacked. No other decoder gets to see a client's bytes.
        with Image.open(io.BytesIO(value["data"]), formats=("PNG", "JPEG")) as image:
            if max(image.size) > LARGEST_SIDE:
                raise ValueError(f"it has {max(image.size):,} pixels a side, and the limit is {LARGEST_SIDE:,}")
            return np.asarray(image)
    except (KeyError, OSError, SyntaxError, TypeError, ValueError, Image.DecompressionBombError) as error:
        raise VlajaxError(f"{name} is no array, PNG or JPEG that can be read ({cause_of(error)}).") from None
