"""How much a step's actions depend on the instruction, against how much on the images."""

import dataclasses
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from vlajax.alignment.sites import Recorder, Site, alignable, masked_mean, resolve_site
from vlajax.files.errors import require_count
from vlajax.policies.alignable import AlignablePolicy, map_rows
from vlajax.policies.base import Noise, Observation, Policy, checked_noise

EPSILON = 1e-8


class Sensitivity(NamedTuple):
    """What one pass gives.

    Attributes:
        language: g_lang, the mean over the instruction's tokens x of the Frobenius norm ‖∂a/∂x‖.
        vision: g_vis, the same over image tokens.
        ratio: r = g_lang / (g_vis + 1e-8).
        actions: a, the normalised chunk.
        hidden: The value at the site.
    """

    language: Float[Array, ""]
    vision: Float[Array, ""]
    ratio: Float[Array, ""]
    actions: Float[Array, "chunk real"]
    hidden: Float[Array, "flow_step token width"]


def sensitivity_pass(
    policy: AlignablePolicy,
    params: Any,
    inputs: Any,
    noise: Float[Array, "*noise"],
    *,
    site: str | Site | None = None,
    exact: bool = False,
    probes: int = 8,
    seed: int = 0,
) -> Sensitivity:
    """The pure function under `sensitivity`, for one prepared example, to use inside your own `jit` and `vmap`.

    For v uniform on {±1}, E‖vᵀJ‖² = ‖J‖², so a few random cotangents estimate every token's norm at once. Every step
    gets the same ones, so that their error moves all steps alike and barely changes the ranking.
    """
    place = resolve_site(site, policy.layout)
    tokens = policy.embed(params, inputs)

    def act(values: Array) -> tuple[Array, Array]:
        hook = Recorder(place, tokens, policy.layout)
        return policy.act(params, dataclasses.replace(tokens, values=values), noise, hook)

    actions, pull_back, hidden = jax.vjp(act, tokens.values, has_aux=True)
    if exact:
        cotangents = jnp.eye(actions.size, dtype=actions.dtype).reshape(-1, *actions.shape)
    else:
        cotangents = jax.random.rademacher(jax.random.key(seed), (probes, *actions.shape)).astype(actions.dtype)

    def squared_norms(cotangent: Array) -> Float[Array, " token"]:
        return jnp.sum(pull_back(cotangent)[0].astype(jnp.float32) ** 2, axis=-1)

    # A batch that divides the count leaves no remainder, which would compile the backward pass twice.
    batch = max(size for size in range(1, policy.layout.backward_batch + 1) if len(cotangents) % size == 0)
    squares = jax.lax.map(squared_norms, cotangents, batch_size=batch)
    norms = jnp.sqrt(squares.sum(axis=0) if exact else squares.mean(axis=0))[:, None]
    language, vision = masked_mean(norms, tokens.language)[0], masked_mean(norms, tokens.vision)[0]
    return Sensitivity(language, vision, language / (vision + EPSILON), actions, hidden)


@jax.tree_util.register_static
@dataclasses.dataclass(frozen=True)
class _Options:
    site: Site
    exact: bool
    probes: int
    seed: int


def _pass(policy: AlignablePolicy, params: Any, inputs: Any, noise: Array, options: _Options) -> Sensitivity:
    return sensitivity_pass(policy, params, inputs, noise, **vars(options))


def measure(
    policy: AlignablePolicy,
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    *,
    site: str | Site | None = None,
    exact: bool = False,
    probes: int = 8,
    seed: int = 0,
) -> list[Sensitivity]:
    """The sensitivity of each observation, in batches whose backward passes together stay within the layout's limit."""
    options = _Options(resolve_site(site, policy.layout), exact, probes, seed)
    # A power of two, since an accelerator's batches are padded to one.
    size = 1 if exact else 2 ** (max(policy.layout.backward_batch // probes, 1).bit_length() - 1)
    results = []
    for first in range(0, len(observations), size):
        inputs = [policy.prepare(obs) for obs in observations[first : first + size]]
        results += map_rows(_pass, policy, (options,), inputs, noise[first : first + size])
    return results


def sensitivity(
    policy: Policy,
    obs: Observation,
    noise: Noise | None = None,
    *,
    exact: bool = False,
    probes: int = 8,
    seed: int = 0,
    site: str | None = None,
) -> Sensitivity:
    """Measures one step.

    Args:
        policy: An alignable policy.
        obs: The observation, with its `prompt`.
        noise: The sampling noise; by default, what `policy.infer` would draw.
        exact: Whether to use the whole Jacobian, at one backward pass for each action value.
        probes: How many random cotangents estimate it otherwise.
        seed: Draws those cotangents.
        site: Where `hidden` is read; by default, `action` at half the depth.
    """
    require_count("probes", probes)
    measured = alignable(policy)
    own = checked_noise(policy.spec, obs, noise)
    return measure(measured, [obs], [own], site=site, exact=exact, probes=probes, seed=seed)[0]
