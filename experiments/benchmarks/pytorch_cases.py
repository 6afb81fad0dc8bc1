"""The checkpoints and observations on which a converted policy is compared with the PyTorch one. It needs only NumPy.

`lerobot_reference` and `openpi_reference` make a folder for each case, with the checkpoint and the library's answers.
"""

import dataclasses
from pathlib import Path
from typing import Any

import numpy as np

IMAGES, STATE = "observation.images.", "observation.state"
_JOINTS = "observation/joint_position"  # DROID gives the gripper apart from these.
# PaliGemma's, as options for training a stand-in tokenizer. Some releases of transformers take them for granted.
SPECIAL_TOKENS = {"pad_id": 0, "eos_id": 1, "bos_id": 2, "unk_id": 3, "eos_piece": "<eos>", "bos_piece": "<bos>"}
PLAIN, THAI = "put the bowl on the plate", "วางชามบนจาน"
UNTIDY = "  Put the red_bowl\non the  plate. "


@dataclasses.dataclass(frozen=True)
class Query:
    """One observation.

    Attributes:
        prompt: The instruction.
        shapes: The height and width of each camera's image, repeated if there are more cameras.
        reach: How far the state goes from the middle of its range, where 1 is the first and the last percentile.
    """

    prompt: str = PLAIN
    shapes: tuple[tuple[int, int], ...] = ((256, 256),)
    reach: float = 0.9


# 227 by 301 leaves an odd number of rows for the two bars.
QUERIES = {
    "square-256": Query(),
    "square-224": Query(shapes=((224, 224),)),
    "wide": Query(shapes=((480, 640), (227, 301))),
    "tall": Query(shapes=((320, 180), (301, 227))),
    "small": Query(shapes=((96, 96), (60, 128))),
    "far-state": Query(reach=2.5),
    "untidy": Query(UNTIDY),
    "thai": Query(THAI),
}


@dataclasses.dataclass(frozen=True, kw_only=True)
class Case:
    """One checkpoint.

    Attributes:
        kind: `pi05` or `pi0`.
        cameras: The names under which an observation has its images.
        state: The name and the length of the state.
        actions: The length of an action.
        scale: About half the range of a state's or an action's column.
        constant: Whether the second column of the state and of the actions never changed in training.
        config: For LeRobot, fields of the policy's config. For openpi, the `name` of its training config.
        features: LeRobot's camera features in the model's order, where they are not `cameras`.
        renamed: LeRobot's `rename_map`.
        vision_heads: SigLIP's, which no file records.
    """

    kind: str = "pi05"
    cameras: tuple[str, ...] = (f"{IMAGES}image", f"{IMAGES}image2")
    state: tuple[str, int] = (STATE, 8)
    actions: int = 7
    scale: float = 1.0
    constant: bool = False
    config: dict[str, Any] = dataclasses.field(default_factory=dict)
    features: tuple[str, ...] = ()
    renamed: dict[str, str] = dataclasses.field(default_factory=dict)
    vision_heads: int = 16

    def statistics(self, size: int) -> dict[str, np.ndarray]:
        """Statistics of which no two are alike, so that taking the wrong ones shows."""
        rng = np.random.default_rng(size)
        middle, half = self.scale * rng.uniform(-0.5, 0.5, size), self.scale * rng.uniform(0.4, 1, size)
        if self.constant:
            half[1] = 0
        places = {"min": -1.3, "q01": -1, "q10": -0.7, "mean": 0.1, "q50": 0.05, "q90": 0.6, "q99": 1, "max": 1.2}
        values = {name: middle + place * half for name, place in places.items()} | {"std": 0.45 * half}
        return {name: value.astype(np.float32) for name, value in values.items()}

    def observation(self, query: Query, seed: int) -> dict[str, Any]:
        """A raw observation. Its pixels are noise, on which two ways to resize differ most."""
        rng, (name, size) = np.random.default_rng(seed), self.state
        shapes = query.shapes * len(self.cameras)
        images = {key: rng.integers(0, 256, (*shapes[i], 3), np.uint8) for i, key in enumerate(self.cameras)}
        low, high = (self.statistics(size)[key] for key in ("q01", "q99"))
        place = query.reach * rng.permutation(np.linspace(-1, 1, size)) + rng.uniform(-0.05, 0.05, size)
        state = (low + (place + 1) / 2 * (high - low)).astype(np.float32)
        parts = {name: state}
        if name == _JOINTS:
            parts = {name: state[:-1], "observation/gripper_position": state[-1:]}
        return {**images, **parts, "prompt": query.prompt}


