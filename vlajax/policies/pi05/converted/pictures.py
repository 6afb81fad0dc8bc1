"""LeRobot's resizing for π0.5 and π0. Simulators' workers import this module, so it must not import JAX."""

import numpy as np
from jaxtyping import Float, Int, Shaped


def _neighbours(size: int, new: int) -> tuple[Int[np.ndarray, " new"], Int[np.ndarray, " new"], np.ndarray]:
    """The two pixels that each new one lies between, and the second's weight, in float32 as in PyTorch."""
    scale, half = np.float32(size) / np.float32(new), np.float32(0.5)
    place = np.maximum(scale * (np.arange(new, dtype=np.float32) + half) - half, 0)
    before = np.minimum(place.astype(int), size - 1)
    return before, np.minimum(before + 1, size - 1), place - before.astype(np.float32)


def _stretched(picture: Float[np.ndarray, "height width 3"], rows: int, columns: int) -> np.ndarray:
    """Bilinear interpolation with no antialiasing."""
    above, below, weight = _neighbours(picture.shape[0], rows)
    picture = picture[above] * (1 - weight)[:, None, None] + picture[below] * weight[:, None, None]
    left, right, weight = _neighbours(picture.shape[1], columns)
    weight = np.repeat(weight[:, None], 3, axis=1)  # NumPy is slow to broadcast along a last axis of 3.
    return picture.take(left, axis=1) * (1 - weight) + picture.take(right, axis=1) * weight


def fitted(picture: Shaped[np.ndarray, "height width 3"], side: int, bars: float) -> Float[np.ndarray, "side side 3"]:
    """Fits bytes, or floats from 0 to 1, into the middle of a square of floats from -1 to 1, between bars."""
    values = np.divide(picture, 255 if picture.dtype == np.uint8 else 1, dtype=np.float32)
    ratio = max(picture.shape[:2]) / side
    rows, columns = (max(1, int(size / ratio)) for size in picture.shape[:2])
    if (rows, columns) != picture.shape[:2]:
        values = _stretched(values, rows, columns)
    square, top, left = np.full((side, side, 3), bars, np.float32), (side - rows) // 2, (side - columns) // 2
    square[top : top + rows, left : left + columns] = values * 2 - 1
    return square
