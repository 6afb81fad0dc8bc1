"""How a scan's time and memory grow with ten times the frames, and its speed beside one `policy.infer` for each prompt.

Each size runs in a new process, with its report. Times are CPU seconds, so other work on the machine counts little.
"""

import resource
import tempfile
import time
from pathlib import Path

import jax
import numpy as np
import tyro

import vlajax
from cost import in_new_process
from vlajax.devices.compilation import keep_every_program
from vlajax.interventions.frames import Query, answer_frames
from vlajax.testing import data_sets, tiny_oft

_OFT = tiny_oft.Sizes(dino=(64, 4, 256), siglip=(64, 4, 256), patch=14, width=192, layers=4, heads=4, mlp=512)


def write_data(folder: Path, episodes: int, length: int) -> int:
    """Repeats an expert's episode of each task, `episodes` times and each `length` times over. Gives the frames."""
    recorded = [
        (text, {key: np.concatenate([values] * length) for key, values in arrays.items()})
        for text, arrays in data_sets.tabletop_episodes()
    ]
    data_sets.write_lerobot(folder, recorded * episodes, per_file=50)
    return episodes * sum(len(arrays["observation/state"]) for _, arrays in recorded)


def scan(data: Path, out: Path) -> tuple[float, float, float]:
    """The CPU seconds of a whole scan and of its report alone, and the process's peak memory in MiB."""
    keep_every_program()
    function, start = vlajax.scan, time.process_time()
    function("mini", data=data, out=out)
    whole, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    start = time.process_time()
    vlajax.write_report(out)
    return whole, time.process_time() - start, peak


def beside_infer(policy: vlajax.AlignablePolicy, obs: dict, prompts: list[str], frames: int) -> tuple[float, float]:
    """The least CPU milliseconds for one frame's prompts: in the scan's pass, and one `infer` at a time."""
    noise = policy.spec.draw_noise(0)

    def in_one_pass() -> None:
        answer_frames(policy, [(obs, noise[None])] * frames, list(map(Query, prompts)))

    def one_by_one() -> None:
        for prompt in prompts * frames:
            policy.infer({**obs, "prompt": prompt}, noise)

    seconds = []
    for call in (in_one_pass, one_by_one) * 4:  # The first round compiles.
        start = time.process_time()
        call()
        seconds.append(time.process_time() - start)
    return 1000 * min(seconds[2::2]) / frames, 1000 * min(seconds[3::2]) / frames


def main(episodes: int = 10) -> None:
    """Prints both tables.

    Args:
        episodes: The number of episodes for each of the 12 tasks, at the smaller size.
    """
    sizes = {
        "The smaller size": (episodes, 1),
        "10 times the episodes": (10 * episodes, 1),
        "10 times as long": (episodes, 10),
    }
    print("| Data | Frames | CPU, s | Times | Of that, the report | Peak, MiB | Times |\n" + "|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as name:
        folder, first = Path(name), None
        in_new_process(write_data, folder / "warm", 2, 1)
        in_new_process(scan, folder / "warm", folder / "warm-scan")  # It fills the compilation cache.
        for index, (label, size) in enumerate(sizes.items()):
            frames = in_new_process(write_data, folder / f"data{index}", *size)
            whole, report, peak = in_new_process(scan, folder / f"data{index}", folder / f"scan{index}")
            first = first or (whole, peak)
            times = f"{whole:.1f} | {whole / first[0]:.1f} | {report:.1f}"
            print(f"| {label} | {frames:,} | {times} | {peak:.0f} | {peak / first[1]:.2f} |", flush=True)

    print(
        f"\n| Ten prompts of a frame, on {jax.default_backend()} | One pass, ms | infer, ms | Ratio |\n"
        + "|---" * 4
        + "|"
    )
    [(_, arrays)] = data_sets.tabletop_episodes([0])
    policies = {
        "mini": (vlajax.load_policy("mini"), {key: values[0] for key, values in arrays.items()}, "tabletop", 16),
        "A small OpenVLA-OFT": (tiny_oft.random_policy(_OFT, "float32"), tiny_oft.observation(), "libero_goal", 1),
    }
    for label, (policy, obs, suite, frames) in policies.items():
        prompts = [row.instruction for row in vlajax.load_instructions(suite=suite) if row.task == 1]
        ours, peer = beside_infer(policy, obs, prompts, frames)
        print(f"| {label} | {ours:.1f} | {peer:.1f} | {ours / peer:.2f} |")


if __name__ == "__main__":
    tyro.cli(main)
