"""How time and memory grow with ten times the episodes, and with ten times the bank.

Each figure is of a new process, after its imports. The peer is the same work at a tenth of the size. Linux only.
"""

import multiprocessing
import re
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import tyro

import vlajax
from benchmark_page import write_copies

WIDTH, TOKENS = 1024, 50


class Wide(vlajax.AlignablePolicy):
    """Next to no work for 200 KB a step, which is what π0.5 puts in a bank."""

    spec = vlajax.PolicySpec(
        name="wide", fingerprint="wide", observation_keys=("observation/state",), image_size=None, actions_per_query=1
    )
    layout = vlajax.Layout(layers=2, prefix_width=8, action_width=WIDTH, action_tokens=TOKENS, probes=1)
    params = np.random.default_rng(0).standard_normal((8, TOKENS, WIDTH), np.float32)

    def prepare(self, obs: dict[str, Any]) -> np.ndarray:
        """The state alone."""
        return obs["observation/state"]

    def embed(self, params: Any, inputs: Any) -> vlajax.Tokens:
        """Two tokens."""
        return vlajax.Tokens(jnp.stack([inputs, inputs**2]), jnp.array([True, False]), jnp.array([False, True]))

    def act(self, params: Any, tokens: vlajax.Tokens, noise: Any, hook: vlajax.Hook) -> tuple[jax.Array, Any]:
        """One product, which the hook sees."""
        memory, hidden = hook.action(hook.memory, jnp.tanh(jnp.tensordot(tokens.values.sum(axis=0), params, 1)), 1)
        return hidden[:1, :7], memory

    def finish(self, inputs: Any, actions: np.ndarray) -> np.ndarray:
        """As they are."""
        return actions


def observations(count: int) -> list[dict[str, Any]]:
    """Random states."""
    states = np.random.default_rng(count).standard_normal((count, 8), np.float32)
    return [{"observation/state": state, "prompt": "go"} for state in states]


def evaluate(folder: Path, scale: int) -> tuple[str, int]:
    """A whole run of `mini`."""
    out = folder / f"run{scale}"
    vlajax.evaluate("mini", methods="none,stepwise", bank=folder / "table", episodes=5 * scale, out=out)
    return f"{1200 * scale:,} episodes", (out / "records.jsonl").stat().st_size


def report(folder: Path, scale: int) -> tuple[str, int]:
    """The report of the larger run, or of ten copies of it."""
    out = folder / ("run10" if scale == 1 else "copies")
    vlajax.write_report(out)
    return f"{12_000 * scale:,} episodes", (out / "records.jsonl").stat().st_size


def copy_run(folder: Path) -> None:
    """The larger run ten times over, as further initial states."""
    write_copies(folder / "run10", folder / "copies", 10)


def build(folder: Path, scale: int) -> tuple[str, int]:
    """Measures steps, and saves their bank."""
    bank = vlajax.build_bank(Wide(), observations(2000 * scale))
    bank.save(folder / f"bank{scale}")
    return f"{2000 * scale:,} steps", bank.keys.nbytes + bank.values.nbytes


def use(folder: Path, scale: int) -> tuple[str, int]:
    """Loads that bank, and answers 1,000 queries with it."""
    bank = vlajax.load_bank(folder / f"bank{scale}")
    policy = vlajax.align(Wide(), bank, tau=0)
    for obs in observations(1000):
        policy.infer(obs)
    return f"{2000 * scale:,} steps", bank.keys.nbytes + bank.values.nbytes


def small_bank(folder: Path) -> None:
    """For the runs."""
    vlajax.collect_bank("mini", episodes=2, out=folder / "table")


def measured(work: Callable[[Path, int], tuple[str, int]], folder: Path, scale: int) -> tuple[str, float, int, int]:
    """The size in words, the seconds, the peak of memory, and the data's bytes."""
    for name in ("evaluate", "build_bank"):
        getattr(vlajax, name)
    began = time.perf_counter()
    size, data = work(folder, scale)
    seconds = time.perf_counter() - began
    peak = 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
    return size, seconds, peak, data


def alone(function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a function in a new process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main(episodes: bool = True, banks: bool = True) -> None:
    """Prints a row for each kind of work. It needs 5 GB of temporary files."""
    print("| Work | From, to | Seconds | Times as long | Peak, MiB | Data, MiB | Memory added for a byte of data |")
    print("|---|---|---|---|---|---|---|")
    works = [(evaluate, small_bank), (report, copy_run)] * episodes + [(build, None), (use, None)] * banks
    with tempfile.TemporaryDirectory() as scratch:
        for work, before in works:
            if before:
                alone(before, Path(scratch))
            sizes, seconds, peak, data = zip(*(alone(measured, work, Path(scratch), n) for n in (1, 10)), strict=True)
            print(
                f"| {work.__name__} | {sizes[0].split()[0]}, {sizes[1]} | {seconds[0]:.1f}, {seconds[1]:.1f} "
                f"| {seconds[1] / seconds[0]:.1f} | {peak[0] >> 20:,}, {peak[1] >> 20:,} "
                f"| {data[0] >> 20:,}, {data[1] >> 20:,} | {(peak[1] - peak[0]) / (data[1] - data[0]):.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    tyro.cli(main)
