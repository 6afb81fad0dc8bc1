"""Runs jobs as whole episodes on the device, where the suite, the policy and the method are all written in JAX."""

import collections
import functools
import itertools
import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeGuard, cast

import jax
import numpy as np
from jaxtyping import Float

from vlajax.devices.batching import is_batching
from vlajax.devices.pending import Pending
from vlajax.devices.rows import RowMap
from vlajax.errors import VlajaxError, cause_of, log
from vlajax.evaluation.device_loop import Form, Inputs, Played, UnfitActionsError, play
from vlajax.evaluation.rollouts import Job, Rollout, close, roll_out
from vlajax.evaluation.sizing import batch_limit
from vlajax.interventions.mixture import Mixture
from vlajax.interventions.sharing import Row, Sharing, is_stock
from vlajax.policies.base import NotUnderstoodError, Policy, inherits
from vlajax.policies.in_jax import JaxPolicy
from vlajax.store.timing import Stopwatch
from vlajax.suites.in_jax.simulation import fault_in
from vlajax.suites.in_jax.simulators import JaxSimulators
from vlajax.suites.observations import also_nested

_BATCHES_IN_A_ROUND = 4  # Prompts of several lengths then still fill most of their batches.
_PROGRAMS_KEPT = 8
_MOST_STEPS = 10_000
# Observations this small always come back, so that episodes which need them share the others' program.
_SMALL_EPISODE_BYTES = 2**20
_MOST_BATCH_BYTES = 2**30


def can_run_on_device(policy: Policy) -> TypeGuard[JaxPolicy]:
    """Whether a policy's answers come from its class's pure functions alone."""
    unchanged = inherits(policy, JaxPolicy, "prepare") and inherits(policy, type(policy), "prepare_arrays", "finish")
    return unchanged and is_stock(policy)


class _Placed(NamedTuple):
    """A job as the device runs it."""

    job: Job
    row: Row
    mixture: Mixture
    inputs: Inputs


def roll_out_on_device(
    jobs: Iterable[Job], simulators: JaxSimulators, batch_size: int, watch: Stopwatch, sharing: Sharing
) -> Iterator[list[Rollout]]:
    """Yields the rollouts that `roll_out` would, a batch at a time. Jobs that need the host are left to that.

    The device works on one round of jobs while the host makes the records of the round before.
    """
    loop, waiting = _DeviceLoop(simulators, batch_size, watch, sharing), iter(jobs)
    running: Iterable[list[Rollout]] | None = None
    while (first := next(waiting, None)) or running is not None:
        following = None
        if first:
            size = batch_limit(first.policy, batch_size) * (_BATCHES_IN_A_ROUND if is_batching() else 1)
            following = loop.launch([first, *itertools.islice(waiting, size - 1)])
        yield from running or ()
        running = following


