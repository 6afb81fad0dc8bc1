"""`vlajax bank`."""

from pathlib import Path

import vlajax


def run(
    policy: str,
    /,
    *,
    out: Path,
    suite: str = "tabletop",
    config: str | None = None,
    site: str | None = None,
    tasks: str | None = None,
    episodes: int = 10,
    seed: int = 0,
    max_gib: float = 4.0,
    exact: bool = False,
    keep_failures: bool = False,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
    demonstrations: Path | None = None,
    orientation: str | None = None,
) -> None:
    """Store a policy's hidden states from its successful English episodes.

    Args:
        policy: mini; pi05:PATH for a checkpoint of openpi in a folder or at a gs:// address; oft:PATH for a
            folder from convert-oft; or py:MODULE:FACTORY for your own.
        out: A new folder for the bank.
        suite: tabletop, libero_spatial, libero_object, libero_goal, libero_10 or libero_90.
        config: The openpi config of pi05:PATH, as NAME or MODULE:NAME; by default, pi05_libero.
        site: action@L, language@L or vision@L, after L layers; by default, action at half the depth.
        tasks: Task indices, such as 0,1; by default, all.
        episodes: Episodes to try for each task.
        seed: Draws the initial states and the noise.
        max_gib: The largest size of the bank. Steps are thinned evenly beyond it.
        exact: Measure r from the whole Jacobian, not from a few probes.
        keep_failures: Put failed episodes in the bank too, which the published method does not.
        batch_size: The most observations that the policy gets at once.
        workers: Simulator processes for LIBERO; by default, one for each core.
        timeout: Seconds after which a simulator counts as hung.
        demonstrations: Use these in place of the policy's episodes: LIBERO's HDF5 files, or a LeRobot data set.
        orientation: How their images are stored, if not as is usual: upright, rotated, flipped or mirrored.
    """
    arguments = dict(locals())
    bank = vlajax.collect_bank(**arguments)
    failed = f" and {bank.origin['failures']} failed" if "failures" in bank.origin else ""
    source = "demonstrations" if demonstrations else f"successful{failed} episodes"
    print(f"{out}: {len(bank):,} steps at {bank.site}, from {bank.origin['successes']} {source}")
