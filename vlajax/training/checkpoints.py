"""The checkpoints of an openpi training run, which may come and go while it runs."""

import hashlib
from pathlib import Path

from vlajax.errors import VlajaxError


def saved_steps(training: Path) -> dict[int, Path]:
    """Each finished checkpoint's folder, by step. Orbax gives a folder its number alone only once it is whole."""
    try:
        found = [each for each in training.iterdir() if each.name.isascii() and each.name.isdecimal()]
        return dict(sorted((int(each.name), each) for each in found if (each / "params").is_dir()))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise VlajaxError(f"Cannot read {training}: {error.strerror}. Name the folder of a training run.") from None


def stamp(checkpoint: Path) -> str | None:
    """Tells a checkpoint from one that another training wrote at the same step, by the names of its data files.

    Those are random, and unlike times they survive a copy. It is None once the checkpoint is gone.
    """
    try:
        names = sorted(each.name for each in (checkpoint / "params").rglob("*"))
    except OSError:
        return None
    return hashlib.sha256(" ".join(names).encode()).hexdigest()[:16] if names else None
