"""Times `interpret` with LIBERO's 130 instructions, beside a plain sentence cosine on the same encoder."""

import csv
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import tyro

from vlajax.interpreter import cache
from vlajax.interpreter.interpreter import Interpreter
from vlajax.interpreter.readings import DEFAULT_ENCODER
from vlajax.languages import bundled
from vlajax.suites.registry import load_suite


def seconds(call: Callable[..., object], *arguments: object) -> float:
    """How long one call takes."""
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def main(encoder: str = DEFAULT_ENCODER, every: int = 10) -> None:
    """Prints the time to prepare, and the time for a prompt.

    Args:
        encoder: The text encoder.
        every: One in so many of the test prompts is timed.
    """
    suites = [name for name in bundled.ALL_SUITES if name != "tabletop"]
    known = list(dict.fromkeys(task.english for name in suites for task in load_suite(name).tasks))
    # Some of the 130 tasks share their instruction, so the tabletop's and a few more fill the list.
    extra = [task.english for task in bundled.tasks("tabletop")]
    known = [*known, *extra, *(text.replace("red", "green") for text in extra if "red" in text)][:130]
    with (Path(__file__).parents[1] / "wordings" / "interpret-test.csv").open(encoding="utf-8") as file:
        prompts = [row["prompt"] for row in csv.DictReader(line for line in file if line[0] != "#")][::every]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        print(f"Preparing {len(known)} instructions: {seconds(Interpreter(known, encoder=encoder).prepare):.1f} s")
        interpreter = Interpreter(known, encoder=encoder)
        print(f"Again, from the cache: {seconds(interpreter.prepare):.1f} s")
    model = cache.encoder_named(encoder)
    vectors = np.array([encoded.states[-1, 0] for encoded in model.encode(known)], np.float32)

    def cosine(prompt: str) -> int:
        return int(np.argmax(vectors @ model.encode([prompt])[0].states[-1, 0].astype(np.float32)))

    new, peer = np.array([(seconds(interpreter.read, prompt), seconds(cosine, prompt)) for prompt in prompts]).T
    repeated = statistics.median(seconds(interpreter.read, prompt) for prompt in prompts)
    print(f"| {len(prompts)} prompts, ms | Median | 95th percentile | Longest |\n|---|---|---|---|")
    for name, times in (("interpret", new), ("The cosine", peer)):
        print(f"| {name} | {' | '.join(f'{1000 * time:.0f}' for time in np.percentile(times, [50, 95, 100]))} |")
    print(f"Ratio of the medians: {np.median(new) / np.median(peer):.2f}. A repeated prompt: {1e6 * repeated:.1f} µs.")


if __name__ == "__main__":
    tyro.cli(main)
