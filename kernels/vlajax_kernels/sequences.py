"""Bit-parallel comparison of sequences.

A sequence is a row of symbols from 0 up, padded at its end with -1. One side of a pair is held as 32-bit words, a bit
for each position, so a step advances a whole column of the usual table: Hyyrö's recurrence for the longest common
subsequence, and Myers's for the edit distance.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from vlajax_kernels.formulas import WORD, Measure, edit_step, fraction, lcs_step
from vlajax_kernels.loops import CACHE_SKIPS_LOOPS

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int, UInt32

    Words = UInt32[Array, "word *batch"]
    Step = Callable[[tuple[Words, ...], Words, tuple[Words, ...]], tuple[tuple[Words, ...], tuple[Words, ...]]]

_ALL = 2**WORD - 1


def _checked(a: Array, b: Array) -> tuple[Array, Array]:
    """Gives both sides the same rank, and at least one position."""
    for side in (a, b):
        if not side.ndim or not jnp.issubdtype(side.dtype, jnp.signedinteger):
            raise ValueError(f"Expected signed integers [..., length] padded with -1, not {side.dtype}{side.shape}.")
    rank, dtype = max(a.ndim, b.ndim), jnp.promote_types(a.dtype, b.dtype)
    a, b = (x if x.shape[-1] else jnp.full((*x.shape[:-1], 1), -1, dtype) for x in (a, b))
    return jax.lax.broadcast_to_rank(a, rank).astype(dtype), jax.lax.broadcast_to_rank(b, rank).astype(dtype)


def _pack(bits: Bool[Array, "*batch length"]) -> Words:
    width = min(bits.shape[-1], WORD)
    bits = jnp.pad(bits, [(0, 0)] * (bits.ndim - 1) + [(0, -bits.shape[-1] % width)])
    bits = bits.reshape(*bits.shape[:-1], bits.shape[-1] // width, width).astype(jnp.uint32)
    places = jax.lax.broadcasted_iota(jnp.uint32, bits.shape, bits.ndim - 1)
    return jnp.moveaxis(jnp.sum(bits << places, axis=-1, dtype=jnp.uint32), -1, 0)


def _sweep(
    a: Array, b: Array, symbols: int | None, step: Step, start: tuple[int, ...], carries_in: tuple[int, ...]
) -> tuple[Words, ...]:
    """Runs `step` over the symbols of `b`, and gives the last state's bits at the positions that `a` has.

    A word needs the carries of the word below it. So each runs one symbol behind that one, and all move at once.
    """
    bits = jnp.iinfo(a.dtype).bits - 1 if symbols is None else max(symbols - 1, 1).bit_length()
    # Matching a symbol bit by bit needs no table with a row for each, so there may be any number of them.
    planes, present = [_pack((a >> bit) & 1 == 1) for bit in range(bits)], _pack(a >= 0)
    words, steps = len(present), b.shape[-1] + len(present) - 1
    shape = (words, *jnp.broadcast_shapes(a.shape[:-1], b.shape[:-1]))
    backward = jnp.pad(jnp.moveaxis(b, -1, 0)[::-1], [(words - 1,) * 2] + [(0, 0)] * (b.ndim - 1), constant_values=-1)

    def advance(time: int | Array, held: tuple[tuple[Words, ...], ...]) -> tuple[tuple[Words, ...], ...]:
        state, carries = held
        symbol = jax.lax.dynamic_slice_in_dim(backward, steps - 1 - time, words)
        differs = (plane ^ -((symbol >> bit) & 1).astype(jnp.uint32) for bit, plane in enumerate(planes))
        from_below = tuple(
            jnp.concatenate([jnp.full_like(carry[:1], first), carry[:-1]])
            for carry, first in zip(carries, carries_in, strict=True)
        )
        moved, carries = step(state, ~functools.reduce(jnp.bitwise_or, differs), from_below)
        return tuple(jnp.where(symbol >= 0, new, old) for new, old in zip(moved, state, strict=True)), carries

    first = tuple(tuple(jnp.full(shape, value, jnp.uint32) for value in each) for each in (start, carries_in))
    needed = steps if CACHE_SKIPS_LOOPS else jnp.max(_length(b), initial=0) + words - 1
    last, _ = jax.lax.fori_loop(0, needed, advance, first)
    return tuple(each & present for each in last)


def _ones(words: Words) -> Int[Array, "*batch"]:
    return jnp.sum(jax.lax.population_count(words), axis=0, dtype=jnp.int32)


def _length(x: Int[Array, "*batch length"]) -> Int[Array, "*batch"]:
    return jnp.sum(x >= 0, axis=-1, dtype=jnp.int32)


@functools.partial(jax.jit, static_argnames="symbols")
def lcs_length(
    a: Int[Array, "*#batch n"], b: Int[Array, "*#batch m"], *, symbols: int | None = None
) -> Int[Array, "*batch"]:
    """The length of the longest common subsequence.

    >>> int(lcs_length(jnp.array([0, 1, 2, 3]), jnp.array([1, 3, 2, -1, -1])))
    2

    Args:
        a: Sequences, padded at the end with -1. A batch takes a step for each symbol of `b`, so put the longer here.
        b: Sequences whose batch axes broadcast with those of `a`.
        symbols: A promise that every symbol is below this, which saves work.
    """
    a, b = _checked(a, b)
    [flat] = _sweep(a, b, symbols, lcs_step, start=(_ALL,), carries_in=(0,))
    return _length(a) - _ones(flat)


@functools.partial(jax.jit, static_argnames="symbols")
def edit_distance(
    a: Int[Array, "*#batch n"], b: Int[Array, "*#batch m"], *, symbols: int | None = None
) -> Int[Array, "*batch"]:
    """The fewest insertions, deletions and substitutions that turn `a` into `b`. Pad them as for `lcs_length`.

    >>> int(edit_distance(jnp.array([0, 1, 2, 3]), jnp.array([1, 3, 2, -1, -1])))
    3
    """
    a, b = _checked(a, b)
    rises, falls = _sweep(a, b, symbols, edit_step, start=(_ALL, 0), carries_in=(1, 0))
    return _length(b) + _ones(rises) - _ones(falls)


@functools.partial(jax.jit, static_argnames=("measure", "symbols"))
def similarity_fraction(
    a: Int[Array, "*#batch n"], b: Int[Array, "*#batch m"], measure: Measure, symbols: int | None = None
) -> tuple[Int[Array, "*batch"], Int[Array, "*batch"]]:
    """`sequence_similarity` as a numerator and a denominator, for a caller that divides in float64."""
    a, b = _checked(a, b)
    if measure == "lcs":
        found = lcs_length(a, b, symbols=symbols)
    elif measure == "edit":
        found = edit_distance(a, b, symbols=symbols)
    elif measure == "exact":
        shared = min(a.shape[-1], b.shape[-1])
        same = jnp.all((a[..., :shared] == b[..., :shared]) | (a[..., :shared] < 0), axis=-1)
        found = (same & (_length(a) == _length(b))).astype(jnp.int32)
    else:
        raise ValueError(f"The measure must be lcs, edit or exact, not {measure!r}.")
    return fraction(jnp, measure, found, _length(a), _length(b))


@functools.partial(jax.jit, static_argnames=("measure", "symbols"))
def sequence_similarity(
    a: Int[Array, "*#batch n"], b: Int[Array, "*#batch m"], measure: Measure = "lcs", *, symbols: int | None = None
) -> Float[Array, "*batch"]:
    """How similar two sequences are, from 0 to 1. They are padded as for `lcs_length`, and two empty ones score 1.

    The measure `lcs` is `2·LCS / (|a| + |b|)`, `edit` is `1 − distance / max(|a|, |b|)`, and `exact` is 1 only for
    equal sequences.

    >>> traces = jnp.array([[0, 1, 2], [0, -1, -1]])
    >>> sequence_similarity(traces[:, None], traces[None, :]).tolist()
    [[1.0, 0.5], [0.5, 1.0]]
    """
    part, whole = similarity_fraction(a, b, measure, symbols)
    return part / whole
