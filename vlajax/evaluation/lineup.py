"""Gives each episode its prompt and its policy. This knows the task, and the methods never do."""

import collections
import dataclasses
import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from vlajax.alignment.methods import Materials, Method, RandomSteps
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Job, Rollout, roll_out
from vlajax.files.errors import VlajaxError
from vlajax.languages.controls import written_in
from vlajax.languages.instructions import Instruction
from vlajax.policies.base import Policy
from vlajax.suites.base import Simulators, Suite
from vlajax.suites.seeds import Purpose

VALIDATION_EPISODES = 2
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


@dataclasses.dataclass(frozen=True)
class Arm:
    """A method, what it draws on, and whether each task is run with a bank that lacks it."""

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
        self._rates: dict[tuple[str, int, str], float] = {}
        self._policies: dict[tuple[str, Method, int | None], Callable[[str], Policy]] = {}
        self._without = functools.lru_cache(2)(lambda bank, task: bank._without(task, suite.tasks[task].english))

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
        arm = self._arms[episode.method]
        method = method or arm.method
        if isinstance(method, RandomSteps) and method.rate is None:
            method = dataclasses.replace(method, rate=self._rates[episode.method, episode.task, episode.language])
        instruction = self.instruction(episode.task, episode.language, episode.init_state)
        return Job(
            episode=episode,
            start=episode.start(self._suite, self._seed, purpose),
            noise_seed=episode.noise_seed(self._seed, purpose),
            prompt=method.prompt(instruction, written_in(episode.language), arm.materials),
            policy=self._policy(episode, method),
        )

    def measure_gate_rates(
        self, episodes: Sequence[Episode], simulators: Simulators, batch_size: int, progress: Progress
    ) -> None:
        """For `random-steps`: how often the real gate opens on validation states, for each task and language.

        One rate for the whole run would make an episode depend on which others are in it.
        """
        gated = {
            label: arm.method.gated
            for label, arm in self._arms.items()
            if isinstance(arm.method, RandomSteps) and arm.method.rate is None
        }
        cells = dict.fromkeys(each._replace(init_state=0, replicate=0) for each in episodes if each.method in gated)
        plan = [cell._replace(init_state=index) for cell in cells for index in range(VALIDATION_EPISODES)]
        if not plan:
            return
        gates: dict[tuple[str, int, str], list[bool]] = collections.defaultdict(list)
        jobs = (self.job(each, Purpose.TUNING, gated[each.method]) for each in plan)
        with progress("Validation episodes for the gate's rate", len(plan)) as advance:
            for rollout in (each for ended in roll_out(jobs, simulators, batch_size) for each in ended):
                if rollout.outcome.success is None:
                    raise VlajaxError(
                        f"A validation episode was lost: {rollout.outcome.error}.\nRun the command again."
                    )
                episode = rollout.job.episode
                gates[episode.method, episode.task, episode.language] += [step["gate"] for step in rollout.steps]
                advance(1)
        self._rates |= {key: float(np.mean(own or [False])) for key, own in gates.items()}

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
            kept = np.flatnonzero(bank.task != episode.task).astype(np.int32)
            for step in steps:
                step["neighbours"] = kept[step["neighbours"]]
        if bank.origin.get("suite") != self._suite.name:
            return {}
        return {"right_task": float(np.mean([bank.task[step["neighbours"]] == episode.task for step in steps]))}
