"""The tabletop as a suite, for policies that are queried from the host."""

import dataclasses
import functools

import jax
import numpy as np
from jaxtyping import Array, Float

from vlajax.languages import bundled
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Observation, Outcome, Resources, Sensors, Start
from vlajax.suites.tabletop import camera, world

_DEFAULT_IMAGE_SIZE = 64


@jax.jit
def _reset(seed: Array) -> world.World:
    return world.reset(jax.random.key(seed))


@jax.jit
def _run_chunk(state: world.World, task: Array, actions: Array) -> tuple[world.World, Array, Array]:
    last, each = world.run_chunk(state, task, actions)
    return last, each.held, jax.vmap(world.tasks_done)(each)


@functools.partial(jax.jit, static_argnums=(1, 2))
def _observe(state: world.World, keys: tuple[str, ...], size: int) -> dict[str, Array]:
    everything = camera.observe(state, size)
    return {key: everything[key] for key in keys}


@dataclasses.dataclass
class _Episode:
    task: int
    state: world.World
    held: int = world.NOTHING
    trace: list[str] = dataclasses.field(default_factory=list)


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
        self._episodes[ticket] = _Episode(start.task, _reset(np.uint32(start.seed)))
        self._look(ticket)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk 7"]) -> None:
        """Runs a chunk and notes its grasps, releases and placements."""
        episode = self._episodes[ticket]
        if not len(actions):
            return self._end(ticket, success=False)
        episode.state, held, done = _run_chunk(episode.state, np.int32(episode.task), actions)
        placed = np.asarray(done).reshape(len(actions), len(world.OBJECTS), len(world.TARGETS))
        for now, on in zip(np.asarray(held).tolist(), placed, strict=True):
            if episode.held == world.NOTHING != now:
                episode.trace.append(f"grasp({world.OBJECTS[now]})")
            elif episode.held != now:
                name = world.OBJECTS[episode.held]
                episode.trace.append(f"release({name})")
                episode.trace += [f"on({name},{world.TARGETS[target]})" for target in np.flatnonzero(on[episode.held])]
            episode.held = now
        success = bool(placed[-1].flat[episode.task])
        if success or int(episode.state.sim_steps) >= world.MAX_SIM_STEPS:
            return self._end(ticket, success=success)
        return self._look(ticket)

    def _look(self, ticket: int) -> None:
        seen = _observe(self._episodes[ticket].state, self._sensors.keys, self._size)
        self._ready.append((ticket, {key: np.asarray(value) for key, value in seen.items()}))

    def _end(self, ticket: int, *, success: bool) -> None:
        episode = self._episodes.pop(ticket)
        image = np.asarray(_observe(episode.state, (IMAGE,), self._size)[IMAGE]) if self._sensors.last_image else None
        outcome = Outcome(success, int(episode.state.sim_steps), tuple(episode.trace), last_image=image)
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
