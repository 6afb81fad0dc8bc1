"""What adding `interpret` to a LIBERO sweep costs: the sweep of `benchmark_libero.py`, with and without that method.

Each sweep is timed whole in a process of its own, so the interpreter's loading and encoding count. An untimed episode
with the method comes first, which fills the caches that later commands find on the disk. The sweep without the method
runs both before and after, so that a machine whose speed drifts shows it.
"""

import resource
import tempfile
from pathlib import Path

import tyro

import vlajax
from benchmark_libero import on_cores, ours


def main(task: int = 0, languages: str | None = None, episodes: int = 2, cores: int = 2) -> None:
    """Prints the seconds of each sweep, and the share that `interpret` adds.

    Args:
        task: Its index in libero_goal.
        languages: By default, all ten.
        episodes: Initial states in each language.
        cores: How many the sweep gets, with a worker on each.
    """
    with tempfile.TemporaryDirectory() as scratch:

        def sweep(name: str, methods: str, languages: str | None, episodes: int) -> tuple[float, float]:
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            wall = on_cores(cores, ours, Path(scratch, name), task, languages, episodes, cores, methods)
            cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
            print(f"{name}: {wall:.1f} s, and {cpu:.1f} s of CPU", flush=True)
            return wall, cpu

        sweep("untimed", "interpret", "en,zh", 1)
        before = sweep("before", "none", languages, episodes)
        wall, cpu = sweep("with interpret", "none,interpret", languages, episodes)
        after = sweep("after", "none", languages, episodes)
        reused = vlajax.Run(Path(scratch, "with interpret")).episodes["reused_from"].to_pylist()
    print(f"{sum(map(bool, reused))} of {len(reused)} episodes were reused.")
    more_wall, more_cpu = 2 * wall / (before[0] + after[0]) - 1, 2 * cpu / (before[1] + after[1]) - 1
    print(f"interpret adds {more_wall:.1%} to the time, and {more_cpu:.1%} to the CPU time.")


if __name__ == "__main__":
    tyro.cli(main)
