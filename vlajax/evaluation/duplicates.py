"""Finds the episodes of a run that are the same episode, and makes one's record from another's.

Two episodes are the same if they have the same start and noise, and if the same policy object acts on the same prompt
once all rewriting is done. Fingerprints are not compared, since a user's method may change a policy and keep its spec.
"""

import dataclasses
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple, cast

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.records import STEP_FIELDS, EpisodeRecord, counts, to_record
from vlajax.evaluation.rollouts import Job, Rollout
from vlajax.interventions.wrapped import rewritten
from vlajax.languages.controls import is_foreign
from vlajax.methods.arms import Arm, needs_bank
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import OWN_NOISE, NotUnderstoodError, Policy, inherits
from vlajax.suites.base import ErrorKind, Outcome

_RECORDED = frozenset({*STEP_FIELDS, "told", "understood", "nearest"})
"""The fields of a policy's answers that reach a record."""


def _repeats(policy: Policy) -> bool:
    """Whether a policy promises that its answer depends on nothing but the observation and the noise."""
    return policy.spec.noise_shape != OWN_NOISE and not policy.spec.stateful


class Duplicate(NamedTuple):
    """An episode that may be the same as others.

    Attributes:
        assignment: The episode, and what is to be kept of it.
        job: How it would be rolled out.
        fields: What its rewriting adds to each answer.
        only_actions: Whether the policy that acts is known to answer with nothing but actions.
    """

    assignment: Assignment
    job: Job
    fields: Mapping[str, Any]
    only_actions: bool

    @property
    def episode(self) -> Episode:
        """The episode."""
        return self.assignment.episode

    @property
    def needs_observations(self) -> bool:
        """Whether it must be run in any case, since no record holds observations."""
        return self.assignment.measure or self.assignment.keep_steps

    def can_stand_for(self, other: "Duplicate") -> bool:
        """A field of this one's rewriting may hide the acting policy's own, which the other's record would hold."""
        return self.only_actions or _RECORDED.intersection(self.fields) <= other.fields.keys()

    def agrees_with(self, record: EpisodeRecord) -> bool:
        """Whether a record of this episode has all that a copy needs, and comes from the rewriting that was done here.

        The first release stored no path, and another machine may settle a near tie between instructions otherwise.
        """
        if "told" not in record:
            return "path" in record and (self.only_actions or not record["steps"])
        return not record["steps"] or record["told"] == self.fields.get("told", record["told"])


@dataclasses.dataclass(frozen=True)
class Duplicates:
    """Knows which episodes of some arms are the same.

    Attributes:
        arms: The methods, by label.
        jobs: Gives their episodes' prompts and policies.
        seeds_repeat: Whether a seed decides the simulator's start. If not, no two episodes are the same.
    """

    arms: Mapping[str, Arm]
    jobs: JobFactory
    seeds_repeat: bool

    def grouped(self, assignments: Iterable[Assignment]) -> list[list[Duplicate] | Assignment]:
        """Puts assignments that are the same episode in one list, and keeps their order. Others come back as they are.

        The first of a list can stand for the rest.
        """
        groups: list[list[Duplicate] | Assignment] = []
        by_identity: dict[Hashable, list[list[Duplicate]]] = {}
        for assignment in assignments:
            if (found := self._identified(assignment)) is None:
                groups.append(assignment)
                continue
            identity, duplicate = found
            alike = by_identity.setdefault(identity, [])
            group = next((group for group in alike if group[0].can_stand_for(duplicate)), None)
            if group is None or duplicate.needs_observations:
                alike.append(group := [])
                groups.append(group)
            group.append(duplicate)
        return groups

    def _identified(self, assignment: Assignment) -> tuple[Hashable, Duplicate] | None:
        arm = self.arms[assignment.episode.method]
        if not (self.seeds_repeat and _repeats(arm.context.policy)) or _has_own_policy(
            arm, assignment.episode.language
        ):
            return None
        job = self.jobs.job(assignment)
        try:
            acting, prompt, fields = rewritten(job.policy, job.prompt)
        except NotUnderstoodError:  # The episode ends before its first step, so there is nothing to save.
            return None
        only_actions = inherits(acting, AlignablePolicy, "infer_batch", "_launch_batch")
        # A record numbers its neighbours in the whole bank, and a policy under leave-out in what is left of it.
        renumbers = arm.label.leave_out and needs_bank(arm.label, arm.method) and not only_actions
        if renumbers or not (_repeats(job.policy) and _repeats(acting)):
            return None
        identity = job.start, job.noise_seed, id(acting), prompt, job.policy.spec.actions_per_query
        return identity, Duplicate(assignment, job, fields, only_actions)

    def record_for(self, duplicate: Duplicate, known: Duplicate, record: EpisodeRecord) -> EpisodeRecord:
        """Gives the record that running `duplicate` would give, from the whole `record` of the same episode `known`."""
        own: dict[str, Any] = {} if known.only_actions else _own_fields(record, known)
        by_step = record["by_step"]
        columns = {name: by_step[name] for name in STEP_FIELDS if name in by_step and name not in known.fields}
        steps = [
            {**own, **{name: column[step] for name, column in columns.items()}, **duplicate.fields}
            for step in range(record["steps"])
        ]
        refused = not steps and record.get("understood") is False
        rollout = Rollout(duplicate.job, steps, outcome=_outcome(record), refused=refused)
        return {**to_record(rollout), **self.jobs.retrieval(rollout)}


def _has_own_policy(arm: Arm, language: str) -> bool:
    """Whether a bundled method makes a policy for this language alone, which is too costly to do just to compare it."""
    if arm.method._pilot():
        return True
    return not arm.label.is_plugin and arm.method.needs_bank and arm.method.needs_language and is_foreign(language)


def _own_fields(record: Mapping[str, Any], known: Duplicate) -> dict[str, Any]:
    """What the acting policy said of its prompt, as far as a record shows it."""
    names = {"told": "told", "understood": "understood", "nearest": "retrieved"}
    return {field: record[key] for field, key in names.items() if key in record and field not in known.fields}


def _outcome(record: EpisodeRecord) -> Outcome:
    return Outcome(
        record["success"],
        sim_steps=record["sim_steps"],
        trace=tuple(record["actions"]),
        error=record["error"],
        error_kind=cast("ErrorKind | None", record["error_kind"]),
        path=record.get("path"),
        other_tasks=tuple(record["other_tasks"]) if "other_tasks" in record else None,
        judged=record.get("judged", True),
    )


def marked(record: EpisodeRecord, source: Episode) -> EpisodeRecord:
    """Names the episode that a record repeats. A lost episode has no result to repeat, and so no mark."""
    if not counts(record) or Episode.of(record) == source:
        return record
    return {**record, "reused_from": {"language": source.language, "method": source.method}}
