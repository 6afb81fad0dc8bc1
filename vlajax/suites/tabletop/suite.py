"""The tabletop as a suite."""

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from vlajax.languages import bundled
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Observation, Resources, Sensors
from vlajax.suites.events import EventLog, Moment
from vlajax.suites.in_jax.simulation import Simulation
from vlajax.suites.in_jax.simulators import JaxSimulators
from vlajax.suites.in_jax.suite import JaxSuite
from vlajax.suites.tabletop import camera, world

_DEFAULT_IMAGE_SIZE = 64
_THINGS = (*world.OBJECTS, *world.TARGETS)
_GOALS = tuple(f"on({thing},{target})" for thing in world.OBJECTS for target in world.TARGETS)


@functools.lru_cache(4096)
def _holding(task: int, held: float, *flags: float) -> tuple[Sequence[Any], ...]:
    """A `Moment` but for the hand's place. The same few come again and again."""
    done = tuple(itertools.compress(range(len(_GOALS)), flags[len(_THINGS) :]))
    return (
        tuple(itertools.compress(_THINGS, flags)),
        () if held == world.NOTHING else (world.OBJECTS[int(held)],),
        tuple(_GOALS[index] for index in done),
        tuple(index for index in done if index != task),
    )


@functools.cache
def _simulation(sensors: Sensors) -> Simulation:
    """Every tabletop is the same, so all of them share their compiled programs."""
    return Simulation(Tabletop(), sensors)


class Tabletop(JaxSuite):
    """Twelve pick-and-place tasks in one scene."""

    name = "tabletop"
    observation_keys: tuple[str, ...] = (IMAGE, WRIST_IMAGE, STATE)
    action_size = 7
    max_sim_steps = world.MAX_SIM_STEPS
    sim_steps_per_second = 12

    def __init__(self) -> None:
        self.tasks = bundled.tasks(self.name)

    def reset(self, key: Array, task: Int[Array, ""]) -> world.World:
        """Scatters the things, alike for every task."""
        return world.reset(key)

    def step(self, state: world.World, action: Float[Array, " 7"], task: Int[Array, ""]) -> world.World:
        """Moves the gripper and its fingers."""
        return world.step(state, action)

    def observe(self, state: world.World, sensors: Sensors) -> Observation:
        """Draws both cameras, and gives the robot's state."""
        return camera.observe(state, sensors.image_size or _DEFAULT_IMAGE_SIZE)

    def succeeded(self, state: world.World, task: Int[Array, ""]) -> Bool[Array, ""]:
        """Whether the task's object lies on its target."""
        return world.tasks_done(state)[task]

    def _sight(self, state: world.World) -> Float[Array, " value"]:
        """The hand's place, and all that `_holding` reads."""
        return jnp.concatenate([state.gripper, state.held[None], world.within_reach(state), world.tasks_done(state)])

    def _route(self, sights: Float[np.ndarray, "moment value"], task: int) -> dict[str, Any]:
        start, *later = (Moment((x, y, 0), *_holding(task, *rest)) for x, y, *rest in sights.tolist())
        events = EventLog(start)
        for moment in later:
            events.note(moment)
        return events.route()

    def versions(self) -> dict[str, str]:
        """The version of the tabletop's rules, on which no package has a bearing."""
        return {"tabletop": "1"}

    def simulators(self, sensors: Sensors, resources: Resources) -> JaxSimulators:
        """Runs in this process, so it has no workers to time out."""
        return JaxSimulators(_simulation(Sensors(sensors.keys, sensors.image_size)), sensors, resources.batch_size)
