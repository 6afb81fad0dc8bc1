"""Objects that the user names as `MODULE:NAME`, and packages that are optional."""

import importlib
import sys
from pathlib import Path
from typing import Any

from vlajax.files.errors import VlajaxError, cause_of


def import_named(reference: str) -> Any:
    """Imports `MODULE:NAME`. A module may also lie in the current folder, which an installed command leaves out."""
    module_name, _, name = reference.rpartition(":")
    if module_name.endswith(".py") or not all(part.isidentifier() for part in (*module_name.split("."), name)):
        raise VlajaxError(f"{reference!r} is not MODULE:NAME. For NAME in my/settings.py, write my.settings:NAME.")
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.append(here)
    try:
        module = importlib.import_module(module_name)
    except Exception as error:  # The module is the user's.
        absent = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        cure = "Run vlajax in its folder, or add that to PYTHONPATH." if absent else "Import it in Python to see where."
        raise VlajaxError(f"Cannot import {module_name} ({cause_of(error)}). {cure}") from error
    if not hasattr(module, name):
        held = ", ".join(each for each in vars(module) if not each.startswith("_"))
        raise VlajaxError(f"{module_name} has no {name}. It has: {held or 'nothing'}.")
    return getattr(module, name)


def import_extra(module: str, extra: str) -> Any:
    """Imports a package that one of vlajax's extras installs."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise VlajaxError(
            f'This needs {module} ({cause_of(error)}). Install it with: pip install "vlajax[{extra}]"'
        ) from None
