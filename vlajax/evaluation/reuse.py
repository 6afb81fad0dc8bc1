"""Never runs the same episode twice.

Among the episodes that are the same, the first in the run's order is the source, and the others are marked as reused
from it. So the marks follow from the settings alone, whatever the timing, and however often the run was stopped or
extended. If a source is lost to an infrastructure error, its copies are lost with it, and the next try runs it again.
"""

import collections
import dataclasses
import itertools
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from vlajax.evaluation.duplicates import Duplicate, Duplicates, marked
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.records import EpisodeRecord, whole
from vlajax.evaluation.runner import Result, Runner

_GROUPS_AT_ONCE = 64
_MOST_GROUPS_WAITING = 4096


class _Group(NamedTuple):
    """Episodes that are the same.

    Attributes:
        members: The episodes, in order. The first is run, unless a stored record serves.
        stored: The member whose stored record serves, if any does.
        source: The episode that their marks name.
    """

    members: list[Duplicate]
    stored: Duplicate | None
    source: Episode


@dataclasses.dataclass(frozen=True)
class Reuse:
    """Decides which episodes must be run, and makes the records of the others.

    Attributes:
        duplicates: Knows which episodes are the same.
        done: The `latest_records` of the episodes that need not run again.
        ran_elsewhere: Whether any of those may have run on another kind of machine, whose last digits this one would
            not give. Such a source's episode is then run once more, for all of its copies that are left.
    """

    duplicates: Duplicates
    done: Mapping[Episode, EpisodeRecord] = dataclasses.field(default_factory=dict)
    ran_elsewhere: bool = False

    def to_run(self, assignments: Iterable[Assignment]) -> Iterator[Assignment]:
        """Yields the assignments that `run` would roll out."""
        for work in self._work(assignments):
            if isinstance(work, Assignment):
                yield work
            elif work.stored is None:
                yield work.members[0].assignment

    def run(self, runner: Runner, assignments: Iterable[Assignment]) -> Iterator[list[Result]]:
        """Yields a result for each assignment that is not done, and for a done one whose source has changed.

        Args:
            runner: Runs the sources. It may read ahead, and end them in any order.
            assignments: Those of one task's initial state must be neighbours, and include the ones that are done.
        """
        work, again = self._work(assignments), list[Assignment]()
        running: dict[Episode, _Group] = {}
        from_store, all_read = collections.deque[_Group](), False

        def sources() -> Iterator[Assignment]:
            nonlocal all_read
            for each in work:
                if isinstance(each, Assignment):
                    yield each
                elif each.stored is None:
                    running[each.members[0].episode] = each
                    yield each.members[0].assignment
                else:
                    from_store.append(each)
                    if len(from_store) >= _MOST_GROUPS_WAITING:  # A runner hands back control only as episodes end.
                        return
            all_read = True

        while not all_read:
            for ended in runner.run(sources()):
                yield [each for result in ended for each in self._with_copies(result, running, again)]
                yield from self._from_store(from_store)
            yield from self._from_store(from_store)
        if again:
            yield from runner.run(again)

    def _work(self, assignments: Iterable[Assignment]) -> Iterator[_Group | Assignment]:
        for _, of_start in itertools.groupby(assignments, lambda each: (each.episode.task, each.episode.init_state)):
            for group in self.duplicates.grouped(of_start):
                if isinstance(group, Assignment):
                    yield from [] if group.episode in self.done else [group]
                elif left := [member for member in group if member.episode not in self.done]:
                    yield from self._plan(group, left)

    def _plan(self, group: list[Duplicate], left: list[Duplicate]) -> Iterator[_Group | Assignment]:
        first = group[0]
        usable = (
            member
            for member in group
            if member.episode in self.done
            and member.can_stand_for(first)
            and member.agrees_with(self.done[member.episode])
        )
        stored = None if first is left[0] and first.needs_observations else next(usable, None)
        if first is left[0] or (stored and not self.ran_elsewhere):
            yield _Group(group, None if self.ran_elsewhere else stored, first.episode)
        elif stored:
            for rest in self.duplicates.grouped(member.assignment for member in left):
                yield rest if isinstance(rest, Assignment) else _Group(rest, None, first.episode)
        else:  # No stored record serves, so the rest make groups of their own.
            yield from self._work(member.assignment for member in left)

    def _with_copies(self, result: Result, running: dict[Episode, _Group], again: list[Assignment]) -> list[Result]:
        if (group := running.pop(result.episode, None)) is None:
            return [result]
        source, *copies = group.members
        if not source.agrees_with(result.record):
            again += [member.assignment for member in copies if member.episode not in self.done]
            return [result]
        return [
            *self._copies(group, source, result.record),
            result._replace(record=marked(result.record, group.source)),
        ]

    def _from_store(self, groups: collections.deque[_Group]) -> Iterator[list[Result]]:
        while groups:
            results: list[Result] = []
            for group in (groups.popleft() for _ in range(min(len(groups), _GROUPS_AT_ONCE))):
                if group.stored:
                    source, record = group.members[0], whole(self.done[group.stored.episode])
                    results += self._copies(group, group.stored, record)
                    if source.episode not in self.done:
                        results.append(Result(source.episode, self.duplicates.record_for(source, group.stored, record)))
            yield results

    def _copies(self, group: _Group, known: Duplicate, record: EpisodeRecord) -> Iterator[Result]:
        """Their source is to be stored after them, so that a try which is killed in between leaves it to the next."""
        source = group.source
        for member in group.members[1:]:
            stored = self.done.get(member.episode)
            if stored is None or (source not in self.done and _must_follow(stored, record, source)):
                yield Result(member.episode, marked(self.duplicates.record_for(member, known, record), source))


def _must_follow(stored: EpisodeRecord, record: EpisodeRecord, source: Episode) -> bool:
    """Whether a stored episode is to be written again, as a copy of a source that is new or was measured again.

    One that was run, and rounded otherwise than the source, stays as it is.
    """
    if record["success"] is None:
        return False
    before, now = (each["by_step"].get("actions", ()) for each in (whole(stored), record))
    same = np.array_equal(before, now, equal_nan=True)
    if "reused_from" not in stored:
        return same
    return not same or stored["reused_from"] != {"language": source.language, "method": source.method}


def rounds_alike(machines: Iterable[Mapping[str, str]]) -> bool:
    """Whether some of a run's environments agree in all that they name and that can move an episode's last digits."""
    facts = {fact for machine in machines for fact in machine.items() if fact[0] not in ("python", "vlajax")}
    return len(facts) == len(dict(facts))


class Reusing(NamedTuple):
    """A `Runner` that hands another only the episodes that cannot be reused."""

    runner: Runner
    reuse: Reuse

    def run(self, assignments: Iterable[Assignment]) -> Iterator[list[Result]]:
        """Yields results as episodes end. The assignments of one task's initial state must be neighbours."""
        return self.reuse.run(self.runner, assignments)
