"""Gives each episode its prompt and its policy. This knows the task, and the methods never do."""

import collections
import dataclasses
import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

import numpy as np

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Job, Rollout
from vlajax.languages.controls import written_in
from vlajax.languages.instructions import Instruction
from vlajax.methods.base import Centred, Materials, Method, RandomSteps
from vlajax.policies.base import Policy
from vlajax.suites.base import Suite
from vlajax.suites.seeds import Purpose

VALIDATION_EPISODES = 2
Rates = Mapping[tuple[str, int, str], float]
"""How often `random-steps` opens its gate, by label, task and language."""


@dataclasses.dataclass(frozen=True)
class Arm:
    """A method, what it draws on, and whether each task is run with a bank that lacks its instruction."""

    method: Method
    materials: Materials
    leave_out: bool = False


class Lineup:
    """The arms of a run, by label. Episodes should come task by task, since only one task's reduced banks are kept."""

    def __init__(self, suite: Suite, seed: int, instructions: Iterable[Instruction], arms: Mapping[str, Arm]) -> None:
        self._suite, self._seed, self._arms = suite, seed, arms
        self._wordings = collections.defaultdict(list)
        for row in instructions:
            self._wordings[row.task, row.language].append(row.instruction)
        self.rates: Rates = {}
        self._policies: dict[tuple[str, Method, int | None], Callable[[str], Policy]] = {}
        self._without = functools.lru_cache(2)(
            lambda bank, task: bank._without(self._sharing_instruction(task), suite.tasks[task].english)
        )
        self._unchecked = [label for label, arm in arms.items() if isinstance(arm.method, Centred)]

    def _sharing_instruction(self, task: int) -> list[int]:
        """The task, and every other that has the same English instruction."""
        return [each.index for each in self._suite.tasks if each.english == self._suite.tasks[task].english]

    def _check_matching(self, first: Episode) -> None:
        """Fits each `centred` arm before the first episode of any arm, so that a warning of poor matching is early."""
        while self._unchecked:
            label = self._unchecked.pop(0)
            self._policy(first._replace(method=label), self._arms[label].method)

    def instruction(self, task: int, language: str, init_state: int = 0) -> str:
        """The initial states take a task's paraphrases in turn."""
        wordings = self._wordings[task, language]
        return wordings[init_state % len(wordings)]

    def _policy(self, episode: Episode, method: Method) -> Policy:
        arm = self._arms[episode.method]
        key = episode.method, method, episode.task if arm.leave_out else None
        if key not in self._policies:
            materials = arm.materials
            if arm.leave_out:
                self._policies = {each: own for each, own in self._policies.items() if each[2] in (None, episode.task)}
                materials = dataclasses.replace(materials, bank=self._without(materials.require_bank(), episode.task))
            self._policies[key] = functools.cache(method.policies(materials))
        return self._policies[key](written_in(episode.language))

    def job(self, episode: Episode, purpose: Purpose = Purpose.EVALUATION, method: Method | None = None) -> Job:
        """The episode as it is to be rolled out, under its arm's method unless another is given."""
        self._check_matching(episode)
        arm = self._arms[episode.method]
        method = method or arm.method
        if isinstance(method, RandomSteps) and method.rate is None:
            method = dataclasses.replace(method, rate=self.rates[episode.method, episode.task, episode.language])
        instruction = self.instruction(episode.task, episode.language, episode.init_state)
        return Job(
            episode=episode,
            start=episode.start(self._suite, self._seed, purpose),
            noise_seed=episode.noise_seed(self._seed, purpose),
            prompt=method.prompt(instruction, written_in(episode.language), arm.materials),
            policy=self._policy(episode, method),
        )

    def validation_plan(self, episodes: Iterable[Episode]) -> list[Episode]:
        """The validation episodes that give `rates` for these."""
        methods = {label: arm.method for label, arm in self._arms.items()}
        unknown = {label for label, own in methods.items() if isinstance(own, RandomSteps) and own.rate is None}
        cells = dict.fromkeys(each._replace(init_state=0, replicate=0) for each in episodes if each.method in unknown)
        return [cell._replace(init_state=index) for cell in cells for index in range(VALIDATION_EPISODES)]

    def validation_job(self, episode: Episode) -> Job:
        """One of those, under the real gate."""
        return self.job(episode, Purpose.TUNING, cast(RandomSteps, self._arms[episode.method].method).gated)

    def retrieval(self, rollout: Rollout) -> dict[str, Any]:
        """What an episode found in the bank, and the share of that which is of its own task.

        Neighbours in a reduced bank are renumbered here, so that they index the whole one.
        """
        episode, steps = rollout.job.episode, rollout.steps
        arm = self._arms[episode.method]
        if not steps or (bank := arm.materials.bank) is None or not arm.method.needs_bank:
            return {}
        if nearest := steps[0].get("nearest"):
            return {"retrieved": nearest, "right_task": float(nearest == self._suite.tasks[episode.task].english)}
        if "neighbours" not in steps[0]:
            return {}
        if arm.leave_out:
            kept = np.flatnonzero(~np.isin(bank.task, self._sharing_instruction(episode.task))).astype(np.int32)
            for step in steps:
                step["neighbours"] = kept[step["neighbours"]]
        if bank.origin.get("suite") != self._suite.name:
            return {}
        return {"right_task": float(np.mean([bank.task[step["neighbours"]] == episode.task for step in steps]))}
