"""Simulators as Ray actors, each with one episode at a time."""

from __future__ import annotations

import copy
import dataclasses
import logging.handlers
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from vlajax.errors import log
from vlajax.evaluation.cluster.connection import import_ray
from vlajax.suites.base import Observation, Outcome, Resources, Sensors, Simulators, Start, Suite, next_event
from vlajax.suites.registry import load_suite

if TYPE_CHECKING:
    import numpy as np
    from jaxtyping import Float

    from vlajax.devices.frames import FramePreparation

_Answer = tuple[Observation | Outcome, dict[str, Any]]
"""An event, and its frames as the policy prepares them."""


# Without this, some releases of Ray hide every GPU from an actor that asks for none, as a simulator does.
KEEP_NODES_GPUS = {"env_vars": {"RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES": "1"}}


class ReplicaPlace(NamedTuple):
    """A replica's node, and its `CUDA_VISIBLE_DEVICES` if Ray has given it GPUs."""

    node: str
    gpus: str | None

    @classmethod
    def here(cls) -> ReplicaPlace:
        """The place of the replica that calls this."""
        ray = import_ray()
        gpus = os.environ.get("CUDA_VISIBLE_DEVICES") if ray.get_gpu_ids() else None
        return cls(ray.get_runtime_context().get_node_id(), gpus)


class Opened(NamedTuple):
    """What a simulator's node has: the suite's versions, its renderer, and any warnings about that renderer."""

    versions: dict[str, str]
    renderer: str
    warnings: list[str]


class SimulatorActor:
    """Holds the suite's own simulators, so that one which hangs or crashes is dealt with as on a single machine."""

    _simulators: Simulators

    def __init__(self, number: int) -> None:
        self._number = number

    def open(
        self, name: Suite | str, sensors: Sensors, timeout: float, replica: ReplicaPlace, folder: Path | None = None
    ) -> Opened:
        """Renders on the replica's GPUs if they are on this node, and otherwise on the node's."""
        os.environ["JAX_PLATFORMS"] = "cpu"
        if replica.gpus and replica.node == import_ray().get_runtime_context().get_node_id():
            os.environ["CUDA_VISIBLE_DEVICES"] = replica.gpus
        if folder and folder.is_dir():
            os.chdir(folder)
        suite = load_suite(name, timeout)
        versions = dict(suite.versions())
        # The user does not see an actor's log.
        warnings = logging.handlers.BufferingHandler(capacity=sys.maxsize)
        warnings.setLevel(logging.WARNING)
        log.addHandler(warnings)
        try:
            renderer = suite.renderer()
        finally:
            log.removeHandler(warnings)
        resources = Resources(batch_size=1, workers=1, timeout=timeout, first_worker=self._number)
        self._prepare_frame = sensors.prepare_frame
        self._simulators = suite.simulators(dataclasses.replace(sensors, prepare_frame=None), resources)
        return Opened(versions, renderer, [record.getMessage() for record in warnings.buffer])

    def start(self, start: Start) -> _Answer:
        """Begins an episode."""
        self._simulators.start(0, start)
        return self._answer()

    def step(self, actions: Float[np.ndarray, "chunk size"]) -> _Answer:
        """Runs a chunk."""
        self._simulators.step(0, actions)
        return self._answer()

    def _answer(self) -> _Answer:
        """The frames are prepared here, since a suite that is written in JAX has no worker."""
        seen = next_event(self._simulators)
        return seen, self._prepare_frame.of_frames(seen) if self._prepare_frame and not isinstance(
            seen, Outcome
        ) else {}

    def close(self) -> None:
        """Ends the worker, and removes its temporary files."""
        self._simulators.close()


class ActorSimulators:
    """`Simulators` over some `SimulatorActor`s. The death of one is raised as Ray's own error."""

    def __init__(self, actors: Sequence[Any], prepare_frame: FramePreparation | None = None) -> None:
        self.capacity = len(actors)
        self._ray, self._actors, self._prepare_frame = import_ray(), list(actors), prepare_frame
        self._idle = list(range(len(actors)))
        self._tasks: dict[int, int] = {}
        self._busy: dict[int, int] = {}
        self._calls: dict[Any, int] = {}

    def idle_tasks(self) -> list[int]:
        """The task that each idle actor has loaded."""
        return [self._tasks[actor] for actor in self._idle if actor in self._tasks]

    def start(self, ticket: int, start: Start) -> None:
        """Prefers an actor that already has the task, and then one that has none."""
        actor = max(self._idle, key=lambda actor: (self._tasks.get(actor) == start.task, actor not in self._tasks))
        self._idle.remove(actor)
        self._busy[ticket], self._tasks[actor] = actor, start.task
        self._calls[self._actors[actor].start.remote(start)] = ticket

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk size"]) -> None:
        """Hands a chunk to the episode's actor, and returns at once."""
        self._calls[self._actors[self._busy[ticket]].step.remote(actions)] = ticket

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives the answers that are ready."""
        calls = list(self._calls)
        self._ray.wait(calls, timeout=None if seconds == math.inf else seconds)
        ready, _ = self._ray.wait(calls, num_returns=len(calls), timeout=0)
        # Ray's arrays are read-only views of its store, which must not fill up with kept observations.
        events = []
        for call, (seen, frames) in zip(ready, copy.deepcopy(self._ray.get(ready)), strict=True):
            events.append((ticket := self._calls.pop(call), seen))
            if isinstance(seen, Outcome):
                self._idle.append(self._busy.pop(ticket))
            elif self._prepare_frame:
                self._prepare_frame.remember(seen, frames)
        return events

    def close(self) -> None:
        """Does nothing, since the actors belong to whoever made them."""
