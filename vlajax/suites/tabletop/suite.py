"""The tabletop as a suite, for policies that are queried from the host."""

import dataclasses
import functools
from typing import NamedTuple

import jax
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from vlajax.languages import bundled
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Observation, Outcome, Resources, Sensors, Start
from vlajax.suites.events import EventLog, Moment
from vlajax.suites.tabletop import camera, world

_DEFAULT_IMAGE_SIZE = 64
_THINGS = (*world.OBJECTS, *world.TARGETS)
_GOALS = tuple(f"on({thing},{target})" for thing in world.OBJECTS for target in world.TARGETS)


class _Sight(NamedTuple):
    gripper: Float[Array, " 2"]
    near: Bool[Array, " thing"]
    held: Int[Array, ""]
    done: Bool[Array, " task"]


def _sight(state: world.World) -> _Sight:
    return _Sight(state.gripper, world.within_reach(state), state.held, world.tasks_done(state))


def _moment(sight: _Sight, task: int) -> Moment:
    done = np.flatnonzero(sight.done)
    return Moment(
        hand=np.append(sight.gripper, 0),
        near=[_THINGS[index] for index in np.flatnonzero(sight.near)],
        held=[] if sight.held == world.NOTHING else [world.OBJECTS[sight.held]],
        facts=[_GOALS[index] for index in done],
        tasks=done[done != task],
    )


@jax.jit
def _reset(seed: Array) -> tuple[world.World, _Sight]:
    state = world.reset(jax.random.key(seed))
    return state, _sight(state)


@jax.jit
def _run_chunk(state: world.World, task: Array, actions: Array) -> tuple[world.World, _Sight]:
    last, each = world.run_chunk(state, task, actions)
    return last, jax.vmap(_sight)(each)


@functools.partial(jax.jit, static_argnums=(1, 2))
def _observe(state: world.World, keys: tuple[str, ...], size: int) -> dict[str, Array]:
    everything = camera.observe(state, size)
    return {key: everything[key] for key in keys}


@dataclasses.dataclass
class _Episode:
    task: int
    state: world.World
    events: EventLog
    sim_steps: int = 0


class TabletopSimulators:
    """Gives every episode the same one-episode programs, so that no result depends on the batch."""

    def __init__(self, sensors: Sensors, capacity: int) -> None:
        self.capacity = capacity
        self._sensors = sensors
        self._size = sensors.image_size or _DEFAULT_IMAGE_SIZE
        self._episodes: dict[int, _Episode] = {}
        self._ready: list[tuple[int, Observation | Outcome]] = []

    def start(self, ticket: int, start: Start) -> None:
        """Resets a world."""
        state, sight = _reset(np.uint32(start.seed))
        events = EventLog(_moment(jax.device_get(sight), start.task))
        self._episodes[ticket] = _Episode(start.task, state, events)
        self._look(ticket)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk 7"]) -> None:
        """Runs a chunk and notes its events."""
        episode = self._episodes[ticket]
        if not len(actions):
            return self._end(ticket, success=False)
        episode.state, seen = _run_chunk(episode.state, np.int32(episode.task), actions)
        sights = [_Sight(*each) for each in zip(*jax.device_get(seen), strict=True)]
        before, episode.sim_steps = episode.sim_steps, int(episode.state.sim_steps)
        for sight in sights[: episode.sim_steps - before]:
            episode.events.note(_moment(sight, episode.task))
        success = bool(sights[-1].done[episode.task])
        if success or episode.sim_steps >= world.MAX_SIM_STEPS:
            return self._end(ticket, success=success)
        return self._look(ticket)

    def _look(self, ticket: int) -> None:
        seen = _observe(self._episodes[ticket].state, self._sensors.keys, self._size)
        self._ready.append((ticket, {key: np.asarray(value) for key, value in seen.items()}))

    def _end(self, ticket: int, *, success: bool) -> None:
        episode = self._episodes.pop(ticket)
        image = np.asarray(_observe(episode.state, (IMAGE,), self._size)[IMAGE]) if self._sensors.last_image else None
        outcome = Outcome(success, episode.sim_steps, last_image=image, **episode.events.route())
        self._ready.append((ticket, outcome))

    def wait(self) -> list[tuple[int, Observation | Outcome]]:
        """Gives all that has happened since the last call."""
        ready, self._ready = self._ready, []
        return ready

    def close(self) -> None:
        """Forgets all episodes."""
        self._episodes.clear()


class Tabletop:
    """Twelve pick-and-place tasks in one scene."""

    name = "tabletop"
    observation_keys: tuple[str, ...] = (IMAGE, WRIST_IMAGE, STATE)
    max_sim_steps = world.MAX_SIM_STEPS
    sim_steps_per_second = 12
    published_states: int | None = None

    def __init__(self) -> None:
        self.tasks = bundled.tasks(self.name)

    def versions(self) -> dict[str, str]:
        """The rules' own version."""
        return {"tabletop": "1"}

    def renderer(self) -> str:
        """Pictures are arrays like any other."""
        return "jax"

    def simulators(self, sensors: Sensors, resources: Resources) -> TabletopSimulators:
        """Runs in this process, so it has no workers to time out."""
        return TabletopSimulators(sensors, resources.batch_size)
