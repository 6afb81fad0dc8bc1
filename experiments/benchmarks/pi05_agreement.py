"""On small random models: how far π0.5's actions are from openpi's, and how well the default estimate ranks r.

Run it in openpi's environment, with LIBERO.
"""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tyro
from openpi.models import pi0_config

import vlajax
from ranking import episode_of, print_correlations
from vlajax.testing import tiny_pi05

SEEDS = range(1, 11)  # The tests use seed 0, and the probes were chosen on 11 to 18 and another task.


def largest_difference(config: pi0_config.Pi0Config, steps: Sequence[dict[str, Any]]) -> float:
    """From `Policy.infer`, over all action values of the steps."""
    source = tiny_pi05.stock_policy(tiny_pi05.train_config(config))
    policy, differences = vlajax.from_openpi(source), []
    for seed, obs in enumerate(steps):
        noise = policy.spec.draw_noise(seed)
        differences.append(
            np.abs(policy.infer(obs, noise)["actions"] - source.infer(obs, noise=noise)["actions"]).max()
        )
    return max(differences)


def drawn(seed: int) -> vlajax.AlignablePolicy:
    """One draw of the tiny model."""
    model = tiny_pi05.CONFIG.model
    return vlajax.from_openpi(tiny_pi05.stock_policy(model=model.load(tiny_pi05.random_weights(model, seed))))


def main(scratch: Path) -> None:
    """Uses the steps of one real episode of the longest task of `libero_goal`."""
    os.environ["OPENPI_DATA_HOME"] = str(scratch)
    tiny_pi05.save_tokenizer(scratch)
    steps = episode_of(task=3, out=scratch / "run")
    variants = {"paligemma_variant": "dummy", "action_expert_variant": "dummy"}
    for dtype in ("float32", "bfloat16"):
        dummy = pi0_config.Pi0Config(pi05=True, action_horizon=10, discrete_state_input=False, dtype=dtype, **variants)
        print(f"tiny, {dtype}: {largest_difference(tiny_pi05.TinyConfig(dtype=dtype), steps):.1e}", flush=True)
        print(f"dummy, {dtype}: {largest_difference(dummy, steps[::10]):.1e}", flush=True)
    print_correlations(map(drawn, SEEDS), steps)


if __name__ == "__main__":
    tyro.cli(lambda: None, description=__doc__)  # It has no options, but --help must not start it.
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
