"""Suites by name."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.languages.layouts import suite_name
from vlajax.plugins import call_named, import_named, setting_value, split_settings
from vlajax.suites.base import Resources, Suite
from vlajax.suites.in_jax.suite import JaxSuite
from vlajax.suites.libero.finding import find_suite
from vlajax.suites.libero.suite import MAX_SIM_STEPS, Libero
from vlajax.suites.own.suite import OwnSuite

NAMES = ("tabletop", *MAX_SIM_STEPS)
_GYMNASIUM_HINT = "vlajax.from_gymnasium makes one of Gymnasium environments."


def load_suite(name: Suite | str, timeout: float = Resources.timeout) -> Suite:
    """Describes a suite. No simulator starts yet. `timeout` is for those that later examine a user's suite."""
    if isinstance(name, Suite):
        return _runnable(name, timeout, {})
    if not isinstance(name, str):
        raise VlajaxError(f"A suite is a name or a vlajax.Suite, not {_kind(name)}. {_GYMNASIUM_HINT}")
    prefix, colon, rest = name.strip().partition(":")
    if colon and prefix.lower() == "libero":
        return find_suite(rest)
    if colon and prefix.lower() == "py":
        return _from_factory(rest, timeout)
    known = suite_name(name)
    if known not in NAMES:
        raise VlajaxError(
            f"{name!r} is not a suite. Choose from {', '.join(NAMES)}; or write libero:NAME for another of LIBERO's, "
            "libero:FOLDER for your BDDL files, or py:MODULE:FACTORY for your own simulator."
        )
    if known == "tabletop":
        from vlajax.suites.tabletop.suite import Tabletop

        return Tabletop()
    return Libero(known)


def _runnable(suite: Suite, timeout: float, settings: Mapping[str, Any]) -> Suite:
    """A suite that opens no simulators of its own is a user's. It gets the worker pool, unless it is written in JAX."""
    if type(suite).simulators is not Suite.simulators:
        return suite
    if isinstance(suite, JaxSuite):
        from vlajax.suites.in_jax.own import OwnJaxSuite

        return OwnJaxSuite(suite, timeout, settings)
    return OwnSuite(suite, timeout, settings)


def _kind(value: object) -> str:
    return f"{type(value).__module__}.{type(value).__name__}"


def _from_factory(text: str, timeout: float) -> Suite:
    """Loads `MODULE:FACTORY[name=value]`. The name may also be that of a suite itself."""
    reference, bracketed = re.fullmatch(r"(.*?)(?:\[(.*)\])?", text, re.DOTALL).groups("")  # type: ignore[union-attr]
    settings = {key: True if value is None else setting_value(value) for key, value in split_settings(bracketed)}
    suite = import_named(reference)
    if settings or not isinstance(suite, Suite):
        suite = call_named(reference, settings)
    if not isinstance(suite, Suite):
        raise VlajaxError(f"{reference} must return a vlajax.Suite, not {_kind(suite)}. {_GYMNASIUM_HINT}")
    return _runnable(suite, timeout, settings)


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
