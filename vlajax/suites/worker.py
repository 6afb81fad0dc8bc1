"""The process that holds one `Env`. `python -m` starts it, so it does not run the user's script again."""

import gc
import os
import pickle
import sys
import threading
import time
from multiprocessing.connection import Connection
from typing import IO

from vlajax.errors import VlajaxError
from vlajax.suites import parcels
from vlajax.suites.base import Env, Observation, Outcome, SimulatorError, Start


def _exit_with(parent: int) -> None:
    """Ends this process once its parent is killed, even in the middle of an episode."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def serve(connection: Connection, file: IO[bytes]) -> None:
    """Takes the factory, and then answers each `Start` or chunk of actions with an observation or an outcome.

    Beside an observation go its frames as the policy prepares them.
    """
    make_env, prepare_frame = pickle.loads(connection.recv())
    env: Env | None = None
    task: int | None = None
    while True:
        request = connection.recv()
        if env is not None and isinstance(request, Start) and request.task != task:
            # A simulator may take over a gigabyte, so the old one is freed before the next is loaded.
            env.close()
            env = None
            gc.collect()
        if env is None:
            env, task = make_env(request.task), request.task
        if isinstance(request, Start):
            seen: Observation | Outcome = env.reset(request.seed, request.published)
        else:
            seen = env.step(request) if len(request) else env.outcome()
        frames = prepare_frame.of_frames(seen) if prepare_frame and not isinstance(seen, Outcome) else {}
        parcels.send(connection, file, (seen, frames))


if __name__ == "__main__":
    threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    pool, arrays = Connection(int(sys.argv[1])), os.fdopen(int(sys.argv[2]), "r+b", buffering=0)
    fault: VlajaxError | str
    try:
        serve(pool, arrays)
    except VlajaxError as error:
        fault = error
    except SimulatorError as error:
        fault = str(error)
    except Exception as error:  # Whatever the simulator raises, the pool records the cause and replaces this process.
        fault = f"the simulator failed with {type(error).__name__}: {error}"
    parcels.send(pool, arrays, (fault, {}))
