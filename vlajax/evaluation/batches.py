"""Decides which waiting episodes form the next batch, and whether to wait for a fuller one."""

import contextlib
import dataclasses
import itertools
from collections.abc import Hashable

import jax
import numpy as np

from vlajax.devices.batching import is_batching
from vlajax.devices.rows import padded_size
from vlajax.errors import log
from vlajax.evaluation import sizing
from vlajax.interventions.sharing import Sharing
from vlajax.interventions.wrapped import rewritten, unwrap
from vlajax.options import ForEachDevice
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Launching, Observation, Policy, inherits

# A padded row costs as much as a real one, so a batch that would be emptier is cut to the next smaller size.
_LEAST_FILLED = 0.9
# After so many batches of other lanes, a lane goes next however few rows it has.
_MOST_PASSED_OVER = 8
_LEAST_PATIENCE = 1 / 8


@dataclasses.dataclass(eq=False)
class _Lane:
    """The episodes that can share a batch.

    Attributes:
        policy: One of their policies, which is held so that no other object takes its `id`.
        limit: The most rows in a batch.
        copies: Among how many devices a batch is shared.
        padded: Whether a batch is padded to one of a few sizes.
        episodes: How many live episodes it has.
        waiting: The tickets that wait for actions, the oldest first.
        coming: The tickets whose simulators are running a chunk, and will soon wait.
        passed_over: How many batches of other lanes have gone while this one had rows waiting.
    """

    policy: Policy
    limit: int
    copies: int
    padded: bool
    episodes: int = 0
    waiting: dict[int, None] = dataclasses.field(default_factory=dict)
    coming: set[int] = dataclasses.field(default_factory=set)
    passed_over: int = 0

    def size_for(self, rows: int) -> int:
        """How many of so many rows go in one batch."""
        rows = min(rows, self.limit)
        size = padded_size(rows, self.copies)
        fits = size <= self.limit and rows >= _LEAST_FILLED * size
        return rows if not self.padded or size == self.copies or fits else size // 2

    def soon(self) -> int:
        """The size of its batch once the simulators have answered."""
        return self.size_for(len(self.waiting) + len(self.coming))


class Batches:
    """Sorts episodes into lanes, whose rows share a program and a shape, and takes batches from the lanes.

    An idle device gets the largest batch that there is at once. While the device is busy, the next batch waits until
    the episodes that are being simulated could not make it larger. If the device then runs dry while the host prepares
    that batch, later ones wait for less.
    """

    def __init__(self, batch_size: int, sharing: Sharing) -> None:
        self._batch_size, self._sharing, self._batching = batch_size, sharing, is_batching()
        self._lanes: dict[Hashable, _Lane] = {}
        self._keys: dict[int, Hashable] = {}
        self._shapes: dict[tuple[str, str], Hashable] = {}
        self._patience = 1.0
        """The share of the largest batch in sight that is worth waiting for."""
        self._fitting: int | None = None
        """The most rows that may fit in the device's memory, once a batch has not."""

    def asks(self, ticket: int, policy: Policy, prompt: str, obs: Observation, *, alone: bool) -> None:
        """Notes that an episode waits for actions. One that must go `alone` has a lane of its own."""
        if ticket not in self._keys:
            key = ticket if alone else (self._sharing.group(policy), self._shape(policy, prompt, obs))
            if key not in self._lanes:
                limit = sizing.batch_limit(policy, self._batch_size)
                padded = self._batching and isinstance(unwrap(policy)[-1], AlignablePolicy)
                self._lanes[key] = _Lane(policy, min(limit, self._fitting or limit), sizing.copies(policy), padded)
            self._keys[ticket] = key
            self._lanes[key].episodes += 1
        lane = self._lanes[self._keys[ticket]]
        lane.coming.discard(ticket)
        lane.waiting[ticket] = None

    def steps(self, ticket: int) -> None:
        """Notes that an episode has been sent its actions."""
        self._lanes[self._keys[ticket]].coming.add(ticket)

    def ends(self, ticket: int) -> None:
        """Forgets an episode."""
        if (key := self._keys.pop(ticket, None)) is not None:
            self._lanes[key].coming.discard(ticket)
            self._lanes[key].episodes -= 1
            if not self._lanes[key].episodes:
                del self._lanes[key]

    def due(self, *, device_busy: bool) -> bool:
        """Whether `take` would give a batch."""
        return self._next_lane(device_busy) is not None

    def full(self) -> bool:
        """Whether a batch is waiting that could be no larger."""
        return any(len(lane.waiting) >= lane.limit for lane in self._lanes.values())

    def take(self, *, device_busy: bool) -> list[int]:
        """Gives the tickets of the next batch, or none if it is better to wait."""
        if (lane := self._next_lane(device_busy)) is None:
            return []
        for other in self._lanes.values():
            other.passed_over = other.passed_over + 1 if other.waiting and other is not lane else 0
        tickets = list(itertools.islice(lane.waiting, lane.size_for(len(lane.waiting))))
        for ticket in tickets:
            del lane.waiting[ticket]
        return tickets

    def launched(self, *, in_time: bool) -> None:
        """Notes whether the device was still at work when it got a batch."""
        self._patience = min(1.0, self._patience * 1.25) if in_time else max(_LEAST_PATIENCE, self._patience / 2)

    def shrink(self, tickets: list[int]) -> bool:
        """After a batch has not fitted in the device's memory: has its rows wait for smaller ones, if it may."""
        lane = self._lanes[self._keys[tickets[0]]]
        if not isinstance(self._batch_size, ForEachDevice) or not lane.padded or len(tickets) <= lane.copies:
            return False
        half = padded_size(len(tickets), lane.copies) // 2
        if self._fitting is None or half < self._fitting:
            self._fitting = half
            log.info("A batch of %d does not fit on the device. Going on with at most %d.", len(tickets), half)
        for other in self._lanes.values():
            other.limit = min(other.limit, self._fitting)
        lane.waiting = dict.fromkeys(tickets) | lane.waiting
        return True

    def _next_lane(self, device_busy: bool) -> _Lane | None:
        if not (lanes := [lane for lane in self._lanes.values() if lane.waiting]):
            return None
        overdue = max(lanes, key=lambda lane: lane.passed_over)
        if overdue.passed_over >= _MOST_PASSED_OVER:
            return overdue
        lane = max(lanes, key=lambda lane: (lane.size_for(len(lane.waiting)), lane.passed_over))
        enough = self._patience * max(other.soon() for other in self._lanes.values()) if device_busy else 0
        return lane if lane.size_for(len(lane.waiting)) >= enough else None

    def _shape(self, policy: Policy, prompt: str, obs: Observation) -> Hashable:
        """The shapes of an episode's rows, which differ with the length that its prompt is padded to."""
        base = unwrap(policy)[-1]
        if self._batching and isinstance(base, AlignablePolicy) and inherits(base, Launching, "infer_batch"):
            # The policy may be the user's. Whatever fails here fails again in the batch, where it is dealt with.
            with contextlib.suppress(Exception):
                told = rewritten(policy, prompt).prompt
                if (key := (base.spec.fingerprint, told)) not in self._shapes:
                    self._shapes[key] = tuple(map(np.shape, jax.tree.leaves(base.prepare({**obs, "prompt": told}))))
                return self._shapes[key]
        return None
