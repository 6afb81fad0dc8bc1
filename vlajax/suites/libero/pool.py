"""Worker processes that each run one episode at a time. One that dies or hangs is replaced."""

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
from collections.abc import Sequence
from multiprocessing import connection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vlajax.errors import VlajaxError
from vlajax.io import writing
from vlajax.suites.base import Observation, Outcome, Resources, Sensors, Start
from vlajax.suites.libero import install, rendering

if TYPE_CHECKING:
    import numpy as np
    from jaxtyping import Float

_WORKER_MODULE = "vlajax.suites.libero.worker"
_BYTES_PER_WORKER = 3 * 2**30
_START_PATIENCE = 5


def workers_for(cores: int, memory_bytes: int) -> int:
    """One for each core, as far as the memory allows, and at most 16."""
    return max(1, min(cores, memory_bytes // _BYTES_PER_WORKER, 16))


def default_workers() -> int:
    """As many as suit this machine."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return workers_for(cores, os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))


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
    """`Simulators` for a LIBERO suite, whose tasks are given by their names and the digests of their files."""

    def __init__(
        self, suite: str, tasks: Sequence[tuple[str, str]], sensors: Sensors, max_sim_steps: int, resources: Resources
    ) -> None:
        self.capacity = resources.workers or default_workers()
        self._timeout = resources.timeout
        self._setup = suite, list(tasks), sensors, max_sim_steps
        self._workers: list[_Worker] = []
        self._first_worker = resources.first_worker
        self._renderer = rendering.working_backend()
        with writing.explained(Path(tempfile.gettempdir())):
            self._scratch = tempfile.TemporaryDirectory(prefix="vlajax-")
            self._config = install.config_folder(Path(self._scratch.name)).absolute()

    def _spawn(self) -> _Worker:
        taken = {each.number for each in self._workers}
        number = next(each for each in itertools.count(self._first_worker) if each not in taken)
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
                env=self._renderer.environment(number) | {"LIBERO_CONFIG_PATH": str(self._config)},
                cwd=self._scratch.name,  # MuJoCo drops its log file wherever it runs.
            )
        worker = _Worker(process, connection.Connection(ours.detach()), number)
        self._workers.append(worker)
        worker.send(self._setup)
        return worker

    def _retire(self, worker: _Worker) -> None:
        worker.stop()
        self._workers.remove(worker)

    def start(self, ticket: int, start: Start) -> None:
        """Prefers a worker that already has the task, since loading one takes seconds."""
        for dead in [each for each in self._workers if each.ticket is None and each.process.poll() is not None]:
            self._retire(dead)
        idle = [each for each in self._workers if each.ticket is None]
        worker = max(idle, key=lambda each: each.task == start.task) if idle else self._spawn()
        worker.task, worker.ticket = start.task, ticket
        worker.deadline = time.monotonic() + _START_PATIENCE * self._timeout
        worker.send(start)

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk 7"]) -> None:
        """Hands a chunk to the episode's worker, and returns at once."""
        worker = next(each for each in self._workers if each.ticket == ticket)
        worker.deadline = time.monotonic() + self._timeout
        worker.send(actions)

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Gives the answers that are ready, and an infrastructure error for each worker that died or is overdue."""
        due = {each: each.deadline for each in self._workers if each.deadline is not None}
        seconds = min(seconds, max(0, min(due.values()) - time.monotonic()))
        ready = connection.wait([each.pipe for each in due], seconds)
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
