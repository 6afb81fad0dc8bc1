"""Converts a 16.6 GB float32 π0.5 of random weights in LeRobot's layout: its time and its peak memory.

Its peer is a plain copy of the same file to the same disk. It needs 31 GB of temporary disk. The conversion is a
process of its own, so that the peak is its own, and a few of the largest weights are then read back and compared.
"""

import os
import resource
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np
import tensorstore
import tyro

import cost
import pi05_checkpoint
import vlajax
from vlajax.devices import environment
from vlajax.io import writing
from vlajax.policies.pi05.converted.description import PUBLISHED

MOST_GIB = 6


def convert(scratch: Path) -> tuple[float, float]:
    """Does what the command does, and gives its seconds and its peak memory in GiB."""
    start = time.perf_counter()
    vlajax.convert_pi05(scratch / "source", scratch / "converted")
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def copy(file: Path) -> float:
    """The seconds until a copy of a file is on the disk."""
    start, copied = time.perf_counter(), file.with_name("copy")
    writing.sync(shutil.copyfile(file, copied))
    seconds = time.perf_counter() - start
    copied.unlink()
    return seconds


def check(params: Path) -> None:
    """Compares the last pieces of the two largest weights with the source's."""

    def stored(path: str) -> tensorstore.TensorStore:
        store = {"driver": "file", "path": str(params / f"params.PaliGemma.llm.{path}")}
        return tensorstore.open({"driver": "zarr", "kvstore": store}).result()

    def source(name: str) -> np.ndarray:
        name = f"{pi05_checkpoint.LANGUAGE}.{name}.weight"
        return pi05_checkpoint.tensor(name, pi05_checkpoint.shapes(PUBLISHED)[name])

    np.testing.assert_array_equal(stored("layers.mlp.gating_einsum")[17, 1], source("layers.17.mlp.up_proj").T)
    np.testing.assert_array_equal(stored("embedder.input_embedding")[250_000:], source("embed_tokens")[250_000:])


def main(scratch: Path) -> None:
    """Prints the figures, and fails if the memory is over its limit."""
    os.environ["JAX_ENABLE_COMPILATION_CACHE"] = "false"
    print(cost.in_new_process(environment.describe))
    file = cost.in_new_process(pi05_checkpoint.save_lerobot, scratch / "source", PUBLISHED) / pi05_checkpoint.WEIGHTS
    writing.sync(file)
    copying = copy(file)
    print(f"The source has {file.stat().st_size / 1e9:.1f} GB, and a copy of it takes {copying:.0f} s.", flush=True)
    seconds, peak = cost.in_new_process(convert, scratch)
    print(f"convert: {seconds:.0f} s, {seconds / copying:.1f} times the copy's, peak {peak:.1f} GiB", flush=True)
    check(scratch / "converted/params")
    if peak > MOST_GIB:
        raise SystemExit(f"The peak is over {MOST_GIB} GiB.")


if __name__ == "__main__":
    tyro.cli(lambda: None, description=__doc__)  # It has no options, but --help must not start it.
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
