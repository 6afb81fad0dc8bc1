"""Loads what users name as `py:MODULE:NAME[name=value]`, and packages that are optional."""

import contextlib
import importlib
import inspect
import re
import sys
import sysconfig
import traceback
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, cause_of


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
        names = ", ".join(known for known in vars(module) if not known.startswith("_"))
        raise VlajaxError(f"{module_name} has no {name}. It has: {names or 'nothing'}.")
    return getattr(module, name)


def place_of(error: BaseException) -> str:
    """The line of the user's code at which an error arose, as ` at FILE:LINE`. Installed packages come second."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [Path(__file__).parent, Path(contextlib.__file__)]
    others = [frame for frame in frames if not any(map(Path(frame.filename).is_relative_to, ours))]
    libraries = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    users = [frame for frame in others if not any(map(Path(frame.filename).is_relative_to, libraries))]
    return next((f" at {frame.filename}:{frame.lineno}" for frame in (users[-1:] or others)), "")


@contextlib.contextmanager
def explained(what: str) -> Iterator[None]:
    """Names the line at which the user's code fails."""
    try:
        yield
    except VlajaxError:
        raise
    except Exception as error:  # The code is the user's.
        place = place_of(error)
        raise VlajaxError(f"{what} fails{place} ({cause_of(error)}). Call it in Python to see more.") from error


def call_named(reference: str, settings: Mapping[str, Any], offered: Mapping[str, Any] | None = None) -> Any:
    """Calls `MODULE:NAME` with the settings, and with whichever of `offered` it has a parameter for."""
    factory = import_named(reference)
    try:
        signature = inspect.signature(factory)
        arguments = {key: value for key, value in (offered or {}).items() if key in signature.parameters} | {**settings}
        signature.bind(**arguments)
    except (TypeError, ValueError) as error:
        raise VlajaxError(
            f"{reference} cannot be called ({error}). Name a function or a class, and give its arguments as "
            f"py:{reference}[name=value]."
        ) from None
    with explained(f"{reference}()"):
        return factory(**arguments)


def split_settings(text: str) -> list[tuple[str, str | None]]:
    """Reads what stands between a name's square brackets into names and values. A name alone has the value None.

    >>> split_settings("flow-steps = 5, tuned")
    [('flow_steps', '5'), ('tuned', None)]
    """
    parts = (part.partition("=") for part in text.split(",") if part.strip())
    return [(name.strip().replace("-", "_"), value.strip() if equals else None) for name, equals, value in parts]


def split_pairs(text: str, flag: str, sample: str) -> dict[str, str]:
    """Reads the value of a flag of the form `KEY=VALUE,...`, whose keys stay as they are written.

    >>> split_pairs("arm/joint-1 = q, front=", "--features", "KEY=FEATURE")
    {'arm/joint-1': 'q', 'front': ''}
    """
    pairs: dict[str, str] = {}
    for part in filter(str.strip, text.split(",")):
        key, equals, value = map(str.strip, part.partition("="))
        if not key or not equals:
            raise VlajaxError(f"Cannot read {part!r} in {flag}. Write {sample}, with commas between pairs.")
        if pairs.setdefault(key, value) != value:
            raise VlajaxError(f"{flag} gives {key} twice. Give it once.")
    return pairs


def setting_value(text: str) -> bool | int | float | str:
    """Reads the text after `=` in a setting as a number, as true or false, or else as text."""
    # Python would also read names such as 2026_01, 007 and nan as numbers.
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,30})", text):
        return int(text)
    if re.fullmatch(r"-?([0-9]*\.[0-9]+|[0-9]+(?=e))(e[-+]?[0-9]{1,2})?", text):
        return float(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def import_extra(module: str, extra: str) -> Any:
    """Imports a package that one of vlajax's extras installs."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise VlajaxError(
            f'This needs {module} ({cause_of(error)}). Install it with: pip install "vlajax[{extra}]"'
        ) from None
