"""The loop between simulators and policies."""

import collections
import contextlib
import dataclasses
import gc
import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from vlajax.devices import frames
from vlajax.devices.pending import Pending
from vlajax.devices.rows import DeviceMemoryError
from vlajax.errors import VlajaxError
from vlajax.evaluation.answers import Answer, checked_actions, launch_or_refuse, only_reads_frames
from vlajax.evaluation.batches import Batches
from vlajax.evaluation.dealing import Dealer
from vlajax.evaluation.episodes import Episode
from vlajax.interventions.sharing import Sharing
from vlajax.interventions.wrapped import optional_keys, unwrap
from vlajax.policies.base import Noise, Observation, Policy, PolicyUnavailableError, lerobot_keys
from vlajax.policies.stateful import Memory, is_stateful
from vlajax.progress import waiting
from vlajax.store.digests import digest
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import LoadsTasks, Outcome, Sensors, Simulators, Start, Suite

CURE_FOR_LOSSES = (
    "If the cause lies in your own simulator, mend it. Otherwise check the installation with vlajax doctor, or try "
    "fewer --workers or a longer --timeout. The same command then resumes."
)
_FAULTS_BEFORE_GIVING_UP = 5
# One runs and one waits behind it. More would only make them smaller.
_BATCHES_AT_ONCE = 2
_SECONDS_BETWEEN_LOOKS = 0.001
_MANY_SIMULATORS = 64


@dataclasses.dataclass(frozen=True, kw_only=True)
class Job:
    """An episode to roll out. `stateful` says that its policy calls a stateful one, whatever its own spec says."""

    episode: Episode
    start: Start
    noise_seed: int
    prompt: str
    policy: Policy
    action_size: int
    keep_observations: bool = False
    stateful: bool = False

    def noise(self, step: int) -> Noise:
        """A step's noise, which nothing but the episode and the step's index decides."""
        return self.policy.spec.draw_noise(digest(self.noise_seed, step))


@dataclasses.dataclass
class Rollout:
    """What happened in an episode. Each step holds the actions that were sent, and the policy's other fields.

    An episode whose prompt is `refused` as not understood ends there, as a failure.
    """

    job: Job
    steps: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    observations: list[Observation] = dataclasses.field(default_factory=list)
    outcome: Outcome = dataclasses.field(default=Outcome(None))
    refused: bool = False


def sensors_for(policy: Policy, suite: Suite) -> Sensors:
    """Gives what the simulator must observe for a policy, or raises an error if the suite cannot."""
    if missing := set(policy.spec.observation_keys) - set(suite.observation_keys):
        cure = (
            "Load the policy for this suite, or use these names in its observation_keys, where a/b stands for "
            "obs['a']['b']."
        )
        if features := lerobot_keys(policy):
            cure = features.cure(suite.observation_keys)
        raise VlajaxError(
            f"{policy.spec.name} reads {', '.join(sorted(missing))}, and {suite.name} gives only "
            f"{', '.join(suite.observation_keys) or 'the prompt'}. {cure}"
        )
    optional = [key for key in optional_keys(policy) if key in suite.observation_keys]
    keys, prepare_frame = (
        (*policy.spec.observation_keys, *optional),
        getattr(unwrap(policy)[-1], "_prepare_frame", None),
    )
    return Sensors(keys, policy.spec.image_size, things=policy.spec.things, prepare_frame=prepare_frame)


def roll_out(
    jobs: Iterable[Job],
    simulators: Simulators,
    batch_size: int,
    watch: Stopwatch | None = None,
    sharing: Sharing | None = None,
) -> Iterator[list[Rollout]]:
    """Runs the jobs, starting another whenever one ends, and yields those that have just ended.

    While the device works on one batch, other episodes are simulated, and the host prepares their batch to follow it.
    An iterator of jobs that has run dry is asked again while any episode lives, so a caller may still add to it.
    Simulators that take long to load a task get the jobs a little out of order, as `Dealer` deals them.
    """
    loop = _Loop(simulators, batch_size, watch or Stopwatch(), sharing or Sharing())
    with _short_collections() if simulators.capacity >= _MANY_SIMULATORS else contextlib.nullcontext():
        yield from _run(loop, jobs, simulators)


