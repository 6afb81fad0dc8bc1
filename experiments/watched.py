"""The observations of a real LIBERO episode, for models that could not act one out themselves."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

import vlajax


class Watched(vlajax.Policy):
    """`mini`, keeping the pictures that a large policy would have seen."""

    def __init__(self) -> None:
        self._mini = vlajax.load_policy("mini", suite="libero_goal")
        keys = (*self._mini.spec.observation_keys, "observation/image", "observation/wrist_image")
        self.spec = dataclasses.replace(self._mini.spec, observation_keys=keys)
        self.seen: list[dict[str, Any]] = []

    def infer_batch(self, observations: Sequence[Any], noise: Sequence[np.ndarray]) -> list[dict[str, Any]]:
        """Answers as `mini` does."""
        self.seen += observations
        return self._mini.infer_batch(observations, noise)


def episode_of(*, task: int, out: Path) -> list[dict[str, Any]]:
    """Each step of `mini`'s first English episode of a `libero_goal` task."""
    watched = Watched()
    vlajax.evaluate(watched, suite="libero_goal", tasks=[task], episodes=1, languages="en", animations=False, out=out)
    return watched.seen
