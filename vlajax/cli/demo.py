"""`vlajax demo`."""

from pathlib import Path

import vlajax
from vlajax.cli.report import show


def run(*, out: Path, suite: str = "tabletop", seed: int = 0, workers: int | None = None) -> None:
    """Evaluate the bundled policy in ten languages under four methods.

    Args:
        out: The run's folder. The same command resumes it.
        suite: tabletop, or libero_goal for the real simulator.
        seed: Draws the resets and the noise.
        workers: Simulator processes for LIBERO; by default, one for each core.
    """
    show(vlajax.demo(out, suite=suite, seed=seed, workers=workers))
