"""Observations whose keys may be nested, so that `a/b` names `obs["a"]["b"]`."""

import functools
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from vlajax.suites.base import Observation


def leaves(obs: Mapping[Any, Any]) -> dict[str, Any]:
    """Everything in an observation, by its whole key."""
    found: dict[str, Any] = {}
    for key, value in obs.items():
        inner = leaves(value) if isinstance(value, Mapping) else None
        found |= {str(key): value} if inner is None else {f"{key}/{rest}": leaf for rest, leaf in inner.items()}
    return found


def select(obs: Mapping[Any, Any], keys: Collection[str]) -> Observation:
    """A copy of the part of an observation that the keys name, nested as it was. All but text becomes an array."""
    chosen: Observation = {}
    for key, value in ((str(key), value) for key, value in obs.items()):
        if isinstance(value, Mapping):
            if below := [name.removeprefix(f"{key}/") for name in keys if name.startswith(f"{key}/")]:
                chosen[key] = select(value, below)
        elif key in keys:
            chosen[key] = value if isinstance(value, str) else np.asarray(value).copy()
    return chosen


def also_nested(flat: Mapping[str, Any]) -> Observation:
    """Adds `obs["a"]["b"]` beside each `obs["a/b"]`, since a policy's spec does not say which of the two it reads.

    Keys that begin with `observation/`, as openpi's for LIBERO and DROID do, are read whole.
    """
    both = dict(flat)
    for key, value in flat.items():
        *outer, name = key.split("/")
        if outer and outer[0] != "observation" and not any(key.startswith(f"{other}/") for other in flat):
            functools.reduce(lambda inner, part: inner.setdefault(part, {}), outer, both)[name] = value
    return both


def is_picture(value: Any) -> bool:
    """Whether a value is a colour picture of bytes, with its channels last."""
    return np.ndim(value) == 3 and np.shape(value)[2] == 3 and np.asarray(value).dtype == np.uint8
