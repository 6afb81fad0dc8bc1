"""Times `sign_flip_test` against SciPy, and `vlajax retention` against a script on rapidfuzz and NumPy."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import tyro
from scipy import stats

from vlajax_kernels import sign_flip_test

LANGUAGES = ["en", *(f"l{index:02}" for index in range(40))]
TOOLS = ["search", "lookup", "translate", "calculate", "finish"]
LONGEST = 12


def write_traces(path: Path, rollouts: int, empty: float) -> None:
    """Each task has a route of 3 to 12 calls. A rollout drops and swaps some, more so outside English."""
    rng = np.random.default_rng(0)
    shape = (-(-rollouts // (2 * len(LANGUAGES))), 2, len(LANGUAGES))
    task, replicate, language = np.indices(shape).reshape(3, -1)
    routes = rng.integers(0, len(TOOLS), (shape[0], 1, len(LANGUAGES), LONGEST), np.int8)
    routes = np.where(rng.random(routes.shape, np.float32) < 0.15, routes, routes[:, :, :1])[task, 0, language]
    tools = np.where(
        rng.random(routes.shape, np.float32) < 0.1, rng.integers(0, len(TOOLS), routes.shape, np.int8), routes
    )
    kept = (np.arange(LONGEST) < rng.integers(3, LONGEST + 1, shape[0])[task, None]) & (
        rng.random((len(task), 1)) >= empty
    )
    kept[:, 1:] &= rng.random(kept[:, 1:].shape, np.float32) >= 0.1
    ends = np.append(0, kept.sum(axis=1).cumsum()).astype(np.int32)
    actions = pa.ListArray.from_arrays(ends, pa.array(TOOLS).take(tools[kept]))
    columns = {"task": task, "language": pa.array(LANGUAGES).take(language), "replicate": replicate, "actions": actions}
    table = pa.table(columns)
    if path.suffix == ".parquet":
        return pq.write_table(table, path)
    with path.open("w") as file:
        for batch in table.to_batches(2**16):
            file.writelines(json.dumps(row) + "\n" for row in batch.to_pylist())
    return None


def run(*arguments: Any) -> tuple[dict, float, float]:
    """A new process's JSON, its seconds and its peak GiB. It compiles everything afresh."""
    began = time.perf_counter()
    # GNU time starts the process, since a child of this one would count this one's peak as its own.
    result = subprocess.run(
        ["/usr/bin/time", "--format=%M", sys.executable, *map(str, arguments)],
        capture_output=True,
        check=True,
        env=os.environ | {"JAX_ENABLE_COMPILATION_CACHE": "false"},
    )
    return json.loads(result.stdout), time.perf_counter() - began, int(result.stderr.split()[-1]) / 2**20


def sign_flips(repeats: int = 9) -> None:
    """Both sides draw 9,999 resamples of 500 pairs, in turn."""
    differences, key = np.random.default_rng(0).normal(0.05, 1, 500), jax.random.key(0)
    sides: dict[str, Callable[[], float]] = {
        "vlajax": lambda: float(sign_flip_test(key, differences)),
        "SciPy": lambda: (
            stats.permutation_test((differences,), np.mean, permutation_type="samples", vectorized=True).pvalue
        ),
    }
    p_values, seconds = {name: side() for name, side in sides.items()}, {name: [] for name in sides}
    for _ in range(repeats):
        for name, side in sides.items():
            began = time.perf_counter()
            side()
            seconds[name].append(time.perf_counter() - began)
    ours, peer = map(statistics.median, seconds.values())
    print(f"sign_flip_test {1e3 * ours:.1f} ms, SciPy {1e3 * peer:.0f} ms: {peer / ours:.0f} times. p: {p_values}")


def main(
    rollouts: tuple[int, ...] = (238_000, 2_380_000), resamples: int = 999, empty: float = 0.0, jsonl: bool = False
) -> None:
    """Runs both benchmarks.

    Args:
        rollouts: The sizes to analyse.
        resamples: For the tests and the intervals.
        empty: The share of empty traces. With none, the peer needs to shuffle only one replicate.
        jsonl: Also time vlajax on the same traces as JSON Lines.
    """
    sign_flips()
    for size in rollouts:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "traces.parquet")
            write_traces(path, size, empty)
            result, seconds, peak = run("-m", "vlajax", "retention", path, "--resamples", resamples, "--json")
            peer, peer_seconds, peer_peak = run(Path(__file__).with_name("retention_peer.py"), path, resamples)
            [ours] = result["groups"]
            for name, tolerance in {"retention": 1e-6, "length_matched": 1e-6, "floor": 0.01, "p_value": 0.05}.items():
                np.testing.assert_allclose(ours[name], peer[name], atol=tolerance, err_msg=name)
            np.testing.assert_allclose(ours["matrix"]["retention"], peer["matrix"], atol=1e-4)
            print(
                f"{ours['traces']:,} rollouts: vlajax {seconds:.1f} s, {peak:.2f} GiB; "
                f"peer {peer_seconds:.1f} s, {peer_peak:.2f} GiB: {peer_seconds / seconds:.2f} times",
                flush=True,
            )
            if jsonl:
                write_traces(path := path.with_suffix(".jsonl"), size, empty)
                again, seconds, peak = run("-m", "vlajax", "retention", path, "--resamples", resamples, "--json")
                np.testing.assert_equal(again, result)
                print(f"  from JSON Lines: {seconds:.1f} s, {peak:.2f} GiB", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
