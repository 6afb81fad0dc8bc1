"""`vlajax bank`."""

from pathlib import Path

import vlajax


def run(
    policy: str,
    /,
    *,
    out: Path,
    suite: str = "tabletop",
    site: str | None = None,
    tasks: str | None = None,
    episodes: int = 10,
    seed: int = 0,
    max_gib: float = 4.0,
    exact: bool = False,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
) -> None:
    """Store a policy's hidden states from its successful English episodes.

    Args:
        policy: The policy: mini.
        out: A new folder for the bank.
        suite: tabletop, libero_spatial, libero_object, libero_goal, libero_10 or libero_90.
        site: action@L, language@L or vision@L, after L layers; by default, action at half the depth.
        tasks: Task indices, such as 0,1; by default, all.
        episodes: Episodes to try for each task.
        seed: Draws the initial states and the noise.
        max_gib: The largest size of the bank. Steps are thinned evenly beyond it.
        exact: Measure r from the whole Jacobian, not from 8 random probes.
        batch_size: The most observations that the policy gets at once.
        workers: Simulator processes for LIBERO; by default, one for each core.
        timeout: Seconds after which a simulator counts as hung.
    """
    arguments = dict(locals())
    bank = vlajax.collect_bank(**arguments)
    print(f"{out}: {len(bank):,} steps at {bank.site}, from {bank.origin['successes']} successful episodes")
