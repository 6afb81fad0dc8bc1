"""A copy of the policy as a Ray actor. It drives its own simulators, so no picture passes through the driver."""

import collections
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Self

from vlajax.errors import VlajaxError
from vlajax.evaluation.cluster.connection import import_ray
from vlajax.evaluation.cluster.simulators import ActorSimulators, ReplicaPlace
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Rates
from vlajax.evaluation.runner import Runner
from vlajax.store.journal import Record
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Sensors, Simulators


class Recipe(NamedTuple):
    """How a node makes what the driver has.

    Attributes:
        suite: Its name.
        versions: Those of the driver's simulator and task files, which every node must have.
        sensors: What the policy reads.
        timeout: The seconds after which a simulator counts as hung.
        load: Loads the study, and gives its runner and a description of the machine.
    """

    suite: str
    versions: dict[str, str]
    sensors: Sensors
    timeout: float
    load: Callable[[Simulators, Stopwatch], tuple[Runner, dict[str, str]]]


class _Feed(collections.deque[Episode]):
    """An iterator that can be added to after it has run dry."""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Episode:
        if not self:
            raise StopIteration
        return self.popleft()


class ReplicaActor:
    """Keeps its episodes in play from one call to the next."""

    def load(self, recipe: Recipe, simulators: Sequence[Any]) -> tuple[list[dict[str, str]], list[str]]:
        """Gives a description of the machine for each of its simulators, and their warnings."""
        place = ReplicaPlace.here()
        opening = [each.open.remote(recipe.suite, recipe.sensors, recipe.timeout, place) for each in simulators]
        self._watch, self._feed = Stopwatch(), _Feed()
        self._runner, machine = recipe.load(ActorSimulators(simulators), self._watch)
        self._streams: dict[bool, Iterator[list[Record]]] = {}
        opened = import_ray().get(opening)
        if other := next((each.versions for each in opened if each.versions != recipe.versions), None):
            raise VlajaxError(
                f"A simulator has {other}, not {recipe.versions}. Every node needs the same packages and task files."
            )
        warnings = [warning for each in opened for warning in each.warnings]
        return [machine | {"renderer": each.renderer} for each in opened], warnings

    def advance(self, episodes: Sequence[Episode], rates: Rates | None) -> tuple[list[Record], dict[str, float]]:
        """Takes more episodes, and runs until some have ended. Also gives where its time has gone."""
        self._feed.extend(episodes)
        if (validating := rates is None) not in self._streams:
            self._streams[validating] = self._runner.records(self._feed, rates)
        return next(self._streams[validating]), self._watch.seconds()
