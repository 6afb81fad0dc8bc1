"""LeRobot's processors for π0.5 and π0, as openpi transforms.

They compute in float32 with LeRobot's own formulas, since the last bit can move the state into another bin of the
prompt.
"""

import dataclasses
from typing import Any

import numpy as np
from jaxtyping import Bool, Float, Int
from openpi import transforms
from openpi.models import model as openpi_model
from openpi.models.tokenizer import PaligemmaTokenizer

from vlajax.devices.frames import FramePreparation
from vlajax.errors import VlajaxError
from vlajax.policies.lerobot.keys import LEFT_OUT, Keys
from vlajax.policies.lerobot.layout import STATE
from vlajax.policies.pi05.converted import pictures
from vlajax.policies.pi05.converted.description import FromLerobot, Scaling, Sizes

_SIDE = openpi_model.IMAGE_RESOLUTION[0]


def _range(scaling: Scaling) -> Float[np.ndarray, " column"]:
    width = np.array(scaling.second, np.float32) - np.array(scaling.first, np.float32)
    return np.where(width == 0, np.float32(scaling.eps), width)


def normalise(scaling: Scaling, values: Float[np.ndarray, " column"]) -> Float[np.ndarray, " column"]:
    """The values as the model reads them. They are not clipped."""
    if scaling.mode == "IDENTITY":
        return values
    moved = values - np.array(scaling.first, np.float32)
    if scaling.mode == "MEAN_STD":
        return moved / (np.array(scaling.second, np.float32) + np.float32(scaling.eps))
    return 2 * moved / _range(scaling) - 1


def unnormalise(scaling: Scaling, values: Float[np.ndarray, "chunk column"]) -> Float[np.ndarray, "chunk column"]:
    """The model's values in the robot's units."""
    if scaling.mode == "IDENTITY":
        return values
    is_spread = scaling.mode == "MEAN_STD"
    scaled = values * np.array(scaling.second, np.float32) if is_spread else (values + 1) * _range(scaling) / 2
    return scaled + np.array(scaling.first, np.float32)


@dataclasses.dataclass(frozen=True)
class _Inputs:
    """Gives the model its cameras in the source's order, and the normalised state. An absent camera is masked."""

    keys: Keys
    scaling: Scaling
    prepare_frame: FramePreparation

    def __call__(self, data: dict[str, Any]) -> dict[str, Any]:
        arrays = self.keys.arrays(data)
        cameras = [feature.name for feature in self.keys.features if feature.is_camera]
        slots = zip(openpi_model.IMAGE_KEYS, cameras, strict=False)
        shown = {slot: self.prepare_frame(arrays[name]) for slot, name in slots if name in arrays}
        return {
            "image": dict.fromkeys(openpi_model.IMAGE_KEYS, np.zeros((_SIDE, _SIDE, 3), np.float32)) | shown,
            "image_mask": {slot: np.bool_(slot in shown) for slot in openpi_model.IMAGE_KEYS},
            "state": normalise(self.scaling, arrays[STATE]),
            "prompt": data["prompt"],
        }


@dataclasses.dataclass(frozen=True)
class Outputs:
    """Drops the actions' padding, and undoes their normalisation."""

    scaling: Scaling

    def __call__(self, data: dict[str, Any]) -> dict[str, Any]:
        """Takes one example."""
        return {"actions": unnormalise(self.scaling, np.asarray(data["actions"])[:, : len(self.scaling.first)])}


class _Verbatim(PaligemmaTokenizer):
    """For π0, LeRobot ends the prompt with a line break, and unlike openpi changes nothing else in it."""

    def tokenize(self, prompt: str, state: None = None) -> tuple[Int[np.ndarray, " token"], Bool[np.ndarray, " token"]]:
        tokens = self._tokenizer.encode(prompt.removesuffix("\n") + "\n", add_bos=True)[: self._max_len]
        return np.pad(tokens, (0, self._max_len - len(tokens))), np.arange(self._max_len) < len(tokens)


def input_transforms(source: FromLerobot, sizes: Sizes, keys: Keys, *, early: bool) -> list[Any]:
    """From a raw observation to the model's inputs. `early` follows LeRobot up to 0.4.4."""
    cameras = [feature.source for feature in keys.features if feature.is_camera]
    if len(cameras) > len(openpi_model.IMAGE_KEYS):
        raise VlajaxError(
            f"The policy reads {len(cameras)} cameras ({', '.join(cameras)}), and openpi's model takes three. Leave "
            f"out any that it was trained without, as in [{cameras[-1]}={LEFT_OUT}], or run the source as lerobot:PATH."
        )
    resize = FramePreparation(pictures.fitted, (("side", _SIDE), ("bars", -3.0 if early else -1.0)))
    tokenizer = (PaligemmaTokenizer if sizes.pi05 else _Verbatim)(source.max_token_len)
    tokenize = transforms.TokenizePrompt(tokenizer, discrete_state_input=sizes.pi05)
    pad = transforms.PadStatesAndActions(sizes.action_dim)
    return [_Inputs(keys, source.state, resize), *((pad, tokenize) if early else (tokenize, pad))]
