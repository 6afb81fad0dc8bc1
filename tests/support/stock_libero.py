"""Run as a script: a fresh stock environment, driven as the published evaluators drive it, rendering every step.

It also records the episode as LIBERO's own script records a demonstration.
"""

import sys
from pathlib import Path

import h5py
import numpy as np

from vlajax.suites.libero.startup import import_robosuite


def main(suite, task, seed, published, actions, out):
    import_robosuite()
    from libero.libero import benchmark
    from libero.libero.envs import OffScreenRenderEnv
    from robosuite.utils.transform_utils import quat2axisangle

    tasks = benchmark.get_benchmark_dict()[suite]()
    env = OffScreenRenderEnv(bddl_file_name=tasks.get_task_bddl_file_path(task), camera_heights=256, camera_widths=256)
    env.seed(seed)
    env.reset()
    env.set_init_state(tasks.get_task_init_states(task)[published])
    seen = [env.step(action)[0] for action in [[0.0] * 6 + [-1.0]] * 10 + np.load(actions).tolist()][9:]
    with h5py.File(Path(out).with_name(f"{tasks.get_task(task).name}_demo.hdf5"), "w") as file:
        own = file.create_group("data/demo_0/obs")
        own["agentview_rgb"] = [obs["agentview_image"] for obs in seen]
        own["eye_in_hand_rgb"] = [obs["robot0_eye_in_hand_image"] for obs in seen]
        own["ee_states"] = [[*obs["robot0_eef_pos"], *quat2axisangle(obs["robot0_eef_quat"].copy())] for obs in seen]
        own["gripper_states"] = [obs["robot0_gripper_qpos"] for obs in seen]
    np.savez(
        out,
        prompt=tasks.get_task(task).language,
        image=[obs["agentview_image"][::-1, ::-1] for obs in seen],
        wrist_image=[obs["robot0_eye_in_hand_image"][::-1, ::-1] for obs in seen],
        state=[
            [*o["robot0_eef_pos"], *quat2axisangle(o["robot0_eef_quat"].copy()), *o["robot0_gripper_qpos"]]
            for o in seen
        ],
    )


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:5]), *sys.argv[5:])
