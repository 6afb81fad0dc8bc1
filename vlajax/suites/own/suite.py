"""Gives a user's `Suite` the worker pool, and the checks that a simulator which is new to vlajax needs."""

import contextlib
import dataclasses
import functools
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, bullets, log, require_count
from vlajax.languages.bundled import ALL_SUITES, CALIBRATION, ENGLISH, Task
from vlajax.languages.faults import fault_of
from vlajax.languages.layouts import suite_name
from vlajax.plugins import explained
from vlajax.suites.base import Observation, Outcome, Resources, Sensors, Start, Suite, next_event
from vlajax.suites.own.checked import CheckedEnv
from vlajax.suites.own.gymnasium_env import RENDER
from vlajax.suites.own.seeding import seeding_faults
from vlajax.suites.pool import WorkerPool, pool_in_place
from vlajax.suites.seeds import Purpose, reset_seed

MOST_SIM_STEPS = 1_000_000


def check_tasks(name: Any, tasks: Any, max_sim_steps: Any) -> None:
    """Refuses what every suite must have, whatever its simulator."""
    if not isinstance(name, str) or not re.fullmatch(r"\w([\w .-]{0,62}\w)?", name):
        raise VlajaxError(
            f"{name!r:.80} cannot name a suite. Use up to 64 letters, digits, spaces, dots, hyphens or underscores."
        )
    if suite_name(name) in (*ALL_SUITES, CALIBRATION):
        raise VlajaxError(f"vlajax already uses the name {name}. Give your suite another.")
    listed = isinstance(tasks, Sequence) and tasks and all(isinstance(task, Task) for task in tasks)
    if not listed or [task.index for task in tasks] != list(range(len(tasks))):
        raise VlajaxError(f"{name} must have one or more tasks, each a vlajax.Task whose index is its place from 0.")
    texts = {task.index: task.english for task in tasks}
    faults = {
        i: fault_of(text.strip(), ENGLISH) if isinstance(text, str) else "is not text" for i, text in texts.items()
    }
    if named := [f"task {i} {fault.partition('; if the script')[0]}" for i, fault in faults.items() if fault]:
        raise VlajaxError(f"Each task of {name} needs an English instruction, but that of:\n{bullets(named)}")
    require_count(f"The step limit of {name}", max_sim_steps, most=MOST_SIM_STEPS)


class OwnSuite(Suite):
    """A user's suite as vlajax runs it.

    Args:
        suite: The user's suite.
        timeout: The seconds after which a simulator that is being examined counts as hung.
        settings: The settings that its factory was called with, which decide its results too.
    """

    base: type[Suite] = Suite
    functions: tuple[str, ...] = ("make_env",)
    """Those of `base` that the user's class must implement."""

    def __init__(self, suite: Suite, timeout: float, settings: Mapping[str, Any]) -> None:
        kind = type(suite)
        needed = ("name", "tasks", "observation_keys", "action_size", "max_sim_steps")
        missing = [name for name in needed if not (hasattr(kind, name) or name in vars(suite))]
        if missing := missing + [name for name in self.functions if getattr(kind, name) is getattr(self.base, name)]:
            base = self.base.__name__
            raise VlajaxError(f"The suite {kind.__name__} lacks {', '.join(missing)}. See help(vlajax.{base}).")
        check_tasks(suite.name, suite.tasks, suite.max_sim_steps)
        require_count(f"The sim_steps_per_second of {suite.name}", suite.sim_steps_per_second)
        if suite.published_states is not None:
            require_count(f"The published_states of {suite.name}", suite.published_states)
        self._given, self._timeout, self._settings = suite, timeout, settings
        self.name, self.tasks, self.max_sim_steps = suite.name, tuple(suite.tasks), int(suite.max_sim_steps)
        self.sim_steps_per_second, self.published_states = suite.sim_steps_per_second, suite.published_states

    @functools.cached_property
    def _described(self) -> Suite:
        """Listing the tasks needs no simulator, so one is asked only now."""
        suite = self._given
        suite._describe(self._timeout)
        require_count(f"The action_size of {self.name}", suite.action_size)
        if isinstance(suite.observation_keys, str) or not all(isinstance(key, str) for key in suite.observation_keys):
            raise VlajaxError(f'The observation_keys of {self.name} must be a tuple of names, such as ("state",).')
        return suite

    @functools.cached_property
    def observation_keys(self) -> tuple[str, ...]:  # type: ignore[override]
        """The arrays that an observation can hold."""
        return tuple(self._described.observation_keys)

    @functools.cached_property
    def action_size(self) -> int:  # type: ignore[override]
        """How many values one action has."""
        return int(self._described.action_size)

    @functools.cached_property
    def camera(self) -> str:  # type: ignore[override]
        """The observation key of the pictures for the animations."""
        return self._described.camera

    def versions(self) -> dict[str, str]:
        """The user's versions, the step limit and the settings. The code is left out, so that a mended run resumes."""
        with explained(f"versions() of {self.name}"):
            versions = {str(name): str(version) for name, version in self._given.versions().items()}
        settings = {f"setting {name}": str(value) for name, value in sorted(self._settings.items())}
        return versions | settings | {"max_sim_steps": str(self.max_sim_steps)}

    def renderer(self) -> str:
        """What the user's suite says draws its pictures."""
        with explained(f"renderer() of {self.name}"):
            return str(self._given.renderer())

    def simulators(self, sensors: Sensors, resources: Resources) -> WorkerPool:
        """Workers run in the current folder, where the user's simulator may look for its files."""
        make_env = functools.partial(CheckedEnv, self._described, sensors)
        return pool_in_place(make_env, resources, Path.cwd(), sensors.prepare_frame)

    def check(self, seed: int, tasks: Sequence[int], sensors: Sensors, resources: Resources) -> list[str]:
        """Tries whether a seed repeats the start. A Gymnasium `render` is costly, and drawn only if it is read."""
        keys = tuple(key for key in self.observation_keys if key != RENDER or key in sensors.keys)
        log.info("Trying the simulator of %s.", self.name)
        sensors = dataclasses.replace(sensors, keys=keys, prepare_frame=None)
        faults = seeding_faults(self, sensors, tasks, seed, resources.timeout)
        for fault in faults:
            log.warning("%s", fault)
        return faults

    def example(self) -> Observation:
        """The first observation of the first task."""
        resources = Resources(workers=1, timeout=self._timeout)
        with contextlib.closing(self.simulators(Sensors(self.observation_keys), resources)) as simulators:
            simulators.start(0, Start(0, reset_seed(Purpose.TUNING, 0, self.name, 0, 0)))
            if isinstance(seen := next_event(simulators), Outcome):
                raise VlajaxError(f"{self.name} gives no observation: {seen.error}. Mend that, and try again.")
        return seen
