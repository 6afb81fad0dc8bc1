"""The result of one check, and how two sets of actions are compared."""

import dataclasses
import math
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

Chunks = Sequence[Float[np.ndarray, "chunk size"]]

SHARE = "of the largest action"
_ROUNDING = {"float32": 1e-3, "float64": 1e-3}
_COARSE_ROUNDING = 0.05
_MOST_FLIPS = 0.1


@dataclasses.dataclass(frozen=True)
class Check:
    """One finding.

    Attributes:
        name: What was checked.
        passed: None for a measurement that has no limit, and for a check that does not apply or could not run.
        figure: What was measured; None if nothing was.
        unit: What the figure counts.
        limit: The value that separates a pass from a failure.
        detail: What the figure means, and after a failure what to do.
    """

    name: str
    passed: bool | None
    figure: float | None = None
    unit: str | None = None
    limit: float | None = None
    detail: str = ""

    def __post_init__(self) -> None:
        """Keeps the figure to what strict JSON can hold."""
        finite = self.figure is not None and math.isfinite(self.figure)
        object.__setattr__(self, "figure", float(self.figure or 0) if finite else None)


def at_most(name: str, figure: float, limit: float, meaning: str, cure: str, *, unit: str = SHARE) -> Check:
    """Passes if the figure is within the limit, which NaN never is."""
    passed = bool(figure <= limit)
    return Check(name, passed, figure, unit, limit, meaning if passed else f"{meaning} {cure}")


def above(name: str, figure: float, limit: float, meaning: str, cure: str, *, unit: str = SHARE) -> Check:
    """Passes if the figure is finite and over the limit."""
    passed = bool(limit < figure < math.inf)
    return Check(name, passed, figure, unit, limit, meaning if passed else f"{meaning} {cure}")


def rounding_limit(dtype: str) -> float:
    """The `difference` that rounding alone may cause. An unknown precision is taken for bfloat16."""
    return _ROUNDING.get(dtype, _COARSE_ROUNDING)


def difference(found: Chunks, expected: Chunks) -> float:
    """The largest difference in any action value, as a share of the largest expected value."""
    scale = max(np.abs(expected).max(), np.finfo(np.float32).tiny)
    return float(np.abs(np.subtract(found, expected)).max() / scale)


def rounding_difference(found: Chunks, expected: Chunks) -> float:
    """Like `difference`, but forgives a few flips of a switch, which the least rounding can cause.

    A switch is a dimension whose values are all -1, 0 or 1, such as OpenVLA-OFT's gripper.
    """
    ours, theirs = np.concatenate(found), np.concatenate(expected)
    switches = np.isin([ours, theirs], (-1, 0, 1)).all(axis=(0, 1))
    forgiven = switches & ((ours != theirs).mean(axis=0) <= _MOST_FLIPS)
    return difference([np.where(forgiven, theirs, ours)], [theirs])
