"""Times whole commands that refuse a mistake or write a report, against `import jax` and an earlier release."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tyro

EVAL = "eval mini --out unwritten"
TINY = "eval mini --languages en,th --tasks 0 --episodes 2 --out tiny"
# Each case's command, and the exit status that shows it has done what it should.
CASES = {
    "Help": ("eval --help", 0),
    "A wrong flag": (f"{EVAL} --sweet tabletop", 2),
    "A wrong suite": (f"{EVAL} --suite kitchen", 1),
    "A wrong task": (f"{EVAL} --tasks 99", 1),
    "The report of 4 episodes": ("report tiny", 0),
    "The report of the demo": ("report demo", 0),
}


def seconds(arguments: list[str], status: int, folder: Path, checkout: Path | None = None) -> float:
    """Runs Python in a new process with an empty compilation cache, on the installed vlajax or on a checkout's."""
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"JAX_COMPILATION_CACHE_DIR": cache}
        if checkout:
            environment["PYTHONPATH"] = os.pathsep.join(str(checkout.resolve() / part) for part in ("", "kernels"))
        command, began = [sys.executable, *arguments], time.perf_counter()
        ended = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
        taken = time.perf_counter() - began
    if ended.returncode != status or "Traceback" in ended.stderr:
        raise SystemExit(f"{' '.join(arguments)} ended with status {ended.returncode}:\n{ended.stderr}")
    return taken


def main(earlier: Path | None = None, demo: Path | None = None, rounds: int = 3) -> None:
    """Prints the median seconds of each case. The releases take turns, so that a busy machine slows both alike.

    Args:
        earlier: A checkout of an earlier release to time too. It then also makes the runs, so that both can read them.
        demo: A finished `vlajax demo`, which is copied. By default, one is run first.
        rounds: How many times each command is timed.
    """
    with tempfile.TemporaryDirectory() as name:
        folder, vlajax = Path(name), ["-m", "vlajax"]
        seconds([*vlajax, *TINY.split()], 0, folder, earlier)
        if demo:
            shutil.copytree(demo, folder / "demo")
        else:
            seconds([*vlajax, "demo", "--out", "demo"], 0, folder, earlier)
        importing = statistics.median(seconds(["-c", "import jax"], 0, folder) for _ in range(rounds))
        print(f"`import jax` takes {importing:.2f} s.\n")
        header = ["Case", "vlajax, s", "Multiple of `import jax`"]
        if earlier:
            header += ["Earlier release, s", "Ratio"]
        print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
        checkouts = [None, earlier] if earlier else [None]
        for case, (command, status) in CASES.items():
            arguments = [*vlajax, *command.split()]
            times = [[seconds(arguments, status, folder, checkout) for checkout in checkouts] for _ in range(rounds)]
            own, *peer = map(statistics.median, zip(*times, strict=True))
            figures = [own, own / importing, *peer, *(taken / own for taken in peer)]
            print(f"| {case} | {' | '.join(f'{figure:.2f}' for figure in figures)} |", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
