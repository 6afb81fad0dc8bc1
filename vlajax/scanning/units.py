"""The units in which gaps are measured, so that dimensions in millimetres do not drown those in radians."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

import jax
import numpy as np
from jaxtyping import Float

from vlajax.policies.alignable import AlignablePolicy, plain_pass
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


class NormalisedUnit:
    """Finds how far each of the robot's dimensions moves for one unit of a policy's normalised actions.

    That is half the change which `finish` makes of a step from −1 to 1, so it also covers a thresholded gripper.
    """

    def __init__(self, policy: AlignablePolicy) -> None:
        self._policy, self._shape = policy, tuple[int, ...]()

    def __call__(self, obs: Observation) -> Float[np.ndarray, " size"]:
        """Gives the unit at one observation, on which `finish` may draw."""
        policy, inputs = self._policy, self._policy.prepare(obs)
        if not self._shape:
            noise = policy.spec.draw_noise(0)
            self._shape = jax.eval_shape(functools.partial(plain_pass, policy), policy.params, inputs, noise).shape
        chunk, real = self._shape
        steps = np.tile(np.eye(real, dtype=np.float32)[:, None], (1, chunk, 1))
        ends = np.array([[policy.finish(inputs, side * step)[0] for step in steps] for side in (1, -1)], float)
        return np.linalg.norm(ends[0] - ends[1], axis=0) / 2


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
        for squares in (record["squares"], record["other_tasks"], record.get("other_noise", np.zeros(0))):
            moved |= (squares.reshape(-1, len(mean)) > 0).any(axis=0)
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
