"""A SIMULATION of accelerators and simulators round the real loop, for `benchmark_feeding.py`. It also runs on 2671d00.

Everything on the loop's thread really runs, and the CPU time that it takes moves the clock. Only the devices' and the
simulators' time is made up: waiting for them moves the clock at once.
"""

import collections
import contextlib
import dataclasses
import heapq
import itertools
import math
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from unittest import mock

import jax
import jax.numpy as jnp
import numpy as np

from vlajax.devices.pending import Pending
from vlajax.devices.rows import RowMap
from vlajax.suites.base import Outcome


class Costs(NamedTuple):
    """Assumed seconds for a call on one device, for each of its rows and for simulating a chunk of actions."""

    call: float
    row: float
    chunk: float
    steps: tuple[int, int]
    """The fewest and the most steps of an episode."""
    reset: float = 1.0


class Clock:
    """This thread's CPU time, and all the time that has been skipped."""

    def __init__(self) -> None:
        self._offset, self.waited = -time.thread_time(), 0.0

    def now(self) -> float:
        """The seconds since the start."""
        return time.thread_time() + self._offset

    def work(self, seconds: float) -> None:
        """Counts work that was measured apart."""
        self._offset += seconds

    def wait_until(self, moment: float) -> None:
        """Skips the time in which the thread would be idle."""
        idle = max(0.0, moment - self.now())
        self._offset, self.waited = self._offset + idle, self.waited + idle

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        """For the simulation's own work."""
        before = time.thread_time()
        yield
        self._offset -= time.thread_time() - before


class Call(NamedTuple):
    """A batch that the devices have run: when it ended, its real rows and its padded size."""

    end: float
    rows: int
    size: int


@dataclasses.dataclass
class Devices:
    """Run one batch after another. A padded row costs what a real one does, and compiling costs nothing."""

    clock: Clock
    costs: Costs
    calls: list[Call] = dataclasses.field(default_factory=list)

    @contextlib.contextmanager
    def standing_in(self) -> Iterator[None]:
        """Batches are really stacked and handed to JAX, whose program reads every input and gives zeros."""
        launch, stack, program = RowMap.launch, RowMap._stack, RowMap._program
        stacked, compiled, outputs = [], set(), {}

        def noted(batch: list[Any], mesh: Any) -> Any:
            leaves = jax.tree.leaves(result := stack(batch, mesh))
            stacked.append((len(batch), len(leaves[0]), tuple(leaf.shape[1:] for leaf in leaves)))
            return result

        def hollow(row_map: RowMap, mesh: Any) -> Callable[[Any, Any], Any]:
            def run(shared: Any, batch: Any) -> Any:
                if row_map not in outputs:
                    outputs[row_map] = jax.eval_shape(program(row_map, mesh), shared, batch)
                first = sum(leaf.reshape(len(leaf), -1)[:, :1].sum(axis=1) for leaf in jax.tree.leaves(batch))
                return jax.tree.map(
                    lambda like: jax.vmap(lambda value: jnp.full(like.shape[1:], value < -1e9, like.dtype))(first),
                    outputs[row_map],
                )

            return run

        def timed(row_map: RowMap, shared: Any, batch: Any) -> Pending[Any]:
            before = self.clock.now()
            stacked.clear()
            pending = launch(row_map, shared, batch)
            if not compiled.issuperset(keys := [(row_map, *each[1:]) for each in stacked]):
                compiled.update(keys)
                self.clock.work(before - self.clock.now())
                return timed(row_map, shared, batch)
            for real, size, _ in stacked:
                begin = max(self.clock.now(), self.calls[-1].end if self.calls else 0)
                seconds = self.costs.call + self.costs.row * size / jax.local_device_count()
                self.calls.append(Call(begin + seconds, real, size))
            end = self.calls[-1].end

            def result() -> Any:
                self.clock.wait_until(end)
                return pending.result()

            return Pending(result, [type("Output", (), {"is_ready": lambda: self.clock.now() >= end})])

        with mock.patch.multiple(RowMap, launch=timed, _stack=staticmethod(noted), _program=hollow):
            yield


class Exchange(NamedTuple):
    """Measured seconds: of the loop's thread to receive an observation and send actions, and of a worker for frames."""

    receive: float
    send: float
    frames: float


class Workers:
    """`Simulators` with a core each, whose times vary by a quarter either way. No two of their frames are equal."""

    def __init__(
        self, count: int, clock: Clock, costs: Costs, exchange: Exchange, example: dict[str, Any], prepare_frame: Any
    ) -> None:
        self.capacity, self._clock, self._costs, self._exchange = count, clock, costs, exchange
        self._example, self._prepare_frame = example, prepare_frame
        self._prepared = prepare_frame.of_frames(example) if prepare_frame else {}
        self._rng, self._serial = np.random.default_rng(0), itertools.count()
        self._due: list[tuple[float, int]] = []
        self._left = collections.Counter[int]()
        self.queries = 0

    def start(self, ticket: int, start: Any) -> None:
        """The first episodes begin part of the way through, as they would be found in the middle of a long run."""
        steps = int(self._rng.integers(*self._costs.steps))
        self._left[ticket] = steps if ticket >= self.capacity else int(self._rng.integers(1, steps + 1))
        self._ask(ticket, self._costs.reset)

    def step(self, ticket: int, actions: np.ndarray) -> None:
        """Counts a query."""
        self._left[ticket] -= 1
        self.queries += 1
        self._ask(ticket, self._costs.chunk)

    def _ask(self, ticket: int, seconds: float) -> None:
        self._clock.work(self._exchange.send)
        with self._clock.stopped():
            seconds = seconds * self._rng.uniform(0.75, 1.25) + self._exchange.frames * bool(self._prepare_frame)
        heapq.heappush(self._due, (self._clock.now() + seconds, ticket))

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Any]]:
        """Gives the answers that are ready when the wait ends."""
        self._clock.wait_until(min(self._clock.now() + seconds, self._due[0][0]))
        events, now = [], self._clock.now()
        with self._clock.stopped():
            while self._due and self._due[0][0] <= now:
                _, ticket = heapq.heappop(self._due)
                events.append((ticket, self._observation() if self._left[ticket] else Outcome(True)))
        self._clock.work(self._exchange.receive * len(events))
        return events

    def _observation(self) -> dict[str, Any]:
        obs = {key: value.copy() for key, value in self._example.items()}
        for frame in (value for value in obs.values() if value.ndim == 3):
            frame[0, 0], frame[0, 13] = divmod(next(self._serial) % 2**16, 256)
        if self._prepare_frame:
            self._prepare_frame.remember(obs, {key: frame.copy() for key, frame in self._prepared.items()})
        return obs
