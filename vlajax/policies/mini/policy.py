"""`mini` as a policy, with its bundled weights."""

import abc
import hashlib
from importlib import resources
from pathlib import Path
from typing import Any, ClassVar

import jax
import numpy as np
import safetensors.numpy
from flax import traverse_util
from jaxtyping import Array, Float
from PIL import Image

from vlajax.errors import VlajaxError
from vlajax.policies.alignable import Camera, CameraContents, Hook, Layout, TokenLabels, Tokens
from vlajax.policies.base import Observation, PolicySpec
from vlajax.policies.in_jax import JaxPolicy
from vlajax.policies.libero_names import is_libero_reference, stock_suite_of
from vlajax.policies.mini import encoder, network, scene

# Left alone, a GPU multiplies float32 in TF32 and a TPU in bfloat16, which keep three digits or fewer.
_PRECISION = "highest"
_TRAINING_NOTE = (
    "mini is a small stand-in, trained in English only on a frozen multilingual text encoder. "
    "Its figures say nothing of larger policies."
)


def _as_array(value: Any) -> Any:
    return value if isinstance(value, jax.core.Tracer) else np.asarray(value)


def _array(obs: Observation, key: str, shape: tuple[int, ...]) -> np.ndarray:
    value = _as_array(obs[key]).astype(np.float32)
    if value.shape != shape:
        raise VlajaxError(f"mini needs {key} of shape {shape}, not {value.shape}.")
    return value


