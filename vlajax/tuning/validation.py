"""Judges sites and settings without a simulator, by how near they bring the actions to the English ones."""

import dataclasses
from collections.abc import Sequence

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.shifts import action_error
from vlajax.interventions.sites import Site
from vlajax.interventions.states import Actions, in_batches, patch_site, read_site
from vlajax.interventions.transforms import Nudge, NudgeSettings, transformed_pass
from vlajax.methods.retrieval.retriever import Retriever
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Noise, Observation


@dataclasses.dataclass(frozen=True)
class Step:
    """A stored step of an English episode, with its instruction in one other language."""

    english: Observation
    noise: Noise
    language: str
    prompt: str


class Validation:
    """Every figure is a share of the action error removed: 1 − (mean error with the change) / (mean error without).

    Attributes:
        error: The mean error without any change.
    """

    def __init__(self, policy: AlignablePolicy, steps: Sequence[Step], site: Site) -> None:
        self._policy, self._steps, self._site = policy, steps, site
        self._noise = [step.noise for step in steps]
        self._translated = [{**step.english, "prompt": step.prompt} for step in steps]
        self._inputs = [policy.prepare(obs) for obs in self._translated]
        self._english = self._actions([step.english for step in steps])
        self.error = self._error(self._actions(self._translated))
        if not self.error > 0:
            raise VlajaxError(
                f"The other languages' action error is {self.error}, so there is nothing to tune. "
                "Check with eval --languages en,empty,wrong-task whether the policy reads its prompt."
            )

    def _actions(self, observations: Sequence[Observation]) -> list[Actions]:
        return [actions for actions, _ in read_site(self._policy, self._site, observations, self._noise)]

    def _error(self, actions: Sequence[Actions]) -> float:
        return float(np.mean([action_error(*pair) for pair in zip(actions, self._english, strict=True)]))

    def _removed(self, actions: Sequence[Actions]) -> float:
        return 1 - self._error(actions) / self.error

    def ceiling(self, site: Site) -> float:
        """With the English value of the same observation patched in at a site."""
        english = read_site(self._policy, site, [step.english for step in self._steps], self._noise)
        return self._removed(patch_site(self._policy, site, self._translated, self._noise, [h for _, h in english]))

    def nudged(self, bank: Bank, settings: NudgeSettings) -> float:
        """With step-wise alignment."""
        nudge = Nudge.from_bank(bank, settings, self._policy.params)
        results = in_batches(transformed_pass, self._policy, (nudge,), self._inputs, self._noise)
        return self._removed([actions for actions, _ in results])

    def retrieved(self, retriever: Retriever) -> float:
        """With `centred`."""
        told = [retriever.match(step.prompt, step.language).told(step.prompt) for step in self._steps]
        pairs = zip(self._translated, told, strict=True)
        return self._removed(self._actions([{**obs, "prompt": prompt} for obs, prompt in pairs]))
