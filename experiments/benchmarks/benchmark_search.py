"""Times exact `cosine_top_k` against faiss's `IndexFlatIP`, which `pip install faiss-cpu` provides."""

import functools
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
import tyro

from vlajax_kernels import cosine_top_k, unit

PAUSE = 0.3


def import_faiss() -> Any:
    """Its wheel's OpenBLAS runs SSE3 code on processors newer than itself, which would make it a slow peer."""
    described = Path("/proc/cpuinfo")
    flags = described.read_text().split() if described.exists() else []
    if "avx2" in flags:
        os.environ.setdefault("OPENBLAS_CORETYPE", "SkylakeX" if "avx512vl" in flags else "Haswell")
    import faiss

    return faiss


def median_seconds(calls: list[Callable[[], object]], rounds: int) -> list[float]:
    """Takes turns, so that a busy machine slows all alike. The pause lets the last one's threads stop spinning."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds):
        for call, own in zip(calls, times, strict=True):
            time.sleep(PAUSE)
            call()
            start = time.perf_counter()
            call()
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def main(entries: int = 50_000, width: int = 2048, k: int = 5, rounds: int = 7) -> None:
    """Prints a row for each number of queries, once both have found the same similarities."""
    faiss, rng = import_faiss(), np.random.default_rng(0)
    keys = unit(rng.standard_normal((entries, width), np.float32))
    index = faiss.IndexFlatIP(width)
    index.add(np.asarray(keys))

    def ours(queries: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return jax.device_get(cosine_top_k(queries, keys, k))

    print(f"jax {jax.__version__} on {jax.devices()[0].device_kind}, faiss {faiss.__version__} on the CPU")
    print("| Queries | vlajax, ms | faiss, ms | Ratio |\n|---|---|---|---|")
    for count in (1, 16, 256):
        queries = np.asarray(unit(rng.standard_normal((count, width), np.float32)))
        np.testing.assert_allclose(ours(queries)[0], index.search(queries, k)[0], atol=1e-5)
        calls: list[Callable[[], object]] = [
            functools.partial(ours, queries),
            functools.partial(index.search, queries, k),
        ]
        own, peer = median_seconds(calls, rounds)
        print(f"| {count} | {1000 * own:.1f} | {1000 * peer:.1f} | {peer / own:.2f} |", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
