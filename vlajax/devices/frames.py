"""Lets a simulator's worker do a policy's work on camera frames, without changing the observation.

The worker sends each prepared frame beside the observation. The policy later asks for a frame by its pixels, and gets
the worker's result only if every pixel is the same. So code in between may read, copy or replace a frame. A frame
arrives read-only, which spares comparing it with itself, and code that may paint over one is given `writable` copies.
Workers import this module, so it must not import JAX.
"""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import weakref
from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from jaxtyping import UInt8

_SAMPLE_EVERY = 13


class _Entry(NamedTuple):
    """A prepared frame, which is kept for as long as the array `frame` lives.

    Attributes:
        frame: The frame that arrived, or a writable copy of it.
        original: For such a copy, the frame that arrived.
        prepared: What the worker made of it.
        key: Where it is in `_by_sample`.
    """

    frame: weakref.ref[np.ndarray]
    original: UInt8[np.ndarray, "height width 3"] | None
    prepared: UInt8[np.ndarray, "row column 3"]
    key: tuple[FramePreparation, Hashable]


_by_id: dict[int, _Entry] = {}
_by_sample: dict[Hashable, dict[int, _Entry]] = {}


@dataclasses.dataclass(frozen=True)
class FramePreparation:
    """A pure function of one frame, with its other arguments. Its module must not import JAX."""

    function: Callable[..., np.ndarray]
    keywords: tuple[tuple[str, Hashable], ...] = ()

    def __call__(self, frame: np.ndarray) -> np.ndarray:
        """Gives the prepared frame, which is read-only if a worker has made it."""
        if (entry := _by_id.get(id(frame))) and entry.original is None and entry.key[0] == self:
            return entry.prepared
        if _is_frame(frame):
            for entry in list(_by_sample.get((self, _sample(frame)), {}).values()):
                if np.array_equal(frame, entry.frame() if entry.original is None else entry.original):  # type: ignore[arg-type]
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
            obs[name].flags.writeable = result.flags.writeable = False
            _keep(obs[name], None, result, (self, _sample(obs[name])))


def writable(obs: dict[str, Any]) -> dict[str, Any]:
    """An observation whose frames may be changed in place. Their prepared frames live as long as they do."""
    if not (arrived := {name: _by_id[id(value)] for name, value in obs.items() if id(value) in _by_id}):
        return obs
    copied = copy.deepcopy(obs)
    for name, entry in arrived.items():
        _keep(copied[name], obs[name], entry.prepared, entry.key)
    return copied


def _sample(frame: UInt8[np.ndarray, "row column 3"]) -> Hashable:
    return frame.shape, frame[::_SAMPLE_EVERY, ::_SAMPLE_EVERY, 1].tobytes()


def _is_frame(value: Any) -> bool:
    return type(value) is np.ndarray and value.dtype == np.uint8 and value.shape[2:] == (3,) and value.size > 0


def _keep(
    frame: np.ndarray, original: np.ndarray | None, prepared: np.ndarray, key: tuple[FramePreparation, Hashable]
) -> None:
    number = id(frame)

    def forget(_: object) -> None:
        _by_id.pop(number, None)
        entries = _by_sample.get(key, {})
        entries.pop(number, None)
        if not entries:
            _by_sample.pop(key, None)

    _by_id[number] = _Entry(weakref.ref(frame, forget), original, prepared, key)
    _by_sample.setdefault(key, {})[number] = _by_id[number]
