"""The size of the report's page, and how soon it can be used in Chromium, for a run and for many copies of it.

The peer is the same episodes as one plain HTML table, which has their events but no paths, series or plots. A time runs
from opening the file in a new browser until the rows are drawn; for the report, that includes a click on the map.
"""

import html
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq
import tyro

import vlajax
from vlajax.store import journal

COLUMNS = ["task", "init_state", "language", "method", "instruction", "success", "steps", "actions"]
DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
LIMIT_SECONDS = 120


def write_copies(run: Path, out: Path, copies: int) -> None:
    """Repeats a run as further initial states. Every path is turned and shaken in all three axes, so no two agree."""
    about, random = json.loads((run / "run.json").read_bytes()), np.random.default_rng(0)
    states = about["settings"]["episodes"]
    about["settings"]["episodes"] *= copies
    out.mkdir()
    (out / "run.json").write_text(json.dumps(about))
    if (run / "clips").is_dir():
        shutil.copytree(run / "clips", out / "clips")

    def moved(record: dict[str, Any], copy: int) -> dict[str, Any]:
        turn, _ = np.linalg.qr(random.standard_normal((3, 3)))
        path = record["path"] @ turn + random.normal(0, 0.005, record["path"].shape).cumsum(axis=0)
        return record | {"init_state": record["init_state"] + copy * states, "path": path.astype(np.float32)}

    for copy in range(copies):
        journal.append(out / "records.jsonl", (moved(record, copy) for record in journal.read(run / "records.jsonl")))


def write_plain_table(run: Path, path: Path) -> int:
    """Writes the peer's page, and returns the number of episodes."""
    episodes = pq.read_table(run / "episodes.parquet", columns=COLUMNS).to_pylist()
    rows = ("".join(f"<td>{html.escape(str(value), quote=False)}" for value in row.values()) for row in episodes)
    path.write_text(f"<!doctype html><meta charset=utf-8><table><tr>{'<tr>'.join(rows)}</table>", "utf-8")
    return len(episodes)


def seconds_in_chromium(path: Path, clicks: list[tuple[str, str]]) -> list[float]:
    """Opens a page and makes the clicks, each with what it brings up. Gives the time of each, or that of the load."""
    from playwright.sync_api import TimeoutError as TimedOut
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(offline=True)
        page.set_default_timeout(1000 * LIMIT_SECONDS)
        moments = [time.perf_counter()]
        try:
            page.goto(path.as_uri())
        except TimedOut:
            return [np.inf] * max(1, len(clicks))
        for target, result in clicks or [("", "")]:
            if target:
                page.locator(target).first.click()
                page.wait_for_function("selector => document.querySelector(selector)", arg=result)
            page.evaluate(DRAWN)
            moments.append(time.perf_counter())
    return np.diff(moments).tolist()


def measure(run: Path, scratch: Path, repeats: int) -> None:
    """Writes a run's report, and prints a row for it and one for the peer."""
    began = time.process_time()
    report = vlajax.write_report(run, out=scratch / f"report-{run.name}").report
    writing = time.process_time() - began
    episodes = write_plain_table(report.parent, peer := scratch / "plain.html")
    clicks = [
        (".map .current tbody tr:last-child td:last-child a", "dialog .items tbody tr"),
        ("dialog .items tbody tr:last-child a", "dialog .fields"),
        ("dialog .bar > button:last-child", "dialog:not([open])"),
        ("a.button", "dialog[open] .pager"),
    ]
    times = zip(*(seconds_in_chromium(report.resolve(), clicks) for _ in range(repeats)), strict=True)
    first, episode, _, whole_list = map(statistics.median, times)
    print(
        f"| {episodes:,} | vlajax | {report.stat().st_size / 1e6:.1f} | {first:.2f} | {episode:.2f} | {whole_list:.2f} "
        f"| {writing:.0f} |",
        flush=True,
    )
    (loaded,) = seconds_in_chromium(peer, [])
    shown = f"{loaded:.2f}" if np.isfinite(loaded) else f"over {LIMIT_SECONDS}"
    print(f"| {episodes:,} | one plain table | {peer.stat().st_size / 1e6:.1f} | {shown} | – | – | – |", flush=True)


def main(run: Path, /, copies: int = 25, repeats: int = 3) -> None:
    """Prints a table for the run that `vlajax demo` wrote, and for its copies. These need 1 GB of temporary files.

    Args:
        run: The run's folder, which is not changed.
        copies: 25 copies of the demo are 120,000 episodes.
        repeats: The report's times are the median of this many. The peer is opened once.
    """
    print("| Episodes | Page | MB | First list, s | An episode, s | List of all, s | Writing the report, CPU s |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        measure(run, Path(scratch), repeats)
        write_copies(run, many := Path(scratch) / f"copies-of-{run.name}", copies)
        measure(many, Path(scratch), repeats)


if __name__ == "__main__":
    tyro.cli(main)
