"""Stands between the worker and a user's `Env`, so that whatever that does wrong is named and costs one episode."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from vlajax.errors import VlajaxError, cause_of
from vlajax.plugins import place_of
from vlajax.suites.base import Observation, Outcome, Sensors, SimulatorError, Suite
from vlajax.suites.observations import is_picture, leaves, select

if TYPE_CHECKING:
    from jaxtyping import Float


@contextlib.contextmanager
def blamed(what: str) -> Iterator[None]:
    """Puts in words what the user's simulator raises, with the line at which it does."""
    try:
        yield
    except (SimulatorError, VlajaxError):
        raise
    except Exception as error:  # The code is the user's.
        raise SimulatorError(f"{what} failed{place_of(error)} with {cause_of(error)}") from error


class CheckedEnv:
    """Checks a user's observations and outcomes, counts the actions, and holds the episode to the suite's limit."""

    def __init__(self, suite: Suite, sensors: Sensors, task: int) -> None:
        self._suite, self._sensors, self._task = suite, sensors, task
        with blamed(f"making the simulator of task {task}"):
            self._env = suite.make_env(task, sensors)

    def reset(self, seed: int, published: int | None) -> Observation:
        """Begins an episode, whose first observation gives the shapes of the others."""
        self._sim_steps, self._shapes = 0, dict[str, tuple[int, ...]]()
        with blamed("the simulator's reset"):
            return self._checked(self._env.reset(seed, published))

    def step(self, actions: Float[np.ndarray, "chunk size"]) -> Observation | Outcome:
        """Runs as much of a chunk as the limit allows."""
        actions = actions[: self._suite.max_sim_steps - self._sim_steps]
        self._sim_steps += len(actions)
        with blamed("the simulator's step"):
            seen = self._env.step(actions)
            if isinstance(seen, Outcome):
                return self._completed(seen)
            if self._sim_steps < self._suite.max_sim_steps:
                return self._checked(seen)
        return self.outcome()

    def outcome(self) -> Outcome:
        """The outcome of an episode that is ended now."""
        with blamed("the simulator's outcome"):
            if not isinstance(outcome := self._env.outcome(), Outcome):
                raise SimulatorError(f"the simulator's outcome gave {type(outcome).__name__}, not a vlajax.Outcome")
            return self._completed(outcome)

    def close(self) -> None:
        """A failure to close is no fault of the next task's episode."""
        with contextlib.suppress(Exception):
            self._env.close()

    def _checked(self, obs: Any) -> Observation:
        if not isinstance(obs, Mapping):
            raise SimulatorError(f"the simulator gave {type(obs).__name__}, and an observation is a dict of arrays")
        values = leaves(chosen := select(obs, self._sensors.keys))
        if missing := [key for key in self._sensors.keys if key not in values]:
            raise SimulatorError(f"the observation lacks {', '.join(missing)}; it has {', '.join(leaves(obs))}")
        for key, value in ((key, value) for key, value in values.items() if not isinstance(value, str)):
            if value.dtype.kind not in "biuf":
                raise SimulatorError(f"the observation's {key} holds {value.dtype}, not numbers")
            if value.shape != self._shapes.setdefault(key, value.shape):
                raise SimulatorError(f"the observation's {key} changed shape from {self._shapes[key]} to {value.shape}")
            if value.dtype.kind == "f" and np.isnan(value).any():
                raise SimulatorError(f"the observation's {key} holds NaN")
        return chosen | values  # A policy may read `a/b` as one key or as two.

    def _completed(self, outcome: Outcome) -> Outcome:
        """Gives an outcome the types that a record has, and fills in what the user may leave out."""
        if outcome.success is None:
            raise SimulatorError(outcome.error or "the simulator's outcome has None as its success, not True or False")
        sim_steps, trace = int(outcome.sim_steps) or self._sim_steps, tuple(map(str, outcome.trace))
        event_steps = tuple(map(int, outcome.event_steps)) or (sim_steps,) * len(trace)
        if isinstance(outcome.trace, str) or len(event_steps) != len(trace):
            raise SimulatorError("the outcome's trace must be a list of events, with one of its event_steps for each")
        path = None if outcome.path is None else np.asarray(outcome.path, np.float32)
        if path is not None and not (path.shape[1:] == (3,) and len(path) and np.isfinite(path).all()):
            raise SimulatorError(f"the hand's path must be finite positions of 3 values, not of shape {path.shape}")
        others = None if outcome.other_tasks is None else tuple(map(int, outcome.other_tasks))
        if not set(others or ()) <= set(range(len(self._suite.tasks))):
            raise SimulatorError(f"the outcome's other_tasks {others} are not all indices of the suite's tasks")
        return dataclasses.replace(
            outcome,
            success=is_true(outcome.success, "the outcome's success"),
            sim_steps=sim_steps,
            trace=trace,
            event_steps=event_steps,
            path=path,
            other_tasks=others and tuple(task for task in others if task != self._task),
            error_kind="policy" if outcome.error else None,
            last_image=outcome.last_image if self._sensors.last_image and is_picture(outcome.last_image) else None,
        )


def is_true(value: Any, what: str) -> bool:
    """Reads True, False, 1 or 0, also in an array. A score such as 0.3 is refused, since it is neither."""
    array = np.asarray(value)
    if array.size != 1 or array.dtype.kind not in "biuf" or array.item() not in (0, 1):
        raise SimulatorError(f"{what} is {value!r:.60}, not True or False")
    return bool(array.item())
