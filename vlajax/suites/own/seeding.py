"""Tries whether a simulator's start depends on its seed alone, which is what pairs the episodes of two languages."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from vlajax.errors import log
from vlajax.suites.base import Observation, Outcome, Resources, Sensors, Simulators, Start, Suite, next_event
from vlajax.suites.observations import leaves
from vlajax.suites.seeds import Purpose, reset_seed

UNREPEATED = "A seed does not repeat the start"
_LEVELS_OF_RENDERING_NOISE = 2  # A GPU may draw the same scene slightly differently.
_LEAST_REPEATS, _MOST_SEEDS = 3, 10
_MOST_LOSSES, _MOST_NAMED = 2, 10


class _LostError(Exception):
    """The simulator crashed or hung. The message is the cause."""


def _seen(simulators: Simulators) -> Observation | Outcome:
    if isinstance(event := next_event(simulators), Outcome) and event.success is None:
        raise _LostError(event.error)
    return event


def _beginning(simulators: Simulators, start: Start, action_size: int) -> dict[str, Any]:
    """The arrays at the start of an episode and after one action of zeros. The episode is then ended."""
    simulators.start(0, start)
    arrays: dict[str, Any] = {}
    for when, count in (("", 1), (" after one action", 0)):
        if isinstance(seen := _seen(simulators), Outcome):
            return arrays
        arrays |= {f"{key}{when}": value for key, value in leaves(seen).items()}
        simulators.step(0, np.zeros((count, action_size)))
    _seen(simulators)
    return arrays


def _differing(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    def alike(a: Any, b: Any) -> bool:
        if isinstance(a, str) or isinstance(b, str) or a.shape != b.shape:
            return np.array_equal(a, b)
        is_image = a.dtype == np.uint8 and a.ndim == 3 and min(a.shape) <= 4 and max(a.max(), b.max()) > 16
        return np.allclose(a.astype(float), b, rtol=0, atol=_LEVELS_OF_RENDERING_NOISE if is_image else 1e-6)

    return [
        key for key in first | second if key not in first or key not in second or not alike(first[key], second[key])
    ]


def _try_seeds(suite: Suite, task: int, seed: int, used: Simulators, fresh: Simulators) -> tuple[list[str], bool]:
    """Gives the keys that a seed does not repeat, and whether seeds give different starts.

    `used` runs an episode more than `fresh` first. A start may be one of only a few, so one seed would not tell.
    """

    def beginning(simulators: Simulators, number: int) -> dict[str, Any]:
        state = number % suite.published_states if suite.published_states else None
        start = Start(task, reset_seed(Purpose.TUNING, seed, suite.name, task, number), state)
        return _beginning(simulators, start, suite.action_size)

    before = beginning(used, 0)
    varies = not before
    for number in range(1, _MOST_SEEDS):
        first = beginning(fresh, number)
        if differing := _differing(first, beginning(used, number)):
            return differing, True
        if (varies := varies or bool(_differing(first, before))) and number >= _LEAST_REPEATS:
            break
    return [], varies


def seeding_faults(suite: Suite, sensors: Sensors, tasks: Iterable[int], seed: int, timeout: float) -> list[str]:
    """Starts each task from a few seeds in two processes, and gives a warning for each kind of fault.

    A simulator that crashes here is left to the episodes themselves, whose records keep the cause.
    """
    unrepeated, unvaried, keys, lost = [], [], dict[str, None](), dict[int, str]()
    resources, unchecked = Resources(workers=1, timeout=timeout), []
    with (
        contextlib.closing(suite.simulators(sensors, resources)) as used,
        contextlib.closing(suite.simulators(sensors, resources)) as fresh,
    ):
        for task in tasks:
            if len(lost) == _MOST_LOSSES:
                unchecked.append(task)
                continue
            try:
                differing, varies = _try_seeds(suite, task, seed, used, fresh)
            except _LostError as error:
                lost[task] = str(error)
                continue
            if differing:
                unrepeated.append(task)
                keys[differing[0]] = None
            elif not varies:
                unvaried.append(task)
    if lost:
        cause = next(iter(lost.values()))
        log.warning("The seeds of %s could not be checked: %s.", _named(suite, [*lost, *unchecked]), cause)
    faults = []
    if unrepeated:
        faults.append(
            f"{UNREPEATED} of {_named(suite, unrepeated)}: {', '.join(keys)} differed between two "
            "resets from one seed. So the languages' episodes are not paired, and the run cannot be repeated. Make "
            "reset(seed=...) decide the whole start, and then run it into a new folder."
        )
    if unvaried:
        faults.append(
            f"All {_MOST_SEEDS} trial episodes had the same first observation in {_named(suite, unvaried)}. If a "
            "task's episodes all begin alike, they add less evidence than their number suggests."
        )
    return faults


def _named(suite: Suite, tasks: Sequence[int]) -> str:
    more = f" and {len(tasks) - _MOST_NAMED} more" if len(tasks) > _MOST_NAMED else ""
    return f"task{'s' if len(tasks) > 1 else ''} {', '.join(map(str, tasks[:_MOST_NAMED]))}{more} of {suite.name}"
