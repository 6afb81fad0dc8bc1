"""How well the estimates of r rank the steps of a real LIBERO episode. `mini` acts it out for the random models."""

import dataclasses
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import scipy.stats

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


def print_correlations(policies: Iterable[vlajax.AlignablePolicy], steps: Sequence[dict[str, Any]]) -> None:
    """Spearman's with exact r, of the default estimate and of 8 plain probes, for each draw of a model."""
    rows = []
    for policy in policies:
        exact, default = ([vlajax.sensitivity(policy, obs, exact=own).ratio for obs in steps] for own in (True, False))
        policy.layout = dataclasses.replace(policy.layout, exact_means=False)
        plain = [vlajax.sensitivity(policy, obs, probes=8).ratio for obs in steps]
        rows.append([scipy.stats.spearmanr(exact, each).statistic for each in (default, plain)])
    for name, own in zip(("default", "8 plain probes"), np.round(rows, 3).T, strict=True):
        print(f"Rank correlation over {len(steps)} steps, {name}: median {np.median(own):.3f} of {own.tolist()}")
