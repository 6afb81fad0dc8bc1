"""Converts a 15 GB OpenVLA-OFT checkpoint of random weights and runs it: the time and the peak memory of each stage.

It needs 30 GB of temporary disk, and on a CPU 23 GiB of memory. Each stage is a process of its own, so that its peak
is its own.
"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
import tyro

import cost
import oft_checkpoint
import vlajax
from vlajax.devices import environment
from vlajax.testing import tiny_oft


def convert(scratch: Path) -> None:
    """Does what the command does."""
    start = time.perf_counter()
    vlajax.convert_oft(scratch / "source", scratch / "converted")
    print(f"convert: {time.perf_counter() - start:.0f} s, {cost.peak_memory()}", flush=True)


def run(scratch: Path, what: str) -> None:
    """Loads the converted checkpoint, and answers one observation. The time of the call includes compiling."""
    start, obs = time.perf_counter(), tiny_oft.observation(size=256)
    policy = vlajax.load_policy(f"oft:{scratch / 'converted'}")
    loaded = time.perf_counter()
    if what == "sensitivity":
        # One group of the default's three, which run one after another.
        actions = vlajax.sensitivity(policy, obs, probes=8).actions
    else:
        actions = vlajax.align(policy, cost.random_bank(policy, steps=1000), tau=0.0).infer(obs)["actions"]
    if not np.isfinite(actions).all():
        raise SystemExit("The actions are not finite.")
    times = f"{loaded - start:.0f} s to load, {time.perf_counter() - loaded:.0f} s a first call"
    print(f"{what}: {times}, {cost.peak_memory()}", flush=True)


def main(scratch: Path) -> None:
    """Prints a line for each stage."""
    os.environ["JAX_ENABLE_COMPILATION_CACHE"] = "false"
    print(cost.in_new_process(environment.describe))
    source = cost.in_new_process(oft_checkpoint.save, scratch / "source", tiny_oft.FULL)
    print(f"The source has {sum(each.stat().st_size for each in source.iterdir()) / 1e9:.1f} GB.", flush=True)
    cost.in_new_process(convert, scratch)
    for what in ("aligned", "sensitivity"):
        cost.in_new_process(run, scratch, what)


if __name__ == "__main__":
    tyro.cli(lambda: None, description=__doc__)  # It has no options, but --help must not start it.
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
