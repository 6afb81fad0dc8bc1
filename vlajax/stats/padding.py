"""Pads arrays to a few fixed sizes, so that a jitted kernel is compiled only a few times."""

import numpy as np


def bucket(size: int, least: int = 16, step: int = 4) -> int:
    """Returns the first of `least`, `least * step`, `least * step**2`, … that is at least `size`."""
    while least < size:
        least *= step
    return least


def padded(values: np.ndarray, rows: int, fill: float = 0) -> np.ndarray:
    """Adds rows of `fill` at the end, so that the array has `rows` rows."""
    return np.concatenate([values, np.full((rows - len(values), *values.shape[1:]), fill, values.dtype)])