class Mini(JaxPolicy):
    """What the two versions of `mini` share. They differ in how they see the scene."""

    config: ClassVar[network.Config]
    scene_key: ClassVar[str]
    image_size: ClassVar[int | None] = None
    things: ClassVar[tuple[str, ...]] = ()
    token_names: ClassVar[tuple[str, ...]]
    notes: ClassVar[tuple[str, ...]] = (_TRAINING_NOTE,)
    action_scale: ClassVar[Float[np.ndarray, "real 7"]]
    """Turns normalised actions into the simulator's seven."""
    _note_on_tokens = (
        "mini reads the outputs of a sentence encoder, in which each word already carries the meaning of the others. "
        "So a word with a small share may still matter."
    )

    def __init__(self, params: Any) -> None:
        config = self.config
        weights = sorted(traverse_util.flatten_dict(params, sep="/").items())
        self.params = jax.device_put(params)
        self.spec = PolicySpec(
            name="mini",
            fingerprint=hashlib.sha256(b"".join(np.asarray(value).tobytes() for _, value in weights)).hexdigest(),
            observation_keys=(self.scene_key, "observation/state"),
            image_size=self.image_size,
            actions_per_query=config.chunk,
            noise_shape=(config.chunk, config.action_dims),
            notes=self.notes,
            things=self.things,
        )
        self.layout = Layout(
            layers=config.layers,
            prefix_width=config.width,
            action_width=config.width,
            action_tokens=config.chunk,
            flow_steps=config.flow_steps,
            backward_batch=128,
        )

    @abc.abstractmethod
    def _prepare_scene(self, obs: Observation) -> np.ndarray: ...

    @abc.abstractmethod
    def _features(self, params: Any, inputs: Any) -> scene.Features: ...

    def check_prompt(self, prompt: str) -> None:
        """Encodes the prompt, which is refused if it is too long."""
        encoder.encode(prompt)

    def count_tokens(self, prompt: str) -> int:
        """The text's own tokens, since no mark of its start or end is read."""
        return len(encoder.encode(prompt))

    def prepare_prompt(self, prompt: str) -> dict[str, np.ndarray]:
        """Encodes and pads the prompt."""
        encoded = encoder.encode(prompt)
        words = np.zeros((encoder.bucket(len(encoded)), encoder.WIDTH), encoded.dtype)
        words[: len(encoded)] = encoded
        return {"words": words, "word_mask": np.arange(len(words)) < len(encoded)}

    def prepare_arrays(self, obs: Observation, prompt: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """Checks the scene and the state, and puts them beside the prompt."""
        return {"scene": self._prepare_scene(obs), "state": _array(obs, "observation/state", (8,)), **prompt}

    def embed(self, params: Any, inputs: Any) -> Tokens:
        """Makes a token for each thing in the scene, for the state and for each word."""
        with jax.default_matmul_precision(_PRECISION):
            features = self._features(params, inputs)
            return network.embed(self.config, params, *features, inputs["words"], inputs["word_mask"])

    def act(
        self, params: Any, tokens: Tokens, noise: Float[Array, "chunk real"], hook: Hook
    ) -> tuple[Float[Array, "chunk real"], Any]:
        """Samples a chunk."""
        with jax.default_matmul_precision(_PRECISION):
            return network.act(self.config, params, tokens, noise, hook)

    def finish(self, inputs: Any, actions: Float[np.ndarray, "chunk real"]) -> Float[np.ndarray, "chunk 7"]:
        """Scales to the simulator's range. Also works on traced arrays, for rollouts under `jit`."""
        with jax.default_matmul_precision(_PRECISION):
            return (actions @ self.action_scale).clip(-1, 1)

    def label_tokens(self, obs: Observation) -> TokenLabels:
        """The vision tokens are things in the scene, not patches, so they have no grid."""
        things, words = len(self.params["embed"]["identity"]), encoder.token_text(obs["prompt"])
        text = [""] * (things + 1) + words + [""] * (encoder.bucket(len(words)) - len(words))
        return TokenLabels(tuple(text), (Camera(self.scene_key, np.arange(things), None),))

    def camera_contents(self, obs: Observation) -> CameraContents:
        """Names the thing that each vision token stands for."""
        return {self.scene_key: self.token_names}


class TabletopMini(Mini):
    """Sees the tabletop through its camera."""

    config = network.Config(chunk=4, action_dims=3)
    scene_key = "observation/image"
    image_size = scene.IMAGE_SIZE
    token_names = ("red block", "blue block", "red ball", "blue ball", "plate", "bowl", "box")
    action_scale = np.eye(7, dtype=np.float32)[[0, 1, 6]]

    def _prepare_scene(self, obs: Observation) -> np.ndarray:
        image, size = _as_array(obs[self.scene_key]), (scene.IMAGE_SIZE,) * 2
        if image.dtype != np.uint8 or image.shape[2:] != (3,):
            raise VlajaxError(f"{self.scene_key} must be uint8 [height, width, 3], not {image.dtype} {image.shape}.")
        if image.shape[:2] == size:
            return image
        return np.asarray(Image.fromarray(np.asarray(image)).resize(size, Image.Resampling.BOX))

    def _features(self, params: Any, inputs: Any) -> scene.Features:
        points = scene.Keypoints().apply({"params": params["keypoints"]}, inputs["scene"])[0]
        return scene.from_points(points, inputs["state"])


class LiberoGoalMini(Mini):
    """Is told the poses of the eleven bodies of `libero_goal`."""

    config = network.Config(chunk=5, action_dims=7)
    scene_key = "observation/objects"
    things = (
        *("main_table", "wooden_cabinet_1", "flat_stove_1", "wine_rack_1"),
        *("akita_black_bowl_1", "cream_cheese_1", "wine_bottle_1", "plate_1"),
    )
    token_names = (
        *("bowl", "cream cheese", "stove knob", "stove", "plate", "wine bottle", "wine rack"),
        *("bottom drawer", "middle drawer", "top drawer", "cabinet"),
    )
    action_scale = np.diag(np.array([1, 1, 1, 0.45, 0.45, 0.45, 1], np.float32))
    notes = (
        _TRAINING_NOTE,
        "On libero_goal, mini reads object poses from the simulator, not pixels. Its vision tokens are those poses.",
    )

    def _prepare_scene(self, obs: Observation) -> np.ndarray:
        return _array(obs, self.scene_key, (11, 7))

    def _features(self, params: Any, inputs: Any) -> scene.Features:
        return scene.from_poses(inputs["scene"], inputs["state"])


_BY_SUITE: dict[str, type[Mini]] = {"tabletop": TabletopMini, "libero_goal": LiberoGoalMini}


def load(suite: str, weights: Path | None = None) -> Mini:
    """Loads the bundled weights for a suite, or a file that its training script wrote.

    A folder of LIBERO tasks gets those of `libero_goal`. Its name does not tell its scene, so the suite checks that.
    """
    trained_on = stock_suite_of(suite) or ("libero_goal" if is_libero_reference(suite) else suite)
    if trained_on not in _BY_SUITE:
        raise VlajaxError(
            f"mini has weights for {' and '.join(_BY_SUITE)}, not for {suite}. "
            "Pick one of those suites, or other LIBERO tasks in the scene of libero_goal."
        )
    file = weights or resources.files("vlajax.policies.mini") / "data" / f"{trained_on}.safetensors"
    return _BY_SUITE[trained_on](traverse_util.unflatten_dict(safetensors.numpy.load(file.read_bytes()), sep="/"))
