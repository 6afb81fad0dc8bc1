"""An aligned call of a converted π0.5 with a 20,000-step bank, against LeRobot's own unaligned call on its source.

Run it in openpi's environment, with LeRobot's `python` in `VLAJAX_TEST_LEROBOT`. Both sides get the same random
weights, raw observation and noise, use every core, and take turns. Each time includes all processing.
"""

import contextlib
import functools
import json
import os
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import tyro

import cost
import pytorch_cases
import vlajax
from benchmark_pi05 import wall_and_cpu_seconds
from vlajax.devices import environment
from vlajax.testing import tiny_pi05

# Whether LeRobot's config has an empty camera. Ours leaves out a masked camera, so its call is the same for both.
LAYOUTS = {"two cameras": False, "two cameras and an empty one": True}
LIMIT = 1e-4


class Peer:
    """LeRobot, in a process of its own."""

    def __init__(self, process: subprocess.Popen, log: Path) -> None:
        self.process, self.log = process, log

    def read(self) -> Any:
        """Waits for its next answer."""
        if not (line := self.process.stdout.readline()):
            raise SystemExit(f"LeRobot's process ended:\n{self.log.read_text()}")
        return json.loads(line)

    def call(self, dtype: str, layout: str) -> dict[str, Any]:
        """The `actions` of one call, and its wall and CPU `times`."""
        print(json.dumps([dtype, LAYOUTS[layout]]), file=self.process.stdin, flush=True)
        return self.read()


@contextlib.contextmanager
def start_peer(python: str, home: Path, layers: int) -> Iterator[Peer]:
    """Starts LeRobot, and waits until it has saved its checkpoint in `home / "source"`."""
    tokenizer, log = home / "big_vision/paligemma_tokenizer.model", home / "lerobot.log"
    command = [python, Path(__file__).with_name("lerobot_peer.py"), home / "source", tokenizer, str(layers)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        log.open("w") as errors,
        subprocess.Popen(command, text=True, stderr=errors, **pipes) as process,
    ):
        peer = Peer(process, log)
        print(peer.read())
        yield peer


def compare(peer: Peer, converted: Path, dtype: str, repeats: int, site: str, steps: int) -> None:
    """Checks that the two sides agree in one precision, and times them."""
    obs, noise = pytorch_cases.timed_query()
    theirs = {layout: np.array(peer.call(dtype, layout)["actions"]) for layout in LAYOUTS}
    policy = vlajax.load_policy(f"pi05:{converted}[dtype={dtype}]")
    unaligned = policy.infer(obs, noise)["actions"]
    difference = max(np.abs(unaligned - actions).max() for actions in theirs.values())
    print(f"\n{dtype}: unaligned actions of up to {np.abs(unaligned).max():.2f} differ by at most {difference:.1e}.")
    if dtype == "float32" and not difference <= LIMIT:
        raise SystemExit("The two sides do not compute the same actions.")
    aligned = functools.partial(vlajax.align(policy, cost.random_bank(policy, site, steps), tau=0.0).infer, obs, noise)
    first = aligned()
    if not first["gate"] or np.array_equal(first["actions"], unaligned):
        raise SystemExit("The nudge did nothing, so its time would say nothing.")
    calls = {"aligned": functools.partial(wall_and_cpu_seconds, aligned)}
    calls |= {layout: lambda layout=layout: peer.call(dtype, layout)["times"] for layout in LAYOUTS}
    rounds = [{name: call() for name, call in calls.items()} for _ in range(repeats)]
    wall, cpu = ({name: statistics.median(each[name][i] for each in rounds) for name in calls} for i in (0, 1))
    for name in calls:
        times, side = [round(each[name][0], 2) for each in rounds], f"LeRobot, {name}" if name in LAYOUTS else name
        print(f"{side}: median {wall[name]:.3g} s of {times}, and {cpu[name]:.3g} s of CPU time")
    for layout in LAYOUTS:
        ratio, of_cpu = wall[layout] / wall["aligned"], cpu[layout] / cpu["aligned"]
        print(f"With {layout}, the aligned call is {ratio:.2f}x as fast, and {of_cpu:.2f}x by CPU time.")


def main(
    layers: int = 4,
    repeats: int = 5,
    site: str | None = None,
    steps: int = cost.BANK_STEPS,
    dtypes: tuple[str, ...] = ("float32",),
) -> None:
    """Has LeRobot save a π0.5 of the published widths, converts it, and times both.

    Args:
        layers: The depth of the two Gemma experts; the published one has 18. SigLIP is cut in proportion.
        repeats: How often each side is timed, after one call that warms it up.
        site: Where to nudge; by default, `language` at half the depth. With LeRobot's chunk of 50 actions, a bank at
            `action` takes 2 MB a step in float32, and so 38 GiB in all.
        steps: The size of the bank.
        dtypes: The precisions that both sides compute in, one after the other.
    """
    if not (python := os.environ.get("VLAJAX_TEST_LEROBOT")):
        raise SystemExit("Set VLAJAX_TEST_LEROBOT to the python of an environment that has LeRobot; see BUILD.md.")
    print(environment.describe())
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ["OPENPI_DATA_HOME"] = folder
        tiny_pi05.save_tokenizer(home, **pytorch_cases.SPECIAL_TOKENS)
        with start_peer(python, home, layers) as peer:
            vlajax.convert_pi05(home / "source", home / "converted")
            for dtype in dtypes:
                compare(peer, home / "converted", dtype, repeats, site or f"language@{layers // 2}", steps)


if __name__ == "__main__":
    tyro.cli(main)
