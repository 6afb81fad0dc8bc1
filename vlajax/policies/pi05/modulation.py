"""π0.5's adaptive norms scale and shift by the time alone, so one product a layer serves all flow steps.

openpi multiplies one row at each flow step. That reads a quarter of the action expert's weights ten times over, and on
a CPU it is the slowest kind of product.
"""

import contextlib
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from flax import linen
from jaxtyping import Array, Float
from openpi.models import gemma, pi0
from openpi.models import model as openpi_model

from vlajax.policies.pi05.layers import layer_of
from vlajax.policies.pi05.stand_ins import source_checksum

Modulations = dict[str, Float[Array, "*flow_step_and_layer 1 3*width"]]
"""The scale, shift and gate of each adaptive norm of a block, by the norm's name."""

_TESTED_CODE = "9ea332d4fe3b2b52"
_NORMS = ("pre_attention_norm_1", "pre_ffw_norm_1")


def modulations(
    model: pi0.Pi0,
    stacked: Any,
    observation: openpi_model.Observation,
    times: Float[Array, " flow_step"],
    dtype: jnp.dtype,
) -> Modulations:
    """Those of every flow step and layer. There are none for π0, or where a model's own code may use more than time."""
    tested = source_checksum(type(model).embed_suffix, gemma.Block.__call__, gemma.RMSNorm.__call__) == _TESTED_CODE
    if not (tested and model.pi05):
        return {}
    actions = jnp.zeros((1, model.action_horizon, model.action_dim))
    conditions = jax.vmap(lambda time: model.embed_suffix(observation, actions, time[None])[3])(times)

    def of_norm(weights: dict[str, Array]) -> Array:
        layers, features = weights["bias"].shape
        dense = linen.Dense(features, dtype=dtype, parent=None)
        by_layer = jax.lax.map(
            lambda index: dense.apply({"params": layer_of(weights, index)}, conditions), jnp.arange(layers)
        )
        return by_layer.swapaxes(0, 1)

    return {name: of_norm(stacked[name]["Dense_0"]) for name in _NORMS}


def modulated_by(ready: Modulations) -> contextlib.AbstractContextManager[None]:
    """While this is entered, a block's adaptive norms take these in place of their own products."""

    def intercept(own: Callable[..., Any], arguments: Any, options: Any, context: Any) -> Any:
        module = context.module
        if isinstance(module, linen.Dense) and context.method_name == "__call__":
            norm = getattr(module.parent, "name", None)
            if norm in ready:
                return ready[norm]
        return own(*arguments, **options)

    return linen.intercept_methods(intercept)
