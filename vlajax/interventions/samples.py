"""Samples of steps that do not depend on the order in which the steps come, and the buffers that hold their arrays."""

import hashlib
import heapq
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jaxtyping import UInt8
from numpy.typing import ArrayLike, DTypeLike

_SLICES_TO_SORT = 64
Packed = tuple[str, Sequence[int], UInt8[np.ndarray, " byte"]]
"""An array's type, shape and bytes. A journal cannot hold bfloat16 or text as arrays."""


class Place(NamedTuple):
    """Where a step came from."""

    task: int
    episode: int
    step: int


class Sample:
    """A uniform sample of steps that is the same whatever order they come in: those whose places hash highest."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._heap: list[tuple[bytes, Place, Any]] = []

    def wants(self, place: Place) -> bool:
        """Whether the sample would take this step now."""
        return len(self._heap) < self._size or self._priority(place) > self._heap[0][0]

    def offer(self, place: Place, item: Any) -> None:
        """Takes a step. If the sample is full, it drops the step whose place hashes lowest."""
        push = heapq.heappush if len(self._heap) < self._size else heapq.heappushpop
        push(self._heap, (self._priority(place), place, item))

    def assign_row(self, place: Place) -> int:
        """Takes a step that the sample `wants`, and gives it a row: a new one, or that of the step which is dropped."""
        row = len(self._heap) if len(self._heap) < self._size else self._heap[0][2]
        self.offer(place, row)
        return row

    def in_order(self) -> list[tuple[Place, Any]]:
        """The steps, by task, episode and index."""
        return sorted(((place, item) for _, place, item in self._heap), key=lambda pair: pair[0])

    @staticmethod
    def _priority(place: Place) -> bytes:
        return hashlib.sha256(np.array(place, "<i8").tobytes()).digest()


class Rows:
    """The rows of one array in a single buffer, since stacking a list of them would hold a bank twice."""

    def __init__(self, shape: tuple[int, ...], dtype: DTypeLike) -> None:
        self._shape, self._dtype, self._buffer = shape, dtype, bytearray()

    def __setitem__(self, row: int, value: ArrayLike) -> None:
        data = np.asarray(value, self._dtype).tobytes()
        self._buffer[row * len(data) : (row + 1) * len(data)] = data

    def reordered(self, rows: Sequence[int]) -> np.ndarray:
        """Moves row `rows[i]` to row i, in place and a few columns at a time, and gives the array."""
        table = np.frombuffer(self._buffer, self._dtype).reshape(len(rows), -1)
        for columns in np.array_split(table, _SLICES_TO_SORT, axis=1):
            columns[:] = columns[list(rows)]
        return table.reshape(len(rows), *self._shape)


def packed(array: np.ndarray) -> Packed:
    """Takes an array apart, for `unpacked`."""
    name = array.dtype.name if array.dtype.kind == "V" else array.dtype.str
    return name, array.shape, np.frombuffer(array.tobytes(), np.uint8)


def unpacked(parts: Packed) -> np.ndarray:
    """Gives back the array that was `packed`."""
    name, shape, content = parts
    return content.view(jnp.dtype(name)).reshape(shape)
