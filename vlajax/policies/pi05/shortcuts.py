"""Quicker stand-ins for some of openpi's input transforms, which give the same bits. A user's own are left alone."""

import contextlib
import copy
import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Float
from openpi import transforms
from openpi.models.tokenizer import PaligemmaTokenizer

from vlajax.devices.frames import FramePreparation
from vlajax.policies.base import Observation
from vlajax.policies.pi05 import probing


@dataclasses.dataclass(frozen=True)
class _Resize:
    """`ResizeImages`, which takes the frames that workers have resized. They are read-only unless it `copies` them."""

    resize: FramePreparation
    black: np.ndarray
    copies: bool

    def __call__(self, data: dict[str, Any]) -> dict[str, Any]:
        data["image"] = {name: self._resized(image) for name, image in data["image"].items()}
        return data

    def _resized(self, image: Any) -> np.ndarray:
        if not (isinstance(image, np.ndarray) and image.dtype == np.uint8 and image.shape[2:] == (3,)):
            return self.resize(image)
        # openpi stands a black frame in for each camera that the robot lacks.
        resized = self.resize(image) if image[::64, ::64].any() or image.max() else self.black
        return resized.copy() if self.copies or resized is image else resized


class QuickChain:
    """Applies a chain of transforms to observations, as `probing.apply` does.

    Attributes:
        prepare_frame: The resizing that a simulator's worker can do, or None if the chain has none that is known.
    """

    def __init__(self, parts: Sequence[Any]) -> None:
        declared = (getattr(part, "prepare_frame", None) for part in parts)
        self.prepare_frame = next((each for each in declared if isinstance(each, FramePreparation)), None)
        copying, sharing = list(map(_remembering, parts)), list(map(_remembering, parts))
        function = transforms.image_tools.resize_with_pad
        index = next((index for index, part in enumerate(parts) if type(part) is transforms.ResizeImages), None)
        if index is not None and function.__module__ == "openpi_client.image_tools":
            height, width = parts[index].height, parts[index].width
            self.prepare_frame = FramePreparation(function, (("height", height), ("width", width)))
            black = _read_only(np.zeros((height, width, 3), np.uint8))
            copying[index], sharing[index] = (_Resize(self.prepare_frame, black, copies) for copies in (True, False))
        self._copying, self._sharing = transforms.compose(copying), transforms.compose(sharing)
        # Code of the user's own may use a library that writes even to a read-only array.
        self._shares = all(type(part).__module__.startswith("openpi.") for part in parts)

    def __call__(self, obs: Observation) -> dict[str, Any]:
        """The frames are not copied, unless a transform turns out to work in place."""
        if self._shares:
            with contextlib.suppress(Exception):  # Any other fault comes again below.
                return self._sharing(_guarded(dict(obs)))
        return probing.apply(self._copying, obs)


def _guarded(value: Any) -> Any:
    """A copy of an observation, in which the frames are not copied but read-only."""
    if isinstance(value, dict):
        return {key: _guarded(inner) for key, inner in value.items()}
    if isinstance(value, np.ndarray):
        if value.ndim != 3 or value.dtype != np.uint8:
            return value.copy()
        return _read_only(value.view()) if value.flags.writeable else value
    return value if isinstance(value, str) else copy.deepcopy(value)


def _read_only(array: np.ndarray) -> np.ndarray:
    array.flags.writeable = False
    return array


def _remembering(part: Any) -> Any:
    """For openpi's own tokenising, a copy that tokenises a prompt without a state only once."""
    if type(part) is not transforms.TokenizePrompt or type(tokenizer := part.tokenizer) is not PaligemmaTokenizer:
        return part
    quick, cached = copy.copy(tokenizer), functools.lru_cache(maxsize=1024)(tokenizer.tokenize)

    def tokenize(prompt: str, state: Float[np.ndarray, " state"] | None = None) -> tuple[np.ndarray, ...]:
        return tuple(map(np.copy, cached(prompt))) if state is None else tokenizer.tokenize(prompt, state)

    quick.tokenize = tokenize
    return dataclasses.replace(part, tokenizer=quick)
