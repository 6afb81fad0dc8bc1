"""cuDNN's fused attention, for each shape at which a trial on the device shows that it runs and is right.

What cuDNN takes depends on its version, on JAX's and on the GPU. Gemma's heads of 256 need Hopper or later, for one,
and SigLIP's of 72 do not. So nothing here lists the rules, and the trial finds them out.
"""

import concurrent.futures
import functools
from collections.abc import Callable
from typing import Literal

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float

from vlajax.devices.batching import switch
from vlajax.errors import cause_of, log

VARIABLE = "VLAJAX_FUSED_ATTENTION"
Kernel = Literal["cudnn", "xla"]
Queries = Float[Array, "batch token head size"]
Keys = Float[Array, "batch seen shared_head size"]
Mask = Bool[Array, "batch 1 token seen"] | None
Shape = tuple[int, ...]

# Rounding to bfloat16 moves the trial's results by about 0.4%, and one key that is wrongly masked by over 10%.
_TOLERANCE = 0.02
_TRIAL_ROWS = 2
TRIALS: dict[tuple[Kernel, Shape, Shape, bool], bool] = {}
"""The verdict of each trial that this process has run."""


def choose_kernel(dtype: jnp.dtype) -> Kernel | None:
    """The kernel to try, or None for openpi's own attention. Switched on without a GPU, XLA's stands in for cuDNN's."""
    setting, on_gpu = switch(VARIABLE), jax.default_backend() == "gpu"
    if setting is False or dtype != jnp.bfloat16:
        return None
    return "cudnn" if on_gpu else "xla" if setting else None


def attend(kernel: Kernel, query: Queries, key: Keys, value: Keys, mask: Mask, scale: float) -> Queries:
    """softmax(scale · q kᵀ) v under any `vmap` and any derivative, neither of which JAX's call of cuDNN allows.

    That call can be mapped only if all its arguments are, and not with one mask for several heads. Its backward pass
    cannot be mapped over cotangents alone, which is what sensitivity does. So mapped axes are folded into the batch
    here, and a pass that is differentiated takes the plain formula.
    """

    def call(kernel: Kernel, query: Queries, key: Keys, value: Keys, mask: Mask) -> Queries:
        return jax.nn.dot_product_attention(query, key, value, mask=mask, scale=scale, implementation=kernel)

    fused = jax.custom_jvp(_with_one_batch_axis(functools.partial(call, kernel)))
    fused.defjvp(lambda given, tangents: jax.jvp(functools.partial(call, "xla"), given, tangents))
    return fused(query, key, value, mask)


def _with_one_batch_axis(function: Callable[..., Array]) -> Callable[..., Array]:
    folding = jax.custom_batching.custom_vmap(function)

    @folding.def_vmap
    def _(size: int, are_mapped: list[bool], *arrays: Array | None) -> tuple[Array, bool]:
        def fold(array: Array, is_mapped: bool) -> Array:
            return jax.lax.collapse(array if is_mapped else jax.lax.broadcast(array, (size,)), 0, 2)

        result = folding(*jax.tree.map(fold, list(arrays), are_mapped))
        return result.reshape(size, -1, *result.shape[1:]), True

    return folding


def passes_trial(kernel: Kernel, query: Shape, key: Shape, *, masked: bool) -> bool:
    """Whether the kernel runs for queries and keys of these shapes, less the batch, and agrees with NumPy."""
    if (trial := (kernel, query, key, masked)) not in TRIALS:
        TRIALS[trial] = _try(*trial)
    return TRIALS[trial]


def _try(kernel: Kernel, query: Shape, key: Shape, masked: bool) -> bool:
    try:
        # This is asked while a program is traced. Another thread is outside that trace, and so can run one.
        with concurrent.futures.ThreadPoolExecutor(1) as thread:
            error = thread.submit(_trial_error, kernel, query, key, masked).result()
        problem = None if error <= _TOLERANCE else f"it differs from the plain one by {error:.0%}"
    except Exception as refusal:  # JAX, XLA and cuDNN each refuse with errors of their own.
        problem = cause_of(refusal)
    if problem:
        log.info("Attention of %d tokens with heads of %d is not fused here (%s).", query[0], query[-1], problem)
    return not problem


def _trial_error(kernel: Kernel, query_shape: Shape, key_shape: Shape, masked: bool) -> float:
    """The largest relative error of a token's result. A token that sees nothing, as padding does, must stay finite."""
    rng, scale = np.random.default_rng(0), query_shape[-1] ** -0.5
    query, key, value = (
        rng.standard_normal((_TRIAL_ROWS, *shape), np.float32).astype(jnp.bfloat16)
        for shape in (query_shape, key_shape, key_shape)
    )
    shares_seen = np.linspace(0, 1, len(query[0]))[:, None] if masked else 1
    mask = rng.random((_TRIAL_ROWS, 1, len(query[0]), len(key[0]))) < shares_seen
    fused = jax.jit(functools.partial(attend, kernel, scale=scale))
    result = np.asarray(fused(query, key, value, mask if masked else None), np.float32)

    query, key, value = (np.swapaxes(array, 1, 2).astype(np.float32) for array in (query, key, value))
    key, value = (np.repeat(array, query_shape[1] // key_shape[1], axis=1) for array in (key, value))
    weights = np.exp(scale * query @ np.swapaxes(key, 2, 3)) * mask
    expected = np.swapaxes(weights @ value / np.maximum(weights.sum(axis=3, keepdims=True), 1e-30), 1, 2)
    sees = mask[:, 0].any(axis=2)
    errors = np.linalg.norm((result - expected)[sees], axis=(1, 2)) / np.linalg.norm(expected[sees], axis=(1, 2))
    return float(errors.max()) if np.isfinite(result).all() else np.inf
