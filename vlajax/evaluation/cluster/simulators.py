"""Simulators as Ray actors, each with one episode at a time."""

from __future__ import annotations

import copy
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
        self._simulators = suite.simulators(sensors, resources)
        return Opened(versions, renderer, [record.getMessage() for record in warnings.buffer])

    def start(self, start: Start) -> Observation | Outcome:
        """Begins an episode."""
        self._simulators.start(0, start)
        return next_event(self._simulators)

    def step(self, actions: Float[np.ndarray, "chunk size"]) -> Observation | Outcome:
        """Runs a chunk."""
        self._simulators.step(0, actions)
        return next_event(self._simulators)

    def close(self) -> None:
        """Ends the worker, and removes its temporary files."""
        self._simulators.close()


class ActorSimulators:
    """`Simulators` over some `SimulatorActor`s. The death of one is raised as Ray's own error."""

    def __init__(self, actors: Sequence[Any]) -> None:
        self.capacity = len(actors)
        self._ray, self._idle = import_ray(), list(actors)
        self._busy: dict[int, Any] = {}
        self._calls: dict[Any, int] = {}

    def start(self, ticket: int, start: Start) -> None:
        """Takes the actor that was busy last, which is likeliest to have the task loaded."""
        self._busy[ticket] = self._idle.pop()
        self._calls[self._busy[ticket].start.remote(start)] = ticket

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk size"]) -> None:
        """Hands a chunk to the episode's actor, and returns at once."""
        self._calls[self._busy[ticket].step.remote(actions)] = ticket

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives the answers that are ready."""
        calls = list(self._calls)
        self._ray.wait(calls, timeout=None if seconds == math.inf else seconds)
        ready, _ = self._ray.wait(calls, num_returns=len(calls), timeout=0)
        # Ray's arrays are read-only views of its store, which must not fill up with kept observations.
        events = [(self._calls.pop(call), copy.deepcopy(self._ray.get(call))) for call in ready]
        self._idle += [self._busy.pop(ticket) for ticket, event in events if isinstance(event, Outcome)]
        return events

    def close(self) -> None:
        """Does nothing, since the actors belong to whoever made them."""
