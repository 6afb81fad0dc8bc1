"""The random numbers that `jax.random` gives for a key, computed in NumPy.

Importing JAX and compiling take far longer than most analyses do. These functions keep every seeded figure equal to
what the kernels of `vlajax_kernels` give, whatever JAX's own settings are.
"""

import functools
import math

import numpy as np
from jaxtyping import Int, UInt32

RELABEL, BOOTSTRAP, FLIP = range(3)
Key = UInt32[np.ndarray, "2 *batch"]
_ROTATIONS = [
    # NumPy takes arrays as operands sooner than it takes numbers.
    [(np.array(left, np.uint32), np.array(32 - left, np.uint32)) for left in turn]
    for turn in ((13, 15, 26, 6), (17, 29, 16, 24))
]
_PARITY = np.uint32(0x1BD11BDA)
_WORDS_IN_CACHE = 2**16
_WORDS_IN_A_LINE = 16
_MOST_WORDS_KEPT = 2**15


def seeded(seed: int, purpose: int) -> Key:
    """Returns a key of its own for each use of a seed."""
    return np.array([seed, purpose], np.uint32)


def _aligned(shape: tuple[int, ...]) -> UInt32[np.ndarray, "*shape"]:
    """An empty array that starts on a cache line, which makes NumPy's vector loops a third faster."""
    size = math.prod(shape)
    words = np.empty(size + _WORDS_IN_A_LINE, np.uint32)
    return words[-words.ctypes.data // 4 % _WORDS_IN_A_LINE :][:size].reshape(shape)


def _rounds(key: Key, counters: UInt32[np.ndarray, "*batch"]) -> tuple[np.ndarray, np.ndarray]:
    """Threefry-2x32 with 20 rounds (Salmon and others, 2011), of counters whose upper word is 0."""
    words = (key[0], key[1], key[0] ^ key[1] ^ _PARITY)
    x, y, spare = (_aligned(counters.shape) for _ in range(3))
    x[...] = words[0]
    np.add(counters, words[1], out=y)
    for turn in range(1, 6):
        for left, right in _ROTATIONS[(turn - 1) % 2]:
            x += y
            np.left_shift(y, left, out=spare)
            y >>= right
            y |= spare
            y ^= x
        x += words[turn % 3]
        y += np.add(words[(turn + 1) % 3], np.uint32(turn))
    return x, y


@functools.lru_cache(maxsize=32)
def _kept(
    key: bytes, key_shape: tuple[int, ...], counters: bytes, shape: tuple[int, ...]
) -> tuple[np.ndarray, np.ndarray]:
    return _rounds(np.frombuffer(key, np.uint32).reshape(key_shape), np.frombuffer(counters, np.uint32).reshape(shape))


def _threefry(key: Key, counters: UInt32[np.ndarray, "*batch"]) -> tuple[np.ndarray, np.ndarray]:
    """Small draws are kept, since groups of one size draw alike under one seed. Callers must not change the result."""
    if counters.size > _MOST_WORDS_KEPT:
        return _rounds(key, counters)
    return _kept(key.tobytes(), key.shape, counters.tobytes(), counters.shape)


def fold_in(key: Key, numbers: Int[np.ndarray, " number"]) -> UInt32[np.ndarray, "2 number"]:
    """Returns `jax.random.fold_in` of one key with each of the numbers. With 0 and 1, that is `jax.random.split`."""
    return np.stack(_threefry(key, numbers.astype(np.uint32)))


def bits(keys: Key, rows: int, columns: int, stride: int = 0) -> UInt32[np.ndarray, "row column"]:
    """Returns the first columns of `jax.random.bits(key, (rows, stride))`.

    With a key for each row and no stride, each row is instead `jax.random.bits(key, (columns,))` of its own key.
    """
    drawn, step = np.empty((rows, columns), np.uint32), max(1, _WORDS_IN_CACHE // columns)
    starts, column = np.arange(rows, dtype=np.uint32)[:, None] * np.uint32(stride), np.arange(columns, dtype=np.uint32)
    for first in range(0, rows, step):
        some = slice(first, first + step)
        np.bitwise_xor(*_threefry(keys if keys.ndim == 1 else keys[:, some, None], starts[some] + column), drawn[some])
    return drawn


def remainder(values: UInt32[np.ndarray, "*shape"], divisor: int) -> UInt32[np.ndarray, "*shape"]:
    """Returns `values % divisor`, by way of the division that NumPy does several times as fast."""
    multiples = values // np.uint32(divisor)
    multiples *= np.uint32(divisor)
    return np.subtract(values, multiples, out=multiples)


def below(key: Key, limit: int, rows: int, stride: int) -> UInt32[np.ndarray, "row limit"]:
    """Returns the first `limit` columns of `jax.random.randint(key, (rows, stride), 0, limit)`."""
    upper, lower = (remainder(bits(half, rows, limit, stride), limit) for half in fold_in(key, np.arange(2)).T)
    # JAX squares in 32 bits, so this factor is 0 for any limit over 2 ** 16.
    upper *= np.uint32((2**16 % limit) ** 2 % 2**32 % limit)
    return remainder(np.add(upper, lower, out=upper), limit)
