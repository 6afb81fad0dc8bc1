"""The process that holds one simulator. `python -m` starts it, so it loads neither JAX nor the user's script."""

import gc
import os
import sys
import threading
import time
from multiprocessing.connection import Connection

from vlajax.errors import VlajaxError
from vlajax.suites.base import Start
from vlajax.suites.libero import install, task_files
from vlajax.suites.libero.simulator import Simulator


def _exit_with(parent: int) -> None:
    """Ends this process once its parent is killed, even in the middle of an episode."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _require_unchanged(suite: str, task_name: str, expected_digest: str) -> None:
    folders = install.task_folders(suite)
    if task_files.task_digest(folders, task_name) != expected_digest:
        raise VlajaxError(
            f"{folders.problem(task_name)} or its initial states changed while vlajax was running. "
            "Restore them, and run the command again."
        )


def serve(connection: Connection) -> None:
    """Answers each `Start` or chunk of actions with an observation or an outcome."""
    suite, tasks, sensors, max_sim_steps = connection.recv()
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
                name, digest = tasks[request.task]
                _require_unchanged(suite, name, digest)
                simulator, task = Simulator(suite, name, sensors, max_sim_steps), request.task
            connection.send(simulator.reset(request.seed, request.published) if starts else simulator.step(request))
        except VlajaxError as error:
            connection.send(error)
        except Exception as error:  # Whatever LIBERO raises, the pool replaces this process and records the cause.
            connection.send(f"the simulator failed with {type(error).__name__}: {error}")


if __name__ == "__main__":
    threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    serve(Connection(int(sys.argv[1])))
