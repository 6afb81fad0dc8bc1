import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vlajax
from support import stock_libero
from support.bddl_files import installed, installed_states, write
from support.commands import VLAJAX, wait_until
from vlajax.suites import pool
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Outcome, Resources, Sensors, Start
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.libero import install, rendering
from vlajax.suites.libero.suite import english_of
from vlajax.suites.registry import load_suite
from vlajax.testing import toy

pytestmark = pytest.mark.libero
STUDY = {"suite": "libero_goal", "languages": "en,pt", "tasks": "6,8", "episodes": 2, "animations": False}


def answer(simulators):
    while not (events := simulators.wait()):
        pass
    [(_, seen)] = events
    return seen


def workers_of(parent):
    children = [pid for each in Path(f"/proc/{parent}/task").glob("*/children") for pid in each.read_text().split()]
    return [int(pid) for pid in children if b"suites.worker" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.fixture(scope="module")
def goal_mini():
    return vlajax.load_policy("mini", suite="libero_goal")


@pytest.fixture(scope="module")
def goal_run(goal_mini, tmp_path_factory):
    return vlajax.evaluate(goal_mini, **STUDY, workers=1, out=tmp_path_factory.mktemp("goal"))


# Spatial 4, long 3 and the one from libero_90 draw a drawer's opening; goal 7 has the stove.
# The files of libero_goal_lan are those of libero_goal but for their words, so it stands for both.
@pytest.mark.parametrize(
    ("suite", "task", "name"),
    [
        ("libero_spatial", 4, "libero_spatial"),
        ("libero_object", 0, "libero_object"),
        ("libero_10", 3, "libero_10"),
        ("libero_90", 1, "libero_90"),
        ("libero_goal_lan", 7, "libero:libero_goal_lan"),
        ("libero_goal_task", 0, "a folder"),
    ],
)
def test_a_later_episode_equals_a_fresh_stock_environment_bit_for_bit(suite, task, name, tmp_path):
    if name == "a folder":
        text, states = (read(suite, install.task_names(suite)[task]) for read in (installed, installed_states))
        name = write(tmp_path / "tasks", {"mine": text.replace("\n", "\r\n").encode("utf-8-sig")})
        np.savez(tmp_path / "tasks" / "mine.npz", states)
    actions = np.random.default_rng(task).uniform(-1, 1, (3, 5, 7))
    np.save(tmp_path / "actions.npy", actions.reshape(-1, 7))
    arguments = [stock_libero.__file__, suite, task, 1234, 3, tmp_path / "actions.npy", tmp_path / "stock.npz"]
    environment = rendering.working_backend().environment()
    described, sensors = load_suite(name), Sensors((IMAGE, WRIST_IMAGE, STATE))
    with (
        subprocess.Popen([sys.executable, *map(str, arguments)], env=environment, cwd=tmp_path) as stock,
        contextlib.closing(described.simulators(sensors, Resources(workers=1))) as simulators,
    ):
        if suite == "libero_object":  # Also after the worker has held another task.
            simulators.start(2, Start(task + 1, seed=0, published=0))
            answer(simulators)
            simulators.step(2, np.ones((0, 7)))
            answer(simulators)
        simulators.start(0, Start(task, seed=99, published=7))
        for chunk in (np.ones((9, 7)), np.ones((0, 7))):
            answer(simulators)
            simulators.step(0, chunk)
        assert isinstance(answer(simulators), Outcome)
        simulators.start(1, Start(task, seed=1234, published=3))
        seen = [answer(simulators)]
        for chunk in actions:
            simulators.step(1, chunk)
            seen.append(answer(simulators))
    assert stock.returncode == 0
    expected = np.load(tmp_path / "stock.npz")
    assert not np.array_equal(expected["image"][0], expected["image"][5])
    for key in sensors.keys:
        np.testing.assert_array_equal([obs[key] for obs in seen], expected[key.split("/")[1]][::5], strict=True)
    if name != suite:  # LIBERO prompts with the file's name, which has other words or another goal.
        true = {"libero_goal_lan": "switch on the stove", "libero_goal_task": "open the bottom drawer of the cabinet"}
        assert expected["prompt"] != described.tasks[task].english == true[suite]
        return
    assert expected["prompt"] == described.tasks[task].english
    recorded = open_demonstrations(tmp_path, described)
    assert recorded.episodes[0].task == task
    np.testing.assert_equal(list(recorded.stream(recorded.episodes[0], sensors.keys, 5)), seen)


@pytest.mark.parametrize("suite", ["libero_spatial", "libero_object", "libero_goal", "libero_10"])
def test_bundled_tasks_are_the_installed_ones(suite):
    expected = [(name, english_of(name)) for name in install.task_names(suite)]
    assert [(task.name, task.english) for task in load_suite(suite).tasks] == expected


def test_the_step_limits_are_those_of_the_published_evaluators():
    limits = {"libero_spatial": 220, "libero_object": 280, "libero_goal": 300, "libero_10": 520}
    assert {suite: load_suite(suite).max_sim_steps for suite in limits} == limits


def test_mini_does_its_english_tasks_in_the_real_simulator(goal_run):
    rows = [row for row in goal_run.episodes.to_pylist() if row["language"] == "en"]
    assert [row["success"] for row in rows] == [True] * 4
    bowl = "akita_black_bowl_1"
    assert rows[-1]["actions"][:3] == [f"reach({bowl})", f"grasp({bowl})", "reach(plate_1)"]
    assert rows[-1]["actions"][-1] == f"on({bowl},plate_1)"
    assert [(len(row["path"]), row["other_tasks"]) for row in rows] == [(row["sim_steps"] + 1, []) for row in rows]
    assert "object poses" in goal_run.report.read_text()


def test_a_failed_episode_names_the_task_that_it_did_instead(goal_mini, tmp_path):
    english = [task.english for task in load_suite("libero_goal").tasks]
    (tmp_path / "swapped.csv").write_text(f"task,fr,es\n8,{english[0]},{english[7]}\n")
    options = STUDY | {"tasks": [8], "episodes": 1, "languages": "fr,es", "instructions": tmp_path / "swapped.csv"}
    drawer, stove = vlajax.evaluate(goal_mini, **options, workers=1, out=tmp_path / "run").episodes.to_pylist()
    assert [(row["success"], row["other_tasks"][0]) for row in (drawer, stove)] == [(False, 0), (False, 7)]
    assert drawer["actions"][0] == "reach(wooden_cabinet_1)"
    assert next(each for each in drawer["actions"] if "region" in each) == "open(wooden_cabinet_1_middle_region)"
    assert "turnon(flat_stove_1)" in stove["actions"]


def test_a_killed_run_leaves_no_worker_and_resumes_alike_with_more_workers(goal_mini, goal_run, tmp_path):
    flags = "--suite libero_goal --languages pt,en --tasks 6,8 --episodes 2 --no-animations --workers 2"
    journal = tmp_path / "records.jsonl"
    with subprocess.Popen([*VLAJAX, "eval", "mini", *flags.split(), "--out", tmp_path]) as process:
        try:
            wait_until(lambda: journal.exists() and b"\n" in journal.read_bytes())
            workers = workers_of(process.pid)
            assert "jaxlib" not in Path(f"/proc/{workers[0]}/maps").read_text()
        finally:
            process.kill()
    assert len(workers) == 2

    def alive(pid):
        with contextlib.suppress(OSError):
            return bool(Path(f"/proc/{pid}/cmdline").read_bytes())

    wait_until(lambda: not any(map(alive, workers)), 60)
    resumed = vlajax.evaluate(goal_mini, **STUDY, workers=3, batch_size=2, out=tmp_path)
    assert resumed.episodes.equals(goal_run.episodes)
    assert resumed.steps.equals(goal_run.steps)


@pytest.mark.parametrize(("harm", "cause"), [(signal.SIGKILL, "died of SIGKILL"), (signal.SIGSTOP, "hung")])
def test_a_dead_or_hung_simulator_costs_only_its_episode(goal_mini, goal_run, tmp_path, monkeypatch, harm, cause):
    infer_batch, calls = goal_mini.infer_batch, []

    def harm_the_third_query(*arguments):
        calls.append(None)
        if len(calls) == 3:
            os.kill(*workers_of(os.getpid()), harm)
        return infer_batch(*arguments)

    monkeypatch.setattr(goal_mini, "infer_batch", harm_the_third_query)
    study, expected = STUDY | {"tasks": "6"}, [row for row in goal_run.episodes.to_pylist() if row["task"] == 6]
    first = vlajax.evaluate(goal_mini, **study, workers=1, timeout=15, out=tmp_path)
    lost, *rest = first.episodes.to_pylist()
    assert (lost["success"], lost["error_kind"]) == (None, "infrastructure")
    assert cause in lost["error"]
    assert rest == expected[1:]
    assert [first.summary["cells"][0][key] for key in ("episodes", "successes", "errors")] == [1, 1, 1]
    assert vlajax.evaluate(goal_mini, **study, out=tmp_path).episodes.to_pylist() == expected


def test_a_simulator_that_never_starts_stops_the_run(goal_mini, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_WORKER_MODULE", "vlajax.no_such_module")
    with pytest.raises(vlajax.VlajaxError, match="6 episodes in a row were lost"):
        vlajax.evaluate(goal_mini, suite="libero_goal", workers=1, out=tmp_path)


def test_libero_90_runs_to_its_step_limit_with_a_users_translation(tmp_path):
    (tmp_path / "de.csv").write_text("task,German\n0,schließe die oberste Schublade\n")
    options = {
        "suite": "libero_90",
        "instructions": tmp_path / "de.csv",
        "languages": "de",
        "tasks": [0],
        "episodes": 1,
    }
    policy = toy.Scripted(lambda obs, noise: np.zeros((7, 7)), chunk=7)
    [row] = vlajax.evaluate(policy, **options, animations=False, out=tmp_path / "run").episodes.to_pylist()
    assert (row["success"], row["sim_steps"], row["steps"], row["error"]) == (False, 400, 58, None)


def test_bank_methods_and_animations_work_on_the_real_simulator(goal_mini, tmp_path):
    bank = vlajax.collect_bank(goal_mini, suite="libero_goal", tasks=[8], episodes=2)
    options = STUDY | {"tasks": [8], "episodes": 1, "languages": "en", "animations": True}
    run = vlajax.evaluate(goal_mini, **options, methods="none,stepwise", bank=bank, out=tmp_path)
    assert 0 < run.summary["cells"][1]["gate_rate"] < 1
    assert run.report.read_text().count("data:image/webp") == 2


def test_replay_films_a_stored_episode_and_its_twin_step_by_step(goal_run, tmp_path):
    folder = shutil.copytree(goal_run.path, tmp_path / "run")
    films = vlajax.replay(folder, task=8, language="pt", init_state=1, attribution=False, report=False).films
    rows = {row["language"]: row for row in goal_run.episodes.to_pylist() if (row["task"], row["init_state"]) == (8, 1)}
    assert [(film.episode.language, film.success) for film in films] == [(c, rows[c]["success"]) for c in ("pt", "en")]
    # WebP merges frames that look alike, so they are counted where the arm never rests.
    assert (rows["en"]["success"], Image.open(films[1].path).n_frames) == (True, rows["en"]["steps"] + 1)


def test_unstable_physics_is_the_policys_failure(tmp_path):
    script = """
import numpy as np
from vlajax.suites.base import STATE, Sensors
from vlajax.suites.libero.simulator import Simulator
from vlajax.suites.libero.suite import Libero
simulator = Simulator(Libero("libero_goal").files(), 7, Sensors((STATE,)), 300)
before = simulator.reset(0, 0)
simulator.env.sim.data.qvel[9] = 1e12
outcome = simulator.step(np.zeros((5, 7)))
assert (outcome.success, outcome.error_kind, outcome.sim_steps) == (False, "policy", 1), outcome
assert (simulator.reset(0, 0)[STATE] == before[STATE]).all() and STATE in simulator.step(np.zeros((5, 7)))
"""
    environment = rendering.working_backend().environment()
    subprocess.run([sys.executable, "-c", script], env=environment, cwd=tmp_path, check=True)


def test_rendering_falls_back_when_the_chosen_backend_fails(monkeypatch, caplog):
    monkeypatch.setenv("MUJOCO_GL", "egl")
    monkeypatch.setenv("MUJOCO_EGL_DEVICE_ID", "99")
    assert rendering.working_backend.__wrapped__()[0] == "osmesa"
    assert "egl:" in caplog.text
