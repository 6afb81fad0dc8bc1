"""Which key of an observation supplies each feature of a LeRobot policy."""

import dataclasses
import re
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.policies.base import Observation, look_up
from vlajax.policies.patterns import pattern

PREFIX = "observation."
"""Starts the name of every feature, and so of every setting that chooses a feature's key."""
LEFT_OUT = "none"

_IMAGE, _WRIST_IMAGE, _STATE = "observation/image", "observation/wrist_image", "observation/state"
_IN_LIBERO = {
    "observation.images.image": _IMAGE,
    "observation.images.image2": _WRIST_IMAGE,
    "observation.images.wrist_image": _WRIST_IMAGE,
    "observation.state": _STATE,
}
_LIBERO_STATE = (8,)
_EMPTY_CAMERA = re.compile(r"observation\.images\.empty_camera_\d+")
# The cameras of SmolVLA's, π0's and X-VLA's base models, which a fine-tune's config keeps even if nothing fed them.
_BASE_CAMERA = re.compile(r"observation\.images\.(camera\d|(base|left_wrist|right_wrist)_0_rgb|image3)")


@dataclasses.dataclass(frozen=True, kw_only=True)
class Feature:
    """One input of the model.

    Attributes:
        name: What the model calls it.
        source: What the data set called it, which the preprocessor renames to `name`.
        key: What supplies it in an observation.
        shape: Its size, or for a camera the height, width and channels that the config declares.
        required: Whether an observation must hold it.
    """

    name: str
    source: str
    key: str
    shape: tuple[int, ...]
    required: bool

    @property
    def is_camera(self) -> bool:
        """Whether it is a picture."""
        return len(self.shape) == 3

    @property
    def label(self) -> str:
        """Its key, with its name in LeRobot where that differs."""
        return self.key if self.key == self.source else f"{self.key} (LeRobot's {self.source})"


@dataclasses.dataclass(frozen=True)
class Keys:
    """How a policy's features are found in observations. `keys_for` makes one.

    Attributes:
        features: Those that are read, in the model's order, cameras first.
        left_out: The data set's names of the cameras that the user has left out.
        notes: What a reader of the results must know of the cameras.
    """

    features: tuple[Feature, ...]
    left_out: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def observation_keys(self) -> tuple[str, ...]:
        """The keys that an observation must hold."""
        return tuple(dict.fromkeys(feature.key for feature in self.features if feature.required))

    @property
    def optional_keys(self) -> tuple[str, ...]:
        """The keys that are read only if they are there."""
        return tuple(feature.key for feature in self.features if feature.key not in self.observation_keys)

    @property
    def detail(self) -> str:
        """The whole map as text. It goes into fingerprints, so its wording must never change."""
        return ",".join(f"{feature.name}={feature.key}" for feature in self.features)

    @property
    def own_names(self) -> dict[str, tuple[str, ...]]:
        """For each key, the names that a data set or a program written for LeRobot has for it, the likelier first."""
        sources = {feature.source for feature in self.features}
        return {
            feature.key: (feature.source,) if feature.name in sources else (feature.source, feature.name)
            for feature in self.features
        }

    def example(self) -> dict[str, Any]:
        """An observation with every key, also the optional ones. Its values never change."""
        arrays = {feature.key: pattern(feature.shape, sum(feature.name.encode())) for feature in self.features}
        return {**arrays, "prompt": "put the bowl on the plate"}

    def renamed(self, obs: Observation) -> Observation:
        """Adds each key that an observation holds only under LeRobot's name for it, and `task` as `prompt`."""
        found = {
            key: obs[name]
            for key, names in {**self.own_names, "prompt": ("task",)}.items()
            for name in reversed(names)
            if name in obs and look_up(obs, key) is None
        }
        return {**obs, **found} if found else obs

    def arrays(self, obs: Observation) -> dict[str, np.ndarray]:
        """The checked array of each feature that an observation holds, by the model's name and in its order.

        A picture is [height, width, 3], as uint8 or as float32 from 0 to 1. A vector is float32.
        """
        obs = self.renamed(obs)
        given = [(feature, look_up(obs, feature.key)) for feature in self.features]
        if missing := [feature.label for feature, value in given if feature.required and value is None]:
            raise VlajaxError(f"The observation lacks {', '.join(missing)}, which the policy reads.")
        return {
            feature.name: (_picture if feature.is_camera else _vector)(feature, np.asarray(value))
            for feature, value in given
            if value is not None
        }

    def cure(self, available: Collection[str]) -> str:
        """Spells out the setting that feeds the policy from these keys, with a guess where a feature has none."""
        taken = {feature.key for feature in self.features}
        cameras = [key for key in available if key not in taken and re.search("image|rgb|cam|pixel", key.lower())]
        states = [key for key in available if key not in taken and "state" in key.lower()]
        choices = dict.fromkeys(self.left_out, LEFT_OUT)
        for feature in self.features:
            if feature.key in available:
                choices[feature.source] = feature.key
            elif feature.required:
                free = [key for key in (cameras if feature.is_camera else states) if key not in choices.values()]
                alike = [key for key in free if ("wrist" in key) == ("wrist" in feature.label)]
                own = [name for name in self.own_names[feature.key] if name in available]
                choices[feature.source] = next(iter(own + alike + free), "KEY")
        setting = ",".join(f"{name}={key}" for name, key in choices.items())
        return (
            f"Say which key supplies each of its features, after the policy's name, as in [{setting}]. Check that "
            f"each shows what the policy was trained on. To leave a camera out, write {LEFT_OUT} for its key."
        )


