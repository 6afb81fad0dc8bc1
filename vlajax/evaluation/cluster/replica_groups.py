"""Dispatches episodes to replicas, and dispatches them again if they are lost.

A replica group is a replica and its simulators. Ray places it whole or not at all, so a cluster that has shrunk never
holds replicas without simulators. Only the driver writes, and it hears no more from a group that it has given up, so
no episode is recorded twice.
"""

import collections
import contextlib
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.evaluation.cluster.replica import ReplicaActor, ReplicaConfig
from vlajax.evaluation.cluster.requests import PATIENCE_IN_TIMEOUTS, Request
from vlajax.evaluation.cluster.simulators import KEEP_NODES_GPUS, SimulatorActor
from vlajax.evaluation.dealing import Dealer
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.records import counts
from vlajax.evaluation.runner import Result
from vlajax.progress import waiting as waiting_for

_TRIES = 3
_SECONDS_TO_CLOSE = 5
_RESUME = "Finished episodes are kept, and the same command resumes."


class _ReplicaGroup:
    def __init__(self, ray: Any, request: Request, config: ReplicaConfig, number: int, losses: int = 0) -> None:
        self._ray = ray
        bundles = [request.replica, *[{"CPU": 1.0}] * request.workers]
        self._placement = ray.util.placement_group(bundles, strategy="PACK")

        def actor(kind: type, index: int, *arguments: Any, **options: Any) -> Any:
            place = ray.util.scheduling_strategies.PlacementGroupSchedulingStrategy(self._placement, index)
            others = dict(bundles[index])
            asked = {"num_cpus": others.pop("CPU", 0), "num_gpus": others.pop("GPU", 0), "resources": others}
            return ray.remote(kind).options(scheduling_strategy=place, **asked, **options).remote(*arguments)

        self.replica = actor(ReplicaActor, 0)
        self.simulators = [
            actor(SimulatorActor, 1 + worker, number * request.workers + worker, runtime_env=KEEP_NODES_GPUS)
            for worker in range(request.workers)
        ]
        self.call: Any = self.replica.load.remote(config, self.simulators)
        self.loaded, self.losses = False, losses
        self.running: dict[Episode, Assignment] = {}
        self.idle_tasks: list[int] = []

    def placed(self) -> bool:
        return self.loaded or self._ray.util.placement_group_table(self._placement)["state"] == "CREATED"

    def dispatch(self, waiting: Dealer[Assignment], busy: Iterable[int]) -> None:
        free = len(self.simulators) - len(self.running)
        sent = waiting.deal(free, self.idle_tasks, busy)
        unused = collections.Counter(self.idle_tasks) - collections.Counter(each.episode.task for each in sent)
        self.idle_tasks = list(unused.elements())[: free - len(sent)]
        self.running |= {assignment.episode: assignment for assignment in sent}
        if self.running:
            self.call = self.replica.advance.remote(sent)

    def shut_down(self) -> None:
        if self.loaded:
            closing = [actor.close.remote() for actor in self.simulators]
            self._ray.wait(closing, num_returns=len(closing), timeout=_SECONDS_TO_CLOSE)
        for actor in (self.replica, *self.simulators):
            self._ray.kill(actor)
        self._ray.util.remove_placement_group(self._placement)


class ClusterRunner:
    """A `Runner` whose work is done on a cluster. `joined` is called with each machine before any of its records."""

    def __init__(
        self, ray: Any, request: Request, config: ReplicaConfig, joined: Callable[[dict[str, str]], object]
    ) -> None:
        self._ray, self._request, self._config, self._joined = ray, request, config, joined
        self._groups = [_ReplicaGroup(ray, request, config, number) for number in range(request.replicas)]
        self._warned: set[str] = set()
        self._last_placed = time.monotonic()
        self.seconds: dict[_ReplicaGroup, dict[str, float]] = {}
        """Where the time of each replica that has worked went."""

    def run(self, assignments: Iterable[Assignment]) -> Iterator[list[Result]]:
        """Yields results as episodes end. An episode that its simulator loses is tried three times."""
        waiting = Dealer(assignments, self._request.replicas * self._request.workers)
        tries = collections.Counter[Episode]()
        while waiting.has_work() or any(group.running for group in self._groups):
            for group in self._groups:
                if group.call is None:
                    group.dispatch(waiting, (episode.task for other in self._groups for episode in other.running))
            calls = {group.call: group for group in self._groups if group.call is not None}
            ready = self._wait(list(calls))
            ended = []
            for assignment, result in self._receive(calls[ready[0]], waiting) if ready else ():
                tries[result.episode] += 1
                if counts(result.record) or tries[result.episode] == _TRIES:
                    ended.append(result)
                    del tries[result.episode]
                else:
                    waiting.put_back([assignment])
            if ended:
                yield ended

    def _wait(self, calls: list[Any]) -> list[Any]:
        """Gives a call that has returned. It gives none after a second, unless no replica has loaded yet."""
        starting = not any(group.loaded for group in self._groups)
        with waiting_for("Starting the replicas") if starting else contextlib.nullcontext():
            while True:
                ready, _ = self._ray.wait(calls, timeout=1)
                self._require_room()
                if ready or not starting:
                    return ready

    def _receive(self, group: _ReplicaGroup, waiting: Dealer[Assignment]) -> list[tuple[Assignment, Result]]:
        call, group.call = group.call, None
        try:
            answer = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            waiting.put_back(group.running.values())
            self._replace(group, error)
            return []
        if not group.loaded:
            group.loaded = True
            machines, warnings = answer
            for warning in sorted(set(warnings) - self._warned):
                log.warning("On the Ray cluster: %s", warning)
            self._warned.update(warnings)
            for machine in machines:
                self._joined(machine)
            return []
        results, self.seconds[group] = answer
        group.losses = 0
        group.idle_tasks += [result.episode.task for result in results]
        return [(group.running.pop(result.episode), result) for result in results]

    def _replace(self, group: _ReplicaGroup, error: BaseException) -> None:
        while isinstance(getattr(error, "cause", None), BaseException):
            error = error.cause  # type: ignore[attr-defined]
        if isinstance(error, VlajaxError):
            raise VlajaxError(f"On the Ray cluster: {error}") from None
        if group.losses + 1 == _TRIES:
            raise VlajaxError(
                f"A replica was lost {_TRIES} times in a row ({cause_of(error)}). Its log is under "
                f"/tmp/ray/session_latest/logs on its node. {_RESUME}"
            ) from None
        log.warning("A replica was lost (%s). Episodes to run again: %d.", cause_of(error), len(group.running))
        group.shut_down()
        number = self._groups.index(group)
        self._groups[number] = _ReplicaGroup(self._ray, self._request, self._config, number, group.losses + 1)

    def _require_room(self) -> None:
        patience = PATIENCE_IN_TIMEOUTS * self._config.timeout
        if any(group.placed() for group in self._groups):
            self._last_placed = time.monotonic()
        elif time.monotonic() - self._last_placed > patience:
            raise VlajaxError(
                f"For {patience:.0f} s the Ray cluster has had no room for a replica with {self._request.workers} "
                f"simulators. See `ray status`, or lower --workers. {_RESUME}"
            )

    def close(self) -> None:
        """Ends the actors and frees their resources."""
        for group in self._groups:
            with contextlib.suppress(self._ray.exceptions.RayError):
                group.shut_down()
