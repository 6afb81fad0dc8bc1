"""Banks of recordings whose tasks or keys belong to no suite."""

import logging

import numpy as np
import pytest

import vlajax
from support import planted_policy, planted_suite
from vlajax.evaluation import banks
from vlajax.suites.tabletop.suite import Tabletop
from vlajax.testing.data_sets import IMAGE, STATE, WRIST, made_up, write_hdf5, write_lerobot

# No tasks of the tabletop, but texts that mini reads without downloading its encoder.
STOVE, BOWL, RACK = "turn on the stove", "put the bowl on the plate", "put the wine bottle on the rack"
TEXTS = [STOVE, BOWL, STOVE, STOVE]
OWN = {"front": (64, 64, 3), "arm": (7,), "grip": (1,)}
FEATURES = f"{IMAGE}=front,{STATE}=arm+grip"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    episodes = [(text, made_up(OWN, seed, 5)) for seed, text in enumerate(TEXTS)]
    return write_lerobot(tmp_path_factory.mktemp("data"), episodes)


@pytest.mark.slow
def test_a_bank_has_the_data_sets_own_tasks_and_no_suite(mini, data, tmp_path, caplog):
    settings = {"site": "vision@1", "sensitivity": "contrast"}  # At this site the state does not depend on the noise.
    with caplog.at_level(logging.INFO, "vlajax"):
        vlajax.collect_bank(mini, demonstrations=data, features=FEATURES, episodes=2, out=tmp_path / "b", **settings)
    assert f"{data} shows no task of tabletop, so its own tasks are used: 2." in caplog.messages
    bank = vlajax.load_bank(tmp_path / "b")
    assert "suite" not in bank.origin
    assert bank.origin["task_names"] == {"0": STOVE, "1": BOWL}
    assert bank.instructions == (BOWL, STOVE)
    assert (bank.task.tolist(), bank.episode.tolist()) == ([0, 0, 0, 0, 1, 1], [0, 0, 1, 1, 0, 0])
    seen = [
        {IMAGE: own["front"][frame], STATE: np.append(own["arm"][frame], own["grip"][frame]), "prompt": TEXTS[seed]}
        for seed in (0, 2, 1)
        for own in [made_up(OWN, seed, 5)]
        for frame in (0, 4)
    ]
    assert np.array_equal(bank.values, vlajax.build_bank(mini, seen, **settings).values)


def test_the_policy_of_such_a_bank_is_loaded_for_no_suite_and_a_wrong_size_names_its_feature(mini, data, monkeypatch):
    suites = []
    monkeypatch.setattr(banks, "policy_from", lambda name, suite, config: suites.append(suite) or mini)
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)shape \(8,\).*observation/state: \[7\], from arm \(numbers"):
        vlajax.collect_bank("pi05:ckpt", demonstrations=data, features=f"{IMAGE}=front,{STATE}=arm")
    assert suites == [None]


class Kitchen(Tabletop):
    """Its first task has a stock task's name and another goal, and its second rewords a recorded one."""

    name = "kitchen"

    def __init__(self):
        self.tasks = (
            vlajax.Task(0, "turn_on_the_stove", "put the bowl on the stove"),
            vlajax.Task(1, "other", RACK, reworded_from=BOWL),
        )

    def check(self, seed, tasks, sensors, resources):
        raise vlajax.VlajaxError(f"Checked tasks {tasks} with the seed {seed}.")


@pytest.mark.slow
def test_a_named_suite_takes_only_the_recordings_of_its_own_goals(mini, data, tmp_path):
    settings = {"suite": Kitchen(), "site": "vision@1", "sensitivity": "contrast"}
    bank = vlajax.collect_bank(mini, demonstrations=data, features=FEATURES, **settings)
    assert (bank.origin["suite"], bank.task.tolist(), bank.instructions) == ("kitchen", [1, 1], (RACK,))
    stock = made_up({IMAGE: (8, 8, 3), WRIST: (8, 8, 3), STATE: (8,)}, 0, 2)
    with pytest.raises(vlajax.VlajaxError, match="no demonstration of a task of kitchen"):
        vlajax.collect_bank(
            mini, demonstrations=write_hdf5(tmp_path / "turn_on_the_stove_demo.h5", [stock]), **settings
        )


def test_a_suite_is_checked_before_its_first_episode(mini):
    with pytest.raises(vlajax.VlajaxError, match=r"Checked tasks \(1,\) with the seed 4"):
        vlajax.collect_bank(mini, suite=Kitchen(), tasks=[1], seed=4)


@pytest.mark.slow
def test_an_environment_that_never_reports_success_is_named_as_the_cause_of_an_empty_bank():
    class Silent(planted_suite.Chores):
        def step(self, action):
            return *super().step(action)[:4], {}

    text = next(iter(planted_suite.TARGETS))
    suite = vlajax.from_gymnasium("silent", {text: lambda: Silent(text)}, max_steps=2)
    with pytest.raises(vlajax.VlajaxError, match=r"nothing to put in a bank\. The environment never reported success"):
        vlajax.collect_bank(planted_policy.Alignable(), suite=suite, episodes=1, workers=1)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"suite": "libero_object"}, "no demonstration of a task of libero_object"),
        ({"tasks": "2"}, "has no task 2. Give indices from 0 to 1"),
        ({"demonstrations": None}, "--features is for --demonstrations"),
    ],
)
def test_options_that_do_not_fit_the_data_set_are_refused(mini, data, options, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        vlajax.collect_bank(mini, **{"demonstrations": data, "features": FEATURES} | options)
