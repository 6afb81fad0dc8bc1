"""Turns what follows `libero:` into a suite."""

import os
import re
import textwrap
from pathlib import Path

from vlajax.errors import VlajaxError, log, require_count
from vlajax.languages.layouts import suite_name
from vlajax.plugins import setting_value, split_settings
from vlajax.suites.base import Suite
from vlajax.suites.libero import install
from vlajax.suites.libero.checks import hint
from vlajax.suites.libero.other_suites import FolderSuite, RegisteredSuite
from vlajax.suites.libero.suite import MAX_SIM_STEPS, Libero

_MOST_STEPS = 100_000


def find_suite(reference: str) -> Suite:
    """Describes a suite that the installed LIBERO registers, or else a folder of BDDL files.

    Args:
        reference: A name or a path, which `[max_steps=N]` may follow.
    """
    location, max_steps = _split(reference)
    if not location.strip():
        raise VlajaxError(f"libero: names no suite. Write libero:NAME or libero:FOLDER.\n{_usable()}")
    name, folder = suite_name(location), Path(os.path.abspath(os.path.expanduser(location)))  # noqa: PTH100, PTH111
    if name not in MAX_SIM_STEPS:
        name = {suite_name(known): known for known in install.registered_suites()}.get(name, "")
    if name and folder.is_dir():
        log.warning("libero:%s is LIBERO's own suite. For the folder here, write libero:./%s", location, location)
    if name in MAX_SIM_STEPS:
        if max_steps not in (None, MAX_SIM_STEPS[name]):
            raise VlajaxError(
                f"{name} keeps its published limit of {MAX_SIM_STEPS[name]} steps. For another, name its folder: "
                f"'libero:{install.task_folders(name).problems}[max_steps={max_steps}]'"
            )
        return Libero(name)
    if name:
        if gap := _missing_file(name, install.task_names(name)):
            raise VlajaxError(f"LIBERO registers {name}, but {gap}.\n{_usable()}")
        return RegisteredSuite(name, max_steps)
    if os.path.isfile(folder):  # noqa: PTH113
        raise VlajaxError(f"{folder} is a file. Name its folder, and pick from that with --tasks.")
    if not os.path.isdir(folder):  # noqa: PTH112
        if os.sep in location:
            raise VlajaxError(f"There is no folder {folder}. Check the path.")
        guess = hint(suite_name(location), complete_suites())
        raise VlajaxError(f"{location!r} is neither a folder nor a suite that LIBERO registers.{guess}\n{_usable()}")
    return FolderSuite(folder, max_steps)


def _split(reference: str) -> tuple[str, int | None]:
    """Brackets without an equals sign are a part of the path."""
    if not (match := re.fullmatch(r"(.*)\[([^\[\]/]*=[^\[\]/]*)\]", reference)):
        return reference, None
    settings = split_settings(match[2])
    if [key for key, _ in settings] != ["max_steps"]:
        raise VlajaxError(f"A LIBERO suite has one setting, as in libero:{match[1]}[max_steps=500], not [{match[2]}].")
    max_steps = setting_value(settings[0][1] or "")
    require_count("max_steps", max_steps, most=_MOST_STEPS)
    return match[1], int(max_steps)


def _missing_file(suite: str, task_names: list[str]) -> str | None:
    folders = install.task_folders(suite, must_exist=False)
    for name in task_names:
        if not folders.problem(name).exists():
            return f"its BDDL file {folders.problem(name)} is missing"
    for name in task_names:
        if not install.has_initial_states(folders.initial_states(name)):
            cure = f"To run it from seeded resets, write libero:{folders.problems}"
            return f"its initial states {folders.initial_states(name)} are missing. {cure} instead"
    return None if task_names else "it has no tasks"


def complete_suites() -> list[str]:
    """The registered suites whose tasks all have a BDDL file and a file of initial states."""
    return sorted(name for name, tasks in install.registered_suites().items() if not _missing_file(name, tasks))


def _usable() -> str:
    return textwrap.fill(f"Its complete suites are: {', '.join(complete_suites()) or 'none'}.", width=120)
