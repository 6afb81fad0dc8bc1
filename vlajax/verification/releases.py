"""Tries a policy that was converted from LeRobot under the prompts of both earlier and later releases."""

import dataclasses
import functools
from typing import Protocol, runtime_checkable

import numpy as np

from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.runner import local_runner, run_all
from vlajax.languages.bundled import ENGLISH
from vlajax.policies.base import Policy
from vlajax.stats.paired import means_by, sign_flip_p
from vlajax.suites.base import Suite
from vlajax.suites.seeds import Purpose
from vlajax.verification.check import SHARE, Check, Chunks, difference
from vlajax.verification.samples import Samples

_LEVEL = 0.05


@runtime_checkable
class HasRelease(Protocol):
    """A policy whose inputs depend on the release of LeRobot that trained it."""

    release: str
    other_release: str

    def under(self, release: str) -> Policy:
        """The same weights, fed as that release would feed them."""


class ReleaseChecks:
    """Compares the release that is used with one on the other side of the change."""

    def __init__(self, policy: HasRelease, samples: Samples) -> None:
        self._policy, self._samples = policy, samples
        self._setting = f"[lerobot={policy.other_release}]"

    @functools.cached_property
    def _other(self) -> Policy:
        return self._policy.under(self._policy.other_release)

    def actions(self, name: str, single: Chunks) -> Check:
        """How much the choice matters. It cannot say which choice is right."""
        figure = difference(dataclasses.replace(self._samples, policy=self._other).one_by_one(), single)
        detail = f"The policy is fed as by LeRobot {self._policy.release}, and was also tried with {self._setting}."
        advice = "To see which does better, add --suite and --episodes 2." if figure else "Here the two are the same."
        return Check(name, None, figure, SHARE, detail=f"{detail} {advice}")

    def success(self, name: str, suite: Suite, episodes: int) -> Check:
        """Fails if the other release does better in English than chance allows, over paired episodes."""
        ours, theirs = (_successes(policy, suite, episodes) for policy in (self._samples.policy, self._other))
        by_task = means_by({key: ours[key] - theirs[key] for key in ours}, lambda episode: episode.task)
        gain, p_value = float(np.mean(by_task)), sign_flip_p(by_task)
        detail = (
            f"Of {len(ours)} English episodes, {sum(ours.values())} succeed as fed by LeRobot {self._policy.release}, "
            f"and {sum(theirs.values())} with {self._setting}."
        )
        if p_value is None or p_value >= _LEVEL:
            return Check(name, None, 100 * gain, "points", detail=f"{detail} That does not show which is right.")
        advice = "" if gain > 0 else f" Add {self._setting} to the policy."
        return Check(name, gain > 0, 100 * gain, "points", detail=f"{detail} Over tasks, p = {p_value:.2g}.{advice}")


def _successes(policy: Policy, suite: Suite, episodes: int) -> dict[Episode, int]:
    """The choice of release is tuning, so it never meets the initial states of an evaluation."""
    plan = make_plan(EvalOptions(policy, suite=suite, languages=ENGLISH, episodes=episodes, out="")).translated(None)
    assignments = [Assignment(episode, Purpose.TUNING) for episode in planned(plan.settings())]
    with local_runner(plan.policy, plan.suite, plan.jobs(), plan.resources) as runner:
        results = run_all(runner, "Episodes", assignments)
        return {result.episode: int(bool(result.record["success"])) for result in results}
