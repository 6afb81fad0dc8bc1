"""How much a step's actions depend on the instruction, against how much on the images."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

from vlajax.devices.rows import copies_of
from vlajax.errors import VlajaxError, require_count
from vlajax.interventions.sites import Recorder, Site, alignable, masked_mean, resolve_site
from vlajax.policies.alignable import AlignablePolicy, Camera, launch_rows, within_memory
from vlajax.policies.base import Noise, Observation, Policy, checked_noise

EPSILON = 1e-8
_LESS_MEMORY = (
    "Sensitivity needs that much. Use a smaller bank (--max-gib), split OpenVLA-OFT over devices "
    "('oft:PATH[devices=2]'), or let eval skip it with --sensitivity-episodes 0."
)


class TokenSensitivity(NamedTuple):
    """How much the actions depend on each token of the prefix.

    Attributes:
        norms: The Frobenius norm ‖∂a/∂x‖ for each token x.
        language: Marks the instruction's tokens, whose mean norm is g_lang.
        vision: Marks the cameras' tokens, whose mean norm is g_vis.
        text: Each token's text, from the policy's `label_tokens`.
        cameras: Each camera's name, token positions and grid of patches, from the policy's `label_tokens`.
    """

    norms: Float[Array, " token"]
    language: Bool[Array, " token"]
    vision: Bool[Array, " token"]
    text: tuple[str, ...] = ()
    cameras: tuple[Camera, ...] = ()


class _Fields(NamedTuple):
    language: Float[Array, ""]
    vision: Float[Array, ""]
    ratio: Float[Array, ""]
    actions: Float[Array, "chunk real"]
    hidden: Float[Array, "flow_step token width"]


class Sensitivity(_Fields):
    """The sensitivity of one step: a named tuple of five arrays, with `tokens` beside them.

    Attributes:
        language: g_lang, the mean over the instruction's tokens x of the Frobenius norm ‖∂a/∂x‖.
        vision: g_vis, the mean of that norm over the cameras' tokens.
        ratio: r = g_lang / (g_vis + 1e-8).
        actions: a, the normalised chunk.
        hidden: The hidden state at the site.
        tokens: Each token's norm. It is not an item of the tuple, so it is None in a tuple that `jit`, `vmap` or
            `_replace` has rebuilt.
    """

    tokens: TokenSensitivity | None = None


def critical_count(steps: int, p: float) -> int:
    """How many of the steps are the top `p` percent by sensitivity, rounded up."""
    return math.ceil(round(steps * p / 100, 9))


def draw_probes(
    key: Array, count: int, shape: tuple[int, ...], *, exact_means: bool
) -> Float[Array, "probe chunk real"]:
    """Cotangents v whose mean ‖vᵀJ‖² has the expectation ‖J‖², as it has for any v uniform on {±1}.

    With `exact_means`, one for each action dimension is constant over the chunk, and the random ones sum to zero over
    it. The two kinds are orthogonal, so only the part of ‖J‖² in which the rows move apart is left to chance.
    """
    if not exact_means or count <= shape[-1]:
        return jax.random.rademacher(key, (count, *shape))
    chunk, real = shape
    means = jnp.tile(jnp.eye(real)[:, None], (1, chunk, 1)) * (count / chunk) ** 0.5
    signs = jax.random.rademacher(key, (count - real, *shape), jnp.float32)
    return jnp.concatenate([means, (signs - signs.mean(axis=1, keepdims=True)) * (count / (count - real)) ** 0.5])


def sensitivity_pass(
    policy: AlignablePolicy,
    params: Any,
    inputs: Any,
    noise: Float[Array, "*noise"],
    *,
    site: str | Site | None = None,
    exact: bool = False,
    probes: int | None = None,
    seed: int = 0,
    backward_batch: int | None = None,
) -> Sensitivity:
    """The pure function under `sensitivity`, for one prepared example, to use inside your own `jit` and `vmap`.

    A few cotangents estimate every token's norm at once. Every step gets the same ones, so that their error moves all
    steps alike and barely changes the ranking. `backward_batch` is how many backward passes are held in memory at once;
    by default, the layout's number. For the tokens' norms, return the result's `tokens`, which have no labels here.

    >>> import jax
    >>> from vlajax.testing import toy
    >>> policy = toy.Toy()
    >>> inputs = policy.prepare(toy.observation(0))
    >>> ratio = jax.vmap(lambda noise: vlajax.sensitivity_pass(policy, policy.params, inputs, noise).ratio)
    >>> jax.jit(ratio)(jax.random.normal(jax.random.key(0), (4, *policy.spec.noise_shape))).shape
    (4,)
    """
    recorded_site = resolve_site(site, policy.layout)
    tokens = policy.embed(params, inputs)

    def act(values: Array) -> tuple[Array, Array]:
        hook = Recorder(recorded_site, tokens, policy.layout)
        return policy.act(params, dataclasses.replace(tokens, values=values), noise, hook)

    actions, pull_back, hidden = jax.vjp(act, tokens.values, has_aux=True)
    if exact:
        cotangents = jnp.eye(actions.size, dtype=actions.dtype).reshape(-1, *actions.shape)
    else:
        count, means = policy.layout.probes if probes is None else probes, policy.layout.exact_means
        cotangents = draw_probes(jax.random.key(seed), count, actions.shape, exact_means=means).astype(actions.dtype)

    def squared_norms(cotangent: Array) -> Float[Array, " token"]:
        return jnp.sum(pull_back(cotangent)[0].astype(jnp.float32) ** 2, axis=-1)

    # A batch that divides the count leaves no remainder, which would compile the backward pass twice.
    most = backward_batch or policy.layout.backward_batch
    batch = max(size for size in range(1, most + 1) if len(cotangents) % size == 0)
    squares = jax.lax.map(squared_norms, cotangents, batch_size=batch)
    norms = jnp.sqrt(squares.sum(axis=0) if exact else squares.mean(axis=0))[:, None]
    language, vision = masked_mean(norms, tokens.language)[0], masked_mean(norms, tokens.vision)[0]
    result = Sensitivity(language, vision, language / (vision + EPSILON), actions, hidden)
    result.tokens = TokenSensitivity(norms[:, 0], tokens.language, tokens.vision)
    return result


@jax.tree_util.register_static
@dataclasses.dataclass(frozen=True)
class _Options:
    site: Site
    exact: bool
    probes: int
    seed: int
    backward_batch: int


def _pass(policy: AlignablePolicy, params: Any, inputs: Any, noise: Array, options: _Options) -> Any:
    result = sensitivity_pass(policy, params, inputs, noise, **vars(options))
    return result, result.tokens


def measure(
    policy: AlignablePolicy,
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    *,
    site: str | Site | None = None,
    exact: bool = False,
    probes: int | None = None,
    seed: int = 0,
) -> list[Sensitivity]:
    """The sensitivity of each observation, with as many backward passes at once as fit on each device."""
    recorded_site, count = resolve_site(site, policy.layout), policy.layout.probes if probes is None else probes

    def with_at_most(passes: int) -> list[Sensitivity]:
        options = _Options(recorded_site, exact, count, seed, passes)
        # A power of two, since an accelerator's batches are padded to one.
        size = 1 if exact else 2 ** (max(passes // count, 1).bit_length() - 1)
        size *= copies_of(policy.params)
        results = []
        for first in range(0, len(observations), size):
            inputs = [policy.prepare(obs) for obs in observations[first : first + size]]
            for result, tokens in launch_rows(_pass, policy, (options,), inputs, noise[first : first + size]).result():
                result.tokens = tokens
                results.append(result)
        return results

    return within_memory(policy, "backward passes", policy.layout.backward_batch, with_at_most, _LESS_MEMORY)


def sensitivity(
    policy: Policy,
    obs: Observation,
    noise: Noise | None = None,
    *,
    exact: bool = False,
    probes: int | None = None,
    seed: int = 0,
    site: str | None = None,
) -> Sensitivity:
    """Measures how much one step's actions depend on the instruction, on the images, and on each of their tokens.

    Args:
        policy: An alignable policy.
        obs: The observation, with its `prompt`.
        noise: The sampling noise; by default, what `policy.infer` would draw.
        exact: Whether to use the whole Jacobian, at one backward pass for each action value.
        probes: How many cotangents estimate it otherwise; by default the policy's own number, 8 for most.
        seed: Draws those cotangents.
        site: Where `hidden` is read; by default, `action` at half the depth.

    >>> from vlajax.testing import toy
    >>> measured = vlajax.sensitivity(toy.Toy(), toy.observation(0, "lift"), exact=True)
    >>> letters = measured.tokens.norms[measured.tokens.language]
    >>> len(letters), bool(abs(letters.mean() / measured.vision - measured.ratio) < 1e-5)
    (4, True)
    """
    if probes is not None:
        require_count("probes", probes)
    policy, noise = alignable(policy), checked_noise(policy.spec, obs, noise)
    [result] = measure(policy, [obs], [noise], site=site, exact=exact, probes=probes, seed=seed)
    result.tokens = labelled(policy, obs, result)
    return result


def labelled(policy: AlignablePolicy, obs: Observation, result: Sensitivity) -> TokenSensitivity:
    """Returns the tokens of what `measure` gave for an observation, with their text and cameras."""
    assert result.tokens is not None
    text, cameras = policy.label_tokens(obs)
    if len(text) != len(result.tokens.norms):
        raise VlajaxError(
            f"{type(policy).__name__}.label_tokens gives {len(text)} texts, and embed {len(result.tokens.norms)} "
            "tokens. Give one string for each token, and an empty one for padding or a patch."
        )
    return result.tokens._replace(text=tuple(text), cameras=tuple(cameras))
