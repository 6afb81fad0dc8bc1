"""Spares MuJoCo the work that robosuite asks for twice."""

import contextlib
from collections.abc import Iterator
from typing import Any


@contextlib.contextmanager
def shared_stages(sim: Any) -> Iterator[None]:
    """Within the block, kinematics and collisions are computed once for each state. The model must not change there.

    robosuite runs the whole forward pass three times a substep: in its loop, in the arm's controller and in `mj_step`.
    The stages that read only positions and velocities give the same bits each time. The solver must still run all
    three times, since each run warm-starts the next.
    """
    import mujoco

    model, data = sim.model._model, sim.data._data
    qpos, qvel = data.qpos, data.qvel
    computed_for = b""

    def forward() -> None:
        nonlocal computed_for
        state = qpos.tobytes() + qvel.tobytes()
        if state == computed_for:
            mujoco.mj_forwardSkip(model, data, mujoco.mjtStage.mjSTAGE_VEL, 0)
        else:
            mujoco.mj_forward(model, data)
        computed_for = state

    def step() -> None:
        nonlocal computed_for
        mujoco.mj_checkPos(model, data)
        mujoco.mj_checkVel(model, data)
        # `mj_step2` is the part of `mj_step` after those stages, for every integrator but Runge-Kutta.
        if qpos.tobytes() + qvel.tobytes() == computed_for and model.opt.integrator != mujoco.mjtIntegrator.mjINT_RK4:
            mujoco.mj_step2(model, data)
        else:
            mujoco.mj_step(model, data)
        computed_for = b""

    sim.forward, sim.step = forward, step
    try:
        yield
    finally:
        del sim.forward, sim.step
