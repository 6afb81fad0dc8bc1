"""Episodes per core-hour on LIBERO: vlajax's worker against the stock loop that the published evaluators use.

Both get the same actions, taken from episodes of `mini`, so the policy costs neither any time. Both show two 256 px
cameras to a policy that is queried every 5 steps. They take turns, episode by episode, on one core (Linux only).
Loading a task is timed apart, since the published protocol spreads it over 50 episodes or more. By default one episode
succeeds early and one runs to the step limit, because a short episode gains more from the cheaper reset.
"""

import collections
import contextlib
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import tyro

import vlajax
from vlajax.runs.store import StoredRun
from vlajax.suites.base import IMAGE, WRIST_IMAGE, Outcome, Resources, Sensors, Simulators, Start
from vlajax.suites.libero import install, rendering
from vlajax.suites.libero.simulator import IDLE_ACTIONS
from vlajax.suites.registry import load_suite

SUITE = "libero_goal"


def stock_episode(env: Any, states: np.ndarray, start: Start, chunks: np.ndarray) -> list[np.ndarray]:
    """The pictures that the policy would see."""
    env.seed(start.seed)
    env.reset()
    env.set_init_state(states[start.published])
    seen = []
    for action in IDLE_ACTIONS:
        obs, _, _, _ = env.step(action.tolist())
    for chunk in chunks:
        seen.append(np.stack([obs["agentview_image"], obs["robot0_eye_in_hand_image"]])[:, ::-1, ::-1])
        for action in chunk:
            obs, _, done, _ = env.step(action.tolist())
            if done:
                return seen
    return seen


def our_episode(simulators: Simulators, start: Start, chunks: np.ndarray) -> list[np.ndarray]:
    """The same, through a worker process."""
    seen: list[np.ndarray] = []
    simulators.start(0, start)
    while True:
        for _, obs in simulators.wait():
            if isinstance(obs, Outcome):
                if obs.error:
                    raise SystemExit(obs.error)
                return seen
            simulators.step(0, chunks[len(seen)] if len(seen) < len(chunks) else np.zeros((0, 7)))
            seen.append(np.stack([obs[IMAGE], obs[WRIST_IMAGE]]))


def main(task: int = 0, languages: str = "en,ko", episodes: int = 1) -> None:
    """Prints both rates, their ratio, and how many of the pictures are identical."""
    suite, seconds = load_suite(SUITE), collections.Counter[str]()

    @contextlib.contextmanager
    def timed(name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        seconds[name] += time.perf_counter() - began

    with tempfile.TemporaryDirectory() as scratch:
        plan = {"suite": SUITE, "tasks": [task], "languages": languages, "episodes": episodes}
        run = vlajax.evaluate("mini", **plan, sensitivity_episodes=0, animations=False, out=Path(scratch, "run"))
        records = list(StoredRun.open(run.path).records())
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        os.environ |= rendering.variables(rendering.working_backend()[0])
        os.environ |= {"LP_NUM_THREADS": "0", "LIBERO_CONFIG_PATH": str(install.config_folder(Path(scratch)))}
        sensors, name = Sensors((IMAGE, WRIST_IMAGE)), suite.tasks[task].name
        with timed("stock load"):
            from libero.libero import get_libero_path
            from libero.libero.envs import OffScreenRenderEnv

            bddl = Path(get_libero_path("bddl_files"), SUITE, f"{name}.bddl")
            env = OffScreenRenderEnv(bddl_file_name=str(bddl), camera_heights=256, camera_widths=256)
        states = install.read_initial_states(Path(get_libero_path("init_states"), SUITE, f"{name}.pruned_init"))
        equal = []
        with contextlib.closing(suite.simulators(sensors, Resources(workers=1))) as simulators:
            with timed("vlajax load"):
                our_episode(simulators, Start(task, 0, 0), np.zeros((0, 5, 7)))
            for record in records:
                start, chunks = Start(task, record["reset_seed"], record["init_state"]), record["by_step"]["actions"]
                with timed("stock"):
                    theirs = stock_episode(env, states, start, chunks)
                with timed("vlajax"):
                    ours = our_episode(simulators, start, chunks)
                equal += [np.array_equal(*pair) for pair in zip(theirs, ours, strict=True)]
        env.close()

    print(f"{suite.renderer()}; episodes of {[record['sim_steps'] for record in records]} simulator steps")
    for side in ("stock", "vlajax"):
        rate = 3600 * len(records) / seconds[side]
        print(f"{side}: {rate:.0f} episodes per core-hour, after {seconds[f'{side} load']:.0f} s to load the task")
    print(f"ratio {seconds['stock'] / seconds['vlajax']:.2f}; {sum(equal)} of {len(equal)} observations identical")


if __name__ == "__main__":
    tyro.cli(main)
