"""The one runner of episodes, for `eval`, its dry run, `bank` and `tune`."""

import contextlib
import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from vlajax.devices import environment
from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.on_device import can_run_on_device, roll_out_on_device
from vlajax.evaluation.records import EpisodeRecord, add_measurements, counts, to_record
from vlajax.evaluation.rollouts import CURE_FOR_LOSSES, Job, Rollout, roll_out, sensors_for
from vlajax.evaluation.sizing import sized
from vlajax.interventions.wrapped import unwrap
from vlajax.policies.base import Noise, Observation, Policy
from vlajax.policies.remote.policy import ServedByVlajax
from vlajax.policies.stateful import is_stateful
from vlajax.progress import progress
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Resources, Simulators, Suite
from vlajax.suites.in_jax.simulators import JaxSimulators


class Result(NamedTuple):
    """An episode's record, and each step's observation and noise if the assignment keeps them."""

    episode: Episode
    record: EpisodeRecord
    steps: Sequence[tuple[Observation, Noise]] = ()


class Runner(Protocol):
    """Runs episodes, on this machine or on a cluster."""

    def run(self, assignments: Iterable[Assignment]) -> Iterator[list[Result]]:
        """Yields results as episodes end. One that is lost to an infrastructure error has a result that says so."""


@dataclasses.dataclass(frozen=True)
class LocalRunner:
    """A `Runner` whose policy is in this process. `policy` is the one under no method, which is measured."""

    policy: Policy
    jobs: JobFactory
    simulators: Simulators
    batch_size: int
    watch: Stopwatch

    def run(self, assignments: Iterable[Assignment]) -> Iterator[list[Result]]:
        """Yields results as episodes end."""
        running: dict[Episode, Assignment] = {}

        def begin(assignment: Assignment) -> Job:
            running[assignment.episode] = assignment
            return dataclasses.replace(self.jobs.job(assignment), stateful=is_stateful(self.policy))

        for ended in self._roll_out(map(begin, assignments)):
            with self.watch.phase("records"):
                results = [self._result(rollout, running.pop(rollout.job.episode)) for rollout in ended]
            yield results

    def _roll_out(self, jobs: Iterable[Job]) -> Iterator[list[Rollout]]:
        if isinstance(self.simulators, JaxSimulators) and can_run_on_device(unwrap(self.policy)[-1]):
            return roll_out_on_device(jobs, self.simulators, self.batch_size, self.watch, self.jobs.sharing)
        return roll_out(jobs, self.simulators, self.batch_size, self.watch, self.jobs.sharing)

    def _result(self, rollout: Rollout, assignment: Assignment) -> Result:
        retrieval = self.jobs.retrieval(rollout)  # It renumbers the steps' neighbours, so it comes first.
        record: EpisodeRecord = {**to_record(rollout), **retrieval}
        if assignment.measure:
            prompts = assignment.shift_prompts or {}, assignment.contrast_prompts
            add_measurements(record, rollout, self.policy, *prompts, self.batch_size)
        observations = rollout.observations if assignment.keep_steps else ()
        steps = [(obs, rollout.job.noise(step)) for step, obs in enumerate(observations)]
        return Result(assignment.episode, record, steps)


@contextlib.contextmanager
def local_runner(
    policy: Policy, suite: Suite, jobs: JobFactory, resources: Resources, watch: Stopwatch | None = None
) -> Iterator[LocalRunner]:
    """Opens a runner with simulators of its own on this machine."""
    with contextlib.closing(suite.simulators(sensors_for(policy, suite), sized(resources, policy))) as simulators:
        yield LocalRunner(policy, jobs, simulators, resources.batch_size, watch or Stopwatch())


def run_with_progress(
    runner: Runner, title: str, assignments: Iterable[Assignment], total: int
) -> Iterator[list[Result]]:
    """Runs assignments under a progress bar."""
    with progress(title, total) as advance:
        for ended in runner.run(assignments):
            yield ended
            advance(len(ended))


def run_all(runner: Runner, title: str, assignments: Sequence[Assignment]) -> Iterator[Result]:
    """For work that needs every episode: yields those that have a result, and then raises an error if any was lost."""
    lost = []
    for ended in run_with_progress(runner, title, assignments, len(assignments)):
        yield from (result for result in ended if counts(result.record))
        lost += [result.record["error"] for result in ended if not counts(result.record)]
    if lost:
        raise VlajaxError(f"A validation episode was lost: {lost[-1]}.\n{CURE_FOR_LOSSES}")


def machine_for(policy: Policy) -> dict[str, str]:
    """Describes whatever on this machine can move the policy's results."""
    machine = environment.describe() | {"dtype": policy.spec.dtype}
    base = unwrap(policy)[-1]
    return machine | {"batching": "on"} if isinstance(base, ServedByVlajax) and base.server_batches else machine