class _DeviceLoop:
    def __init__(self, simulators: JaxSimulators, batch_size: int, watch: Stopwatch, sharing: Sharing) -> None:
        self._simulators, self._batch_size, self._watch, self._sharing = simulators, batch_size, watch, sharing
        self._simulation = simulators.simulation
        self._untraceable: set[int] = set()
        self._noise: dict[Hashable, Float[np.ndarray, "step ..."]] = {}

    def launch(self, jobs: Sequence[Job]) -> Iterable[list[Rollout]]:
        """Starts the jobs that the device can take. Reading the result waits for them, and then runs the others."""
        groups, for_host, batches = collections.defaultdict(list), [], []
        with self._watch.phase("policy"):
            self._noise.clear()
            for job in jobs:
                if placed := self._placed(job):
                    groups[self._program_of(placed)].append(placed)
                else:
                    for_host.append(job)
            for (form, *_), group in groups.items():
                try:
                    batches += self._launch(group, form)
                except VlajaxError:
                    raise
                except Exception as error:  # The policy may be the user's. The host's loop meets any real fault again.
                    self._give_up(group[0].mixture.plain, error)
                    for_host += [placed.job for placed in group]

        def results() -> Iterator[list[Rollout]]:
            for batch, pending in batches:
                with self._watch.phase("policy"):
                    played = pending.result()
                with self._watch.phase("simulation"):
                    rollouts = list(map(self._rollout, batch, played))
                yield rollouts
            yield from roll_out(for_host, self._simulators, self._batch_size, self._watch, self._sharing)

        return results()

    def _steps(self, policy: Policy) -> int:
        return math.ceil(self._simulation.suite.max_sim_steps / max(policy.spec.actions_per_query, 1))

    @functools.cached_property
    def _observation_bytes(self) -> int:
        start = jax.eval_shape(self._simulation.begin, np.uint32(0), np.int32(0))[0]
        return sum(leaf.size * leaf.dtype.itemsize for leaf in jax.tree.leaves(self._simulation.look.eval_shape(start)))

    def _placed(self, job: Job) -> _Placed | None:
        try:
            row = self._sharing.row(job.policy, job.prompt)
        except NotUnderstoodError:
            return None
        if job.stateful or not is_stock(row.base) or (steps := self._steps(job.policy)) > _MOST_STEPS:
            return None
        mixture = self._sharing.mixtures.get(id(row.base)) or Mixture(row.base)
        if not can_run_on_device(mixture.plain) or id(mixture.plain) in self._untraceable:
            return None
        if (key := (job.noise_seed, job.policy.spec.noise_shape, steps)) not in self._noise:
            self._noise[key] = np.stack([job.noise(step) for step in range(steps)])
        start, settings = job.start, (row.variant or mixture.unchanged).settings
        prompt = mixture.plain.prepare_prompt(row.prompt)
        return _Placed(
            job, row, mixture, Inputs(np.uint32(start.seed), np.int32(start.task), prompt, settings, self._noise[key])
        )

    def _program_of(self, placed: _Placed) -> tuple[Any, ...]:
        """What the episodes of one batch have in common: their form, their base and their shapes."""
        small = self._observation_bytes * len(placed.inputs.noise) <= _SMALL_EPISODE_BYTES
        leaves, structure = jax.tree.flatten(placed.inputs.prompt)
        form = Form(self._simulation, placed.job.policy.spec.actions_per_query, small or placed.job.keep_observations)
        return form, id(placed.row.base), structure, *map(np.shape, leaves)

    def _launch(self, group: list[_Placed], form: Form) -> list[tuple[list[_Placed], Pending[list[Played]]]]:
        """On an accelerator every batch is padded to the full size, so that each length of prompt has one program."""
        mixture, steps = group[0].mixture, len(group[0].inputs.noise)
        policy = cast(JaxPolicy, mixture.plain)
        size = batch_limit(policy, self._batch_size)
        if form.keep_observations:
            size = max(1, min(size, _MOST_BATCH_BYTES // max(self._observation_bytes * steps, 1)))
        program = _program(policy, form)
        launched = []
        for batch in (group[first : first + size] for first in range(0, len(group), size)):
            rows = [placed.inputs for placed in batch]
            rows += rows[-1:] * (size - len(rows) if is_batching() else 0)
            launched.append((batch, program.launch((policy.params, mixture.interventions), rows)))
        return launched

    def _give_up(self, policy: Policy, error: Exception) -> None:
        if id(policy) not in self._untraceable and not isinstance(error, UnfitActionsError):
            log.warning("%s is asked step by step, since it cannot be traced (%s).", policy.spec.name, cause_of(error))
        self._untraceable.add(id(policy))

    def _rollout(self, placed: _Placed, played: Played) -> Rollout:
        job, row, steps = placed.job, placed.row, played.steps
        count, rollout = int(steps.asked.sum()), Rollout(job)
        notes = placed.mixture.notes(row.variant or placed.mixture.unchanged, steps.notes)
        columns, structure = jax.tree.flatten({"actions": steps.actions[:count].astype(np.float64), **notes})
        answers = (jax.tree.unflatten(structure, [column[step] for column in columns]) for step in range(count))
        rollout.steps = [answer | row.fields for answer in answers]
        if job.keep_observations:
            seen = ({key: value[step].copy() for key, value in steps.obs.items()} for step in range(count))
            rollout.observations = [also_nested(obs) | {"prompt": job.prompt} for obs in seen]
        sights = jax.tree.map(lambda sight: sight.reshape(-1, *sight.shape[2:]), steps.sights)
        ending = job.start.task, bool(played.success), int(played.sim_steps), played.first_sight, sights
        fault = fault_in({key: flags.any() for key, flags in steps.has_nan.items()})
        return close(rollout, fault or self._simulation.outcome(*ending))


def _program(policy: JaxPolicy, form: Form) -> RowMap:
    """A policy keeps its latest programs, so that `tune` and a user's script compile each once."""
    programs = policy._episode_programs
    programs[form] = programs.pop(form) if form in programs else RowMap(functools.partial(play, policy, form))
    if len(programs) > _PROGRAMS_KEPT:
        del programs[next(iter(programs))]
    return programs[form]
