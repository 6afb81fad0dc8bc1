"""Times `sign_flip_test` against SciPy, and `vlajax retention` against a script on rapidfuzz and NumPy.

It also times a second call on a hundred rollouts, beside an earlier commit of vlajax.
"""

import itertools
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

import releases
from vlajax_kernels import sign_flip_test

LANGUAGES = ["en", *(f"l{index:02}" for index in range(40))]
TOOLS = ["search", "lookup", "translate", "calculate", "finish"]
LONGEST = 12
SECOND_CALLS = """
import json, statistics, sys, time, vlajax

def seconds(path):
    began = time.perf_counter()
    vlajax.measure_retention(path)
    return time.perf_counter() - began

seconds(sys.argv[1])
print(json.dumps([statistics.median(seconds(sys.argv[1]) for _ in range(21)), seconds(sys.argv[2])]))
"""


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


def write_few(path: Path, tasks: int, languages: list[str], longest: int) -> None:
    """Writes two replicates of each task in each language, as JSON Lines."""
    rng = np.random.default_rng(0)
    with path.open("w") as file:
        for task in range(tasks):
            route = rng.choice(TOOLS, rng.integers(3, longest + 1))
            for language, replicate in itertools.product(languages, range(2)):
                actions = route[rng.random(len(route)) >= 0.2].tolist()
                row = {"task": task, "language": language, "replicate": replicate, "actions": actions}
                file.write(json.dumps(row) + "\n")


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


def small_calls(source: Path | None, folder: Path, repeats: int = 5) -> dict[str, float]:
    """The seconds of each kind of second call, for a checkout or the installed vlajax, from an empty cache."""
    same, other = folder / "same.jsonl", folder / "other.jsonl"
    write_few(same, 10, ["en", "de", "zh", "hi", "ar"], LONGEST)
    write_few(other, 17, ["en", "de", "zh"], 2 * LONGEST)
    environment = {name: value for name, value in os.environ.items() if "COMPILATION_CACHE" not in name}
    environment["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=folder)

    def python(*arguments: Any) -> tuple[bytes, float]:
        began = time.perf_counter()
        command = [*releases.python(source), *map(str, arguments)]
        printed = subprocess.check_output(command, cwd=folder, env=environment)
        return printed, time.perf_counter() - began

    _, *commands = (python("-m", "vlajax", "retention", same)[1] for _ in range(1 + repeats))
    again, other_shapes = json.loads(python("-c", SECOND_CALLS, same, other)[0])
    return {
        "the command, run again": statistics.median(commands),
        "in one process, on other shapes": other_shapes,
        "in one process, on the same file": again,
    }


def second_calls(before: str) -> None:
    """Prints the time of each kind of second call, and its share of the time that the commit `before` takes."""
    with tempfile.TemporaryDirectory() as name:
        ours, earlier = (small_calls(source, Path(name)) for source in (None, releases.check_out(before, Path(name))))
    for kind, seconds in ours.items():
        peer = f"; {before} {1e3 * earlier[kind]:,.1f} ms: {seconds / earlier[kind]:.3f} of its time"
        print(f"100 rollouts, {kind}: vlajax {1e3 * seconds:,.1f} ms{peer}", flush=True)


def main(
    rollouts: tuple[int, ...] = (238_000, 2_380_000),
    resamples: int = 999,
    empty: float = 0.0,
    jsonl: bool = False,
    before: str | None = "2671d00",
) -> None:
    """Runs the benchmarks.

    Args:
        rollouts: The sizes to analyse.
        resamples: For the tests and the intervals.
        empty: The share of empty traces. With none, the peer needs to shuffle only one replicate.
        jsonl: Also time vlajax on the same traces as JSON Lines.
        before: The commit that second calls are compared with. With None, they are not timed.
    """
    sign_flips()
    if before:
        second_calls(before)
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