def keys_for(
    cameras: Mapping[str, tuple[int, int]],
    vectors: Mapping[str, int],
    renamed: Mapping[str, str],
    chosen: Mapping[str, str] | None = None,
) -> Keys:
    """Gives each feature its key: the user's choice, or LIBERO's if the policy is one for LIBERO, or its own name.

    Args:
        cameras: The model's cameras in order, with their height and width.
        vectors: Its other inputs, such as `observation.state`, with their sizes.
        renamed: The preprocessor's `rename_map`, from a data set's names to the model's.
        chosen: The user's key for some features, by either name. `none` leaves a camera out.

    >>> keys_for({"observation.images.image": (256, 256)}, {"observation.state": 8}, {}).observation_keys
    ('observation/image', 'observation/state')
    """
    shapes = {name: (*size, 3) for name, size in cameras.items()} | {name: (size,) for name, size in vectors.items()}
    sources = {name: source for name in shapes if (source := _source_of(name, renamed))}
    choices = _choices(chosen or {}, sources, cameras)
    targets = set(renamed.values())
    unfed = [name for name in cameras if name not in targets and targets & {*cameras} and _BASE_CAMERA.fullmatch(name)]
    empty = [name for name in cameras if name not in targets and (_EMPTY_CAMERA.fullmatch(name) or name not in sources)]
    unfed, empty = ([name for name in names if name not in choices] for names in (unfed, empty))
    left_out = [name for name, key in choices.items() if key == LEFT_OUT]
    read = [name for name in sources if name not in (*empty, *left_out)]
    if cameras and not {*cameras} & {*read} - {*unfed}:
        raise VlajaxError(f"The policy needs at least one of its cameras, which are {', '.join(cameras)}.")

    usual = {name: choices.get(name, _IN_LIBERO.get(sources[name])) for name in read if name not in unfed}
    states = [shapes[name] for name, key in usual.items() if key == _STATE and name not in choices]
    distinct = len({*usual.values()}) == len(usual)
    is_libero = distinct and {*usual.values()} <= {*_IN_LIBERO.values()} and states in ([], [_LIBERO_STATE])
    keys = {name: (usual if is_libero else choices).get(name) or sources[name] for name in read}

    notes = {
        "The policy's rename_map feeds nothing to {}, so it runs without unless an observation has that name.": unfed,
        "The policy's config lists {}, which it was trained without, so nothing is given there.": empty,
        "The policy runs without {}, as its settings ask.": [sources[name] for name in left_out],
    }
    return Keys(
        tuple(
            Feature(name=name, source=sources[name], key=key, shape=shapes[name], required=name not in unfed)
            for name, key in keys.items()
        ),
        tuple(sources[name] for name in left_out),
        tuple(note.format(", ".join(names)) for note, names in notes.items() if names),
    )


def _source_of(name: str, renamed: Mapping[str, str]) -> str | None:
    """The name that becomes `name` in the preprocessor; None if that is renamed and none takes its place."""
    sources = sorted((old for old, new in renamed.items() if new == name), key=lambda old: old not in _IN_LIBERO)
    return next(iter(sources), None if name in renamed else name)


def _choices(chosen: Mapping[str, str], sources: Mapping[str, str], cameras: Collection[str]) -> dict[str, str]:
    """The user's keys by the model's names. A setting's name comes with `_` in place of `-`."""
    pairs = [*((name, name) for name in sources), *((source, name) for name, source in sources.items())]
    known = {written.replace("-", "_"): name for written, name in pairs}
    choices: dict[str, str] = {}
    for written, key in chosen.items():
        if (name := known.get(written.replace("-", "_"))) is None:
            raise VlajaxError(f"The policy has no feature {written}. Its features are: {', '.join(sources.values())}.")
        if name in choices:
            raise VlajaxError(f"{sources[name]} and {name} are the same feature of the policy. Give its key once.")
        is_left_out = key.lower() == LEFT_OUT
        if not key or (is_left_out and name not in cameras):
            raise VlajaxError(f"Write {written}=KEY, with a key of the observation. Only a camera may be {LEFT_OUT}.")
        choices[name] = LEFT_OUT if is_left_out else key
    return choices


def _picture(feature: Feature, value: np.ndarray) -> np.ndarray:
    if value.ndim == 3 and value.shape[0] == 3 != value.shape[2]:
        value = np.moveaxis(value, 0, 2)
    if value.shape[2:] != (3,) or not value.size or not (value.dtype == np.uint8 or value.dtype.kind == "f"):
        raise VlajaxError(
            f"{feature.label} must be a picture with 3 channels, as uint8 or as floats from 0 to 1, not "
            f"{value.dtype} {value.shape}."
        )
    if value.dtype == np.uint8:
        return value
    if not 0 <= value.min() <= value.max() <= 1:
        raise VlajaxError(
            f"{feature.label} holds floats from {value.min():.4g} to {value.max():.4g}. Give a picture as uint8, or "
            "as floats from 0 to 1."
        )
    return value.astype(np.float32, copy=False)


def _vector(feature: Feature, value: np.ndarray) -> np.ndarray:
    if value.dtype.kind not in "biuf" or np.atleast_1d(value).shape != feature.shape:
        raise VlajaxError(
            f"{feature.label} must be {feature.shape[0]} numbers, as the policy was trained with, not "
            f"{value.dtype} {value.shape}."
        )
    return np.atleast_1d(value).astype(np.float32)
