"""What the reference code does to a camera's frame with TensorFlow, in NumPy and Pillow."""

import functools
import io

import numpy as np
from jaxtyping import Float, Int, UInt8
from PIL import Image

from vlajax.policies.oft.config import IMAGE_SIZE

Picture = UInt8[np.ndarray, "row column 3"]
_CROPPED_AREA = 0.9
_LOBES = 3
# JFIF's factors from Cb and Cr to R, G and B, in libjpeg's 16-bit fixed point.
_TO_RGB = np.round(np.array([[0, -0.34414, 1.772], [1.402, -0.71414, 0]]) * 2**16)


def prepare(image: Picture, *, center_crop: bool) -> Picture:
    """Makes an upright frame look as the training data did. One of the model's own size is only cropped."""
    if image.shape[:2] != (IMAGE_SIZE, IMAGE_SIZE):
        image = resize(through_jpeg(image))
    return crop(image) if center_crop else image


def through_jpeg(image: Picture) -> Picture:
    """A round trip at quality 95, decoded as TensorFlow does it.

    That is libjpeg's fast inverse DCT with smooth colour, and Pillow's ordinary decoding is up to 15 levels away. Its
    draft mode has the fast DCT but blocky colour, so the planes are taken from there, and the colour is made here.
    """
    file = io.BytesIO()
    Image.fromarray(image).save(file, "JPEG", quality=95, subsampling="4:2:0")
    with Image.open(file) as decoded:
        decoded.draft("YCbCr", None)
        decoded.decoderconfig = (1, True)
        planes = np.asarray(decoded, np.int32)
    chroma = _doubled(planes[::2, ::2, 1:])[: len(image), : image.shape[1]] - 128
    return np.clip(planes[..., :1] + np.floor(chroma @ _TO_RGB / 2**16 + 0.5), 0, 255).astype(np.uint8)


def _doubled(planes: Int[np.ndarray, "row column plane"]) -> Int[np.ndarray, "2*row 2*column plane"]:
    """Three parts of the nearest sample to one of the next, along both axes, rounded as libjpeg rounds."""
    x = np.pad(planes, ((1, 1), (1, 1), (0, 0)), "edge")
    x = np.stack([3 * x[1:-1] + x[:-2], 3 * x[1:-1] + x[2:]], axis=1).reshape(-1, *x.shape[1:])
    x = np.stack([3 * x[:, 1:-1] + x[:, :-2] + 8, 3 * x[:, 1:-1] + x[:, 2:] + 7], axis=2)
    return x.reshape(len(x), -1, x.shape[-1]) // 16


def resize(image: Picture) -> UInt8[np.ndarray, "224 224 3"]:
    """Antialiased Lanczos-3, rounded once at the end."""
    resized = _resampled(image, _lanczos(image.shape[0]), _lanczos(image.shape[1]))
    return np.clip(np.round(resized), 0, 255).astype(np.uint8)


def crop(image: UInt8[np.ndarray, "224 224 3"]) -> UInt8[np.ndarray, "224 224 3"]:
    """Enlarges the central 90% of the area, bilinearly."""
    side, pixels = np.sqrt(_CROPPED_AREA), np.arange(IMAGE_SIZE)
    sampled = (IMAGE_SIZE - 1) * (1 - side) / 2 + pixels * side
    weights = np.maximum(1 - np.abs(sampled[:, None] - pixels), 0)
    return (_resampled(image, weights, weights) * (255.5 / 255)).astype(np.uint8)


@functools.lru_cache(maxsize=8)
def _lanczos(size: int) -> Float[np.ndarray, "224 size"]:
    scale = size / IMAGE_SIZE
    distance = ((np.arange(IMAGE_SIZE)[:, None] + 0.5) * scale - 0.5 - np.arange(size)) / max(scale, 1)
    weights = np.where(np.abs(distance) < _LOBES, np.sinc(distance) * np.sinc(distance / _LOBES), 0)
    return weights / weights.sum(axis=1, keepdims=True)


def _resampled(
    image: Picture, rows: Float[np.ndarray, "224 row"], columns: Float[np.ndarray, "224 column"]
) -> Float[np.ndarray, "224 224 3"]:
    planes = np.ascontiguousarray(np.moveaxis(image, -1, 0), np.float64)
    return np.moveaxis(rows @ planes @ columns.T, 0, -1)
