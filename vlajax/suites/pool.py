"""Worker processes that each run one episode of an `Env` at a time. A worker that dies or hangs is replaced."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import math
import os
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from multiprocessing import connection
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cloudpickle

from vlajax.errors import VlajaxError, cause_of
from vlajax.io import writing
from vlajax.suites.base import EnvFactory, Observation, Outcome, Resources, Start

if TYPE_CHECKING:
    import numpy as np
    from jaxtyping import Float

_WORKER_MODULE = "vlajax.suites.worker"
_BYTES_PER_WORKER = 3 * 2**30
_TIMEOUTS_TO_START = 5
# Workers already fill the cores, and their small matrices gain nothing from threads.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "LP_NUM_THREADS": "0"}


def workers_for(cores: int, memory_bytes: int) -> int:
    """One worker for each core, as far as the memory allows, and at most 16."""
    return max(1, min(cores, memory_bytes // _BYTES_PER_WORKER, 16))


def default_workers() -> int:
    """The number of workers that suits this machine."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return workers_for(cores, os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))


def worker_variables() -> dict[str, str]:
    """This process's environment variables, with its import path, so that a worker finds the same modules."""
    return {**_ONE_THREAD, **os.environ, "PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in sys.path)}


@dataclasses.dataclass(eq=False)
class _Worker:
    process: subprocess.Popen[bytes]
    pipe: connection.Connection
    number: int
    """Decides its device. A replacement takes the number of the worker that it replaces."""
    task: int | None = None
    ticket: int | None = None
    deadline: float | None = None
    """When its answer is due; None while it owes none."""

    def send(self, message: Any) -> None:
        # A dead worker shows up as the end of its pipe, in `wait`.
        with contextlib.suppress(OSError):
            self.pipe.send(message)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.pipe.close()

    def cause_of_death(self) -> str:
        try:
            code = self.process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            return "the simulator hung in the middle of an answer"
        if code < 0:
            return f"the simulator died of {signal.Signals(-code).name}"
        return f"the simulator died with exit code {code}"


class WorkerPool:
    """`Simulators` that run any `Env` in worker processes, which start as episodes need them.

    Args:
        make_env: Called in a worker whenever that takes up another task.
        resources: The number of workers, and how long each may take.
        variables: Gives all the environment variables of a worker, from its number and its own temporary folder.
        folder: Where the workers run; by default, each in its temporary folder.
    """

    def __init__(
        self,
        make_env: EnvFactory,
        resources: Resources,
        variables: Callable[[int, Path], Mapping[str, str]] = lambda number, folder: worker_variables(),
        folder: Path | None = None,
    ) -> None:
        self.capacity = resources.workers or default_workers()
        try:
            self._make_env = cloudpickle.dumps(make_env)
        except Exception as error:  # The objects may be the user's.
            raise VlajaxError(
                f"The suite cannot be sent to a worker process ({cause_of(error)}). It must hold no simulator, open "
                "file or lock. Make those inside the function that makes the environment."
            ) from None
        self._variables, self._folder = variables, folder
        self._timeout, self._first_worker = resources.timeout, resources.first_worker
        self._workers: list[_Worker] = []
        with writing.explained(Path(tempfile.gettempdir())):
            self._scratch = tempfile.TemporaryDirectory(prefix="vlajax-")

    def _spawn(self) -> _Worker:
        taken = {worker.number for worker in self._workers}
        number = next(number for number in itertools.count(self._first_worker) if number not in taken)
        folder = Path(self._scratch.name, str(number)).absolute()
        with writing.explained(Path(tempfile.gettempdir())):
            folder.mkdir(exist_ok=True)
            variables = self._variables(number, folder)
        ours, theirs = socket.socketpair()
        # Without these, a worker that hangs half-way through a message would block this process for ever.
        limit = struct.pack("ll", int(self._timeout) + 1, 0)
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            ours.setsockopt(socket.SOL_SOCKET, option, limit)
        for end in (ours, theirs):
            end.settimeout(None)
        with theirs:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", _WORKER_MODULE, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=variables,
                cwd=self._folder or folder,  # MuJoCo drops its log file wherever it runs.
            )
        worker = _Worker(process, connection.Connection(ours.detach()), number)
        self._workers.append(worker)
        worker.send(self._make_env)
        return worker

    def _retire(self, worker: _Worker) -> None:
        worker.stop()
        self._workers.remove(worker)

    def start(self, ticket: int, start: Start) -> None:
        """Prefers a worker that already has the task, since loading one takes seconds."""
        for worker in list(self._workers):
            if worker.ticket is None and worker.process.poll() is not None:
                self._retire(worker)
        idle = [worker for worker in self._workers if worker.ticket is None]
        worker = max(idle, key=lambda worker: worker.task == start.task) if idle else self._spawn()
        worker.task, worker.ticket = start.task, ticket
        worker.deadline = time.monotonic() + _TIMEOUTS_TO_START * self._timeout
        worker.send(start)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk size"]) -> None:
        """Hands a chunk to the episode's worker, and returns at once."""
        worker = next(worker for worker in self._workers if worker.ticket == ticket)
        worker.deadline = time.monotonic() + self._timeout
        worker.send(actions)

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives the answers that are ready, and an infrastructure error for each worker that died or is overdue."""
        due = {worker: worker.deadline for worker in self._workers if worker.deadline is not None}
        seconds = min(seconds, max(0, min(due.values()) - time.monotonic()))
        ready = connection.wait([worker.pipe for worker in due], seconds)
        now = time.monotonic()
        events = []
        for worker, deadline in due.items():
            if worker.ticket is not None and (worker.pipe in ready or now >= deadline):
                events.append((worker.ticket, self._receive(worker, answered=worker.pipe in ready)))
        return events

    def _receive(self, worker: _Worker, *, answered: bool) -> Observation | Outcome:
        try:
            answer = worker.pipe.recv() if answered else "the simulator hung and timed out"
        except (EOFError, OSError):
            answer = worker.cause_of_death()
        if isinstance(answer, VlajaxError):
            raise answer
        if isinstance(answer, str):
            self._retire(worker)
            return Outcome(None, error=answer, error_kind="infrastructure")
        worker.deadline = None
        if isinstance(answer, Outcome):
            worker.ticket = None
        return answer

    def close(self) -> None:
        """Ends the workers. They hold nothing that needs saving."""
        for worker in list(self._workers):
            self._retire(worker)
        self._scratch.cleanup()


def pool_in_place(make_env: EnvFactory, resources: Resources, folder: Path) -> WorkerPool:
    """A pool for a user's simulator, which may read files of `folder`, or use JAX on the GPU that the policy has."""
    variables = {**worker_variables(), "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    return WorkerPool(make_env, resources, lambda number, scratch: variables, folder)