@contextlib.contextmanager
def _short_collections() -> Iterator[None]:
    """Hides what exists already from the garbage collector, whose full passes would each stall the device."""
    if gc.get_freeze_count():  # The program manages this itself.
        yield
        return
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def _run(loop: "_Loop", jobs: Iterable[Job], simulators: Simulators) -> Iterator[list[Rollout]]:
    jobs, tickets, faults_in_a_row = iter(jobs), itertools.count(), 0
    dealer, loads = Dealer(jobs, simulators.capacity), simulators if isinstance(simulators, LoadsTasks) else None
    while True:
        if free := simulators.capacity - len(loop.live):
            busy = (rollout.job.start.task for rollout in loop.live.values())
            for job in dealer.deal(free, loads.idle_tasks(), busy) if loads else itertools.islice(jobs, free):
                loop.start(next(tickets), job)
        if not loop.live:
            return
        try:
            ended = loop.until_some_end()
        except PolicyUnavailableError as error:
            yield from loop.wind_down(str(error))
            cure = "Finished episodes are kept, and the same command resumes."
            raise PolicyUnavailableError(f"{error}\n{cure}") from None
        for rollout in ended:
            faults_in_a_row = faults_in_a_row + 1 if rollout.outcome.success is None else 0
        yield ended
        if faults_in_a_row >= _FAULTS_BEFORE_GIVING_UP + simulators.capacity:
            raise VlajaxError(
                f"{faults_in_a_row} episodes in a row were lost. The last: {ended[-1].outcome.error}.\n"
                f"{CURE_FOR_LOSSES}"
            )


