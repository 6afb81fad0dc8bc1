import re
import threading

import gymnasium as gym
import numpy as np
import pytest

import vlajax
from support import planted_suite
from support.planted_policy import Planted
from vlajax.store import journal
from vlajax.suites.base import Resources, SimulatorError
from vlajax.suites.own.checked import CheckedEnv
from vlajax.suites.own.gymnasium_env import GymnasiumEnv
from vlajax.suites.registry import load_suite

SENSORS = vlajax.Sensors(Planted.spec.observation_keys)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def evaluate(fault, **options):
    planted_suite.FAULT.write_text(fault)
    small = {"languages": "en", "tasks": [0, 1], "episodes": 1, "workers": 1, "animations": False, "out": "run"}
    return vlajax.evaluate(Planted(), suite=planted_suite.suite(), **small | options)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("raises", r"step failed at .*planted_suite.py:\d+ with KeyError: 'elbow'"),
        ("dies", "died of SIGKILL"),
        ("hangs", "hung and timed out"),
    ],
)
def test_a_fault_is_named_and_costs_only_its_episode_which_runs_again(fault, cause, caplog):
    run = evaluate(fault, timeout=3 if fault == "hangs" else 60)
    assert run.episodes["success"].to_pylist() == [True, None]
    assert re.search(f"lost to infrastructure errors: 1.*{cause}", caplog.text)
    assert evaluate("").episodes["success"].to_pylist() == [True, True]
    assert len(list(journal.read(run.path / "records.jsonl"))) == 3


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("gives a wrong shape", r"arm/place has the shape \(4,\), and the observation_space says \(3,\)"),
        ("gives NaN", "arm/place holds NaN"),
        ("gives a score", r'info\["is_success"\] is 0.5, not True or False'),
        ("has the old step", r"must return \(observation, reward, terminated, truncated, info\)"),
    ],
)
def test_a_step_that_is_not_understood_is_no_failure_of_the_policy(fault, cause):
    planted_suite.FAULT.write_text(fault)
    env = CheckedEnv(planted_suite.suite(), SENSORS, task=1)
    env.reset(0, None)
    with pytest.raises(SimulatorError, match=cause):
        env.step(np.zeros((1, 3)))


def test_an_environment_that_cannot_be_made_is_named_before_any_file_is_written(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=r"'fold the towel' does not start.*planted_suite.py:\d+.*table.xml"):
        evaluate("all cannot be made")
    assert not (tmp_path / "run").exists()


@pytest.mark.slow
def test_an_environment_that_never_reports_success_gives_no_figure_until_it_is_mended(tmp_path, caplog):
    with pytest.raises(vlajax.VlajaxError, match='never reported success: no step\'s info had "is_success"'):
        evaluate("all is silent", episodes=5)
    assert "If that holds for the whole run" in caplog.text
    assert [cell["success_rate"] for cell in vlajax.Run(tmp_path / "run").summary["cells"]] == [None]
    assert [cell["success_rate"] for cell in evaluate("", episodes=5).summary["cells"]] == [1]


def test_one_task_that_never_reports_success_is_named(caplog):
    assert evaluate("is silent").episodes["success"].to_pylist() == [True, False]
    assert "Tasks whose environment never reported success or failure: 1." in caplog.text


def test_failures_count_where_only_success_is_reported(caplog):
    run = evaluate("all reports only success", languages="en,empty")
    assert [cell["success_rate"] for cell in run.summary["cells"]] == [1, 0]
    assert "never reported" not in caplog.text


def test_a_seed_that_does_not_repeat_the_start_is_said_first_and_in_the_report(caplog):
    run, said = (
        evaluate("ignores its seed"),
        "A seed does not repeat the start of task 1 of chores: difficulty differed",
    )
    assert said in caplog.records[0].getMessage() + caplog.records[1].getMessage()
    assert said in run.report.read_text("utf-8")
    assert "is run with the same seeds" in run.report.read_text("utf-8")
    assert "the same initial states" not in run.report.read_text("utf-8")


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("keeps its place", "does not repeat .*: arm/place differed"),
        ("drifts", "does not repeat .*: arm/place after one action differed"),
        ("has one start", "same first observation in task 1"),
    ],
)
def test_other_faults_of_seeding_are_found(fault, said):
    planted_suite.FAULT.write_text(fault)
    [warning] = load_suite(planted_suite.suite()).check(0, [0, 1], SENSORS, Resources())
    assert re.search(said, warning)


def test_a_task_with_only_two_starts_is_not_taken_for_one_with_one():
    planted_suite.FAULT.write_text("all has two starts")
    assert load_suite(planted_suite.suite()).check(0, [0, 1, 2], SENSORS, Resources()) == []


class Levers(gym.Env):
    """It has a lone array as its observation, and keeps the actions that it gets."""

    render_mode = "rgb_array"

    def __init__(self, space):
        self.action_space, self.got, self.drawn = space, [], 0

    def reset(self, *, seed=None, options=None):
        return np.zeros(2), {"events": "open(lid)"}

    def step(self, action):
        self.got.append(action)
        events = [["open(lid)"], ["b", "a"], ["a"], [], ["a"]][len(self.got) - 1]
        return np.ones(2), 0.0, len(self.got) == 5, False, {"success": np.float32(0), "events": events}

    def render(self):
        self.drawn += 1
        return np.zeros((4, 4, 3), np.uint8)


