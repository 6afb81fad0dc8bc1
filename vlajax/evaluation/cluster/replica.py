"""A copy of the policy as a Ray actor. It drives its own simulators, so no picture passes through the driver."""

import collections
import functools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from vlajax.errors import VlajaxError
from vlajax.evaluation.cluster.connection import import_ray
from vlajax.evaluation.cluster.simulators import ActorSimulators, ReplicaPlace
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.runner import Result, Runner
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Sensors, Simulators, Suite


class ReplicaConfig(NamedTuple):
    """How a node makes what the driver has.

    Attributes:
        suite: The suite, as the user gave it.
        versions: Those of the driver's simulator and task files, which every node must have.
        sensors: What the policy reads.
        timeout: The seconds after which a simulator counts as hung.
        load: Loads the plan, and gives its runner and a description of the machine.
        folder: The driver's current folder, in which a user's module or task files may lie.
    """

    suite: Suite | str
    versions: dict[str, str]
    sensors: Sensors
    timeout: float
    load: Callable[[Simulators, Stopwatch], tuple[Runner, dict[str, str]]]
    folder: Path | None = None


class _Feed(collections.deque[Assignment]):
    """An iterator that can be added to after it has run dry."""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Assignment:
        if not self:
            raise StopIteration
        return self.popleft()


class ReplicaActor:
    """Keeps its episodes in play from one call to the next."""

    def load(self, config: ReplicaConfig, simulators: Sequence[Any]) -> tuple[list[dict[str, str]], list[str]]:
        """Gives a description of the machine for each of its simulators, and their warnings."""
        place = ReplicaPlace.here()
        arguments = config.suite, config.sensors, config.timeout, place, config.folder
        opening = [actor.open.remote(*arguments) for actor in simulators]
        self._watch, self._feed = Stopwatch(), _Feed()
        self._runner, machine = config.load(ActorSimulators(simulators, config.sensors.prepare_frame), self._watch)
        opened = import_ray().get(opening)
        if other := next((simulator.versions for simulator in opened if simulator.versions != config.versions), None):
            raise VlajaxError(
                f"A simulator has {other}, not {config.versions}. Every node needs the same packages and task files."
            )
        warnings = [warning for simulator in opened for warning in simulator.warnings]
        return [machine | {"renderer": simulator.renderer} for simulator in opened], warnings

    @functools.cached_property
    def _results(self) -> Iterator[list[Result]]:
        return self._runner.run(self._feed)

    def advance(self, assignments: Sequence[Assignment]) -> tuple[list[Result], dict[str, float]]:
        """Takes more assignments, and runs until some have ended. Also gives where its time has gone."""
        self._feed.extend(assignments)
        return next(self._results), self._watch.seconds()
