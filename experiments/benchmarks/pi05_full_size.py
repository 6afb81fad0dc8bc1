"""Runs the 3.35B `pi05_libero` with random weights, from a checkpoint folder: agreement with openpi, and peak memory.

Run it in openpi's environment. It needs 7 GB of temporary disk, and on a CPU 23 GiB of memory. Each row is a process of
its own, so that its peak is its own.
"""

import dataclasses
import os
import tempfile
import time
from pathlib import Path
from typing import Any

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


def save(folder: Path) -> int:
    """Writes the checkpoint, and gives its number of parameters."""
    weights = tiny_pi05.random_weights(CONFIG.model, dtype=jnp.bfloat16)
    tiny_pi05.save_checkpoint(folder, weights=weights)
    return sum(leaf.size for leaf in jax.tree.leaves(weights))


def run(folder: Path, what: str, dtype: str) -> np.ndarray:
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
    start, remark = time.perf_counter(), ""
    if what == "sensitivity":
        measured = vlajax.sensitivity(policy, obs, noise)
        actions, remark = policy.finish(policy.prepare(obs), measured.actions), f", r {measured.ratio:.4f}"
    else:
        actions = policy.infer(obs, noise=noise)["actions"]
    print(f"{what}, {dtype}: {time.perf_counter() - start:.0f} s, {cost.peak_memory()}{remark}", flush=True)
    return actions


def main(scratch: Path) -> None:
    """Prints each row, and how far its actions are from openpi's."""
    os.environ.update(OPENPI_DATA_HOME=str(scratch), JAX_ENABLE_COMPILATION_CACHE="false")
    tiny_pi05.save_tokenizer(scratch)
    print(f"{cost.in_new_process(save, scratch / 'checkpoint'):,} parameters", flush=True)
    rows = [("stock", "float32"), ("vlajax", "float32")]
    rows += [(what, "bfloat16") for what in ("stock", "vlajax", "closed gate", "sensitivity")]
    actions = {row: cost.in_new_process(run, scratch / "checkpoint", *row) for row in rows}
    print(f"The largest action is {np.abs(actions[rows[0]]).max():.2f}. The largest differences:")
    for row, other in [(1, 0), (3, 2), (4, 3), (5, 3), (2, 0), (3, 0)]:
        print(f"{rows[row]} from {rows[other]}: {np.abs(actions[rows[row]] - actions[rows[other]]).max():.1e}")


if __name__ == "__main__":
    tyro.cli(lambda: None, description=__doc__)  # It has no options, but --help must not start it.
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
