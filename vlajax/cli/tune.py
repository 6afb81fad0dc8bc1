"""`vlajax tune`."""

from pathlib import Path

import vlajax


def run(
    policy: str,
    /,
    *,
    out: Path,
    suite: str = "tabletop",
    config: str | None = None,
    languages: str | None = None,
    instructions: Path | None = None,
    tasks: str | None = None,
    sites: str | None = None,
    episodes: int = 3,
    bank_episodes: int = 10,
    observations: int = 400,
    trials: int = 24,
    finalists: int = 3,
    seed: int = 0,
    max_gib: float = 4.0,
    keep_failures: bool = False,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
    instructions_language: str | None = None,
) -> None:
    """Choose the site and the methods' settings on validation states, for eval --tuned.

    Args:
        policy: mini; pi05:PATH for a checkpoint of openpi in a folder or at a gs:// address; oft:PATH for a
            folder from convert-oft; or py:MODULE:FACTORY for your own.
        out: The folder for the choice, its banks and its report. The same command resumes it.
        suite: tabletop, libero_spatial, libero_object, libero_goal, libero_10 or libero_90.
        config: The openpi config of pi05:PATH, as NAME or MODULE:NAME; by default, pi05_libero.
        languages: Codes or names, such as zh,th; by default, the bundled ones, or your file's.
        instructions: Your own instructions, as CSV, TSV, xlsx, JSON, JSON Lines or YAML.
        tasks: Task indices, such as 0,1; by default, all.
        sites: Those to try, such as action@2,language@0; by default, nine or fewer across the depth.
        episodes: Validation states for each task.
        bank_episodes: English episodes of each task to try for the banks.
        observations: Stored steps that judge a setting by its action error.
        trials: Settings to try at each site, besides the defaults.
        finalists: Sites whose best setting is run in closed loop.
        seed: Draws the resets, the noise and the trials.
        max_gib: The largest size of all the banks together.
        keep_failures: Put failed episodes in the banks too, which the published method does not.
        batch_size: The most observations that the policy gets at once.
        workers: Simulator processes for LIBERO; by default, one for each core.
        timeout: Seconds after which a simulator counts as hung.
        instructions_language: The language of an instruction file that names none, such as sv.
    """
    tuning = vlajax.tune(**locals())
    from vlajax.evaluation.report.terminal import print_tuning

    print_tuning(tuning.results)
    print(f"\nReport: {tuning.report}\nTo use the choice, give eval: --tuned {tuning.path}")
