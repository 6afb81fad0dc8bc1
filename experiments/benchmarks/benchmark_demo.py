"""Times `vlajax demo`, with its report, against an earlier release, and compares their episodes."""

import collections
import tempfile
from pathlib import Path

import tyro

import releases
import vlajax

DEMO = ["-m", "vlajax", "demo", "--out"]


def episodes_of(folder: Path) -> dict[tuple[object, ...], dict[str, object]]:
    """A run's episodes, by what tells them apart."""
    rows = vlajax.Run(folder).episodes.to_pylist()
    return {(row["method"], row["language"], row["task"], row["init_state"]): row for row in rows}


def main(commit: str = "2671d00") -> None:
    """Runs the demo twice with each release, in new processes and folders. The first run fills the cache.

    Args:
        commit: The earlier release, which is taken from this repository's history.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        checkout = releases.check_out(commit, folder)
        print(f"| Compilation cache | vlajax, s | {commit}, s | Ratio |\n|---|---|---|---|")
        for state in ("Empty", "Filled"):
            own, earlier = (
                releases.seconds([*DEMO, f"{side}-{state}"], folder, source, cache=folder / f"{side}-cache")
                for side, source in (("own", None), ("earlier", checkout))
            )
            print(f"| {state} | {own:.1f} | {earlier:.1f} | {earlier / own:.2f} |", flush=True)
        ours, theirs = episodes_of(folder / "own-Empty"), episodes_of(folder / "earlier-Empty")

    by_method = collections.defaultdict(list)
    for key, row in ours.items():
        same = all(row[field] == theirs[key][field] for field in ("success", "sim_steps", "actions", "path"))
        by_method[key[0]].append((row["success"], theirs[key]["success"], same, row["reused_from"] is not None))
    print(f"\n| Method | Success, % | At {commit}, % | Same trace and path, % | Reused, % |\n|---|---|---|---|---|")
    for method, rows in by_method.items():
        shares = (f"{100 * sum(map(bool, column)) / len(rows):.1f}" for column in zip(*rows, strict=True))
        print(f"| `{method}` | {' | '.join(shares)} |")


if __name__ == "__main__":
    tyro.cli(main)
