"""The process that holds one simulator. `python -m` starts it, so it loads neither JAX nor the user's script."""

import gc
import os
import sys
import threading
import time
from multiprocessing.connection import Connection

from vlajax.files.errors import VlajaxError
from vlajax.suites.base import Start
from vlajax.suites.libero.simulator import Simulator


def _exit_with(parent: int) -> None:
    """Ends this process once its parent is killed, even in the middle of an episode."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def serve(connection: Connection) -> None:
    """Answers each `Start` or chunk of actions with an observation or an outcome."""
    suite, task_names, sensors, max_sim_steps = connection.recv()
    simulator: Simulator | None = None
    task: int | None = None
    while True:
        request = connection.recv()
        try:
            starts = isinstance(request, Start)
            if starts and simulator is not None and request.task != task:
                # Each takes over a gigabyte, so the old one is freed before the next is loaded.
                simulator.close()
                simulator = None
                gc.collect()
            if simulator is None:
                simulator, task = Simulator(suite, task_names[request.task], sensors, max_sim_steps), request.task
            connection.send(simulator.reset(request.seed, request.published) if starts else simulator.step(request))
        except VlajaxError as error:
            connection.send(error)
        except Exception as error:  # Whatever LIBERO raises, the pool replaces this process and records the cause.
            connection.send(f"the simulator failed with {type(error).__name__}: {error}")


if __name__ == "__main__":
    threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    serve(Connection(int(sys.argv[1])))
