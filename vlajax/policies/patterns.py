"""Fills a policy's example observation. Fingerprints rest on these values, so they may never change."""

import math

import numpy as np


def pattern(shape: tuple[int, ...], start: int) -> np.ndarray:
    """A uint8 picture, or values from -1 to 1, that no library's random numbers decide."""
    values = (np.arange(start, start + math.prod(shape), dtype=np.int64) ** 2 * 7 % 251).reshape(shape)
    return values.astype(np.uint8) if len(shape) == 3 else values / 125 - 1
