"""A data set's statistics, which scale the state and the actions."""

import dataclasses
from pathlib import Path
from typing import Any

import numpy as np
from jaxtyping import Bool, Float

from vlajax.errors import VlajaxError
from vlajax.io.documents import read_object
from vlajax.policies.libero_names import is_libero_reference, stock_suite_of
from vlajax.policies.oft.config import ACTION_SIZE, STATE_SIZE

_EPSILON = 1e-8


@dataclasses.dataclass(frozen=True)
class Range:
    """The 1st and 99th percentiles, which are -1 and 1 to the model wherever `mask` is true."""

    low: Float[np.ndarray, " size"]
    high: Float[np.ndarray, " size"]
    mask: Bool[np.ndarray, " size"]

    def normalise(self, x: Float[np.ndarray, " size"]) -> Float[np.ndarray, " size"]:
        """Scales and clips."""
        return np.clip(np.where(self.mask, 2 * (x - self.low) / (self.high - self.low + _EPSILON) - 1, x), -1, 1)

    def unnormalise(self, x: Float[np.ndarray, "chunk size"]) -> Float[np.ndarray, "chunk size"]:
        """Scales back, and does not clip."""
        return np.where(self.mask, (x + 1) / 2 * (self.high - self.low + _EPSILON) + self.low, x)


@dataclasses.dataclass(frozen=True)
class Statistics:
    """The ranges of one data set's states and actions."""

    key: str
    state: Range
    action: Range


def read(file: Path, cure: str) -> dict[str, Statistics]:
    """Reads and checks `dataset_statistics.json`."""

    def part(key: str, entry: Any, name: str, size: int) -> Range:
        try:
            low, high = (np.array(entry[name][bound], np.float64) for bound in ("q01", "q99"))
            mask = np.array(entry[name].get("mask", [True] * size))
        except (KeyError, TypeError, ValueError, OverflowError):
            raise VlajaxError(f"{file}: {key} has no numbers under {name}.q01 and {name}.q99.\n{cure}") from None
        if not (low.shape == high.shape == mask.shape == (size,) and mask.dtype.kind in "bi"):
            raise VlajaxError(f"{file}: q01, q99 and any mask of {key}.{name} must have {size} values each.\n{cure}")
        if not (np.isfinite([low, high]).all() and (low <= high).all()):
            raise VlajaxError(f"{file}: {key}.{name} needs finite percentiles, with q01 no higher than q99.\n{cure}")
        return Range(low, high, mask.astype(bool))

    if not (content := read_object(file, cure)):
        raise VlajaxError(f"{file} has the statistics of no data set.\n{cure}")
    return {
        key: Statistics(key, part(key, entry, "proprio", STATE_SIZE), part(key, entry, "action", ACTION_SIZE))
        for key, entry in content.items()
    }


def _under(by_key: dict[str, Statistics], key: str | None) -> Statistics | None:
    return by_key.get(str(key)) or by_key.get(f"{key}_no_noops")


def key_for_suite(by_key: dict[str, Statistics], suite: str | None) -> str | None:
    """What to `choose` for a suite: its own key, else that of the stock suite that it is named after.

    Other LIBERO tasks can use a checkpoint's only statistics, since those belong to its training and not to the tasks.
    """
    if suite is None:
        return None
    if _under(by_key, own := suite.removeprefix("libero:")):
        return own
    return stock_suite_of(suite) or (next(iter(by_key)) if is_libero_reference(suite) and len(by_key) == 1 else suite)


def choose(by_key: dict[str, Statistics], wanted: str | None, folder: Path) -> Statistics:
    """The statistics under a key, or under that key with `_no_noops`. With no key, the only ones that there are."""
    if wanted is None and len(by_key) == 1:
        return next(iter(by_key.values()))
    if statistics := _under(by_key, wanted):
        return statistics
    problem = "several sets of statistics, and no suite is named" if wanted is None else f"no statistics for {wanted}"
    raise VlajaxError(
        f"{folder} has {problem}. Its keys are: {', '.join(by_key)}.\n"
        f"Name the suite that it was trained on with --suite, or pick a key: 'oft:{folder}[statistics=KEY]'"
    )
