"""Measures the time, the memory and the FLOPs of a policy at its real size. The tests use this too."""

import concurrent.futures
import math
import multiprocessing
import resource
import time
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jax import core
from jax.extend import core as extended_core
from jax.interpreters import partial_eval

import vlajax
from vlajax.interventions.intervened import intervened_pass
from vlajax.interventions.nudge import Nudge
from vlajax.interventions.sites import resolve_site
from vlajax.verification import alignment

BANK_STEPS = 20_000
_inner_programs = getattr(extended_core, "jaxprs_in_params", None) or core.jaxprs_in_params  # It moved after 0.5.3.


def seconds(call: Callable[[], Any]) -> float:
    """The wall-clock time of one call."""
    start = time.perf_counter()
    jax.block_until_ready(call())
    return time.perf_counter() - start


def in_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a function in a new process, so that its peak memory is measured apart."""
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_memory() -> str:
    """The most memory that this process has used so far, as text."""
    host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    device = (jax.local_devices()[0].memory_stats() or {}).get("peak_bytes_in_use")
    return f"peak {host:.1f} GiB" + (f", {device / 2**30:.1f} GiB on the device" if device else "")


def nudge_shapes(policy: vlajax.AlignablePolicy, site_name: str | None = None) -> Nudge:
    """A nudge with a bank of `BANK_STEPS` steps, which has shapes in place of its arrays."""
    site = resolve_site(site_name, policy.layout)
    value = site.value_shape(policy.layout)
    arrays = [((BANK_STEPS, value[-1]), "float32"), ((BANK_STEPS, *value), policy.spec.dtype), ((BANK_STEPS,), "int32")]
    arrays += [((), "int32"), *[((), "float32")] * 3]
    return Nudge(*(jax.ShapeDtypeStruct(shape, jnp.dtype(dtype)) for shape, dtype in arrays), 5, site)


def random_bank(policy: vlajax.AlignablePolicy, site: str | None = None, steps: int = BANK_STEPS) -> vlajax.Bank:
    """A bank of random states, by default of the size that the benchmarks use."""
    return alignment.random_bank(policy, site, steps)


def aligned_flops(policy: vlajax.AlignablePolicy, obs: dict[str, Any]) -> int:
    """The FLOPs of one aligned call, with a bank of `BANK_STEPS` steps."""
    arguments = (policy.params, policy.prepare(obs), policy.spec.draw_noise(0), nudge_shapes(policy))
    return matmul_flops(lambda *arguments: intervened_pass(policy, *arguments), *arguments)


def stock_flops(openpi_policy: Any, obs: dict[str, Any]) -> int:
    """The FLOPs of one call of openpi's own `Policy.infer`."""
    from openpi.models.model import Observation
    from openpi.shared import array_typing

    graph, state = nnx.split(openpi_policy._model)
    inputs = jax.tree.map(lambda leaf: np.asarray(leaf)[None], openpi_policy._input_transform(dict(obs)))

    def call(state: nnx.State, inputs: dict[str, Any]) -> jax.Array:
        return nnx.merge(graph, state).sample_actions(jax.random.key(0), Observation.from_dict(inputs))

    with array_typing.disable_typechecking():
        return matmul_flops(call, state, inputs, while_trips=10)


def matmul_flops(function: Callable[..., Any], *arguments: Any, while_trips: int | None = None) -> int:
    """Counts the FLOPs of a function's matrix products. XLA's own count ignores how often a loop runs.

    The costliest branch of a condition counts at every iteration, so the search, which runs once, is counted too high.
    """
    traced = jax.make_jaxpr(function)(*arguments).jaxpr
    return _flops(partial_eval.dce_jaxpr(traced, [True] * len(traced.outvars))[0], while_trips)


def _flops(jaxpr: Any, while_trips: int | None) -> int:
    total = 0
    for equation in jaxpr.eqns:
        name, params = equation.primitive.name, equation.params
        inner = [_flops(program, while_trips) for program in _inner_programs(params)]
        if name == "dot_general":
            (summed, _), _ = params["dimension_numbers"]
            depth = math.prod(equation.invars[0].aval.shape[axis] for axis in summed)
            total += 2 * depth * equation.outvars[0].aval.size
        elif name == "conv_general_dilated":
            kernel = equation.invars[1].aval
            features = kernel.shape[params["dimension_numbers"].rhs_spec[0]]
            total += 2 * kernel.size // features * equation.outvars[0].aval.size
        elif name == "cond":
            total += max(inner)
        elif any(inner):
            total += sum(inner) * {"scan": params.get("length"), "while": while_trips}.get(name, 1)
    return total
