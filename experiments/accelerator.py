"""Does all that needs a GPU or a TPU, most important first, in under ten minutes and with no network.

    python experiments/accelerator.py --out accelerator-results

Each step is a process of its own with a limit on its time, so that its peak memory is its own, and so that one which
hangs costs only its share. Every result is written as soon as it is there: `results.json` has the figures and the names
of the tests that fail, and `log.txt` all that the steps print. The models have their published sizes and random
weights. `--tiny` takes the tests' tiny models instead, which tries the script itself on a CPU.
"""

import contextlib
import dataclasses
import functools
import importlib.util
import json
import logging
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal

import tyro

from vlajax.io import writing

ROOT = Path(__file__).resolve().parents[1]
Step = Literal["pi05_speed", "oft", "pi05", "search", "libero", "tests"]
MOST_SECONDS: dict[Step, float] = {"pi05_speed": 180, "oft": 240, "pi05": 200, "search": 40, "libero": 90, "tests": 570}
NEEDS: dict[Step, str] = {"pi05_speed": "openpi", "pi05": "openpi", "libero": "libero", "tests": "xdist"}
SECONDS_TO_STOP = 15
RESULT = "RESULT "


def emit(result: dict[str, Any]) -> None:
    """Hands a result from a step's process to the one that writes them down."""
    print(RESULT + json.dumps(result), flush=True)


def verify(policy: Any, suite: str | None = None) -> None:
    """Emits each check as it ends, and the environment after the last."""
    import vlajax

    result = vlajax.verify(policy, suite=suite, checked=emit)
    emit({"name": "environment", **result["environment"]})


def rate(policy: Any, model: Literal["oft", "pi05"], tiny: bool) -> None:
    """Emits how full the real loop keeps the device. It comes after `verify`, whose programs it uses."""
    from device_rate import measure

    figures = measure(policy, model, seconds=1, workers=2) if tiny else measure(policy, model)
    emit({"name": "queries a second", **figures})


def oft(tiny: bool) -> None:
    """The weights go straight to the device, since writing and converting 15 GB would take minutes."""
    from vlajax.testing import tiny_oft

    verify(policy := tiny_oft.random_policy(tiny_oft.TINY if tiny else tiny_oft.FULL))
    rate(policy, "oft", tiny)


@contextlib.contextmanager
def _stock_pi05(tiny: bool) -> Iterator[Any]:
    """Gives `pi05_libero` in bfloat16, as openpi's loader does, with a stand-in tokenizer."""
    import jax.numpy as jnp
    from openpi.training import config as openpi_config

    from vlajax.testing import tiny_pi05

    with tempfile.TemporaryDirectory() as home:
        os.environ["OPENPI_DATA_HOME"] = home
        tiny_pi05.save_tokenizer(Path(home))
        small = tiny_pi05.train_config(tiny_pi05.TinyConfig(dtype="bfloat16"))
        config = small if tiny else openpi_config.get_config("pi05_libero")
        model = config.model.load(tiny_pi05.random_weights(config.model, dtype=jnp.bfloat16, most_drawn=1_000_003))
        yield tiny_pi05.stock_policy(config, model=model)


def pi05(tiny: bool) -> None:
    """Runs `verify`, with the fused attention wherever it passes its trial."""
    import vlajax

    with _stock_pi05(tiny) as source:
        verify(policy := vlajax.from_openpi(source))
        rate(policy, "pi05", tiny)


def pi05_speed(tiny: bool) -> None:
    """Times an aligned call with and without the fused attention, each in turn with stock openpi's unaligned one.

    The goals are twice stock, and under 25 ms on an H100. A miss is a figure, and only wrong actions fail the step.
    """
    import numpy as np

    import vlajax
    from benchmarks.benchmark_search import median_seconds
    from vlajax.policies.pi05 import attention
    from vlajax.testing import tiny_pi05
    from vlajax.verification.alignment import random_bank

    logging.basicConfig()
    logging.getLogger("vlajax").setLevel(logging.INFO)  # It says why a trial of the fused attention fails.
    with _stock_pi05(tiny) as source:
        obs, bank = tiny_pi05.observation(), None
        for setting in ("off", "on"):
            os.environ[attention.VARIABLE] = setting
            policy = vlajax.from_openpi(source)
            bank, noise = bank or random_bank(policy, steps=100 if tiny else 20_000), policy.spec.draw_noise(0)
            stock = functools.partial(source.infer, obs, noise=noise)
            closed, opened = (vlajax.align(policy, bank, tau=tau) for tau in (2.0, 0.0))
            expected = stock()["actions"]
            error = float(np.abs(closed.infer(obs, noise)["actions"] - expected).max() / np.abs(expected).max())
            own, peer = median_seconds([functools.partial(opened.infer, obs, noise), stock], rounds=1 if tiny else 15)
            figures = {"error": error, "ms": 1000 * own, "stock_ms": 1000 * peer, "ratio": peer / own}
            trials = {f"{query} on {key}": passed for (_, query, key, _), passed in attention.TRIALS.items()}
            emit({"name": f"fused attention {setting}", "passed": error < 0.05, **figures, "fused": trials})


