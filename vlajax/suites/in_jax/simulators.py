"""A `JaxSuite` for policies that are asked from the host."""

import dataclasses
import math
from typing import Any

import jax
import numpy as np
from jaxtyping import Float

from vlajax.suites.base import Observation, Outcome, Sensors, Start
from vlajax.suites.in_jax.simulation import Progress, Simulation, fault_in
from vlajax.suites.observations import also_nested


@dataclasses.dataclass
class _Episode:
    now: Progress
    first_sight: Any
    chunks: list[Any] = dataclasses.field(default_factory=list)


class JaxSimulators:
    """Gives every episode the same one-episode programs, in this process, so that no result depends on the batch."""

    def __init__(self, simulation: Simulation, sensors: Sensors, capacity: int) -> None:
        self.simulation, self.capacity = simulation, capacity
        self._films = sensors.last_image
        self._episodes: dict[int, _Episode] = {}
        self._ready: list[tuple[int, Observation | Outcome]] = []

    def start(self, ticket: int, start: Start) -> None:
        """Resets a state."""
        self._episodes[ticket] = _Episode(*self.simulation.begin(np.uint32(start.seed), np.int32(start.task)))
        self._look(ticket)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk size"]) -> None:
        """Runs a chunk."""
        episode = self._episodes[ticket]
        if len(actions):
            episode.now, sights = self.simulation.advance(episode.now, np.asarray(actions, np.float32))
            episode.chunks.append(sights)
        if len(actions) and not episode.now.ended:
            self._look(ticket)
        else:
            self._end(ticket)

    def _look(self, ticket: int) -> None:
        obs, has_nan = jax.tree.map(np.asarray, self.simulation.look(self._episodes[ticket].now))
        if fault := fault_in(has_nan):
            del self._episodes[ticket]
        self._ready.append((ticket, fault or also_nested(obs)))

    def _end(self, ticket: int) -> None:
        episode = self._episodes.pop(ticket)
        now, first = episode.now, jax.tree.map(np.asarray, episode.first_sight)
        chunks = jax.tree.map(lambda one, *rest: np.concatenate([one[None][:0], *rest]), first, *episode.chunks)
        outcome = self.simulation.outcome(int(now.task), bool(now.success), int(now.sim_steps), first, chunks)
        image = self.simulation.picture(now) if self._films else None
        self._ready.append((ticket, dataclasses.replace(outcome, last_image=image)))

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives all that has happened since the last call."""
        ready, self._ready = self._ready, []
        return ready

    def close(self) -> None:
        """Forgets all episodes."""
        self._episodes.clear()
