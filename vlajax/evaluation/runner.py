"""Turns a run's episodes into its records."""

import collections
import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Lineup, Rates
from vlajax.evaluation.records import counts, to_record
from vlajax.evaluation.rollouts import CURE_FOR_LOSSES, Job, Rollout, roll_out
from vlajax.policies.alignable import AlignablePolicy
from vlajax.store.journal import Record
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Simulators

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


class Runner(Protocol):
    """This machine, or a cluster."""

    def records(self, episodes: Iterable[Episode], rates: Rates | None) -> Iterator[list[Record]]:
        """Yields records as episodes end. Without `rates`, they are validation episodes, and give only their gates."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class LocalRunner:
    """A `Runner` whose policy is in this process.

    Attributes:
        lineup: Makes episodes into jobs.
        simulators: Where they run.
        batch_size: The most observations that the policy gets at once.
        watch: Takes the times.
        measures: Whether an episode's steps get r.
        measured_by: The policy whose r that is.
        others: For each task, the instructions by language whose shifts those steps get too.
    """

    lineup: Lineup
    simulators: Simulators
    batch_size: int
    watch: Stopwatch
    measures: Callable[[Episode], bool]
    measured_by: AlignablePolicy | None
    others: Mapping[int, Mapping[str, str]]

    def records(self, episodes: Iterable[Episode], rates: Rates | None) -> Iterator[list[Record]]:
        """Yields records as episodes end."""
        if rates is None:
            for ended in roll_out(map(self.lineup.validation_job, episodes), self.simulators, self.batch_size):
                yield list(map(_gates_of, ended))
            return
        self.lineup.rates = rates
        for ended in roll_out(map(self._job, episodes), self.simulators, self.batch_size, self.watch):
            with self.watch.phase("records"):
                records = list(map(self._record, ended))
            yield records

    def _job(self, episode: Episode) -> Job:
        return dataclasses.replace(self.lineup.job(episode), keep_observations=self.measures(episode))

    def _record(self, rollout: Rollout) -> Record:
        found = self.lineup.retrieval(rollout)
        return to_record(rollout, self.measured_by, self.others.get(rollout.job.episode.task)) | found


def _gates_of(rollout: Rollout) -> Record:
    outcome, gates = rollout.outcome, [bool(step["gate"]) for step in rollout.steps]
    return {**rollout.job.episode._asdict(), "success": outcome.success, "error": outcome.error, "gates": gates}


def measure_gate_rates(runner: Runner, plan: Sequence[Episode], progress: Progress) -> Rates:
    """For `random-steps`: how often the real gate opens on `Lineup.validation_plan`, for each task and language.

    One rate for the whole run would make an episode depend on which others are in it.
    """
    if not plan:
        return {}
    gates: dict[tuple[str, int, str], list[bool]] = collections.defaultdict(list)
    with progress("Validation episodes for the gate's rate", len(plan)) as advance:
        for record in (each for ended in runner.records(plan, None) for each in ended):
            if not counts(record):
                raise VlajaxError(f"A validation episode was lost: {record['error']}.\n{CURE_FOR_LOSSES}")
            gates[record["method"], record["task"], record["language"]] += record["gates"]
            advance(1)
    return {key: float(np.mean(own or [False])) for key, own in gates.items()}
