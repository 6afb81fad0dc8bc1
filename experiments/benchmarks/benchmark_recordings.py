"""Streams LeRobot data sets of two sizes, beside a plain reader that filters the file for each episode."""

import io
import itertools
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pyarrow.parquet as pq
import tyro

from vlajax.suites.demonstrations.pictures import picture
from vlajax.suites.demonstrations.registry import open_data_set

SHAPES = {"front": (64, 64, 3), "state": (8,)}
STRIDE = 5


def write(root: Path, episodes: int, frames: int, video: bool) -> None:
    """All episodes share one file of one row group, as in the first data sets of version 3."""
    from vlajax.testing import data_sets  # It loads JAX, which would count toward the reader's memory.

    made_up = (("wipe the table", data_sets.made_up(SHAPES, seed, frames)) for seed in range(episodes))
    [file] = data_sets.write_lerobot(root, made_up, video=video, per_file=episodes).glob("data/*/*.parquet")
    pq.write_table(pq.read_table(file), file, write_batch_size=64)


def streamed(root: Path) -> int:
    """Opens, checks and reads a data set, and counts its steps."""
    recorded = open_data_set(root)
    recorded.check(list(SHAPES), stride=STRIDE)
    return sum(1 for episode in recorded.episodes for _ in recorded.stream(episode, list(SHAPES), STRIDE))


def filtered(root: Path) -> int:
    """Reads the same frames with `read_table`."""
    [file], steps = root.glob("data/*/*.parquet"), 0
    for index in pq.read_table(file, columns=["episode_index"])["episode_index"].unique().to_pylist():
        for row in pq.read_table(file, filters=[("episode_index", "==", index)])[::STRIDE].to_pylist():
            picture(io.BytesIO(row["front"]["bytes"]), "")
            steps += 1
    return steps


def measured(read: Callable[[Path], int], root: Path) -> tuple[int, float, float]:
    """The steps, the CPU seconds and the peak memory in MiB, in a process that has done nothing else."""
    import av  # noqa: F401  Its import is no part of the reading.

    start = time.process_time()
    steps, seconds = read(root), time.process_time() - start
    # `ru_maxrss` would count the peak of the parent, from which this process was forked.
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    return steps, seconds, int(peak.split()[1]) / 2**10


def main(episodes: int = 20, frames: int = 100) -> None:
    """Prints a row for each reader and size. The larger data set has ten times the episodes."""
    print("| Images | Reader | Frames | CPU seconds | Peak, MiB |\n|---|---|---|---|---|")
    for video, count in itertools.product((False, True), (episodes, 10 * episodes)):
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder), count, frames, video)
            for read in (streamed,) if video else (streamed, filtered):
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    steps, seconds, peak = pool.apply(measured, (read, Path(folder)))
                assert steps == count * len(range(0, frames, STRIDE))
                kind = "Video" if video else "In the table"
                print(f"| {kind} | {read.__name__} | {count * frames:,} | {seconds:.2f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
