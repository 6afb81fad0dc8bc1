"""Suites by name."""

from collections.abc import Iterable

from vlajax.errors import VlajaxError
from vlajax.languages.layouts import suite_name
from vlajax.suites.base import Suite
from vlajax.suites.libero.suite import MAX_SIM_STEPS, Libero

NAMES = ("tabletop", *MAX_SIM_STEPS)


def load_suite(name: str) -> Suite:
    """Describes a suite. No simulator starts yet."""
    known = suite_name(name)
    if known not in NAMES:
        raise VlajaxError(f"{name!r} is not a suite. Choose from {', '.join(NAMES)}.")
    if known == "tabletop":
        from vlajax.suites.tabletop.suite import Tabletop

        return Tabletop()
    return Libero(known)


def choose_tasks(suite: Suite, tasks: str | Iterable[int] | None) -> tuple[int, ...]:
    """Reads indices, as a list or separated by commas, into rising order. None means all."""
    valid = {str(task.index) for task in suite.tasks}
    wanted = valid if tasks is None else tasks.split(",") if isinstance(tasks, str) else tasks
    chosen = {str(task).strip() for task in wanted} - {""}
    if not chosen or not chosen <= valid:
        wrong = ", ".join(sorted(chosen - valid)) or "(none given)"
        raise VlajaxError(
            f"{suite.name} has no task {wrong}. Give indices from 0 to {len(valid) - 1}, as in --tasks 0,1."
        )
    return tuple(sorted(map(int, chosen)))
