"""The units in which gaps are measured, so that dimensions in millimetres do not drown those in radians."""

from collections.abc import Iterable
from typing import NamedTuple

import jax
import numpy as np
from jaxtyping import Float

from vlajax.policies.alignable import AlignablePolicy, Hook
from vlajax.policies.base import Observation
from vlajax.scanning.records import EpisodeRecord

NORMALISED, SPREAD = "normalised", "spread"
# A dimension that varies by less than this share of its size varies only by rounding.
_ROUNDING = 1e-5


class Units(NamedTuple):
    """What each dimension's differences are divided by.

    Attributes:
        kind: `normalised` or `spread`.
        scale: For each dimension, one unit in the robot's. It is 0 for a dimension that the policy never moves.
        unscaled: The dimensions that other prompts move although they have no spread, and so keep the robot's units.
    """

    kind: str
    scale: Float[np.ndarray, " size"]
    unscaled: tuple[int, ...] = ()

    def squares(self, squares: Float[np.ndarray, "*row size"]) -> Float[np.ndarray, "*row moved"]:
        """Puts squared differences into these units, and drops the dimensions that never move."""
        moved = self.scale > 0
        return squares[..., moved] / np.broadcast_to(self.scale[moved] ** 2, (*squares.shape[:-1], moved.sum()))

    def gaps(self, squares: Float[np.ndarray, "*row size"]) -> Float[np.ndarray, "*row"]:
        """The root mean square over the dimensions. It is NaN wherever one of them is not finite."""
        total = self.squares(squares).sum(axis=-1) / max(np.count_nonzero(self.scale), 1)
        return np.where(np.isfinite(squares).all(axis=-1), np.sqrt(total), np.nan)


def normalised_unit(policy: AlignablePolicy, obs: Observation) -> Float[np.ndarray, " size"]:
    """How far each of the robot's dimensions moves for one unit of the policy's normalised actions.

    It is half the change that `finish` makes of a step from −1 to 1, so it also covers a gripper that is thresholded.
    """
    inputs, noise = policy.prepare(obs), policy.spec.draw_noise(0)
    traced = jax.eval_shape(lambda p, x: policy.act(p, policy.embed(p, x), noise, Hook())[0], policy.params, inputs)
    chunk, real = traced.shape
    steps = np.tile(np.eye(real, dtype=np.float32)[:, None], (1, chunk, 1))
    halves = [
        np.subtract(policy.finish(inputs, step)[0], policy.finish(inputs, -step)[0], dtype=float) / 2 for step in steps
    ]
    return np.linalg.norm(halves, axis=0)


def units_of(records: Iterable[EpisodeRecord]) -> Units:
    """Gives the policy's normalised units, or else each dimension's standard deviation over all English actions."""
    count, mean, deviations, unit = 0, np.zeros(0), np.zeros(0), None
    moved = np.zeros(0, bool)
    for record in records:
        english = record["english"][finite_steps(record)]
        if not len(english):
            continue
        if not count:
            mean, deviations, moved = (np.zeros(english.shape[-1], kind) for kind in (float, float, bool))
            unit = record.get("unit")
        # Chan's update, since a sum of squares would lose a small spread about a large mean.
        means, variances = english[:, 0], english[:, 1]
        change, total = means.mean(axis=0) - mean, count + len(english)
        deviations += variances.sum(axis=0) + len(english) * (means.var(axis=0) + change**2 * count / total)
        count, mean = total, mean + change * len(english) / total
        for name in ("squares", "other_tasks", "other_noise"):
            moved |= (np.reshape(record.get(name, np.zeros(0)), (-1, len(mean))) > 0).any(axis=0)
    spread = np.sqrt(deviations / max(count, 1))
    scale = np.where(spread > _ROUNDING * np.abs(mean), spread, 0) if unit is None else unit
    unscaled = moved & ~(scale > 0)
    return Units(
        SPREAD if unit is None else NORMALISED, np.where(unscaled, 1, scale), tuple(np.flatnonzero(unscaled).tolist())
    )


def finite_steps(record: EpisodeRecord) -> np.ndarray:
    """Marks the steps that have English actions to measure from."""
    english = record["english"]
    return np.isfinite(english).all(axis=(1, 2)) & bool(english.shape[-1])
