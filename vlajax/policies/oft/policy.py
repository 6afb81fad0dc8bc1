"""OpenVLA-OFT as an alignable policy."""

import dataclasses
import hashlib
import json
from typing import Any

import numpy as np
from jaxtyping import Array, Float

from vlajax.devices.frames import FramePreparation
from vlajax.errors import VlajaxError
from vlajax.policies.alignable import AlignablePolicy, Camera, CameraContents, Hook, Layout, TokenLabels, Tokens
from vlajax.policies.base import Observation, PolicySpec, look_up
from vlajax.policies.oft import images
from vlajax.policies.oft.config import CHUNK, IMAGE_SIZE, SLOTS, STATE_SIZE, Config
from vlajax.policies.oft.network import Inputs, Network
from vlajax.policies.oft.prompter import Prompter
from vlajax.policies.oft.statistics import Statistics

_CAMERAS = ("observation/image", "observation/wrist_image")
_STATE = "observation/state"
_LARGEST_SIDE = 4096
_PROBES = 24  # Eight can rank an episode's steps little better than chance.


class Oft(AlignablePolicy):
    """A deterministic policy. `checksum` stands for its weights and its tokenizer."""

    def __init__(
        self,
        config: Config,
        params: Any,
        prompter: Prompter,
        statistics: Statistics,
        *,
        checksum: str,
        dtype: str,
        center_crop: bool,
    ) -> None:
        self.params, self.network = params, Network(config, dtype)
        self._prompter, self._statistics = prompter, statistics
        self._prepare_frame = FramePreparation(images.prepare, (("center_crop", bool(center_crop)),))
        ranges = [[scale.low, scale.high, scale.mask] for scale in (statistics.state, statistics.action)]
        identity = [checksum, dataclasses.asdict(config), ranges, dtype, bool(center_crop)]
        self.spec = PolicySpec(
            name="OpenVLA-OFT",
            fingerprint=hashlib.sha256(
                json.dumps(identity, default=np.ndarray.tolist, sort_keys=True).encode()
            ).hexdigest(),
            observation_keys=(*_CAMERAS, _STATE),
            image_size=IMAGE_SIZE,
            actions_per_query=CHUNK,
            dtype=dtype,
            notes=(
                f"OpenVLA-OFT predicts {CHUNK} actions from two cameras, {'with' if center_crop else 'without'} the "
                f"centre crop, and all of them are run. Its statistics are those of {statistics.key}.",
            ),
        )
        width = config.llama.width
        self.layout = Layout(
            layers=config.llama.layers,
            prefix_width=width,
            action_width=width,
            action_tokens=SLOTS,
            probes=_PROBES,
            exact_means=True,
        )

    def count_tokens(self, prompt: str) -> int:
        """The prompt's length with its template, from BOS to the space before the slots."""
        return len(self._prompter.ids(prompt))

    def check_prompt(self, prompt: str) -> None:
        """Refuses a prompt that would make the sequence longer than any in training."""
        self._prompter.ids(prompt)

    def prepare(self, obs: Observation) -> Inputs:
        """Tokenises, resizes, crops and normalises."""
        prompt, state = self._prompter(obs["prompt"]), np.asarray(look_up(obs, _STATE))
        if state.shape != (STATE_SIZE,) or state.dtype.kind not in "fiu":
            raise VlajaxError(
                f"{_STATE} must be {STATE_SIZE} numbers (position, axis-angle and both fingers), "
                f"not {state.dtype} of shape {state.shape}."
            )
        frames = np.stack([self._prepare_frame(_frame(obs, key)) for key in _CAMERAS])
        return Inputs(frames, self._statistics.state.normalise(state).astype(np.float32), *prompt)

    def embed(self, params: Any, inputs: Inputs) -> Tokens:
        """Encodes the images and the state, and looks up the prompt's tokens."""
        return self.network.apply({"params": params}, inputs, method=Network.embed)  # type: ignore[return-value]

    def act(
        self, params: Any, tokens: Tokens, noise: Float[Array, "*noise"], hook: Hook
    ) -> tuple[Float[Array, "8 7"], Any]:
        """One pass through Llama and the head. The noise is not read."""
        return self.network.apply({"params": params}, tokens, hook, method=Network.act)

    def finish(self, inputs: Inputs, actions: Float[np.ndarray, "8 7"]) -> Float[np.ndarray, "8 7"]:
        """Un-normalises. The model's gripper is open at 1 and closed at 0, and the simulator's at -1 and 1."""
        scaled = self._statistics.action.unnormalise(np.asarray(actions, np.float64))
        scaled[:, -1] = np.sign(1 - 2 * scaled[:, -1])
        return scaled

    def label_tokens(self, obs: Observation) -> TokenLabels:
        """The grids cover the pictures after the centre crop, and the text is in lower case."""
        side = IMAGE_SIZE // self.network.config.dino.patch
        patches = 1 + np.arange(len(_CAMERAS) * side**2).reshape(len(_CAMERAS), -1)
        cameras = (Camera(key, positions, (side, side)) for key, positions in zip(_CAMERAS, patches, strict=True))
        start, *prompt = self._prompter.token_text(self._prompter(obs["prompt"]))
        return TokenLabels((start, *[""] * (patches.size + 1), *prompt, *[""] * SLOTS, "</s>"), tuple(cameras))

    def camera_contents(self, obs: Observation) -> CameraContents:
        """Gives the pictures after the centre crop."""
        return {key: self._prepare_frame(_frame(obs, key)) for key in _CAMERAS}


def _frame(obs: Observation, key: str) -> images.Picture:
    frame = np.asarray(look_up(obs, key))
    if frame.dtype != np.uint8 or frame.shape[2:] != (3,) or not frame.size or max(frame.shape) > _LARGEST_SIDE:
        raise VlajaxError(
            f"{key} must be uint8 of shape [height, width, 3], at most {_LARGEST_SIDE} pixels a side, "
            f"not {frame.dtype} of shape {frame.shape}."
        )
    return frame
