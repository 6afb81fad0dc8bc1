"""What the tests and the benchmarks share to measure any policy at its real size."""

import concurrent.futures
import math
import multiprocessing
import resource
import time

import jax
import jax.numpy as jnp
from jax import core
from jax.extend import core as extended_core
from jax.interpreters import partial_eval

from vlajax.interventions.sites import resolve_site
from vlajax.interventions.transforms import Nudge
from vlajax.verification import alignment

BANK_STEPS = 20_000
_inner_programs = getattr(extended_core, "jaxprs_in_params", None) or core.jaxprs_in_params  # It moved after 0.5.3.


def seconds(call):
    """The wall-clock time of one call."""
    start = time.perf_counter()
    jax.block_until_ready(call())
    return time.perf_counter() - start


def alone(function, *arguments):
    """Calls a function in a new process."""
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_memory():
    """Of this process so far, in words."""
    host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    device = (jax.local_devices()[0].memory_stats() or {}).get("peak_bytes_in_use")
    return f"peak {host:.1f} GiB" + (f", {device / 2**30:.1f} GiB on the device" if device else "")


def nudge_shapes(policy, site=None):
    site = resolve_site(site, policy.layout)
    value = site.value_shape(policy.layout)
    arrays = [((BANK_STEPS, value[-1]), "float32"), ((BANK_STEPS, *value), policy.spec.dtype), ((BANK_STEPS,), "int32")]
    arrays += [((), "int32"), *[((), "float32")] * 3]
    return Nudge(*(jax.ShapeDtypeStruct(shape, jnp.dtype(dtype)) for shape, dtype in arrays), 5, site)


def random_bank(policy, site=None, steps=BANK_STEPS):
    return alignment.random_bank(policy, site, steps)


def matmul_flops(function, *arguments, while_trips=None):
    """Counts in the program that JAX hands to XLA, whose own count ignores how often a loop runs.

    The dearest branch of a condition counts at every trip, so the search, which runs once, is counted too high.
    """
    traced = jax.make_jaxpr(function)(*arguments).jaxpr
    return _flops(partial_eval.dce_jaxpr(traced, [True] * len(traced.outvars))[0], while_trips)


def _flops(jaxpr, while_trips):
    total = 0
    for equation in jaxpr.eqns:
        name, params = equation.primitive.name, equation.params
        inner = [_flops(each, while_trips) for each in _inner_programs(params)]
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
