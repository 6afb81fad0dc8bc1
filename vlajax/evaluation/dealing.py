"""Chooses the next episodes so that simulators seldom change their task, and the run still keeps close to its order."""

import collections
import itertools
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from vlajax.evaluation.episodes import Episode

EPISODES_AHEAD = 16
"""For each simulator, how many places an episode may be ahead of the first that has not begun."""
STATES_AHEAD = 2
"""How many initial states it may be ahead."""


class _Work(Protocol):
    @property
    def episode(self) -> Episode: ...


Work = TypeVar("Work", bound=_Work)


class Dealer(Generic[Work]):
    """Deals out work a little out of order. The episodes of one task keep their order.

    Args:
        work: Jobs or assignments. An iterator that has run dry is asked again at each deal.
        simulators: How many simulators share the work.
    """

    def __init__(self, work: Iterable[Work], simulators: int) -> None:
        self._work, self._reach = iter(work), EPISODES_AHEAD * simulators
        self._by_task: dict[int, collections.deque[tuple[int, Work]]] = {}
        self._read, self._returned = 0, collections.deque[Work]()
        self._beyond: Work | None = None
        """Work that was read, and is too many initial states ahead."""

    def deal(self, count: int, idle: Iterable[int], busy: Iterable[int]) -> list[Work]:
        """Gives work for up to `count` simulators, first for those that have its task loaded.

        Args:
            count: How many simulators are free.
            idle: The task of each free simulator that has one.
            busy: The task of each simulator that is not free.
        """
        dealt = [self._returned.popleft() for _ in range(min(count, len(self._returned)))]
        held = collections.Counter(idle) - collections.Counter(work.episode.task for work in dealt)
        serving = collections.Counter(itertools.chain(busy, (work.episode.task for work in dealt)))
        while len(dealt) < count and self._read_ahead():
            task = next((task for task in held.elements() if task in self._by_task), None)
            if task is None:  # A task must be loaded, so it is the one whose simulators have most left to do.
                task = max(self._by_task, key=lambda task: self._need(task, serving[task]))
            held[task] -= 1
            serving[task] += 1
            dealt.append(self._by_task[task].popleft()[1])
            if not self._by_task[task]:
                del self._by_task[task]
        return dealt

    def put_back(self, work: Iterable[Work]) -> None:
        """Has work dealt again, before any other."""
        self._returned.extend(work)

    def has_work(self) -> bool:
        """Whether a deal would give anything."""
        return bool(self._returned) or self._read_ahead()

    def _need(self, task: int, simulators: int) -> tuple[float, int]:
        waiting = self._by_task[task]
        return len(waiting) / (simulators + 1), -waiting[0][0]

    def _read_ahead(self) -> bool:
        """Reads as far as is allowed, and says whether any work waits."""
        first = min((waiting[0] for waiting in self._by_task.values()), key=lambda entry: entry[0], default=None)
        while first is None or self._read < first[0] + self._reach:
            work, self._beyond = self._beyond or next(self._work, None), None
            if work is None:
                break
            first = first or (self._read, work)
            if work.episode.init_state > first[1].episode.init_state + STATES_AHEAD:
                self._beyond = work
                break
            self._by_task.setdefault(work.episode.task, collections.deque()).append((self._read, work))
            self._read += 1
        return first is not None
