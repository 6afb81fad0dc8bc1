"""Tells the animations that a user asked for from those that a run picked, which it picks anew when it is extended."""

from pathlib import Path

from vlajax.io import writing

_SUFFIX = ".kept"


def keep(animation: Path) -> None:
    """Marks an animation, and with it its attribution, as one that the user asked for."""
    writing.write_bytes(animation.with_suffix(_SUFFIX), b"")


def remove_others(folder: Path) -> None:
    """Removes all that is not marked from a run's folder of animations."""
    if not any(folder.glob(f"*{_SUFFIX}")):
        writing.remove(folder)
    for path in list(folder.glob("*")):
        if not path.with_suffix(_SUFFIX).exists():
            writing.remove(path)