def search(tiny: bool) -> None:
    """Checks `cosine_top_k` against NumPy, and times it beside a plain product and `top_k` on the same device."""
    import jax
    import jax.numpy as jnp
    import numpy as np

    from benchmarks.benchmark_search import median_seconds
    from vlajax_kernels import cosine_top_k, unit

    rng, (entries, width) = np.random.default_rng(0), (2000, 64) if tiny else (50_000, 2048)
    keys = unit(rng.standard_normal((entries, width), np.float32))
    plain = jax.jit(lambda queries, keys: jax.lax.top_k(jnp.inner(queries, keys, precision="highest"), 5))
    for count in (1, 16, 256):
        queries = unit(rng.standard_normal((count, width), np.float32))
        expected = -np.sort(-np.asarray(queries) @ np.asarray(keys).T, axis=1)[:, :5]
        error = float(np.abs(cosine_top_k(queries, keys, 5)[0] - expected).max())
        calls: list[Callable[[], object]] = [
            lambda queries=queries: jax.block_until_ready(cosine_top_k(queries, keys, 5)),
            lambda queries=queries: jax.block_until_ready(plain(queries, keys)),
        ]
        own, peer = median_seconds(calls, rounds=1 if tiny else 5)
        figures = {"error": error, "ms": 1000 * own, "plain_ms": 1000 * peer, "ratio": peer / own}
        emit({"name": f"{count} queries", "passed": error < 1e-5, **figures})


def libero(_: bool) -> None:
    """Shows which device renders, with the one policy that needs no weights."""
    verify("mini", "libero_goal")


@dataclasses.dataclass
class Recorder:
    """Runs steps, and keeps `results.json` and `log.txt` up to date with each line that they print."""

    out: Path
    steps: dict[str, dict[str, Any]] = dataclasses.field(default_factory=dict)

    def save(self) -> None:
        """Writes what there is so far."""
        writing.write_json(self.out / "results.json", self.steps)

    def run(self, name: str, command: list[str], seconds: float) -> None:
        """A step passes if it ends by itself, with no error and no failed result."""
        self.steps[name] = step = {"status": "running", "results": []}
        self.save()
        began = time.monotonic()
        with (
            (self.out / "log.txt").open("a", encoding="utf-8", buffering=1) as log,
            _limited(command, seconds) as process,
        ):
            for line in process.stdout or ():
                print(f"{name}: {line}", end="", file=log)
                if result := _result_in(line):
                    print(f"{name}: {result}", flush=True)
                    step["results"].append(result)
                    self.save()
        step["seconds"] = time.monotonic() - began
        failed = process.returncode or any(each.get("passed") is False for each in step["results"])
        step["status"] = "out of time" if step["seconds"] >= seconds else "failed" if failed else "passed"
        self.save()


def _result_in(line: str) -> dict[str, Any] | None:
    if line.startswith(RESULT):
        return json.loads(line.removeprefix(RESULT))
    if failure := re.search(r"%\] (?:FAILED|ERROR) (.+)|^(\S+::.+) (?:FAILED|ERROR) +\[", line):
        return {"name": (failure[1] or failure[2]).strip(), "passed": False}
    if counts := re.fullmatch(r"=+ (.*\d+ (?:passed|failed).*?) =+\n", line):
        return {"name": "counts", "figure": counts[1]}
    return None


@contextlib.contextmanager
def _limited(command: list[str], seconds: float) -> Iterator[subprocess.Popen[str]]:
    """Interrupts a command at its limit, so that pytest still prints its tracebacks, and kills it a little later."""
    with subprocess.Popen(
        ["timeout", f"--signal={signal.SIGINT.name}", f"--kill-after={SECONDS_TO_STOP}", f"{seconds:.1f}", *command],
        cwd=ROOT,
        env=os.environ | {"PYTHONUNBUFFERED": "1", "HF_HUB_OFFLINE": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            yield process
        except BaseException:
            process.send_signal(signal.SIGINT)
            raise


def main(
    out: Path = Path("accelerator-results"),
    only: tuple[Step, ...] = tuple(MOST_SECONDS),
    seconds: float = 570,
    tiny: bool = False,
) -> None:
    """Runs the steps in order, and fails if any of them fails or runs out of time.

    Args:
        out: The folder for the results.
        only: Which steps to run.
        seconds: The limit for all steps together. Each step may take a fixed share of it, or all if it runs alone.
        tiny: Take tiny models and a small search.
    """
    recorder, deadline = Recorder(out), time.monotonic() + seconds - SECONDS_TO_STOP
    for name in only:
        left = deadline - time.monotonic()
        if name in NEEDS and not importlib.util.find_spec(NEEDS[name]):
            recorder.steps[name] = {"status": f"not run, since {NEEDS[name]} is not installed"}
        elif left < 1:
            recorder.steps[name] = {"status": "out of time"}
        elif name == "tests":
            recorder.run(name, [sys.executable, "-m", "pytest", "-v", "--tb=short"], left)
        else:
            code = f"import sys; sys.path.append('experiments'); import accelerator; accelerator.{name}({tiny})"
            share = MOST_SECONDS[name] * seconds / MOST_SECONDS["tests"]
            recorder.run(name, [sys.executable, "-c", code], left if len(only) == 1 else min(left, share))
        recorder.save()
        print(f"{name}: {recorder.steps[name]['status']}", flush=True)
    if unwell := [name for name, step in recorder.steps.items() if step["status"] in ("failed", "out of time")]:
        raise SystemExit(f"These steps did not pass: {', '.join(unwell)}. See {out / 'log.txt'}.")


if __name__ == "__main__":
    tyro.cli(main)
