"""Times whole commands that refuse a mistake or write a report, against an earlier release."""

import functools
import shutil
import statistics
import tempfile
from pathlib import Path

import tyro

import releases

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


def main(commit: str = "2671d00", demo: Path | None = None, rounds: int = 3) -> None:
    """Prints the median seconds of each case. The releases take turns, so that a busy machine slows both alike.

    Args:
        commit: The earlier release. It also makes the runs, so that both can read them.
        demo: A finished `vlajax demo` of that release, which is copied. By default, one is run first.
        rounds: How many times each command is timed.
    """
    with tempfile.TemporaryDirectory() as name:
        folder, vlajax = Path(name), ["-m", "vlajax"]
        earlier = releases.check_out(commit, folder)
        releases.seconds([*vlajax, *TINY.split()], folder, earlier)
        if demo:
            shutil.copytree(demo, folder / "demo")
        else:
            releases.seconds([*vlajax, "demo", "--out", "demo"], folder, earlier)
        importing = statistics.median(releases.seconds(["-c", "import jax"], folder) for _ in range(rounds))
        print(f"`import jax` takes {importing:.2f} s.\n\n| Case | vlajax, s | {commit}, s | Ratio |\n|---|---|---|---|")
        for case, (command, status) in CASES.items():
            timed = functools.partial(releases.seconds, [*vlajax, *command.split()], folder, status=status)
            times = [(timed(None), timed(earlier)) for _ in range(rounds)]
            own, peer = map(statistics.median, zip(*times, strict=True))
            print(f"| {case} | {own:.2f} | {peer:.2f} | {peer / own:.2f} |", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
