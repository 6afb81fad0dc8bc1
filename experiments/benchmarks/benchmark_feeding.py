"""A SIMULATION of how many queries a second the real loop gives to one accelerator and to eight, beside commit 2671d00.

The costs of an H100 and of LIBERO are assumed. The host's costs are measured: `roll_out` runs with each policy's own
preparation, stacking and finishing, on two 256 px cameras and ten languages, under a clock that skips the waits (see
`virtual_clock.py`). The exchange with workers is timed first, on a real pool. This commit also runs two methods and
writes its records, which the peer is spared. A rate is that of the middle of a long run, without loading or compiling.
π0.5 needs openpi. `experiments/accelerator.py` measures the rate on a real device.
"""

import collections
import contextlib
import functools
import importlib.util
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import numpy as np
import tyro

import vlajax
from vlajax.suites.base import Outcome, Resources, Start

PEER = "2671d00"
Model = Literal["oft", "pi05"]
COSTS = {"oft": (0.010, 0.018, 0.130, (10, 38)), "pi05": (0.025, 0.008, 0.085, (16, 61))}
FEW_WORKERS = {1: 16, 8: 64}
WORKERS_PER_DEVICE = 128
SUITE = "libero_goal"
_CHILD = "child"


class Still:
    """An `Env` that sleeps through every chunk, and always shows the same observation."""

    def __init__(self, obs: dict[str, Any], seconds: float, task: int) -> None:
        self._obs, self._seconds = obs, seconds

    def reset(self, seed: int, published: int | None) -> dict[str, Any]:
        """The seed decides the episode's length, from 2 to 41 steps."""
        self._left = 2 + seed % 40
        return self._obs

    def step(self, actions: np.ndarray) -> Any:
        """Gives the observation, or a success."""
        time.sleep(self._seconds)
        self._left -= 1
        return self._obs if self._left else Outcome(True)


def example() -> dict[str, Any]:
    """An observation of LIBERO's shapes."""
    rng = np.random.default_rng(0)
    frames = {
        f"observation/{key}": rng.integers(256, size=(256, 256, 3), dtype=np.uint8) for key in ("image", "wrist_image")
    }
    return {**frames, "observation/state": rng.uniform(-0.5, 0.5, 8)}


def tiny_policy(model: Model, *, peer: bool, folder: Path) -> Any:
    """The real policy with a small network, which is never run."""
    tiny = importlib.import_module(f"tiny_{model}" if peer else f"vlajax.testing.tiny_{model}")
    if model == "pi05":
        os.environ["OPENPI_DATA_HOME"] = str(folder)
        tiny.save_tokenizer(folder)
        return vlajax.from_openpi(tiny.stock_policy())
    if not peer:
        return tiny.random_policy()
    tiny.save(folder / "source")
    vlajax.convert_oft(folder / "source", folder / "converted")
    return vlajax.load_policy(f"oft:{folder / 'converted'}")


