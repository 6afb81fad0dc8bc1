"""Takes one layer's weights out of a stack, so that a CPU never widens the whole stack to float32."""

from typing import Any

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from vlajax.policies.alignable import Index


def layer_of(stacked: Any, index: Index) -> Any:
    """The weights of one layer, from a tree whose arrays have the layer as their first axis."""
    on_cpu = jax.default_backend() == "cpu"
    return jax.tree.map(
        lambda leaf: (_row_alone if on_cpu and leaf.dtype == jnp.bfloat16 else _row)(leaf, index), stacked
    )


def _row(stack: Float[Array, "layer ..."], index: Index) -> Float[Array, "..."]:
    return jax.lax.dynamic_index_in_dim(stack, index, keepdims=False)


@jax.custom_jvp
def _row_alone(stack: Float[Array, "layer ..."], index: Index) -> Float[Array, "..."]:
    """XLA's CPU backend computes bfloat16 in float32, and widens whatever a loop does not change before that loop.

    Behind a barrier with the index, the stack seems to change, so only the row that is read is widened.
    """
    return _row(*jax.lax.optimization_barrier((stack, index)))


# The barrier has no derivative in jax 0.5.3.
_row_alone.defjvps(lambda tangent, _, stack, index: _row(tangent, index), None)
