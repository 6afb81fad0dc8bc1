"""`vlajax probe`."""

from pathlib import Path
from typing import Any

import vlajax


def run(
    training: Path,
    /,
    *,
    out: Path,
    suite: str = "libero_goal",
    config: str | None = None,
    languages: str | None = None,
    instructions: Path | None = None,
    instructions_language: str | None = None,
    tasks: str | None = None,
    observations: int = 4,
    demonstrations: Path | None = None,
    orientation: str | None = None,
    seed: int = 0,
    wait: float = 0.0,
    until: int | None = None,
) -> None:
    """Follow an openpi training run, and log r and the cross-language action gap of each checkpoint.

    Args:
        training: The folder that holds a folder for each saved step: checkpoints/CONFIG/EXPERIMENT.
        out: The probe's folder. The same command resumes it.
        suite: tabletop, libero_spatial, libero_object, libero_goal, libero_10 or libero_90.
        config: The openpi config, as NAME or MODULE:NAME; by default, pi05_libero.
        languages: Codes or names, such as zh,th; by default, the bundled ones, or your file's.
        instructions: Your own instructions, as CSV, TSV, xlsx, JSON, JSON Lines or YAML.
        instructions_language: The language of an instruction file that names none, such as sv.
        tasks: Task indices, such as 0,1; by default, all.
        observations: How many for each task. Every checkpoint gets the same ones.
        demonstrations: Take them from LIBERO's HDF5 files or a LeRobot data set; by default, they are seeded resets.
        orientation: How their images are stored, if not as is usual: upright, rotated, flipped or mirrored.
        seed: Draws the resets and the noise.
        wait: Keep following until no checkpoint has come for so many seconds.
        until: Stop once a checkpoint of this step or a later one is logged.
    """
    records = vlajax.probe(**locals(), each=_show)
    print(f"Checkpoints logged: {len(records)}. See {out / 'probe.csv'} and {out / 'probe.png'}.")


def _show(record: dict[str, Any]) -> None:
    ratio, gap, noise = (
        "not finite" if record[key] is None else f"{record[key]:.4g}" for key in ("ratio", "gap", "noise_gap")
    )
    print(f"Step {record['step']}: r {ratio}; action gap {gap}, and {noise} from other noise alone", flush=True)
