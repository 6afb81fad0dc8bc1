"""Deals episodes to replicas, and deals them again if they are lost.

A *team* is a replica and its simulators. Ray places it whole or not at all, so a cluster that has shrunk never holds
replicas without simulators. Only the driver writes, and it hears no more from a team that it has given up, so no
episode is recorded twice.
"""

import collections
import contextlib
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.evaluation.cluster.replica import Recipe, ReplicaActor
from vlajax.evaluation.cluster.requests import PATIENCE_IN_TIMEOUTS, Request
from vlajax.evaluation.cluster.simulators import KEEP_NODES_GPUS, SimulatorActor
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Rates
from vlajax.evaluation.records import counts
from vlajax.store.journal import Record

_TRIES = 3
_SECONDS_TO_CLOSE = 5
_RESUME = "Finished episodes are kept, and the same command resumes."


class _Team:
    def __init__(self, ray: Any, request: Request, recipe: Recipe, number: int, losses: int = 0) -> None:
        self._ray = ray
        bundles = [request.replica, *[{"CPU": 1.0}] * request.workers]
        self._group = ray.util.placement_group(bundles, strategy="PACK")

        def actor(kind: type, index: int, *arguments: Any, **options: Any) -> Any:
            place = ray.util.scheduling_strategies.PlacementGroupSchedulingStrategy(self._group, index)
            others = dict(bundles[index])
            asked = {"num_cpus": others.pop("CPU", 0), "num_gpus": others.pop("GPU", 0), "resources": others}
            return ray.remote(kind).options(scheduling_strategy=place, **asked, **options).remote(*arguments)

        self.replica = actor(ReplicaActor, 0)
        self.simulators = [
            actor(SimulatorActor, 1 + worker, number * request.workers + worker, runtime_env=KEEP_NODES_GPUS)
            for worker in range(request.workers)
        ]
        self.call: Any = self.replica.load.remote(recipe, self.simulators)
        self.loaded, self.losses = False, losses
        self.held: dict[Episode, None] = {}

    def placed(self) -> bool:
        return self.loaded or self._ray.util.placement_group_table(self._group)["state"] == "CREATED"

    def deal(self, waiting: collections.deque[Episode], rates: Rates | None) -> None:
        dealt = [waiting.popleft() for _ in range(min(len(waiting), len(self.simulators) - len(self.held)))]
        self.held |= dict.fromkeys(dealt)
        if self.held:
            self.call = self.replica.advance.remote(dealt, rates)

    def disband(self) -> None:
        if self.loaded:
            closing = [each.close.remote() for each in self.simulators]
            self._ray.wait(closing, num_returns=len(closing), timeout=_SECONDS_TO_CLOSE)
        for each in (self.replica, *self.simulators):
            self._ray.kill(each)
        self._ray.util.remove_placement_group(self._group)


class Teams:
    """A `Runner` whose work is done on a cluster. `joined` hears of each machine before any of its records."""

    def __init__(self, ray: Any, request: Request, recipe: Recipe, joined: Callable[[dict[str, str]], object]) -> None:
        self._ray, self._request, self._recipe, self._joined = ray, request, recipe, joined
        self._teams = [_Team(ray, request, recipe, number) for number in range(request.replicas)]
        self._warned: set[str] = set()
        self._last_placed = time.monotonic()
        self.seconds: dict[_Team, dict[str, float]] = {}
        """Where the time of each replica that has worked went."""

    def records(self, episodes: Iterable[Episode], rates: Rates | None) -> Iterator[list[Record]]:
        """As `Runner.records`. An episode that its simulator loses is tried three times."""
        waiting, tries = collections.deque(episodes), collections.Counter[Episode]()
        while waiting or any(team.held for team in self._teams):
            for team in self._teams:
                if team.call is None:
                    team.deal(waiting, rates)
            calls = {team.call: team for team in self._teams if team.call is not None}
            ready, _ = self._ray.wait(list(calls), timeout=1)
            self._require_room()
            ended = []
            for record in self._hear(calls[ready[0]], waiting) if ready else ():
                tries[episode := Episode.of(record)] += 1
                if counts(record) or tries[episode] == _TRIES:
                    ended.append(record)
                    del tries[episode]
                else:
                    waiting.appendleft(episode)
            if ended:
                yield ended

    def _hear(self, team: _Team, waiting: collections.deque[Episode]) -> list[Record]:
        call, team.call = team.call, None
        try:
            answer = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            waiting.extendleft(reversed(team.held))
            self._replace(team, error)
            return []
        if not team.loaded:
            team.loaded = True
            machines, warnings = answer
            for warning in sorted(set(warnings) - self._warned):
                log.warning("On the Ray cluster: %s", warning)
            self._warned.update(warnings)
            for machine in machines:
                self._joined(machine)
            return []
        records, self.seconds[team] = answer
        for record in records:
            del team.held[Episode.of(record)]
        team.losses = 0
        return records

    def _replace(self, team: _Team, error: BaseException) -> None:
        while isinstance(getattr(error, "cause", None), BaseException):
            error = error.cause  # type: ignore[attr-defined]
        if isinstance(error, VlajaxError):
            raise VlajaxError(f"On the Ray cluster: {error}") from None
        if team.losses + 1 == _TRIES:
            raise VlajaxError(
                f"A replica was lost {_TRIES} times in a row ({cause_of(error)}). Its log is under "
                f"/tmp/ray/session_latest/logs on its node. {_RESUME}"
            ) from None
        log.warning("A replica was lost (%s). Episodes to run again: %d.", cause_of(error), len(team.held))
        team.disband()
        number = self._teams.index(team)
        self._teams[number] = _Team(self._ray, self._request, self._recipe, number, team.losses + 1)

    def _require_room(self) -> None:
        patience = PATIENCE_IN_TIMEOUTS * self._recipe.timeout
        if any(team.placed() for team in self._teams):
            self._last_placed = time.monotonic()
        elif time.monotonic() - self._last_placed > patience:
            raise VlajaxError(
                f"For {patience:.0f} s the Ray cluster has had no room for a replica with {self._request.workers} "
                f"simulators. See `ray status`, or lower --workers. {_RESUME}"
            )

    def close(self) -> None:
        """Ends the actors and frees their resources."""
        for team in self._teams:
            with contextlib.suppress(self._ray.exceptions.RayError):
                team.disband()
