"""Measures the time and the memory that a policy takes."""

import resource
import statistics
import sys
import time
from collections.abc import Callable

import jax

from vlajax.devices.rows import DeviceMemoryError
from vlajax.verification.actions import StockInfer
from vlajax.verification.check import Check
from vlajax.verification.samples import Samples

_ROUNDS = 7
_SECONDS_FOR_ROUNDS = 3
_LONGEST_CALL_SECONDS = 60


def _milliseconds(call: Callable[[], object]) -> float:
    """The median time of a call, after one that compiles it. A slow call is timed only once."""
    call()
    times: list[float] = []
    while len(times) < _ROUNDS and sum(times) < _SECONDS_FOR_ROUNDS:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


class Speeds:
    """Times whole calls, with the preparation of their images, for batches of rising size."""

    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self._by_size: dict[int, float] = {}

    def batch(self, name: str, size: int) -> Check:
        """Times a batch of one size. A batch that is too large or too slow for the device is not a failure."""
        largest = max(self._by_size, default=0)
        if largest and self._by_size[largest] * size / largest > 1000 * _LONGEST_CALL_SECONDS:
            return Check(name, None, detail=f"Not run, since a call would take over {_LONGEST_CALL_SECONDS} s.")
        try:
            self._by_size[size] = taken = _milliseconds(lambda: self._samples.actions([0] * size))
        except DeviceMemoryError:
            detail = "It does not fit on the device. Give eval and serve a smaller --batch-size."
            return Check(name, None, detail=detail)
        return Check(name, None, taken, "ms a call", detail=f"That is {1000 * size / taken:,.1f} steps a second.")

    def stock(self, name: str, infer: StockInfer) -> Check:
        """Times openpi's own policy. It takes no batches, so a batch is compared with as many of its calls."""
        taken = _milliseconds(lambda: infer(self._samples.observations[0], self._samples.noise[0]))
        ratios = ", ".join(f"{taken * size / ours:.2f} at batch {size}" for size, ours in self._by_size.items())
        detail = f"openpi answers one step a call. vlajax's speed over openpi's is {ratios}."
        return Check(name, None, taken, "ms a call", detail=detail)


def peak_memory(name: str) -> Check:
    """The peak so far on the fullest device, or of this process where the device keeps no count."""
    host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)
    counts = [device.memory_stats() or {} for device in jax.local_devices()]
    fullest = max(counts, key=lambda count: count.get("peak_bytes_in_use", 0))
    if not fullest.get("bytes_limit"):
        return Check(name, None, host, "GiB", detail="This is the process's memory, with that of compiling.")
    detail = f"JAX may use {fullest['bytes_limit'] / 2**30:.1f} GiB of that device. The host's peak is {host:.1f} GiB."
    return Check(name, None, fullest["peak_bytes_in_use"] / 2**30, "GiB", detail=detail)
