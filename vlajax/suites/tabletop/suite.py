"""The tabletop as a suite, for policies that are queried from the host."""

import dataclasses
import functools
import itertools
import math

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from vlajax.languages import bundled
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Observation, Outcome, Resources, Sensors, Start, Suite
from vlajax.suites.events import EventLog, Moment
from vlajax.suites.tabletop import camera, world

_DEFAULT_IMAGE_SIZE = 64
_THINGS = (*world.OBJECTS, *world.TARGETS)
_GOALS = tuple(f"on({thing},{target})" for thing in world.OBJECTS for target in world.TARGETS)


def _sight(state: world.World) -> Float[Array, " value"]:
    """All that `_moment` reads, as one array, since each transfer to the host costs more than a step."""
    return jnp.concatenate([state.gripper, state.held[None], world.within_reach(state), world.tasks_done(state)])


def _moment(sight: list[float], task: int) -> Moment:
    x, y, held, *flags = sight
    done = list(itertools.compress(range(len(_GOALS)), flags[len(_THINGS) :]))
    return Moment(
        hand=(x, y, 0),
        near=list(itertools.compress(_THINGS, flags)),
        held=[] if held == world.NOTHING else [world.OBJECTS[int(held)]],
        facts=[_GOALS[index] for index in done],
        tasks=[index for index in done if index != task],
    )


@jax.jit
def _reset(seed: Array) -> tuple[world.World, Float[Array, " value"]]:
    state = world.reset(jax.random.key(seed))
    return state, _sight(state)


@jax.jit
def _run_chunk(state: world.World, task: Array, actions: Array) -> tuple[world.World, Float[Array, "chunk value"]]:
    last, worlds = world.run_chunk(state, task, actions)
    return last, jax.vmap(_sight)(worlds)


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
        events = EventLog(_moment(np.asarray(sight).tolist(), start.task))
        self._episodes[ticket] = _Episode(start.task, state, events)
        self._look(ticket)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk 7"]) -> None:
        """Runs a chunk and notes its events."""
        episode = self._episodes[ticket]
        if not len(actions):
            return self._end(ticket, success=False)
        episode.state, sights = _run_chunk(episode.state, np.int32(episode.task), actions)
        before, episode.sim_steps = episode.sim_steps, int(episode.state.sim_steps)
        moments = [_moment(sight, episode.task) for sight in np.asarray(sights).tolist()]
        for moment in moments[: episode.sim_steps - before]:
            episode.events.note(moment)
        success = _GOALS[episode.task] in moments[-1].facts
        if success or episode.sim_steps >= world.MAX_SIM_STEPS:
            return self._end(ticket, success=success)
        return self._look(ticket)

    def _look(self, ticket: int) -> None:
        obs = _observe(self._episodes[ticket].state, self._sensors.keys, self._size)
        self._ready.append((ticket, {key: np.asarray(value) for key, value in obs.items()}))

    def _end(self, ticket: int, *, success: bool) -> None:
        episode = self._episodes.pop(ticket)
        image = np.asarray(_observe(episode.state, (IMAGE,), self._size)[IMAGE]) if self._sensors.last_image else None
        outcome = Outcome(success, episode.sim_steps, last_image=image, **episode.events.route())
        self._ready.append((ticket, outcome))

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives all that has happened since the last call."""
        ready, self._ready = self._ready, []
        return ready

    def close(self) -> None:
        """Forgets all episodes."""
        self._episodes.clear()


class Tabletop(Suite):
    """Twelve pick-and-place tasks in one scene."""

    name = "tabletop"
    observation_keys: tuple[str, ...] = (IMAGE, WRIST_IMAGE, STATE)
    action_size = 7
    max_sim_steps = world.MAX_SIM_STEPS
    sim_steps_per_second = 12

    def __init__(self) -> None:
        self.tasks = bundled.tasks(self.name)

    def versions(self) -> dict[str, str]:
        """The version of the tabletop's rules, on which no package has a bearing."""
        return {"tabletop": "1"}

    def renderer(self) -> str:
        """Pictures are arrays like any other."""
        return "jax"

    def simulators(self, sensors: Sensors, resources: Resources) -> TabletopSimulators:
        """Runs in this process, so it has no workers to time out."""
        return TabletopSimulators(sensors, resources.batch_size)
