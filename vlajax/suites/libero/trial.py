"""Finds the faults of a task that only LIBERO can reveal. This runs in a worker."""

import dataclasses
import gc
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from unittest import mock

from vlajax.errors import VlajaxError, cause_of
from vlajax.suites.base import Observation, Outcome
from vlajax.suites.libero import install
from vlajax.suites.libero.bddl import Problem, read_problem
from vlajax.suites.libero.checks import hint, refuse, written
from vlajax.suites.libero.simulator import IDLE_ACTIONS, build_scene, place, without_textures
from vlajax.suites.libero.startup import import_robosuite
from vlajax.suites.libero.task_files import TaskFiles


def _refuse(files: TaskFiles, faults: Iterable[str]) -> None:
    refuse([(files.problem, f"{files.problem}: {fault}") for fault in faults])


def _unknown_names(problem: Problem) -> Iterator[str]:
    import_robosuite()
    from libero.libero.envs.bddl_base_domain import TASK_MAPPING
    from libero.libero.envs.objects import get_object_dict
    from libero.libero.envs.predicates import get_predicate_fn_dict

    if problem.name not in TASK_MAPPING:
        yield f"LIBERO has no problem {problem.name}. It has {', '.join(sorted(TASK_MAPPING))}."
    for kind in sorted(set(problem.placed_things.values())):
        if kind not in get_object_dict():
            yield f"LIBERO has no object of the kind {kind}.{hint(kind, get_object_dict())}"
    for fact in problem.goal:
        if fact[0] not in get_predicate_fn_dict():
            yield f"LIBERO has no predicate {fact[0]}. It has {', '.join(get_predicate_fn_dict())}."


def _scene_faults(env: Any, files: TaskFiles, problem: Problem) -> Iterator[str]:
    known = env.object_states_dict
    for fact in (*(fact for fact in problem.start if len(fact) == 2), *problem.goal):
        if absent := [name for name in fact[1:] if name not in known]:
            yield f"{written(fact)} names {absent[0]}, which LIBERO cannot find in the scene.{hint(absent[0], known)}"
        elif fact in problem.goal:
            try:
                env._eval_predicate(fact)
            except Exception as error:  # LIBERO checks nothing, so it can fail in any way.
                yield f"LIBERO cannot test {written(fact)} on such things ({cause_of(error)})."
    if files.states and install.has_initial_states(files.states):
        # robosuite would cut a longer state to size, and so put the objects in wrong places.
        stored, needed = install.read_initial_states(files.states).shape[-1], len(env.sim.get_state().flatten())
        if stored != needed:
            yield (
                f"a state of its scene has {needed} values, but those in {files.states} have {stored}, so they are "
                "another scene's. Replace that file, or remove it to start from seeded resets."
            )


def check_names(files: TaskFiles) -> None:
    """Refuses a task whose room, kinds of objects or predicates LIBERO does not have."""
    _refuse(files, _unknown_names(read_problem(files.problem)))


def check_scene(env: Any, files: TaskFiles) -> None:
    """Refuses a task whose goal or initial states do not fit the scene that LIBERO has built for it."""
    _refuse(files, _scene_faults(env, files, read_problem(files.problem)))


def _explained(error: Exception) -> str:
    from robosuite.utils.errors import RandomizationError

    if isinstance(error, FileNotFoundError):
        return f"the installed LIBERO lacks {error.filename}, the model of one of its objects."
    if isinstance(error, RandomizationError):
        return "LIBERO cannot place its objects without overlap. Move their regions apart, or make them larger."
    return f"LIBERO cannot build its scene ({cause_of(error)}). Check its regions, its fixtures and :init."


def _build_unpainted(files: TaskFiles) -> Any:
    from robosuite.utils.binding_utils import MjSim

    compile_scene = MjSim.from_xml_string
    with mock.patch.object(MjSim, "from_xml_string", lambda xml: compile_scene(without_textures(xml))):
        return build_scene(files.problem)


class Trial:
    """Starts tasks as an episode does. Tasks in a row that differ only in their goals and words share one scene.

    It is both the factory of an `Env` and that `Env`, so that it outlasts a worker's change of task.
    """

    def __init__(self, tasks: Sequence[TaskFiles]) -> None:
        self._tasks = tasks
        self._scene: Problem | None = None
        self._wrapper: Any = None

    def __call__(self, index: int) -> "Trial":
        """Takes up a task."""
        self._files = self._tasks[index]
        return self

    def reset(self, seed: int, published: int | None) -> Observation:
        """Starts the task, and observes nothing."""
        try:
            self._outcome = Outcome(self._start(seed))
        except Exception as error:  # LIBERO checks nothing, so it can fail in any way.
            fault = error if isinstance(error, VlajaxError) else f"{self._files.problem}: {_explained(error)}"
            self._outcome = Outcome(False, error=str(fault))
        return {}

    def step(self, actions: Any) -> Outcome:
        """Takes no action."""
        return self._outcome

    def outcome(self) -> Outcome:
        """A success if the goal holds at the start. The error names any fault of the task's files."""
        return self._outcome

    def _start(self, seed: int) -> bool:
        files, problem = self._files, read_problem(self._files.problem)
        check_names(files)
        scene = dataclasses.replace(problem, language="", goal=())
        if scene != self._scene:
            self._wrapper = self._scene = None
            gc.collect()
            self._wrapper, self._scene = _build_unpainted(files), scene
        env = self._wrapper.env
        env.parsed_problem["goal_state"] = problem.goal
        check_scene(env, files)
        place(self._wrapper, seed, install.read_initial_states(files.states)[0] if files.states else None)
        for action in IDLE_ACTIONS:
            env.step(action)
        return bool(env._check_success())

    def close(self) -> None:
        """Keeps the scene for the next task."""
