"""The number of workers and the size of a batch, where the user gives none."""

import contextlib
import dataclasses
import os

import jax

from vlajax.devices import machine
from vlajax.devices.rows import copies_of
from vlajax.interventions.wrapped import unwrap
from vlajax.options import ForEachDevice
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Policy
from vlajax.suites.base import Resources

BATCHES_OF_WORKERS = 4
"""One batch runs, one waits behind it, one is simulated, and the rest reset or have prompts of other lengths."""
# A worker that waits for the device leaves its core to another.
_WORKERS_PER_CORE = 3
# An allowance, not a measurement: a simulator that renders on a GPU keeps its meshes and textures there.
_GPU_BYTES_PER_WORKER = 384 * 2**20
_JAX_SHARE_OF_GPU = 0.75


def copies(policy: Policy) -> int:
    """Among how many devices, or groups of devices, vlajax shares the policy's batches."""
    base = unwrap(policy)[-1]
    return copies_of(base.params) if isinstance(base, AlignablePolicy) else 1


def batch_limit(policy: Policy, batch_size: int) -> int:
    """The most rows in a batch. The default counts for each device, and a number that the user gave for all of them."""
    return batch_size * copies(policy) if isinstance(batch_size, ForEachDevice) else batch_size


def sized(resources: Resources, policy: Policy) -> Resources:
    """Fills in the number of workers for a policy that vlajax runs on an accelerator. The pool chooses any other's."""
    if resources.workers or not isinstance(unwrap(policy)[-1], AlignablePolicy) or jax.default_backend() == "cpu":
        return resources
    gpus = [(gpu.memory_stats() or {}).get("bytes_limit", 0) for gpu in jax.local_devices() if gpu.platform == "gpu"]
    rows = batch_limit(policy, resources.batch_size)
    workers = workers_beside(rows, machine.usable_cores(), machine.usable_memory(), sum(gpus))
    return dataclasses.replace(resources, workers=workers)


def workers_beside(rows: int, cores: int, memory_bytes: int, jax_gpu_bytes: int) -> int:
    """The workers that keep accelerators full, as far as the machine can hold them.

    Args:
        rows: The most rows in a batch.
        cores: The cores that may be used.
        memory_bytes: The memory that may be used.
        jax_gpu_bytes: What JAX may take of all the GPUs together; 0 if there are none.
    """
    wanted = min(_WORKERS_PER_CORE * cores, max(cores, BATCHES_OF_WORKERS * rows))
    if jax_gpu_bytes:
        wanted = min(wanted, round(jax_gpu_bytes * (1 / _jax_share() - 1) / _GPU_BYTES_PER_WORKER))
    return machine.workers_for(wanted, memory_bytes)


def _jax_share() -> float:
    """The share of a GPU that JAX reserves. If it reserves none, it is taken to use its usual share."""
    if os.environ.get("XLA_PYTHON_CLIENT_PREALLOCATE", "").lower() not in ("false", "0"):
        for name in ("XLA_CLIENT_MEM_FRACTION", "XLA_PYTHON_CLIENT_MEM_FRACTION"):
            with contextlib.suppress(KeyError, ValueError):
                if 0 < (share := float(os.environ[name])) <= 1:
                    return share
    return _JAX_SHARE_OF_GPU
