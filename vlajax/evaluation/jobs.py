"""Gives each episode its prompt and its policy. This module knows the task, and the methods never do."""

import collections
import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import Retrieval
from vlajax.evaluation.rollouts import Job, Rollout
from vlajax.interventions.sharing import Sharing
from vlajax.languages.controls import written_in
from vlajax.languages.instructions import Instruction
from vlajax.methods.arms import Arm, needs_bank
from vlajax.methods.base import Method
from vlajax.methods.interpreting.known import without
from vlajax.policies.base import Policy
from vlajax.progress import waiting
from vlajax.suites.base import Suite
from vlajax.suites.seeds import Purpose

_BYTES_FOR_BANK_COPIES = 4 * 2**30


class Assignment(NamedTuple):
    """An episode to run, and what to keep of it. It is small enough to send to another machine.

    Attributes:
        episode: The episode.
        purpose: Picks the range of seeds, so that banks and tuning never meet evaluation's initial states.
        method: What runs in place of the arm's own method, before or after a pilot.
        keep_steps: Whether the result holds each step's observation and noise.
        measure: Whether the record gets the sensitivity ratio r of each step, if the policy has one.
        shift_prompts: The instruction in the languages whose shift and action error are measured at each step.
        contrast_prompts: The other tasks' instructions, against which each step's contrast is measured.
    """

    episode: Episode
    purpose: Purpose = Purpose.EVALUATION
    method: Method | None = None
    keep_steps: bool = False
    measure: bool = False
    shift_prompts: Mapping[str, str] | None = None
    contrast_prompts: Sequence[str] = ()


def _is_users_by_task(arm: Arm) -> bool:
    return arm.label.is_plugin and arm.label.leave_out


class JobFactory:
    """Makes jobs of assignments. A method is fitted once, or under `leave-out` once for each task."""

    def __init__(self, suite: Suite, seed: int, instructions: Iterable[Instruction], arms: Mapping[str, Arm]) -> None:
        self._suite, self._seed, self._arms = suite, seed, arms
        self._wordings = collections.defaultdict(list)
        for row in instructions:
            self._wordings[row.task, row.language].append(row.instruction)
        self._variant = functools.cache(self._make_variant)
        # A user's method may copy its bank, so only as many of its tasks are kept as fit in memory together.
        sizes = [arm.context.bank.values.nbytes for arm in arms.values() if arm.context.bank and _is_users_by_task(arm)]
        room = max(2 * len(sizes), len(sizes) * _BYTES_FOR_BANK_COPIES // sum(sizes)) if sizes else None
        self._users_variant = functools.lru_cache(room)(self._make_variant)
        self._bank_without = functools.cache(
            lambda bank, task: bank._without(self._sharing_instruction(task), suite.tasks[task].english)
        )

    def _sharing_instruction(self, task: int) -> list[int]:
        """The task, and every other that has the same English instruction."""
        return [other.index for other in self._suite.tasks if other.english == self._suite.tasks[task].english]

    def arm_for(self, label: str, method: Method | None, task: int) -> Arm:
        """An arm as it runs on one task: with any other method, and under `leave-out` without its instruction."""
        arm = self._arms[label]
        variant = self._users_variant if _is_users_by_task(arm) else self._variant
        return variant(label, method, task if arm.label.leave_out else None)

    def _make_variant(self, label: str, method: Method | None, left_out: int | None) -> Arm:
        arm = self._arms[label]
        if left_out is not None:
            has_bank, known = needs_bank(arm.label, arm.method), arm.context.known
            arm = arm.with_context(
                bank=self._bank_without(arm.context.require_bank(), left_out) if has_bank else None,
                known=known and without(known, self._suite.tasks[left_out].known),
            )
        return arm if method is None else Arm(arm.label, method, arm.context)

    @functools.cached_property
    @waiting("Fitting the methods")
    def _fitted(self) -> list[Callable[[str], Policy]]:
        """Each method's policies on the first task. All are fitted before any episode, so that warnings come early."""
        task = min(task for task, _ in self._wordings)
        return [self.arm_for(label, arm.method._pilot(), task).policy for label, arm in self._arms.items()]

    @functools.cached_property
    @waiting("Fitting the methods")
    def sharing(self) -> Sharing:
        """Lets the jobs of all methods share a program."""
        languages = dict.fromkeys(written_in(code) for _, code in self._wordings)
        return Sharing([policy_for(language) for policy_for in self._fitted for language in languages])

    def job(self, assignment: Assignment) -> Job:
        """The assignment as it is to be rolled out."""
        episode, language = assignment.episode, written_in(assignment.episode.language)
        _ = self._fitted
        arm = self.arm_for(episode.method, assignment.method, episode.task)
        wordings = self._wordings[episode.task, episode.language]  # The initial states take paraphrases in turn.
        return Job(
            episode=episode,
            start=episode.start(self._suite, self._seed, assignment.purpose),
            noise_seed=episode.noise_seed(self._seed, assignment.purpose),
            prompt=arm.prompt(wordings[episode.init_state % len(wordings)], language),
            policy=arm.policy(language),
            action_size=self._suite.action_size,
            keep_observations=assignment.keep_steps or assignment.measure,
        )

    def retrieval(self, rollout: Rollout) -> Retrieval:
        """What an episode found in the bank, and the share of that which is of its own task.

        Neighbours in a reduced bank are renumbered here, so that they index the whole one.
        """
        episode, steps = rollout.job.episode, rollout.steps
        arm = self._arms[episode.method]
        if not steps or (bank := arm.context.bank) is None or not needs_bank(arm.label, arm.method):
            return {}
        if nearest := steps[0].get("nearest"):
            task = self._suite.tasks[episode.task]
            return {"retrieved": nearest, "right_task": float(nearest in (task.english, task.known))}
        if "neighbours" not in steps[0]:
            return {}
        if arm.label.leave_out:
            kept = np.flatnonzero(~np.isin(bank.task, self._sharing_instruction(episode.task))).astype(np.int32)
            for step in steps:
                step["neighbours"] = kept[step["neighbours"]]
        if bank.origin.get("suite") != self._suite.name:
            return {}
        return {"right_task": float(np.mean([bank.task[step["neighbours"]] == episode.task for step in steps]))}