def levers(space, keys=("observation/state",)):
    env = GymnasiumEnv(lambda: Levers(space), ["pull"], vlajax.Sensors(keys), None)
    env.reset(0, None)
    return env


@pytest.mark.parametrize(
    ("space", "row", "expected"),
    [
        (gym.spaces.Discrete(3), [1.8], 2),
        (gym.spaces.MultiDiscrete([2, 4]), [0.2, 2.6], [0, 3]),
        (gym.spaces.Box(-1, 1, (2, 2)), [0.5, 3, 0, -1], [[0.5, 3], [0, -1]]),
    ],
)
def test_an_action_takes_the_form_of_its_space(space, row, expected):
    (env := levers(space)).step(np.array([row]))
    assert np.array_equal(env.env.got[0], expected)


@pytest.mark.parametrize("value", [3.0, -1.0, 256.0, 1e30])
def test_an_action_outside_a_discrete_space_is_the_policys_error(value):
    for space in (gym.spaces.Discrete(3), gym.spaces.MultiBinary(1)):
        outcome = levers(space).step(np.array([[value]]))
        assert (outcome.success, outcome.error) == (False, f"an action was outside {space}")


def test_events_count_when_they_begin_and_pictures_are_drawn_only_when_read():
    env = levers(gym.spaces.Discrete(3))
    outcome = env.step(np.zeros((9, 1)))
    assert (outcome.trace, outcome.event_steps, outcome.sim_steps) == (("b", "a", "a"), (2, 2, 5), 5)
    assert (outcome.path, outcome.other_tasks, env.env.drawn) == (None, None, 0)
    (env := levers(gym.spaces.Discrete(3), keys=("render",))).step(np.zeros((3, 1)))
    assert env.env.drawn == 2


class Plain(vlajax.Suite):
    name, observation_keys, action_size, max_sim_steps = "plain", ("x",), 1, 5
    tasks = (vlajax.Task(0, "wait", "wait"),)

    def __init__(self, answer=None, **changes):
        vars(self).update(changes, answer=answer, got=[])

    def make_env(self, task, sensors):
        return self

    def reset(self, seed, published):
        return {"x": [0.0], "unread": object()}

    def step(self, actions):
        self.got.append(len(actions))
        return self.answer or {"x": [1.0]}

    def outcome(self):
        return vlajax.Outcome(np.False_)


def test_an_env_of_ones_own_is_held_to_the_step_limit():
    env = CheckedEnv(suite := Plain(), vlajax.Sensors(("x",)), 0)
    assert env.reset(0, None).keys() == {"x"}
    outcome = [env.step(np.zeros((3, 1))) for _ in range(2)][-1]
    assert (suite.got, outcome) == ([3, 2], vlajax.Outcome(False, 5))
    assert outcome.success is False


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"x": [1, 2]}, r"x changed shape from \(1,\) to \(2,\)"),
        ({"y": 1}, "lacks x; it has y"),
        ({"x": [None]}, "x holds object, not numbers"),
        ((1, 2), "gave tuple, and an observation is a dict"),
        (vlajax.Outcome(None), "has None as its success"),
        (vlajax.Outcome(True, trace="done"), "trace must be a list"),
        (vlajax.Outcome(True, path=np.zeros((4, 7))), "positions of 3 values"),
        (vlajax.Outcome(True, other_tasks=(3,)), "not all indices"),
    ],
)
def test_what_an_env_of_ones_own_gives_is_checked(answer, cause):
    (env := CheckedEnv(Plain(answer), vlajax.Sensors(("x",)), 0)).reset(0, None)
    with pytest.raises(SimulatorError, match=cause):
        env.step(np.zeros((1, 1)))


@pytest.mark.parametrize(
    ("make", "cure"),
    [
        (vlajax.Suite, "lacks name, tasks, observation_keys, action_size, max_sim_steps, make_env"),
        (lambda: Plain(name="../up"), "cannot name a suite"),
        (lambda: Plain(name="LIBERO-Goal"), "already uses the name"),
        (lambda: Plain(tasks=["wait"]), "each a vlajax.Task"),
        (lambda: Plain(observation_keys="x"), "must be a tuple of names"),
        (lambda: Plain(lock=threading.Lock()), "cannot be sent to a worker process"),
        (lambda: vlajax.from_gymnasium("a", {"wait": Levers(None)}), "a function that makes its environment"),
        (lambda: vlajax.from_gymnasium("a", {}), "one or more tasks"),
        (lambda: vlajax.from_gymnasium("a", {" ": list}), "task 0 is empty"),
        (lambda: vlajax.from_gymnasium("a", {"wait": list}, 0), "step limit of a must be a whole number"),
        (lambda: Levers(None), "from_gymnasium makes one"),
        (lambda: "py:os:getcwd", "must return a vlajax.Suite, not builtins.str"),
        (lambda: "kitchen", "py:MODULE:FACTORY for your own simulator"),
    ],
)
def test_a_suite_that_is_not_whole_is_refused_with_the_cure(make, cure):
    with pytest.raises(vlajax.VlajaxError, match=cure):
        load_suite(make()).simulators(SENSORS, Resources())
