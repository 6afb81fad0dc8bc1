"""What the formats of demonstrations share."""

import abc
import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from vlajax.errors import VlajaxError, cause_of
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Observation

KEYS = (IMAGE, WRIST_IMAGE, STATE)
ORIENTATIONS = {"upright": (1, 1), "rotated": (-1, -1), "flipped": (-1, 1), "mirrored": (1, -1)}
"""How stored images differ from those that a policy sees, as the direction of their rows and of their columns."""
MOST_FRAMES = 100_000


@dataclasses.dataclass(frozen=True)
class Demonstration:
    """One episode: its task's index, its length, a phrase that says where it is, and what its reader needs."""

    task: int
    frames: int
    place: str
    details: Any


@contextlib.contextmanager
def reading(place: object) -> Iterator[None]:
    """Names the place in whatever a reader raises."""
    try:
        yield
    except VlajaxError:
        raise
    except Exception as error:  # HDF5, Arrow, Pillow and FFmpeg share no base class.
        raise VlajaxError(f"{place} cannot be read ({cause_of(error)}). It may be cut; copy it again.") from None


class Recordings(abc.ABC):
    """The demonstrations of one suite that a file or a folder holds.

    Attributes:
        path: Where they are.
        orientation: How their images are stored.
        episodes: The episodes of the suite's tasks, in the order recorded.
    """

    kind: ClassVar[str]
    path: Path
    orientation: str
    episodes: list[Demonstration]

    @abc.abstractmethod
    def _read(self, episode: Demonstration, key: str, stride: int) -> np.ndarray:
        """Every `stride`-th frame of one key, as stored."""

    def observations(self, episode: Demonstration, keys: Sequence[str], stride: int) -> list[Observation]:
        """Every `stride`-th frame, as a policy that is queried that often would have seen it."""
        if not 0 < episode.frames <= MOST_FRAMES:
            raise VlajaxError(f"{episode.place} has {episode.frames:,} frames. An episode has 1 to {MOST_FRAMES:,}.")
        (rows, columns), count, columns_by_key = ORIENTATIONS[self.orientation], -(-episode.frames // stride), {}
        for key in keys:
            with reading(episode.place):
                values = self._read(episode, key, stride)
            fits = values.shape[1:] == (8,) if key == STATE else values.shape[3:] == (3,) and values.dtype == np.uint8
            if not fits or len(values) != count:
                wanted = "8 numbers" if key == STATE else "uint8 [height, width, 3]"
                raise VlajaxError(
                    f"{episode.place}: {key} gave {values.dtype} {values.shape}, not {count} frames of {wanted}. "
                    "Use demonstrations in LIBERO's layout."
                )
            columns_by_key[key] = values if key == STATE else np.ascontiguousarray(values[:, ::rows, ::columns])
        return [{key: column[frame] for key, column in columns_by_key.items()} for frame in range(count)]
