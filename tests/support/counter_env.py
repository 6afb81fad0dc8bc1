"""An `Env` that is not LIBERO's: it adds up actions of two values, and can be told to misbehave."""

import os
import signal
import sys
import time

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.suites.base import Outcome

HANG, DIE, RAISE, REFUSE = -1, -2, -3, -4


class Counter:
    """Task n succeeds once the total of the actions' first values reaches n times `scale`."""

    open_tasks = ()

    def __init__(self, scale, task):
        self.task, self.goal = task, scale * task
        Counter.open_tasks += (task,)

    def reset(self, seed, published):
        self.total, self.sim_steps = np.array([0.0, seed + (published or 0)]), 0
        return self.observe()

    def observe(self):
        process = {"pid": os.getpid(), "jax": "jax" in sys.modules, "device": os.environ.get("DEVICE")}
        return {"total": self.total, "open_tasks": Counter.open_tasks, **process}

    def step(self, actions):
        if actions[0, 0] == HANG:
            time.sleep(600)
        if actions[0, 0] == DIE:
            os.kill(os.getpid(), signal.SIGKILL)
        if actions[0, 0] == RAISE:
            raise KeyError("elbow")
        if actions[0, 0] == REFUSE:
            raise VlajaxError("Restore the scene.")
        for action in actions:
            self.total, self.sim_steps = self.total + action, self.sim_steps + 1
            if self.total[0] >= self.goal:
                return Outcome(True, self.sim_steps, trace=(f"total({self.total[1]:g})",))
        return self.observe()

    def outcome(self):
        return Outcome(False, self.sim_steps)

    def close(self):
        Counter.open_tasks = tuple(task for task in Counter.open_tasks if task != self.task)
