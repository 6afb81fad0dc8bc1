"""The loop between simulators and policies."""

import collections
import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from vlajax.evaluation.episodes import Episode
from vlajax.files.errors import VlajaxError
from vlajax.policies.base import Noise, Observation, Policy, PolicyUnavailableError
from vlajax.runs.timing import Stopwatch
from vlajax.suites.base import ACTION_SIZE, Outcome, Sensors, Simulators, Start, Suite
from vlajax.suites.seeds import digest

_FAULTS_BEFORE_GIVING_UP = 5


@dataclasses.dataclass(frozen=True, kw_only=True)
class Job:
    """An episode to roll out."""

    episode: Episode
    start: Start
    noise_seed: int
    prompt: str
    policy: Policy
    keep_observations: bool = False

    def noise(self, step: int) -> Noise:
        """A step's noise, which nothing but the episode and the step's index decides."""
        return self.policy.spec.draw_noise(digest(self.noise_seed, step))


@dataclasses.dataclass
class Rollout:
    """What happened. Each step holds the actions that were sent, and whatever else the policy returned."""

    job: Job
    steps: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    observations: list[Observation] = dataclasses.field(default_factory=list)
    outcome: Outcome = dataclasses.field(default=Outcome(None))


def sensors_for(policy: Policy, suite: Suite) -> Sensors:
    """What a policy reads, or an error if the suite cannot give it."""
    if missing := set(policy.spec.observation_keys) - set(suite.observation_keys):
        raise VlajaxError(
            f"{policy.spec.name} reads {', '.join(sorted(missing))}, and {suite.name} gives only "
            f"{', '.join(suite.observation_keys)}. Load the policy for this suite."
        )
    return Sensors(policy.spec.observation_keys, policy.spec.image_size)


def roll_out(
    jobs: Iterable[Job], simulators: Simulators, batch_size: int, watch: Stopwatch | None = None
) -> Iterator[list[Rollout]]:
    """Runs the jobs, starting another whenever one ends, and yields those that have just ended."""
    waiting, live = enumerate(jobs), dict[int, Rollout]()
    faults_in_a_row, watch = 0, watch or Stopwatch()
    while True:
        while len(live) < simulators.capacity and (following := next(waiting, None)):
            ticket, job = following
            live[ticket] = Rollout(job)
            with watch.phase("simulation"):
                simulators.start(ticket, job.start)
        if not live:
            return
        ended, asking = [], collections.defaultdict(list)
        with watch.phase("simulation"):
            events = simulators.wait()
        for ticket, seen in events:
            if isinstance(seen, Outcome):
                ended.append(_close(live.pop(ticket), seen))
                faults_in_a_row = faults_in_a_row + 1 if seen.success is None else 0
            else:
                asking[id(live[ticket].job.policy)].append((ticket, seen))
        if ended:
            yield ended
        if faults_in_a_row >= _FAULTS_BEFORE_GIVING_UP + simulators.capacity:
            raise VlajaxError(
                f"{faults_in_a_row} episodes in a row were lost. The last: {ended[-1].outcome.error}.\n"
                "Check the installation with vlajax doctor, or try fewer --workers or a longer --timeout. "
                "The same command then resumes."
            )
        batches = [
            own[first : first + batch_size] for own in asking.values() for first in range(0, len(own), batch_size)
        ]
        for done, batch in enumerate(batches):
            tickets, observations = zip(*batch, strict=True)
            try:
                with watch.phase("policy"):
                    chunks = _query([live[each] for each in tickets], observations)
            except PolicyUnavailableError as error:
                unanswered = {ticket for own in batches[done:] for ticket, _ in own}
                yield from _wind_down(live, unanswered, simulators, str(error))
                raise PolicyUnavailableError(
                    f"{error}\nFinished episodes are kept, and the same command resumes."
                ) from None
            with watch.phase("simulation"):
                for ticket, actions in zip(tickets, chunks, strict=True):
                    simulators.step(ticket, actions if np.isfinite(actions).all() else actions[:0])


def _wind_down(
    live: dict[int, Rollout], unanswered: set[int], simulators: Simulators, reason: str
) -> Iterator[list[Rollout]]:
    """An episode may yet end on the actions that it was last sent. The others are lost, and are no failures."""
    while live.keys() - unanswered:
        events = simulators.wait()
        unanswered |= {ticket for ticket, seen in events if not isinstance(seen, Outcome)}
        if ended := [_close(live.pop(ticket), seen) for ticket, seen in events if isinstance(seen, Outcome)]:
            yield ended
    for rollout in live.values():
        rollout.outcome = Outcome(None, error=reason, error_kind="infrastructure")
    yield list(live.values())


def _query(rollouts: Sequence[Rollout], seen: Sequence[Observation]) -> list[np.ndarray]:
    policy = rollouts[0].job.policy
    count = policy.spec.actions_per_query
    observations = [{**obs, "prompt": each.job.prompt} for each, obs in zip(rollouts, seen, strict=True)]
    results = policy.infer_batch(observations, [each.job.noise(len(each.steps)) for each in rollouts])
    for rollout, obs, result in zip(rollouts, observations, results, strict=True):
        actions = np.array(result["actions"], np.float64)
        if actions.shape[1:] != (ACTION_SIZE,) or not 0 < count <= len(actions):
            raise VlajaxError(
                f"{policy.spec.name} gave actions of shape {actions.shape}. It must give at least its "
                f"actions_per_query ({count}) rows of {ACTION_SIZE} values."
            )
        rollout.steps.append({**result, "actions": actions[:count]})
        if rollout.job.keep_observations:
            rollout.observations.append(obs)
    return [each.steps[-1]["actions"] for each in rollouts]


def _close(rollout: Rollout, outcome: Outcome) -> Rollout:
    if rollout.steps and not np.isfinite(rollout.steps[-1]["actions"]).all():
        outcome = dataclasses.replace(outcome, success=False, error="the actions were not finite", error_kind="policy")
    rollout.outcome = outcome
    return rollout
