"""`vlajax.from_gymnasium`: a suite of Gymnasium environments."""

import contextlib
import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from vlajax.errors import VlajaxError
from vlajax.languages.bundled import Task
from vlajax.suites.base import IMAGE, Outcome, Resources, Sensors, Start, Suite, next_event
from vlajax.suites.observations import is_picture, leaves
from vlajax.suites.own.checked import blamed
from vlajax.suites.own.gymnasium_env import RENDER, GymnasiumEnv, action_size_of, can_render
from vlajax.suites.own.suite import check_tasks
from vlajax.suites.pool import pool_in_place

_TASKS_TO_TRY = 2


class _Spaces(NamedTuple):
    observation_keys: tuple[str, ...]
    action_size: int
    camera: str


class GymnasiumSuite(Suite):
    """Learns its observation keys and its action size from an environment in a worker, when they are first needed."""

    def __init__(
        self, name: str, tasks: Mapping[str, Callable[[], Any]], max_steps: int, versions: Mapping[str, str]
    ) -> None:
        self.name, self.max_sim_steps = name, max_steps
        self.tasks = tuple(Task(index, english, english) for index, english in enumerate(tasks))
        self._factories, self._versions = tuple(tasks.values()), versions
        self._spaces: _Spaces | None = None

    def _known_spaces(self, timeout: float = Resources.timeout) -> _Spaces:
        self._spaces = self._spaces or _ask_for_spaces(self, timeout)
        return self._spaces

    def _describe(self, timeout: float) -> None:
        self._known_spaces(timeout)

    @property
    def observation_keys(self) -> tuple[str, ...]:  # type: ignore[override]
        """The keys of the first task's observations, and `render` if its environment can draw a picture."""
        return self._known_spaces().observation_keys

    @property
    def action_size(self) -> int:  # type: ignore[override]
        """How many values one action has."""
        return self._known_spaces().action_size

    @property
    def camera(self) -> str:  # type: ignore[override]
        """The key of the first picture."""
        return self._known_spaces().camera

    def make_env(self, task: int, sensors: Sensors) -> GymnasiumEnv:
        """Makes a task's environment."""
        instructions = [task.english for task in self.tasks]
        return GymnasiumEnv(self._factories[task], instructions, sensors, self._spaces and self._spaces.action_size)

    def versions(self) -> Mapping[str, str]:
        """The versions that the user gave."""
        return self._versions


class _Examination:
    """Takes the place of an `Env` in a worker, and answers a reset with the environment's spaces."""

    def __init__(self, suite: GymnasiumSuite, task: int) -> None:
        with blamed(f"making the simulator of task {task}"):
            self._env = suite.make_env(task, Sensors(()))

    def reset(self, seed: int, published: int | None) -> dict[str, Any]:
        with blamed("the simulator's reset"):
            obs, env = leaves(self._env.reset(seed, published)), self._env.env
            drawn = [RENDER] if can_render(env) else []
            camera = next(iter([key for key, value in obs.items() if is_picture(value)] + drawn), IMAGE)
        return _Spaces(tuple(dict.fromkeys([*obs, *drawn])), action_size_of(env), camera)._asdict()


def _ask_for_spaces(suite: GymnasiumSuite, timeout: float) -> _Spaces:
    """Tries a second task too, so that one broken environment does not keep the others from running."""
    examine: Any = functools.partial(_Examination, suite)
    causes = []
    with contextlib.closing(pool_in_place(examine, Resources(workers=1, timeout=timeout), Path.cwd())) as pool:
        for task in suite.tasks[:_TASKS_TO_TRY]:
            pool.start(0, Start(task.index, seed=0))
            if not isinstance(seen := next_event(pool), Outcome):
                return _Spaces(**seen)
            causes.append(seen.error)
    raise VlajaxError(
        f"The environment of {suite.name} for {suite.tasks[0].english!r} does not start: {causes[0]}.\n"
        "Make it and call reset(seed=0) in Python to see more. If it is only slow, give a longer --timeout."
    )


def from_gymnasium(
    name: str,
    tasks: Mapping[str, Callable[[], Any]],
    max_steps: int = 200,
    *,
    versions: Mapping[str, str] | None = None,
) -> Suite:
    """Makes a suite of Gymnasium environments, for any call that takes `suite`.

    An observation is a dict of arrays. A lone array gets the key `observation/state`. An episode succeeds at the first
    step whose `info["is_success"]` or `info["success"]` is true. `reset(seed=...)` must decide the whole start.

    Args:
        name: What runs and reports call the suite.
        tasks: For each task's English instruction, a function that makes its environment. It is called in a worker
            process.
        max_steps: After how many actions an episode ends as a failure.
        versions: The versions of whatever decides the results, by name. A run resumes only while they stay the same.

    >>> def make_env():
    ...     return gymnasium.make("FoldTowel-v0")
    >>> suite = vlajax.from_gymnasium("kitchen", {"fold the towel": make_env}, max_steps=200)
    >>> [task.english for task in suite.tasks]
    ['fold the towel']
    """
    if not isinstance(tasks, Mapping) or not all(map(callable, tasks.values())):
        raise VlajaxError(
            "The tasks must be a dict from each English instruction to a function that makes its environment, such as "
            '{"fold the towel": lambda: gymnasium.make("FoldTowel-v0")}.'
        )
    suite = GymnasiumSuite(name, tasks, max_steps, dict(versions or {}))
    check_tasks(name, suite.tasks, max_steps)
    return suite
