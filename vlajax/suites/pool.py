"""Worker processes that each run one episode of an `Env` at a time. A worker that dies or hangs is replaced."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import math
import os
import pickle
import resource
import selectors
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
from typing import IO, TYPE_CHECKING, Any

import cloudpickle

from vlajax.devices.machine import default_workers
from vlajax.errors import VlajaxError, cause_of
from vlajax.io import writing
from vlajax.suites import parcels
from vlajax.suites.base import EnvFactory, Observation, Outcome, Resources, Start

if TYPE_CHECKING:
    import numpy as np
    from jaxtyping import Float

    from vlajax.devices.frames import FramePreparation

_WORKER_MODULE = "vlajax.suites.worker"
_FILES_PER_WORKER = 2
_OTHER_FILES = 512
_TIMEOUTS_TO_START = 5
# Workers already fill the cores, and their small matrices gain nothing from threads.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "LP_NUM_THREADS": "0"}


def _allow_open_files(count: int) -> None:
    """Raises this process's own limit, whose usual 1,024 is too few for some hundreds of workers."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < count:
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def worker_variables() -> dict[str, str]:
    """This process's environment variables, with its import path, so that a worker finds the same modules."""
    return {**_ONE_THREAD, **os.environ, "PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in sys.path)}


@dataclasses.dataclass(eq=False)
class _Worker:
    process: subprocess.Popen[bytes]
    pipe: connection.Connection
    arrays: IO[bytes]
    number: int
    """Decides its device. A replacement takes the number of the worker that it replaces."""
    task: int | None = None
    ticket: int | None = None
    deadline: float | None = None
    """When its answer is due; None while it owes none."""

    def send(self, message: Any) -> None:
        # A dead worker shows up as the end of its pipe, in `wait`.
        with contextlib.suppress(OSError):
            self.pipe.send_bytes(pickle.dumps(message, protocol=5))

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.pipe.close()
        self.arrays.close()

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
        prepare_frame: What the policy does to each camera frame, which the workers then do for it.
    """

    def __init__(
        self,
        make_env: EnvFactory,
        resources: Resources,
        variables: Callable[[int, Path], Mapping[str, str]] = lambda number, folder: worker_variables(),
        folder: Path | None = None,
        prepare_frame: FramePreparation | None = None,
    ) -> None:
        self.capacity = resources.workers or default_workers()
        try:
            self._make_env = cloudpickle.dumps((make_env, prepare_frame))
        except Exception as error:  # The objects may be the user's.
            raise VlajaxError(
                f"The suite cannot be sent to a worker process ({cause_of(error)}). It must hold no simulator, open "
                "file or lock. Make those inside the function that makes the environment."
            ) from None
        self._variables, self._folder, self._prepare_frame = variables, folder, prepare_frame
        self._timeout, self._first_worker = resources.timeout, resources.first_worker
        self._workers: list[_Worker] = []
        self._busy: dict[int, _Worker] = {}
        self._owing = selectors.DefaultSelector()
        self._none_due_before = math.inf
        _allow_open_files(_FILES_PER_WORKER * self.capacity + _OTHER_FILES)
        with writing.explained(Path(tempfile.gettempdir())):
            self._scratch = tempfile.TemporaryDirectory(prefix="vlajax-")

    def _spawn(self) -> _Worker:
        taken = {worker.number for worker in self._workers}
        number = next(number for number in itertools.count(self._first_worker) if number not in taken)
        folder = Path(self._scratch.name, str(number)).absolute()
        with writing.explained(Path(tempfile.gettempdir())):
            folder.mkdir(exist_ok=True)
            variables, arrays = self._variables(number, folder), parcels.open_file()
        ours, theirs = socket.socketpair()
        # Without these, a worker that hangs half-way through a message would block this process for ever.
        limit = struct.pack("ll", int(self._timeout) + 1, 0)
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            ours.setsockopt(socket.SOL_SOCKET, option, limit)
        for end in (ours, theirs):
            end.settimeout(None)
        with theirs:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", _WORKER_MODULE, str(theirs.fileno()), str(arrays.fileno())],
                pass_fds=[theirs.fileno(), arrays.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=variables,
                cwd=self._folder or folder,  # MuJoCo drops its log file wherever it runs.
            )
        worker = _Worker(process, connection.Connection(ours.detach()), arrays, number)
        self._workers.append(worker)
        worker.send(self._make_env)
        return worker

    def _retire(self, worker: _Worker) -> None:
        worker.stop()
        self._workers.remove(worker)

    def idle_tasks(self) -> list[int]:
        """The task that each idle worker has loaded."""
        return [worker.task for worker in self._workers if worker.ticket is None and worker.task is not None]

    def start(self, ticket: int, start: Start) -> None:
        """Prefers a worker that already has the task, since loading one takes seconds."""
        for worker in list(self._workers):
            if worker.ticket is None and worker.process.poll() is not None:
                self._retire(worker)
        idle = [worker for worker in self._workers if worker.ticket is None]
        worker = max(idle, key=lambda worker: worker.task == start.task) if idle else self._spawn()
        worker.task, worker.ticket, self._busy[ticket] = start.task, ticket, worker
        self._ask(ticket, start, _TIMEOUTS_TO_START * self._timeout)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk size"]) -> None:
        """Hands a chunk to the episode's worker, and returns at once."""
        self._ask(ticket, actions, self._timeout)

    def _ask(self, ticket: int, request: Any, seconds: float) -> None:
        worker = self._busy[ticket]
        worker.deadline = time.monotonic() + seconds
        self._none_due_before = min(self._none_due_before, worker.deadline)
        self._owing.register(worker.pipe.fileno(), selectors.EVENT_READ, ticket)
        worker.send(request)

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives the answers that are ready, and an infrastructure error for each worker that died or is overdue."""
        seconds = min(seconds, max(0, self._none_due_before - time.monotonic()))
        answered = {key.data: True for key, _ in self._owing.select(seconds)}
        if (now := time.monotonic()) >= self._none_due_before:
            due = {ticket: worker.deadline for ticket, worker in self._busy.items() if worker.deadline is not None}
            answered = {ticket: False for ticket, deadline in due.items() if deadline <= now} | answered
            self._none_due_before = min((deadline for deadline in due.values() if deadline > now), default=math.inf)
        return [(ticket, self._receive(ticket, answered=ready)) for ticket, ready in answered.items()]

    def _receive(self, ticket: int, *, answered: bool) -> Observation | Outcome:
        worker = self._busy[ticket]
        self._owing.unregister(worker.pipe.fileno())
        worker.deadline = None
        answer: Observation | Outcome | VlajaxError | str = "the simulator hung and timed out"
        try:
            if answered:
                answer, frames = parcels.receive(worker.pipe, worker.arrays)
        except (EOFError, OSError):
            answer = worker.cause_of_death()
        if isinstance(answer, VlajaxError):
            raise answer
        if isinstance(answer, str):
            self._retire(worker)
            answer = Outcome(None, error=answer, error_kind="infrastructure")
        if isinstance(answer, Outcome):
            self._busy.pop(ticket).ticket = None
        elif self._prepare_frame:
            self._prepare_frame.remember(answer, frames)
        return answer

    def close(self) -> None:
        """Ends the workers. They hold nothing that needs saving."""
        for worker in list(self._workers):
            self._retire(worker)
        self._owing.close()
        self._scratch.cleanup()


def pool_in_place(
    make_env: EnvFactory, resources: Resources, folder: Path, prepare_frame: FramePreparation | None = None
) -> WorkerPool:
    """A pool for a user's simulator, which may read files of `folder`, or use JAX on the GPU that the policy has."""
    variables = {**worker_variables(), "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    return WorkerPool(make_env, resources, lambda number, scratch: variables, folder, prepare_frame)
