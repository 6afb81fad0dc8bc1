"""Lets a simulator's worker do a policy's work on camera frames, without changing the observation.

The worker sends each prepared frame beside the observation. The policy later asks for a frame by its pixels, and gets
the worker's result only if every pixel is the same. So code in between may read, copy, replace or paint over a frame.
Workers import this module, so it must not import JAX.
"""

from __future__ import annotations

import contextlib
import dataclasses
import weakref
from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from jaxtyping import UInt8

_SAMPLE_EVERY = 13


class _Entry(NamedTuple):
    pixels: bytearray
    """A copy of the frame as it arrived, since the frame itself may be changed in place."""
    prepared: UInt8[np.ndarray, "row column 3"]
    frame: weakref.ref[np.ndarray]


_arrived: dict[Hashable, dict[int, _Entry]] = {}


@dataclasses.dataclass(frozen=True)
class FramePreparation:
    """A pure function of one frame, with its other arguments. Its module must not import JAX."""

    function: Callable[..., np.ndarray]
    keywords: tuple[tuple[str, Hashable], ...] = ()

    def __call__(self, frame: np.ndarray) -> np.ndarray:
        """Gives the prepared frame, which is read-only if a worker has made it."""
        if _is_frame(frame) and (entries := _arrived.get(self._key(frame))):
            pixels = np.ascontiguousarray(frame).data.cast("B")
            for entry in list(entries.values()):
                if entry.pixels == pixels:
                    return entry.prepared
        return self.function(frame, **dict(self.keywords))

    def of_frames(self, obs: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """In a worker: prepares an observation's frames, and leaves out any that need no work."""
        prepared = {}
        for key, frame in obs.items():
            # The policy meets the same fault when it prepares the frame itself, and can explain it.
            with contextlib.suppress(Exception):
                if _is_frame(frame) and (result := self.function(frame, **dict(self.keywords))) is not frame:
                    prepared[key] = np.ascontiguousarray(result)
        return prepared

    def remember(self, obs: Mapping[str, Any], prepared: Mapping[str, np.ndarray]) -> None:
        """In the policy's process: keeps what `of_frames` gave, for as long as the observation's frames live."""
        for name, result in prepared.items():
            frame, result.flags.writeable = obs[name], False
            key, number = self._key(frame), id(frame)
            alive = weakref.ref(frame, lambda _, key=key, number=number: _forget(key, number))  # type: ignore[misc]
            _arrived.setdefault(key, {})[number] = _Entry(bytearray(frame.data), result, alive)

    def _key(self, frame: UInt8[np.ndarray, "row column 3"]) -> Hashable:
        return self, frame.shape, frame[::_SAMPLE_EVERY, ::_SAMPLE_EVERY, 1].tobytes()


def _is_frame(value: Any) -> bool:
    return type(value) is np.ndarray and value.dtype == np.uint8 and value.shape[2:] == (3,) and value.size > 0


def _forget(key: Hashable, number: int) -> None:
    entries = _arrived.get(key, {})
    entries.pop(number, None)
    if not entries:
        _arrived.pop(key, None)
