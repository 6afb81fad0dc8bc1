"""The comparison of LeRobot's releases, on a policy that works under only one of them."""

import numpy as np
import pytest

import vlajax
from vlajax.suites.registry import load_suite
from vlajax.suites.seeds import Purpose
from vlajax.verification import releases
from vlajax.verification.samples import Samples


class Trained(vlajax.Policy):
    """It is `mini` when it is fed as one of the releases that it works under, and otherwise stands still."""

    def __init__(self, mini, works_under, release="0.5"):
        self.mini, self.spec, self.works_under = mini, mini.spec, works_under
        self.release, self.other_release = release, "0.4.4"

    def under(self, release):
        return Trained(self.mini, self.works_under, release)

    def infer_batch(self, observations, noise):
        if self.release in self.works_under:
            return self.mini.infer_batch(observations, noise)
        return [{"actions": np.zeros((self.spec.actions_per_query, 7))} for _ in observations]


@pytest.fixture(scope="module")
def mini():
    return vlajax.load_policy("mini")


@pytest.mark.parametrize(
    ("works_under", "passed", "advice"),
    [(["0.5"], True, "p = "), (["0.4.4"], False, "Add [lerobot=0.4.4]"), ([], None, "does not show which is right")],
)
def test_the_release_that_succeeds_is_found_away_from_evaluations_states(
    mini, monkeypatch, works_under, passed, advice
):
    purposes, run_all = set(), releases.run_all
    monkeypatch.setattr(
        releases,
        "run_all",
        lambda runner, title, jobs: purposes.update(job.purpose for job in jobs) or run_all(runner, title, jobs),
    )
    policy = Trained(mini, works_under)
    check = releases.ReleaseChecks(policy, Samples(policy, [], [], [])).success("success", load_suite("tabletop"), 1)
    assert (check.passed, purposes) == (passed, {Purpose.TUNING})
    assert advice in check.detail
    assert check.figure == {True: 100, False: -100, None: 0}[passed]


def test_episodes_need_a_suite():
    with pytest.raises(vlajax.VlajaxError, match="Name them with --suite"):
        vlajax.verify("mini", episodes=1)
