"""The gated nudge of a hidden state toward its neighbours in a bank."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from vlajax_kernels.search import cosine_top_k, unit

if TYPE_CHECKING:
    from jaxtyping import Array, ArrayLike, Bool, Float

# Lets 3 of 5 reach tau = 0.6, which float32 cannot hold exactly.
_TAU_ROUNDING = 1 - 2**-22


@jax.jit
def gate_opens(critical: Bool[Array, "*query k"], tau: ArrayLike) -> Bool[Array, "*query"]:
    """Whether at least a share `tau` of the neighbours is critical."""
    return jnp.count_nonzero(critical, axis=-1) >= jnp.asarray(tau, jnp.float32) * critical.shape[-1] * _TAU_ROUNDING


@jax.jit
def blend_neighbours(
    similarity: Float[Array, " k"], values: Float[Array, " k *value"], beta: ArrayLike
) -> Float[Array, "*value"]:
    """Averages the neighbours' values v, weighted by their similarity s: Σ softmax(β·s)ᵢ vᵢ, in at least float32."""
    weights = jax.nn.softmax(beta * similarity)
    return jnp.tensordot(weights, values.astype(weights.dtype), axes=1, precision=jax.lax.Precision.HIGHEST)


@functools.partial(jax.jit, static_argnames="k")
def gated_nudge(
    hidden: Float[Array, "*query width"],
    states: Float[Array, "entry width"],
    critical: Bool[Array, " entry"],
    k: int = 5,
    tau: ArrayLike = 0.5,
    alpha: ArrayLike = 0.8,
    beta: ArrayLike = 10.0,
    *,
    queries: Float[Array, "*query key"] | None = None,
    keys: Float[Array, "entry key"] | None = None,
    similarity: Float[Array, " entry"] | None = None,
    origin: Float[Array, "*query width"] | None = None,
) -> tuple[Float[Array, "*query width"], Bool[Array, "*query"]]:
    """Moves each hidden state toward its nearest bank states, where enough of them are critical.

    For each hidden state h::

        N = the k entries nearest to h by cosine s      gate = |N ∩ critical| / |N| ≥ τ
        h̄ = Σ softmax(β·s)ᵢ hᵢ over N                   h ← h + α · gate · (h̄ − h)

    A row whose gate is closed comes back bit for bit. `tau`, `alpha` and `beta` are traced, so a sweep compiles once.

    >>> gated_nudge(jnp.array([[2.0, 0.0]]), jnp.eye(2), jnp.array([True, False]), k=1, alpha=0.5)[0].tolist()
    [[1.5, 0.0]]

    Args:
        hidden: The states to move.
        states: The bank's values, of any length.
        critical: Which entries are critical.
        k: How many neighbours; a smaller bank gives all that it has.
        tau: The share of critical neighbours that opens the gate.
        alpha: How far to move, from 0 to 1.
        beta: The inverse temperature of the neighbours' weights.
        queries: What to search with, if not `hidden`. Each hidden state may then have any shape, such as
            [token, width], as long as the bank's values have it too.
        keys: What to search in, if not `states`.
        similarity: For one hidden state whose neighbours were found before: their similarities. `states` and
            `critical` are then those of the neighbours alone, and nothing is searched.
        origin: The point from which the way to h̄ is measured, if not `hidden`. With a group's mean here, all of the
            group's tokens get the same shift.

    Returns:
        The moved states, in the dtype of `hidden`, and the gates.
    """
    hidden = hidden if jnp.issubdtype(hidden.dtype, jnp.floating) else hidden.astype(jnp.float32)
    origin = hidden if origin is None else origin
    queries = origin if queries is None else queries
    keys = states if keys is None else keys
    batch = queries.shape[:-1] if similarity is None else ()
    if origin.shape != batch + states.shape[1:] or critical.shape != states.shape[:1] or len(keys) != len(states):
        raise ValueError(
            f"Shapes do not fit: hidden {hidden.shape}, queries {queries.shape}, states {states.shape}, "
            f"keys {keys.shape}, critical {critical.shape}."
        )

    def move(h: Array, start: Array, similarity: Array, index: Array | slice) -> tuple[Array, Array]:
        gate = gate_opens(critical[index], tau)
        moved = h + alpha * (blend_neighbours(similarity, states[index], beta) - start)
        return jnp.where(gate, moved.astype(h.dtype), h), gate

    if similarity is not None:
        return move(hidden, origin, similarity, slice(None))
    for _ in batch:
        move = jax.vmap(move)
    return move(hidden, origin, *cosine_top_k(queries, unit(keys), k))
