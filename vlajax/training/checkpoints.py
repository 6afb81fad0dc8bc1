"""Watches the checkpoints of an openpi training run, which come and go while it runs."""

import gc
import hashlib
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from vlajax.errors import VlajaxError, log

Result = TypeVar("Result")
_SECONDS_BETWEEN_POLLS = 2.0


def saved_steps(training: Path) -> dict[int, Path]:
    """Each finished checkpoint's folder, by step. Orbax gives a folder its number alone only once it is whole."""
    try:
        numbered = [path for path in training.iterdir() if path.name.isascii() and path.name.isdecimal()]
        return {int(path.name): path for path in numbered if (path / "params").is_dir()}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise VlajaxError(f"Cannot read {training}: {error.strerror}. Name the folder of a training run.") from None


def stamp(checkpoint: Path) -> str | None:
    """A digest that differs between the checkpoints of two training runs, or None once the checkpoint is gone.

    It is made from the names of the data files, which are random and, unlike their times, survive a copy.
    """
    try:
        names = sorted(path.name for path in (checkpoint / "params").rglob("*"))
    except OSError:
        return None
    return hashlib.sha256(" ".join(names).encode()).hexdigest()[:16] if names else None


def follow(
    training: Path, logged: Mapping[int, str | None], read: Callable[[Path], Result], *, wait: float, until: int | None
) -> Iterator[tuple[int, str | None, Result]]:
    """Yields the step, the stamp and `read(folder)` of each checkpoint whose step has no stamp in `logged`.

    It ends when no checkpoint has come for `wait` seconds, or when one has reached the step `until`.
    """
    stamps, deadline = dict(logged), time.monotonic() + wait
    while True:
        saved = saved_steps(training)
        for step in saved.keys() & stamps.keys():
            if stamp(saved[step]) not in (stamps[step], None) and _stays(saved[step]):
                raise VlajaxError(
                    f"{saved[step]} is not the checkpoint that this probe logged at that step, so the training was "
                    "started anew. Choose another --out."
                )
        if until is not None and max(stamps, default=-1) >= until:
            return
        if not (new_steps := saved.keys() - stamps.keys()):
            if time.monotonic() >= deadline:
                return
            time.sleep(min(_SECONDS_BETWEEN_POLLS, wait))
            continue
        step = min(new_steps)
        try:
            stamps[step], result = stamp(saved[step]), read(saved[step])
        except VlajaxError:
            if _stays(saved[step]):
                raise
            log.warning("Training removed step %d before it was read. To keep more, lower its keep_period.", step)
            continue
        finally:
            gc.collect()  # A policy and its compiled programs refer to each other, and two may not fit on the device.
        deadline = time.monotonic() + wait
        yield step, stamps[step], result


def _stays(checkpoint: Path) -> bool:
    """Whether a checkpoint is not being removed just now, as training does to each when it has saved the next."""
    before = stamp(checkpoint)
    time.sleep(_SECONDS_BETWEEN_POLLS)
    return before is not None and stamp(checkpoint) == before
