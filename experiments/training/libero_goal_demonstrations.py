"""Records the scripted expert on seeded `libero_goal` resets, for `train_mini_libero_goal.py`."""

import concurrent.futures
import functools
import multiprocessing
import os
from pathlib import Path

import numpy as np
import tyro

from libero_goal_expert import Expert
from vlajax.suites.base import OBJECTS, STATE, Outcome, Sensors
from vlajax.suites.libero.simulator import Simulator
from vlajax.suites.libero.suite import Libero
from vlajax.suites.seeds import Purpose, reset_seed

SUITE = "libero_goal"
DRIFT = np.array([0.1, 0.1, 0.1, 0.03, 0.03, 0.03, 0])
KICK = 6 * DRIFT


def record_episode(simulator: Simulator, task: int, seed: int) -> list[dict] | None:
    """One episode, or None if it fails. Drift and kicks push the arm off its path, so the data shows recoveries."""
    rng = np.random.default_rng(seed)
    seen, rows, kicked_for = simulator.reset(seed, None), [], 0
    while not isinstance(seen, Outcome):
        action = Expert(seen).action(task)
        if len(rows) % 5 == 0:
            drift = rng.normal(size=7) * DRIFT
        if not kicked_for and rng.random() < 0.05:
            kicked_for, kick = rng.integers(1, 5), rng.normal(size=7) * KICK
            kick[6] = -2 * action[6] * (rng.random() < 0.15)
        rows.append(
            {"task": task, "state": seen[STATE], "objects": seen[OBJECTS], "action": action, "cut": kicked_for > 0}
        )
        seen = simulator.step(np.clip(action + (kick if kicked_for else drift), -1, 1)[None])
        kicked_for = max(kicked_for - 1, 0)
    rows[-1]["cut"] = True
    return rows if seen.success else None


def record_task(task: int, *, episodes: int, seed: int) -> list[dict]:
    """The successful episodes of one task, end to end. An action chunk may not run past a row marked `cut`."""
    simulator = Simulator(Libero(SUITE).files(), task, Sensors((STATE, OBJECTS)), max_sim_steps=300)
    seeds = [reset_seed(Purpose.TRAINING, seed, SUITE, task, episode) for episode in range(episodes)]
    kept = [rows for each in seeds if (rows := record_episode(simulator, task, each))]
    print(f"task {task}: the expert solved {len(kept)} of {episodes}", flush=True)
    return [row for rows in kept for row in rows]


def main(out: Path, episodes: int = 40, seed: int = 0, workers: int = 2) -> None:
    """Writes `episodes` demonstrations a task to an .npz file."""
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with concurrent.futures.ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        tasks = pool.map(functools.partial(record_task, episodes=episodes, seed=seed), range(10))
        rows = [row for rows in tasks for row in rows]
    np.savez(out, **{key: np.array([row[key] for row in rows]) for key in rows[0]})


if __name__ == "__main__":
    tyro.cli(main)