def _modes(state: str, action: str) -> dict[str, Any]:
    return {"normalization_mapping": {"VISUAL": "IDENTITY", "STATE": state, "ACTION": action}}


_ARM = (f"{IMAGES}wrist", f"{IMAGES}top", f"{IMAGES}front")
_BASE = tuple(f"{IMAGES}{name}_0_rgb" for name in ("base", "left_wrist", "right_wrist"))
LEROBOT = {
    "pi05-quantiles": Case(config={"empty_cameras": 1, "n_action_steps": 10}),
    "pi05-mean-std-bfloat16": Case(
        config={**_modes("MEAN_STD", "MEAN_STD"), "dtype": "bfloat16", "chunk_size": 12, "n_action_steps": 12},
        cameras=(f"{IMAGES}image2", f"{IMAGES}image"),
        constant=True,
    ),
    "pi05-degrees": Case(
        config={**_modes("MIN_MAX", "QUANTILES"), "num_inference_steps": 7, "chunk_size": 20, "n_action_steps": 5},
        cameras=_ARM,
        state=(STATE, 6),
        actions=6,
        scale=45,
        constant=True,
    ),
    "pi05-renamed": Case(
        config={**_modes("QUANTILE10", "MIN_MAX"), "num_inference_steps": 3},
        cameras=_ARM[:2],
        features=_BASE,
        renamed={_ARM[0]: _BASE[2], _ARM[1]: _BASE[0]},
        state=(STATE, 14),
        actions=14,
        vision_heads=4,
    ),
    "pi0-mean-std": Case(kind="pi0", config={"empty_cameras": 1}),
    "pi0-quantiles": Case(
        kind="pi0",
        config={**_modes("QUANTILES", "QUANTILES"), "num_inference_steps": 4, "chunk_size": 8, "n_action_steps": 8},
        cameras=_ARM[:1],
        state=(STATE, 6),
        actions=6,
        constant=True,
    ),
}

_LIBERO: dict[str, Any] = {
    "cameras": ("observation/image", "observation/wrist_image"),
    "state": ("observation/state", 8),
}
# openpi takes quantiles for π0.5 and the mean and deviation for π0. `pi0_libero` predicts changes of the state.
OPENPI = {
    "pi05-libero": Case(config={"name": "pi05_libero"}, **_LIBERO),
    "pi0-libero": Case(kind="pi0", config={"name": "pi0_libero"}, **_LIBERO),
    "pi05-droid": Case(
        config={"name": "pi05_droid"},
        cameras=("observation/exterior_image_1_left", "observation/wrist_image_left"),
        state=(_JOINTS, 8),
        actions=8,
    ),
}
# The layout of LeRobot's published π0.5 for LIBERO.
TIMED = LEROBOT["pi05-quantiles"]


def timed_query() -> tuple[dict[str, Any], np.ndarray]:
    """The observation and the noise that the benchmark gives both sides."""
    return TIMED.observation(Query(), 0), np.random.default_rng(0).standard_normal((50, 32), np.float32)


def save_answer(folder: Path, query: str, observation: dict[str, Any], noise: np.ndarray, actions: np.ndarray) -> None:
    """Stores what a library was asked, and what it answered."""
    np.savez(folder / f"{query}.npz", **observation, noise=noise, actions=actions)


def load_answer(folder: Path, query: str) -> tuple[dict[str, Any], np.ndarray, np.ndarray]:
    """The observation, the noise and the actions that `save_answer` stored."""
    with np.load(folder / f"{query}.npz") as stored:
        arrays = dict(stored)
    noise, actions = arrays.pop("noise"), arrays.pop("actions")
    return {**arrays, "prompt": str(arrays["prompt"])}, noise, actions
