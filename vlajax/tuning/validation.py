"""Judges sites and settings without a simulator, by how near they bring the actions to the English ones."""

import collections
import dataclasses
import functools
from collections.abc import Sequence

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.interventions.intervened import Intervention, separate
from vlajax.interventions.prefixes import KeptPrefixes
from vlajax.interventions.shifts import action_error
from vlajax.interventions.sites import Site
from vlajax.interventions.states import Actions, patch_site, read_site
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.methods.arms import Arm
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Noise, Observation, Policy

Prompts = dict[int, str]
"""A prompt for each of some validation steps, by the step's index."""


@dataclasses.dataclass(frozen=True)
class ValidationStep:
    """A stored step of an English episode, with its instruction in one other language."""

    english: Observation
    noise: Noise
    language: str
    prompt: str


class Validation:
    """Every figure is a share of the action error removed: 1 − (mean error with the change) / (mean error without).

    Attributes:
        error: The mean error of the normalised actions without any change.
    """

    def __init__(self, policy: AlignablePolicy, steps: Sequence[ValidationStep], batch_size: int = 32) -> None:
        self._policy, self._steps, self._batch_size = policy, steps, batch_size
        self._plain, interventions = separate(policy)
        self._noise = [step.noise for step in steps]
        self._in_english = {row: step.english["prompt"] for row, step in enumerate(steps)}
        self._translated = {row: step.prompt for row, step in enumerate(steps)}
        self._prefixes = KeptPrefixes(self._plain)
        self._english = self._normalised(interventions, self._in_english)
        self.error = _mean_error(self._normalised(interventions, self._translated), self._english)
        if not self.error > 0:
            raise VlajaxError(
                f"The other languages' action error is {self.error}, so there is nothing to tune. "
                "Check with eval --languages en,empty,wrong-task whether the policy reads its prompt."
            )

    def _observation(self, row: int, prompt: str) -> Observation:
        return {**self._steps[row].english, "prompt": prompt}

    def _normalised(self, interventions: tuple[Intervention, ...], prompts: Prompts) -> dict[int, Actions]:
        steps = {(row, prompt): (self._observation(row, prompt), self._noise[row]) for row, prompt in prompts.items()}
        return dict(zip(prompts, self._prefixes.actions(steps, interventions), strict=True))

    def _finished(self, policy: Policy, prompts: Prompts) -> dict[int, Actions]:
        actions, rows = {}, list(prompts)
        for batch in (rows[first : first + self._batch_size] for first in range(0, len(rows), self._batch_size)):
            observations = [self._observation(row, prompts[row]) for row in batch]
            for row, answer in zip(
                batch, policy.infer_batch(observations, [self._noise[r] for r in batch]), strict=True
            ):
                actions[row] = answer["actions"][: policy.spec.actions_per_query]
        return actions

    @functools.cached_property
    def _finished_baseline(self) -> tuple[dict[int, Actions], float]:
        english = self._finished(self._policy, self._in_english)
        return english, _mean_error(self._finished(self._policy, self._translated), english)

    def ceiling(self, site: Site) -> float:
        """The share removed when the English value of the same observation is patched in at a site."""
        english = read_site(self._policy, site, [step.english for step in self._steps], self._noise)
        translated = [self._observation(*item) for item in self._translated.items()]
        patched = patch_site(self._policy, site, translated, self._noise, [value for _, value in english])
        return 1 - _mean_error(dict(enumerate(patched)), self._english) / self.error

    def removed_by(self, arm: Arm) -> float:
        """The share removed by a method. A policy that hides its normalised actions is judged by its final ones."""
        groups: dict[int, Prompts] = collections.defaultdict(dict)
        policies = {}
        for row, step in enumerate(self._steps):
            policy, prompt = arm.policy(step.language), arm.prompt(step.prompt, step.language)
            while isinstance(policy, RewritingPolicy):
                prompt, policy = policy.rewrite(prompt)[0], policy.base
            policies[id(policy)], groups[id(policy)][row] = policy, prompt
        parts = {key: separate(policy) for key, policy in policies.items() if isinstance(policy, AlignablePolicy)}
        if len(parts) == len(policies) and all(plain is self._plain for plain, _ in parts.values()):
            english, error = self._english, self.error
            results = [self._normalised(parts[key][1], prompts) for key, prompts in groups.items()]
        else:
            english, error = self._finished_baseline
            results = [self._finished(policies[key], prompts) for key, prompts in groups.items()]
        return 1 - _mean_error(dict(collections.ChainMap(*results)), english) / error


def _mean_error(actions: dict[int, Actions], english: dict[int, Actions]) -> float:
    return float(np.mean([action_error(actions[row], english[row]) for row in english]))
