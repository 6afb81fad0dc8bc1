"""Learns what a policy's transforms read and keep by trying them, since openpi declares neither."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import jax
import numpy as np
from jaxtyping import Int

from vlajax.errors import VlajaxError, cause_of
from vlajax.policies.base import Observation
from vlajax.policies.patterns import pattern

Transform = Callable[[dict[str, Any]], dict[str, Any]]

# Fingerprints rest on the example, so its values may never change.
PROMPT = "put 3 bowls 碗 ชาม"
_IMAGE = (224, 224, 3)
_LIBERO = {"observation/image": _IMAGE, "observation/wrist_image": _IMAGE, "observation/state": (8,)}
_OTHER_ROBOTS: dict[str, Any] = {
    "observation/joint_position": (7,),
    "state": (14,),
    "images": dict.fromkeys(("cam_high", "cam_left_wrist", "cam_right_wrist"), (3, 224, 224)),
}
_MOST_KEYS = 32


def apply(transform: Transform, data: Mapping[str, Any]) -> dict[str, Any]:
    """Runs a transform on a copy, since some work in place."""
    return transform(jax.tree.map(lambda leaf: leaf.copy() if isinstance(leaf, np.ndarray) else leaf, dict(data)))


def same(first: Any, second: Any) -> bool:
    """Whether two trees of arrays are equal."""
    ours, theirs = (dict(jax.tree_util.tree_leaves_with_path(tree)) for tree in (first, second))
    return ours.keys() == theirs.keys() and all(np.array_equal(ours[path], theirs[path]) for path in ours)


def _filled(shapes: dict[str, Any]) -> dict[str, Any]:
    def fill(key: str, shape: Any) -> Any:
        if isinstance(shape, dict):
            return _filled(shape)
        return pattern(shape, sum(key.encode())) if isinstance(shape, tuple) else shape

    return {key: fill(key, shape) for key, shape in shapes.items()}


def shapes_of(obs: Observation) -> dict[str, Any]:
    """The shape of each array of an observation. Text besides the prompt stays as it is."""

    def shape(value: Any) -> Any:
        if isinstance(value, Mapping):
            return shapes_of(value)
        return value if isinstance(value, str | bytes) else np.shape(value)

    return {key: shape(value) for key, value in obs.items() if key != "prompt"}


def example_for(transform: Transform, given: Observation | None) -> dict[str, Any]:
    """An observation that the transform accepts, shaped like `given` or else like what it asks for."""
    shapes: dict[str, Any] = dict(_LIBERO) if given is None else shapes_of(given)
    while True:
        try:
            example = {**_filled(shapes), "prompt": PROMPT}
            apply(transform, example)
            return example
        except Exception as error:  # The transforms are the user's.
            key = error.args[0] if isinstance(error, KeyError) and error.args else None
            if given is not None or not isinstance(key, str) or key in shapes or len(shapes) > _MOST_KEYS:
                raise VlajaxError(
                    f"The policy's input transforms fail on an observation with {', '.join(shapes)} "
                    f"({cause_of(error)}).\n"
                    "Show vlajax one that they accept: vlajax.from_openpi(policy, example=observation)"
                ) from error
            shapes[key] = _OTHER_ROBOTS.get(key, _IMAGE if re.search("image|rgb|cam", key.lower()) else (1,))


def keys_read(transform: Transform, example: Observation) -> tuple[str, ...]:
    """The arrays without which the transform fails, and any of LIBERO's that it uses if they are there."""
    whole = apply(transform, example)

    def needed(key: str, rest: Observation) -> bool:
        try:
            return not same(apply(transform, rest), whole) and key in _LIBERO
        except Exception:  # The transforms are the user's.
            return True

    return tuple(key for key, rest in _each_left_out(example) if needed(key, rest))


def optional_keys(transform: Transform, example: Observation) -> tuple[str, ...]:
    """The other arrays of the example that the transform uses if they are there, such as ALOHA's wrist cameras."""
    whole, needed = apply(transform, example), keys_read(transform, example)
    others = [(key, rest) for key, rest in _each_left_out(example) if key not in needed]
    return tuple(key for key, rest in others if not same(apply(transform, rest), whole))


def laid_out_like(example: Observation, obs: Observation) -> dict[str, Any]:
    """Nests keys such as `images/cam_high`, and puts an image's channels first, where the example has them so."""
    result = dict(obs)
    for key, like in example.items():
        value = obs.get(key)
        if isinstance(like, Mapping):
            flat = {name.removeprefix(f"{key}/"): result.pop(name) for name in obs if name.startswith(f"{key}/")}
            if isinstance(value, Mapping) or (flat and value is None):
                result[key] = laid_out_like(like, {**(value or {}), **flat})
        elif value is not None and np.ndim(like) == 3 == len(like) and np.shape(value)[2:] == (3,) and len(value) != 3:
            result[key] = np.moveaxis(value, 2, 0)
    return result


def _each_left_out(tree: Mapping[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    """Each array's path, with the tree that lacks it."""
    reduced = []
    for key, value in tree.items():
        if isinstance(value, Mapping):
            reduced += [(f"{key}/{inner}", {**tree, key: rest}) for inner, rest in _each_left_out(value)]
        elif not isinstance(value, str | bytes):
            reduced.append((key, {other: tree[other] for other in tree if other != key}))
    return reduced


def camera_sources(transform: Transform, example: Observation) -> dict[str, str]:
    """For each of the model's cameras, the key of the observed picture that it shows. Several are joined by `+`."""
    pictures = apply(transform, example)["image"]
    sources: dict[str, list[str]] = {camera: [] for camera in pictures}
    for path, array in jax.tree_util.tree_leaves_with_path(example):
        if np.ndim(array) == 3:
            inverted = jax.tree.map(lambda leaf, chosen=array: 255 - leaf if leaf is chosen else leaf, example)
            for camera, picture in apply(transform, inverted)["image"].items():
                if not np.array_equal(picture, pictures[camera]):
                    sources[camera].append("/".join(str(part.key) for part in path))
    return {camera: "+".join(keys) or camera for camera, keys in sources.items()}


def real_columns(finish: Callable[[np.ndarray], np.ndarray], shape: tuple[int, int]) -> Int[np.ndarray, " real"]:
    """The columns of the model's padded actions that reach the robot."""
    zeros = np.zeros(shape, np.float32)

    def matters(column: int) -> bool:
        moved = (np.where(np.arange(shape[1]) == column, np.float32(value), zeros) for value in (-3, -1, 1, 3))
        return not all(np.array_equal(finish(actions), finish(zeros)) for actions in moved)

    return np.flatnonzero([matters(column) for column in range(shape[1])])
