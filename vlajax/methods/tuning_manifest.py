"""Reads the file in which a tuning saves its choice, which needs no JAX."""

from pathlib import Path
from typing import Any

from vlajax.io import manifest

VERSION = 1
CURE = "Name a folder in which vlajax tune has finished. The command that started it resumes it."


def read_tuning_manifest(path: Path, fields: tuple[str, ...] = ()) -> tuple[Path, Any]:
    """Returns the folder of a tuning, which `path` or its `tuning.json` names, and those `fields` of that file."""
    folder = path.parent if path.name == "tuning.json" else path
    return folder, manifest.read(folder, "tuning", VERSION, fields, CURE)
