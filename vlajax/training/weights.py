"""How much each step counts in the loss, given its sensitivity."""

import typing
from typing import Literal

import jax.numpy as jnp
from jaxtyping import Array, Float

from vlajax.errors import VlajaxError
from vlajax.interventions.sensitivity import critical_count

Weighting = Literal["critical", "proportional", "uniform"]


def check_weighting(weighting: str, p: float) -> None:
    """Refuses settings that `step_weights` has no meaning for."""
    if weighting not in typing.get_args(Weighting):
        raise VlajaxError(f"{weighting!r} is not a weighting. Choose from {', '.join(typing.get_args(Weighting))}.")
    if not 1 <= p <= 100:
        raise VlajaxError(f"p is the percentage of steps that are critical, from 1 to 100, so it cannot be {p}.")


def step_weights(
    ratio: Float[Array, " step"], weighting: Weighting = "critical", p: float = 50.0
) -> Float[Array, " step"]:
    """Weights each step by its sensitivity. The weights' mean is 1, so that the loss keeps its scale.

    Args:
        ratio: Each step's sensitivity r. Its contrast can take the place of r.
        weighting: `critical` shares the weight among the top `p` percent by r, where ties go to the lowest index.
            `proportional` gives r / mean(r), or 1 where every r is 0. `uniform` gives 1.
        p: The percentage of steps that `critical` keeps.

    >>> vlajax.training.step_weights([0.2, 0.9, 0.4, 0.1]).tolist()
    [0.0, 2.0, 2.0, 0.0]
    """
    check_weighting(weighting, p)
    ratio = jnp.asarray(ratio, jnp.float32)
    if weighting == "uniform":
        return jnp.ones_like(ratio)
    if weighting == "proportional":
        return jnp.where(ratio.mean() == 0, 1.0, ratio / ratio.mean())
    kept = critical_count(len(ratio), p)
    rank = jnp.argsort(jnp.argsort(-ratio, stable=True))
    return jnp.where(rank < kept, jnp.float32(len(ratio) / kept), 0.0)
