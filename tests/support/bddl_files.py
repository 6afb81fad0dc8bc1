"""Folders of BDDL files, made by editing the installed LIBERO's."""

import re

from vlajax.suites.libero import install

STOVE = "turn_on_the_stove"
BOWL_ON_PLATE = "(On akita_black_bowl_1 plate_1)"


def installed(suite="libero_goal", name=STOVE):
    return install.task_folders(suite).problem(name).read_text(encoding="utf-8")


def installed_states(suite="libero_goal", name=STOVE):
    return install.read_initial_states(install.task_folders(suite).initial_states(name))


def task(language="switch the hob on", goal="(Turnon flat_stove_1)"):
    """A task in the scene of libero_goal."""
    return re.sub(r"\(:language .*\)", f"(:language {language})", installed()).replace("(Turnon flat_stove_1)", goal)


def write(folder, files):
    """Writes texts or bytes under their names, and gives the folder's name as a suite."""
    for name, content in files.items():
        path = folder / f"{name}.bddl"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return f"libero:{folder}"
