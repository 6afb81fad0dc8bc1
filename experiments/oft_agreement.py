"""On small random OpenVLA-OFT models: how well the default estimate ranks r over the steps of a LIBERO episode.

Run it with LIBERO installed, and with `PYTHONPATH=tests` for the models.
"""

import tempfile
from pathlib import Path

import numpy as np
import scipy.stats

import tiny_oft
import vlajax
from watched import episode_of

SEEDS = range(1, 11)


def main(scratch: Path) -> None:
    """Uses the steps of one real episode of the longest task of `libero_goal`."""
    steps, correlations = episode_of(task=3, out=scratch / "run"), []
    for seed in SEEDS:
        folder = vlajax.convert_oft(tiny_oft.save(scratch / f"source-{seed}", seed=seed), scratch / str(seed))
        policy = vlajax.load_policy(f"oft:{folder}", dtype="float32")
        exact, default = ([vlajax.sensitivity(policy, obs, exact=own).ratio for obs in steps] for own in (True, False))
        correlations.append(round(float(scipy.stats.spearmanr(exact, default).statistic), 3))
    print(f"Rank correlation over {len(steps)} steps: median {np.median(correlations):.3f} of {correlations}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