def time_exchange(policy: Any, workers: int = 8, rounds: int = 40) -> tuple[float, float, float]:
    """The seconds of this thread to receive an observation and to send actions, and of a worker to prepare frames."""
    from vlajax.suites.pool import WorkerPool  # The peer has none, so its process must not import this.

    prepare, make_env = policy._prepare_frame, functools.partial(Still, example(), 0)
    frames = min(timeit.repeat(functools.partial(prepare.of_frames, example()), timer=time.process_time, number=2)) / 2
    pause = 2 * workers * frames
    seconds, held = [], collections.deque(maxlen=64)
    with contextlib.closing(WorkerPool(make_env, Resources(workers=workers), prepare_frame=prepare)) as pool:
        for ticket in range(workers):
            pool.start(ticket, Start(0, rounds - 1))
        for _ in range(rounds):
            time.sleep(pause)  # A loop that has no time to spare finds many answers ready, and never sleeps for one.
            began, events = time.thread_time(), []
            while len(events) < workers:
                events += pool.wait()
            held.extend(events)  # As in a run, an observation is not freed before the next arrives.
            received = time.thread_time()
            for ticket in range(workers):
                pool.step(ticket, np.zeros((8, 7)))
            seconds.append((received - began, time.thread_time() - received))
    receive, send = np.mean(seconds[rounds // 2 :], axis=0) / workers
    return receive, send, frames


def sweep(policies: list[Any], *, peer: bool = False) -> Iterator[Any]:
    """The jobs of an endless sweep in ten languages."""
    from vlajax.evaluation.episodes import Episode
    from vlajax.evaluation.rollouts import Job

    rows = sorted(vlajax.load_instructions(suite=SUITE), key=lambda row: row.task)
    for state in itertools.count():
        for row, (method, policy) in itertools.product(rows, enumerate(policies)):
            episode, size = (
                Episode(SUITE, row.task, state, 0, row.language, str(method)),
                {} if peer else {"action_size": 7},
            )
            yield Job(
                episode=episode,
                start=Start(row.task, state),
                noise_seed=state,
                prompt=row.instruction,
                policy=policy,
                **size,
            )


def simulate(
    policy: Any, model: Model, workers: int, exchange: Any, queries: int, folder: Path | None
) -> dict[str, Any]:
    """Runs until every worker has had three queries, and then measures about `queries` more. The peer has no folder."""
    import virtual_clock
    from vlajax.evaluation.rollouts import roll_out

    clock, costs = virtual_clock.Clock(), virtual_clock.Costs(*COSTS[model])
    devices, prepare = virtual_clock.Devices(clock, costs), getattr(policy, "_prepare_frame", None)
    simulators = virtual_clock.Workers(workers, clock, costs, virtual_clock.Exchange(*exchange), example(), prepare)
    policies, batch_size = [policy], 32
    vars(policy).pop("_compiled", None)
    if folder:
        from vlajax.evaluation.records import to_record
        from vlajax.options import BATCH_FOR_EACH_DEVICE
        from vlajax.store import journal
        from vlajax.verification.alignment import random_bank

        policies, batch_size = [policy, vlajax.align(policy, random_bank(policy, None, 100))], BATCH_FOR_EACH_DEVICE
    marks = []
    with devices.standing_in():
        for ended in roll_out(sweep(policies, peer=not folder), simulators, batch_size):
            if folder:
                wall, cpu = time.perf_counter(), time.thread_time()
                journal.append(folder / "records.jsonl", map(to_record, ended))
                clock.work(time.perf_counter() - wall - (time.thread_time() - cpu))
            if simulators.queries >= 3 * workers:
                marks.append((clock.now(), simulators.queries, clock.waited))
                if marks[-1][1] - marks[0][1] >= queries:
                    break
    # The device's own calls bound the time, since the host hears of a large batch all at once.
    calls = [call for call in devices.calls if marks[0][0] <= call.end <= marks[-1][0]]
    seconds, answered, waited = np.subtract(marks[-1], marks[0])
    return {
        "rate": sum(call.rows for call in calls[1:]) / (calls[-1].end - calls[0].end),
        "host_ms": 1000 * (seconds - waited) / answered,
        "batch": np.mean([call.rows for call in calls]),
        "padding": 1 - sum(call.rows for call in calls) / sum(call.size for call in calls),
    }


def child(model: Model, devices: int, counts: list[int], exchange: Any, seconds: float) -> None:
    """Prints a result for each number of workers. It is the peer's if the exchange is given."""
    if peer := exchange is not None:  # It has no variable that chooses the accelerator's code path.
        importlib.import_module("vlajax.devices.rows")._batches = lambda asked: True
    with tempfile.TemporaryDirectory() as folder:
        policy = tiny_policy(model, peer=peer, folder=Path(folder))
        exchange = exchange or time_exchange(policy)
        for workers in counts:
            queries = int(seconds * min(devices / COSTS[model][1], 5 * workers)) if not peer else 3 * workers
            result = simulate(policy, model, workers, exchange, queries, None if peer else Path(folder))
            print(json.dumps({"workers": workers, "exchange": exchange, **result}), flush=True)


def in_process(checkout: Path | None, model: Model, devices: int, *arguments: Any) -> list[dict[str, Any]]:
    """Calls `child` with a checkout's vlajax or the installed one, on the accelerator's code path."""
    import releases

    flags = f"--xla_force_host_platform_device_count={devices}"
    variables = os.environ | {"JAX_PLATFORMS": "cpu", "XLA_FLAGS": flags, "VLAJAX_BATCHING": "on"}
    if checkout:
        tiny = subprocess.check_output(["git", "-C", releases.ROOT, "show", f"{PEER}:tests/tiny_{model}.py"])
        (checkout / f"tiny_{model}.py").write_bytes(tiny)
    else:
        variables["OPENBLAS_NUM_THREADS"] = "1"  # The frames are timed as a worker prepares them.
    command = [*releases.python(checkout), __file__, _CHILD, json.dumps([model, devices, *arguments])]
    return [json.loads(line) for line in subprocess.check_output(command, env=variables).splitlines()]


def main(
    models: tuple[Model, ...] = ("oft", "pi05"),
    devices: tuple[int, ...] = (1, 8),
    workers: tuple[int, ...] = (),
    seconds: float = 15,
    peer: bool = True,
) -> None:
    """Prints a row for each model, number of devices and number of workers.

    Args:
        models: The policies.
        devices: The numbers of devices.
        workers: The numbers of workers; by default, 16 for one device or 64 for eight, and then 128 for each device.
        seconds: About how many simulated seconds are measured.
        peer: Also run commit 2671d00 with the first number of workers, which needs this repository's history.
    """
    import releases

    print("This is a simulation. The devices' and the simulators' costs are assumed, and the host's are measured.\n")
    print("| Policy | Devices | Workers | Queries a second | Of the limit |", end=" ")
    print(f"{PEER} | Ratio | Mean batch | Padding | Host, ms a query |\n{'|---' * 10}|")
    with tempfile.TemporaryDirectory() as folder:
        earlier = releases.check_out(PEER, Path(folder)) if peer else None
        for model, count in itertools.product(models, devices):
            if model == "pi05" and not importlib.util.find_spec("openpi"):
                print(f"π0.5 on {count} is not run, since this environment lacks openpi.")
                continue
            counts = list(workers) or [FEW_WORKERS.get(count, 8 * count), WORKERS_PER_DEVICE * count]
            results = in_process(None, model, count, counts, None, seconds)
            theirs = in_process(earlier, model, count, counts[:1], results[0]["exchange"], seconds) if peer else []
            for ours, old in itertools.zip_longest(results, theirs):
                rate, limit = ours["rate"], count / COSTS[model][1]
                against = f"{old['rate']:.0f} | {rate / old['rate']:.1f}" if old else " | "
                print(
                    f"| {model} | {count} | {ours['workers']} | {rate:.0f} | {rate / limit:.1%} | {against} | "
                    f"{ours['batch']:.1f} | {ours['padding']:.1%} | {ours['host_ms']:.2f} |",
                    flush=True,
                )


if __name__ == "__main__":
    if sys.argv[1:2] == [_CHILD]:
        child(*json.loads(sys.argv[2]))
    else:
        tyro.cli(main)
