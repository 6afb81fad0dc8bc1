"""Compares traces in NumPy, by the kernels' recurrences, with each trace of one side held as the bits of one word.

A word is an unsigned integer of up to 64 bits, or for longer traces one of Python's own, which is far slower.
"""

import numpy as np
from jaxtyping import Int, Shaped

from vlajax_kernels import formulas

NARROWEST, WIDEST = 8, 64
_MOST_TABLE_ENTRIES = 2**22
Actions = Int[np.ndarray, "step tile slot"]
Lengths = Int[np.ndarray, "tile slot"]


def _matches(
    first: Actions, second: Actions, symbols: int, bits: Shaped[np.ndarray, " step"]
) -> tuple[Shaped[np.ndarray, "entry slot"], Actions]:
    """A table of where a symbol stands in each of a tile's second traces, and the first side's entries in it."""
    _, tiles, slots = second.shape
    entries = tiles * (symbols + 1)
    origin = np.arange(1, entries, symbols + 1)[:, None]
    wanted, held = first + origin, second + origin
    if entries * slots > _MOST_TABLE_ENTRIES:
        # Among very many symbols, only those that a tile holds get an entry. The last entry is for all others.
        kept, held = np.unique(held.ravel(), return_inverse=True)
        nearest = np.minimum(np.searchsorted(kept, wanted), len(kept) - 1)
        wanted, entries = np.where(kept[nearest] == wanted, nearest, len(kept)), len(kept) + 1
    table = np.zeros(entries * slots, bits.dtype)
    places = held.reshape(second.shape) * slots + np.arange(slots)
    np.add.at(table, places.ravel(), (bits[:, None, None] * (second >= 0)).ravel())
    return table.reshape(entries, slots), wanted


def _ones(words: np.ndarray) -> np.ndarray:
    """Counts the bits of each word, by summing neighbouring fields. NumPy has a call for this only from 2.0."""
    if words.dtype == object:
        return np.frompyfunc(int.bit_count, 1, 1)(words).astype(np.int16)
    pairs, nibbles, octets, units = (words.dtype.type(np.iinfo(words.dtype).max // each) for each in (3, 5, 17, 255))
    words = words - ((words >> 1) & pairs)
    words = (words & nibbles) + ((words >> 2) & nibbles)
    return ((((words + (words >> 4)) & octets) * units) >> (8 * words.itemsize - 8)).astype(np.int16)


def similarity_fraction(
    first: Actions, second: Actions, lengths: tuple[Lengths, Lengths], measure: formulas.Measure, symbols: int
) -> tuple[Int[np.ndarray, "tile slot slot"], Int[np.ndarray, "tile slot slot"]]:
    """The similarity of each of a tile's first traces to each of its second, as a numerator and a denominator.

    Args:
        first: Symbols from 0 up, padded with -1. The time grows with their number of steps.
        second: The same, for the side that is held as words.
        lengths: Of the traces of both sides.
        measure: The kind of similarity.
        symbols: A number that every symbol is below.
    """
    word = np.min_scalar_type(2 ** len(second) - 1)
    bits = np.array([1 << place for place in range(len(second))], word)
    table, entries = _matches(first, second, symbols, bits)
    length_a, length_b = lengths[0].astype(np.int16)[:, :, None], lengths[1].astype(np.int16)[:, None, :]
    present = np.insert(np.cumsum(bits, dtype=word), 0, 0)[length_b]
    nothing = np.zeros((*first.shape[1:], second.shape[2]), word)
    state: formulas.Words
    if measure == "edit":
        state = (~nothing, nothing)
        for symbol, entry in zip(first, entries, strict=True):
            moved, _ = formulas.edit_step(state, table.take(entry, axis=0))
            for new, old in zip(moved, state, strict=True):
                new[symbol < 0] = old[symbol < 0]
            state = moved
        found = length_a + _ones(state[0] & present) - _ones(state[1] & present)
    else:
        state = (~nothing,)
        # Padding matches nothing, and such a step leaves this recurrence's state as it is.
        for entry in entries:
            state, _ = formulas.lcs_step(state, table.take(entry, axis=0))
        found = _ones(~state[0] & present)
        if measure == "exact":
            found = ((found == length_a) & (found == length_b)).astype(np.int16)
    return formulas.fraction(np, measure, found, length_a, length_b)