class _Loop:
    """Each live episode is in one of three places: with its simulator, asking for actions, or with the device."""

    def __init__(self, simulators: Simulators, batch_size: int, watch: Stopwatch, sharing: Sharing) -> None:
        self.live: dict[int, Rollout] = {}
        self._simulators, self._watch, self._sharing = simulators, watch, sharing
        self._batches = Batches(batch_size, sharing)
        self._simulating: set[int] = set()
        self._asking: dict[int, Observation] = {}
        self._arrived: list[int] = []
        self._only_reading: set[int] = set()
        self._memories: dict[int, Memory] = {}
        self._launched = collections.deque[tuple[Mapping[int, Observation], Pending[Sequence[Answer]]]]()

    def start(self, ticket: int, job: Job) -> None:
        self.live[ticket] = Rollout(job)
        self._simulating.add(ticket)
        if not job.keep_observations and only_reads_frames(job.policy):
            self._only_reading.add(ticket)
        if job.stateful or is_stateful(job.policy):
            self._memories[ticket] = Memory(digest(job.noise_seed, "memory"))
        with self._watch.phase("simulation"):
            self._simulators.start(ticket, job.start)

    def until_some_end(self) -> list[Rollout]:
        """Runs until some episodes have ended, and gives those."""
        while True:
            self._sort_arrivals()
            room, busy = len(self._launched) < _BATCHES_AT_ONCE, bool(self._launched)
            due = room and self._batches.due(device_busy=busy)
            if self._batches.full() and self._device_has_room():  # On a loop that is behind, the device comes first.
                self._launch(self._batches.take(device_busy=False))
            elif busy and (self._launched[0][1].ready() or not (due or self._simulating)):
                self._answer()
            else:
                seconds = 0 if due else _SECONDS_BETWEEN_LOOKS if busy else math.inf
                if self._simulating and (ended := self._listen(seconds)):
                    return ended
                self._sort_arrivals()
                if due and (tickets := self._batches.take(device_busy=busy)):
                    self._launch(tickets)

    def _device_has_room(self) -> bool:
        """Whether a batch may start before finished ones are answered. A policy that blocks would only delay those."""
        launched = [answers for _, answers in self._launched]
        has_room = len(launched) < _BATCHES_AT_ONCE or (len(launched) == _BATCHES_AT_ONCE and launched[0].ready())
        return has_room and all(answers.arrays for answers in launched)

    def _sort_arrivals(self) -> None:
        """An episode with a memory goes alone, since a batch that is tried again would take its step twice."""
        for ticket in self._arrived:
            job = self.live[ticket].job
            self._batches.asks(ticket, job.policy, job.prompt, self._asking[ticket], alone=ticket in self._memories)
        self._arrived.clear()

    def _listen(self, seconds: float) -> list[Rollout]:
        starting = seconds == math.inf and not any(rollout.steps for rollout in self.live.values())
        with (
            self._watch.phase("policy" if self._launched and seconds else "simulation"),
            waiting("Starting the simulators") if starting else contextlib.nullcontext(),
        ):
            events = self._simulators.wait(seconds)
        ended = []
        for ticket, seen in events:
            self._simulating.remove(ticket)
            if isinstance(seen, Outcome):
                ended.append(close(self.live.pop(ticket), seen))
                self._memories.pop(ticket, None)
                self._only_reading.discard(ticket)
                self._batches.ends(ticket)
            else:
                self._asking[ticket] = seen if ticket in self._only_reading else frames.writable(seen)
                self._arrived.append(ticket)
        return ended

    def _launch(self, tickets: list[int]) -> None:
        jobs = {ticket: self.live[ticket].job for ticket in tickets}
        batch = {ticket: {**self._asking[ticket], "prompt": jobs[ticket].prompt} for ticket in tickets}
        with self._watch.phase("policy"), self._again_if_too_large(tickets):
            noise = [job.noise(len(self.live[ticket].steps)) for ticket, job in jobs.items()]
            rows = [job.policy for job in jobs.values()], list(batch.values()), noise
            self._launched.append((batch, launch_or_refuse(self._sharing, *rows, self._memories.get(tickets[0]))))
            self._batches.launched(in_time=len(self._launched) > 1 and not self._launched[-2][1].ready())

    @contextlib.contextmanager
    def _again_if_too_large(self, tickets: list[int]) -> Iterator[None]:
        try:
            yield
        except DeviceMemoryError:
            if not self._batches.shrink(tickets):
                raise

    def _answer(self) -> None:
        batch, answers = self._launched.popleft()
        with self._again_if_too_large(list(batch)):
            with self._watch.phase("policy"):
                results = answers.result()
            self._send(batch, results)

    def _send(self, batch: Mapping[int, Observation], results: Sequence[Answer]) -> None:
        with self._watch.phase("simulation"):
            for (ticket, obs), result in zip(batch.items(), results, strict=True):
                rollout = self.live[ticket]
                rollout.refused = result is None
                actions = np.zeros((0, rollout.job.action_size))
                if result is not None:
                    actions = checked_actions(rollout.job, result, self._memories.get(ticket))
                    _note_step(rollout, obs, {**result, "actions": actions})
                self._simulators.step(ticket, actions if np.isfinite(actions).all() else actions[:0])
                self._simulating.add(ticket)
                self._batches.steps(ticket)
                del self._asking[ticket]

    def wind_down(self, reason: str) -> Iterator[list[Rollout]]:
        """An episode may yet end on the actions that it was last sent. The others are lost, and are no failures."""
        while self._simulating:
            if ended := self._listen(math.inf):
                yield ended
        for rollout in self.live.values():
            rollout.outcome = Outcome(None, error=reason, error_kind="infrastructure")
        yield list(self.live.values())


def _note_step(rollout: Rollout, obs: Observation, result: dict[str, Any]) -> None:
    rollout.steps.append(result)
    if rollout.job.keep_observations:
        rollout.observations.append(obs)


def close(rollout: Rollout, outcome: Outcome) -> Rollout:
    """Gives a rollout its outcome. Actions that are not finite make it the policy's failure."""
    if rollout.steps and not np.isfinite(rollout.steps[-1]["actions"]).all():
        outcome = dataclasses.replace(outcome, success=False, error="the actions were not finite", error_kind="policy")
    rollout.outcome = outcome
    return rollout
