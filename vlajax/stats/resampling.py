"""The bootstrap and the sign-flip test in NumPy, with the formulas and the draws of the kernels of the same names."""

import numpy as np
from jaxtyping import Float, UInt32

from vlajax.stats import draws
from vlajax.stats.padding import bucket
from vlajax.stats.threads import in_threads
from vlajax_kernels import formulas

_SIGNS_AT_ONCE = 2**20
_CHUNKS_IN_A_PRODUCT = 16


def bootstrap_means(
    key: draws.Key, values: Float[np.ndarray, "unit column"], resamples: int
) -> Float[np.ndarray, "resample column"]:
    """Returns each resample's column means, as the kernel does for rows padded to a power of two from 16 up."""
    units, stride = len(values), bucket(len(values), step=2)
    chunks, size = formulas.resample_chunks(resamples, stride)

    def drawn_sums(rows: np.ndarray) -> np.ndarray:
        keys, sums = draws.fold_in(key, np.arange(chunks)).T, []
        times = np.empty((min(chunks, _CHUNKS_IN_A_PRODUCT), size, units), values.dtype)

        def count(chunk: int) -> None:
            places = draws.below(keys[chunk], units, size, stride) + units * np.arange(size)[:, None]
            times[chunk % len(times)] = np.bincount(places.ravel(), minlength=size * units).reshape(size, units)

        # The threads of BLAS spin for a while after each product, so many small products would starve ours.
        for first in range(0, chunks, len(times)):
            counted = len(list(in_threads(count, range(first, min(first + len(times), chunks)))))
            sums.append(times[:counted].reshape(-1, units) @ rows)
        return np.concatenate(sums)[:resamples]

    return formulas.resampled_means(np, values, units, drawn_sums)


def sign_flip_test(
    key: draws.Key,
    differences: Float[np.ndarray, "test pair"],
    resamples: int,
    alternative: formulas.Alternative,
    *,
    exact: bool,
) -> Float[np.ndarray, " test"]:
    """Returns each row's p-value, as the kernel does for rows padded to `flip_width`."""
    pairs = differences.shape[1]
    words, stride = -(-pairs // formulas.WORD), flip_width(pairs) // formulas.WORD

    def flipped_sums(values: np.ndarray) -> np.ndarray:
        if exact:
            return _signed_sums(values, np.arange(2**pairs, dtype=np.uint32)[:, None])
        chunks, size = formulas.resample_chunks(resamples, stride)
        keys = draws.fold_in(key, np.arange(chunks)).T
        return np.hstack([_signed_sums(values, draws.bits(each, size, words, stride)) for each in keys])[:, :resamples]

    return formulas.sign_flip_p(np, differences, flipped_sums, alternative, exact=exact)


def flip_width(pairs: int) -> int:
    """The number of signs in a resample of so many pairs. Tests of the same width get the same signs from a key."""
    return bucket(pairs, 128, 2)


def _signed_sums(
    values: Float[np.ndarray, "test pair"], bits: UInt32[np.ndarray, "resample word"]
) -> Float[np.ndarray, "test resample"]:
    """Sums the values, in float64, with a minus sign wherever a bit is set."""
    wide, pairs, packed = values.astype(float), values.shape[1], bits.astype("<u4", copy=False).view(np.uint8)
    step = max(1, _SIGNS_AT_ONCE // pairs)
    negated = [
        wide @ np.unpackbits(packed[first : first + step], axis=1, count=pairs, bitorder="little").astype(float).T
        for first in range(0, len(bits), step)
    ]
    return wide.sum(axis=1, keepdims=True) - 2 * np.hstack(negated)
