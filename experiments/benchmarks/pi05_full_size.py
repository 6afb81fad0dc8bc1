"""Runs the 3.35B `pi05_libero` with random weights, from a checkpoint folder: agreement with openpi, and peak memory.

Run it in openpi's environment. It needs 7 GB of temporary disk, and on a CPU 18 GiB of memory for the rows of stock
openpi. Each row is a process of its own, so that its peak is its own.
"""

import dataclasses
import itertools
import os
import tempfile
import time
from pathlib import Path
from typing import Any, Literal, get_args

import jax
import jax.numpy as jnp
import numpy as np
import tyro
from openpi.policies import policy_config
from openpi.training import config as openpi_config

import cost
import vlajax
from vlajax.testing import tiny_pi05

CONFIG = openpi_config.get_config("pi05_libero")
Pass = Literal["stock", "vlajax", "closed gate", "open gate", "sensitivity"]


def save(folder: Path) -> int:
    """Writes the checkpoint, and gives its number of parameters."""
    weights = tiny_pi05.random_weights(CONFIG.model, dtype=jnp.bfloat16, most_drawn=1_000_003)
    tiny_pi05.save_checkpoint(folder, weights=weights)
    return sum(leaf.size for leaf in jax.tree.leaves(weights))


def run(folder: Path, what: Pass, dtype: str) -> np.ndarray:
    """Loads the checkpoint and answers one observation. The time includes compiling."""
    obs, noise = tiny_pi05.observation(), np.random.default_rng(0).standard_normal((10, 32), np.float32)
    policy: Any
    if what == "stock":
        config = dataclasses.replace(CONFIG, model=dataclasses.replace(CONFIG.model, dtype=dtype))
        policy = policy_config.create_trained_policy(config, folder)
    else:
        policy = vlajax.load_policy(f"pi05:{folder}", dtype=dtype)
    if what == "closed gate":
        policy = vlajax.align(policy, cost.random_bank(policy, "language@9"), tau=2.0)
    if what == "open gate":
        policy = vlajax.align(policy, cost.random_bank(policy), tau=0.0)
    start, remark = time.perf_counter(), ""
    if what == "sensitivity":
        measured = vlajax.sensitivity(policy, obs, noise)
        actions, remark = policy.finish(policy.prepare(obs), measured.actions), f", r {measured.ratio:.4f}"
    else:
        actions = policy.infer(obs, noise=noise)["actions"]
    print(f"{what}, {dtype}: {time.perf_counter() - start:.0f} s, {cost.peak_memory()}{remark}", flush=True)
    return actions


def main(passes: tuple[Pass, ...] = get_args(Pass), float32: bool = True) -> None:
    """Prints each row, and how far its actions are from openpi's.

    Args:
        passes: Which to run in bfloat16. The closed gate has a 20,000-step bank at language@9, of 0.2 GiB, and the open
            gate one at action@9, of 3.9 GiB.
        float32: Also run the plain passes in float32.
    """
    rows = [(what, "float32") for what in passes if float32 and what in ("stock", "vlajax")]
    rows += [(what, "bfloat16") for what in passes]
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(OPENPI_DATA_HOME=name, JAX_ENABLE_COMPILATION_CACHE="false")
        tiny_pi05.save_tokenizer(Path(name))
        folder = Path(name) / "checkpoint"
        print(f"{cost.in_new_process(save, folder):,} parameters", flush=True)
        actions = {row: cost.in_new_process(run, folder, *row) for row in rows}
    print(f"The largest action is {np.abs(actions[rows[0]]).max():.2f}. The largest differences:")
    for other, row in itertools.combinations(rows, 2):
        if other[0] in ("stock", "vlajax"):
            print(f"{row} from {other}: {np.abs(actions[row] - actions[other]).max():.1e}")


if __name__ == "__main__":
    tyro.cli(main)
