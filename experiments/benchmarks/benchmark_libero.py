"""Episodes an hour on LIBERO: `vlajax.evaluate` on two cores against the published evaluators' loop on one.

Both run the same episodes with the same policy: `mini`, made to ask for two 256 px cameras at each query, which comes
every 5 steps. Each side is timed whole, with loading the task and compiling, and vlajax also writes its report.
One untimed episode comes first, since robosuite compiles its controller once for an installation, at the cost of
whichever side starts. vlajax runs both before and after the stock loop, so that a machine whose speed drifts shows it.
Linux only, since it pins cores.
"""

import dataclasses
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import tyro

import vlajax
from vlajax.evaluation.episodes import Episode
from vlajax.store.digests import digest
from vlajax.store.runs import StoredRun
from vlajax.suites.base import IMAGE, OBJECTS, STATE, WRIST_IMAGE
from vlajax.suites.libero import install, rendering
from vlajax.suites.libero.simulator import IDLE_ACTIONS, axis_angle, scene_bodies
from vlajax.suites.libero.startup import import_robosuite
from vlajax.suites.registry import load_suite

SUITE = "libero_goal"


def mini_with_cameras() -> vlajax.Policy:
    """It acts on the objects' poses as ever, but both sides must render for it."""
    policy = vlajax.load_policy("mini", suite=SUITE)
    policy.spec = dataclasses.replace(policy.spec, observation_keys=(*policy.spec.observation_keys, IMAGE, WRIST_IMAGE))
    return policy


def stock_episode(env: Any, state: np.ndarray, policy: vlajax.Policy, record: dict[str, Any]) -> list[np.ndarray]:
    """The chunks of actions that the policy gives."""
    env.seed(record["reset_seed"])
    env.reset()
    env.set_init_state(state)
    for action in IDLE_ACTIONS:
        raw, _, _, _ = env.step(action.tolist())
    chunks: list[np.ndarray] = []
    bodies, data, every = scene_bodies(env.env), env.env.sim.data, policy.spec.actions_per_query
    for sim_step in range(load_suite(SUITE).max_sim_steps):
        if sim_step % every == 0:
            hand = [raw["robot0_eef_pos"], axis_angle(raw["robot0_eef_quat"]), raw["robot0_gripper_qpos"]]
            obs = {
                IMAGE: np.ascontiguousarray(raw["agentview_image"][::-1, ::-1]),
                WRIST_IMAGE: np.ascontiguousarray(raw["robot0_eye_in_hand_image"][::-1, ::-1]),
                STATE: np.concatenate(hand),
                OBJECTS: np.concatenate([data.body_xpos[bodies], data.body_xquat[bodies]], axis=1),
                "prompt": record["instruction"],
            }
            noise = policy.spec.draw_noise(digest(Episode.of(record).noise_seed(0), len(chunks)))
            chunks.append(policy.infer(obs, noise)["actions"])
        raw, _, done, _ = env.step(chunks[-1][sim_step % every].tolist())
        if done:
            break
    return chunks


def stock(run: Path, task: int) -> tuple[float, int]:
    """The seconds for a run's episodes, and how many of them took the run's actions to the bit."""
    records, began = list(StoredRun.open(run).records()), time.perf_counter()
    os.environ |= rendering.working_backend().environment()
    os.environ.pop("CUDA_VISIBLE_DEVICES", None)  # robosuite would read it as an EGL index.
    import_robosuite()
    os.environ |= {"LP_NUM_THREADS": "0", "LIBERO_CONFIG_PATH": str(install.config_folder(run.parent))}
    from libero.libero import get_libero_path
    from libero.libero.envs import OffScreenRenderEnv

    policy, name = mini_with_cameras(), load_suite(SUITE).tasks[task].name
    bddl = Path(get_libero_path("bddl_files"), SUITE, f"{name}.bddl")
    env = OffScreenRenderEnv(bddl_file_name=str(bddl), camera_heights=256, camera_widths=256)
    states = install.read_initial_states(Path(get_libero_path("init_states"), SUITE, f"{name}.pruned_init"))
    same = sum(
        np.array_equal(stock_episode(env, states[record["init_state"]], policy, record), record["by_step"]["actions"])
        for record in records
    )
    seconds = time.perf_counter() - began
    env.close()
    return seconds, same


def ours(run: Path, task: int, languages: str | None, episodes: int, workers: int, methods: str = "none") -> float:
    """The seconds for the sweep."""
    began = time.perf_counter()
    plan = {"suite": SUITE, "tasks": [task], "languages": languages, "episodes": episodes, "methods": methods}
    vlajax.evaluate(mini_with_cameras(), **plan, sensitivity_episodes=0, animations=False, workers=workers, out=run)
    return time.perf_counter() - began


def on_cores(count: int, function: Any, *arguments: Any) -> Any:
    """Calls a function in a new process, which all that it starts shares those cores with."""
    every = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(every)[:count])
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(function, *arguments).result()
    finally:
        os.sched_setaffinity(0, every)


def main(task: int = 0, languages: str | None = None, episodes: int = 2, cores: int = 2) -> None:
    """Prints both rates, their ratio, and how many episodes are the same.

    Args:
        task: Its index in libero_goal.
        languages: By default, all ten.
        episodes: Initial states in each language.
        cores: How many vlajax gets, with a worker on each.
    """
    if cores > len(os.sched_getaffinity(0)):
        raise SystemExit(f"This machine has fewer than {cores} cores. Lower --cores.")
    with tempfile.TemporaryDirectory() as scratch:
        on_cores(1, ours, Path(scratch, "untimed"), task, "en", 1, 1)
        run = Path(scratch, "before")
        before = on_cores(cores, ours, run, task, languages, episodes, cores)
        lengths = vlajax.Run(run).episodes["sim_steps"].to_pylist()
        print(f"{load_suite(SUITE).renderer()}; {len(lengths)} episodes of {sum(lengths):,} simulator steps in all")
        theirs, same = on_cores(1, stock, run, task)
        after = on_cores(cores, ours, Path(scratch, "after"), task, languages, episodes, cores)
    seconds = (before + after) / 2
    rate = 3600 * len(lengths) / seconds
    print(f"vlajax on {cores} cores: {before:.0f} s before and {after:.0f} s after, {rate:.0f} episodes an hour")
    print(f"stock on 1 core: {theirs:.0f} s, {3600 * len(lengths) / theirs:.0f} episodes an hour")
    print(f"ratio {theirs / seconds:.2f}; {same} of {len(lengths)} episodes have identical actions")


if __name__ == "__main__":
    tyro.cli(main)
