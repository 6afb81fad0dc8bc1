"""On small random OpenVLA-OFT models: how well the default estimate ranks r over the steps of a LIBERO episode.

Run it with LIBERO installed.
"""

import tempfile
from pathlib import Path

import tyro

import oft_checkpoint
import vlajax
from ranking import episode_of, print_correlations

SEEDS = range(1, 11)  # The tests use seed 0, and the probes were chosen on 11 to 22 and another task.


def main(scratch: Path) -> None:
    """Uses the steps of one real episode of the longest task of `libero_goal`."""
    sources = (oft_checkpoint.save(scratch / f"source-{seed}", seed=seed) for seed in SEEDS)
    folders = (vlajax.convert_oft(source, source.with_suffix(".converted")) for source in sources)
    policies = (vlajax.load_policy(f"oft:{folder}", dtype="float32") for folder in folders)
    print_correlations(policies, episode_of(task=3, out=scratch / "run"))


if __name__ == "__main__":
    tyro.cli(lambda: None, description=__doc__)  # It has no options, but --help must not start it.
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
