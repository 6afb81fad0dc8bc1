"""The result of one check, and how two sets of actions are compared."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

import numpy as np
from jaxtyping import Float

Chunks = Sequence[Float[np.ndarray, "chunk size"]]

SHARE = "of the largest action"
_ROUNDING = {"float32": 1e-3, "float64": 1e-3}
_COARSE_ROUNDING = 0.05
_MOST_FLIPS = 0.1


class CheckRecord(TypedDict):
    """A `Check` as strict JSON, in which a figure that is not finite is None."""

    name: str
    passed: bool | None
    figure: float | None
    unit: str | None
    limit: float | None
    detail: str


class Check(NamedTuple):
    """The result of one check."""

    name: str
    passed: bool | None  # None for a measurement with no limit, and for a check that does not apply or could not run.
    figure: float | None = None
    unit: str | None = None
    limit: float | None = None  # The figure that separates a pass from a failure.
    detail: str = ""  # What the figure means, and after a failure what to do.

    def record(self) -> CheckRecord:
        """Gives the check as it is reported."""
        name, passed, figure, unit, limit, detail = self
        figure = float(figure) if figure is not None and math.isfinite(figure) else None
        return CheckRecord(name=name, passed=passed, figure=figure, unit=unit, limit=limit, detail=detail)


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


def difference(actions: Chunks, expected: Chunks) -> float:
    """The largest difference in any action value, as a share of the largest expected value."""
    scale = max(np.abs(expected).max(), np.finfo(np.float32).tiny)
    return float(np.abs(np.subtract(actions, expected)).max() / scale)


def rounding_difference(actions: Chunks, expected: Chunks) -> float:
    """The largest relative difference in any action value, forgiving the few flips of a switch that rounding causes.

    A switch is a dimension whose values are all -1, 0 or 1, such as OpenVLA-OFT's gripper.
    """
    ours, theirs = np.concatenate(actions), np.concatenate(expected)
    switches = np.isin([ours, theirs], (-1, 0, 1)).all(axis=(0, 1))
    forgiven = switches & ((ours != theirs).mean(axis=0) <= _MOST_FLIPS)
    return difference([np.where(forgiven, theirs, ours)], [theirs])
