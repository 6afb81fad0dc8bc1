"""A run says why it lost episodes, and fails if it has nothing else to show."""

import numpy as np
import pytest

import vlajax
from support import planted_runs
from support.planted_runs import CAUSE, LOST
from vlajax.suites.base import Outcome
from vlajax.suites.in_jax.simulators import JaxSimulators
from vlajax.testing import toy

STUDY = {"languages": "en,zh", "tasks": [0], "animations": False, "batch_size": 2}


@pytest.fixture
def dead_simulators(monkeypatch):
    def start(self, ticket, _):
        self._ready.append((ticket, Outcome(None, error=CAUSE, error_kind="infrastructure")))

    monkeypatch.setattr(JaxSimulators, "start", start)


@pytest.mark.usefixtures("dead_simulators")
@pytest.mark.parametrize(("episodes", "tried"), [(2, 4), (500, 8)])
def test_a_run_that_loses_every_episode_writes_its_report_and_fails_with_the_cause(episodes, tried, tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=f"(?s){CAUSE}.*vlajax doctor"):
        vlajax.evaluate(toy.Scripted(lambda obs, noise: noise), **STUDY, episodes=episodes, out=tmp_path)
    run = vlajax.Run(tmp_path)
    assert run.episodes["error"].to_pylist() == [CAUSE] * tried
    assert f"Cause: {CAUSE} ({tried})" in run.report.read_text()


@pytest.mark.usefixtures("dead_simulators")
def test_a_bank_that_loses_every_episode_names_the_cause_and_not_the_policy():
    with pytest.raises(vlajax.VlajaxError, match=f"(?s)All 2 English episodes ended in an error.*{CAUSE}.*doctor"):
        vlajax.collect_bank(toy.StateToy(), tasks=[0], episodes=2)


def test_a_run_that_loses_some_episodes_shows_their_causes(tmp_path, caplog):
    vlajax.write_report(planted_runs.store(tmp_path, lambda episode: LOST if episode.task == 1 else True))
    assert f"retries them. Cause: {CAUSE} (4)." in caplog.text


def test_a_run_of_nothing_but_policy_errors_says_that_its_figures_mean_nothing(tmp_path, caplog):
    vlajax.evaluate(toy.Scripted(lambda obs, noise: noise * np.nan), **STUDY, episodes=1, out=tmp_path)
    assert "Cause: the actions were not finite (2)." in caplog.text
    assert "the figures say nothing about language" in caplog.text
