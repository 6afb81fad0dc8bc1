"""Does a scan's action gap predict success in closed loop? Prints rank correlations for `mini` on the tabletop.

The recordings and the evaluation share no initial state. The scan and the evaluation both have their default options.
The gap was defined before any run, and checked on seed 0. The manual gives the figures of seed 1.
"""

import logging
import tempfile
from pathlib import Path

import numpy as np
import tyro
from scipy import stats

import vlajax
from english_steps import english_episodes
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.languages import bundled
from vlajax.suites.seeds import Purpose
from vlajax.testing import data_sets

_TASKS = bundled.tasks("tabletop")
_RESAMPLES = 500


def expert_episodes(episodes: int, seed: int) -> list[data_sets.Recording]:
    """A scripted expert's episodes, with a frame for each action."""
    return data_sets.tabletop_episodes(episodes=episodes, purpose=Purpose.BANK, seed=seed)


def own_episodes(episodes: int, seed: int) -> list[data_sets.Recording]:
    """The policy's own English episodes. Each observation is held for as many frames as the policy runs actions."""
    plan = make_plan(EvalOptions("mini", languages="en", episodes=episodes, seed=seed, out=""))
    spec, recorded = plan.policy.spec, []
    for episode, _, steps in sorted(english_episodes(plan, Purpose.BANK), key=lambda result: result.episode):
        frames = {
            key: np.repeat([obs[key] for obs, _ in steps], spec.actions_per_query, 0) for key in spec.observation_keys
        }
        recorded.append((_TASKS[episode.task].english, frames))
    return recorded


def correlations(gap: np.ndarray, success: np.ndarray) -> dict[str, float]:
    """Takes arrays [task, language], with English first. A group in which success never varies has no correlation."""

    def within(gaps: np.ndarray, rates: np.ndarray) -> float:
        return np.mean([stats.spearmanr(*pair).statistic for pair in zip(gaps, rates, strict=True) if np.ptp(pair[1])])

    other_gap, other_success = gap[:, 1:], success[:, 1:]
    return {
        "All tasks and languages": stats.spearmanr(gap.ravel(), success.ravel()).statistic,
        "Without English": stats.spearmanr(other_gap.ravel(), other_success.ravel()).statistic,
        "Within a language": within(other_gap.T, other_success.T),
        "Within a task": within(other_gap, other_success),
    }


def main(seed: int = 1, episodes: tuple[int, ...] = (1, 5)) -> None:
    """Evaluates `mini`, scans recordings of the same tasks, and prints a table with 95% intervals over tasks.

    Args:
        seed: Draws the initial states and the noise of the evaluation, the recordings and the scans.
        episodes: The numbers of recordings for each task to try.
    """
    policy, shape = vlajax.load_policy("mini"), (len(_TASKS), len(bundled.LANGUAGES))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run = vlajax.evaluate(policy, seed=seed, animations=False, out=folder / "run")
        means = run.episodes.group_by(["task", "language"]).aggregate([("success", "mean")]).to_pylist()
        rates = {(_TASKS[row["task"]].english, row["language"]): row["success_mean"] for row in means}
        cells = [(task.english, language) for task in _TASKS for language in bundled.LANGUAGES]
        success, rows = np.reshape([rates[cell] for cell in cells], shape), {}
        for source, record in {"A scripted expert's": expert_episodes, "mini's own": own_episodes}.items():
            for count in episodes:
                data = data_sets.write_lerobot(folder / f"data{len(rows)}", record(count, seed))
                scan = vlajax.scan(policy, data=data, seed=seed, out=folder / f"scan{len(rows)}")
                gaps = {(row["task"], row["language"]): row["action_gap"] for row in scan.summary["tasks"]}
                rows[f"{source}, {count} for each task"] = np.reshape([gaps[cell] for cell in cells], shape)

    draws = np.random.default_rng(seed).integers(len(_TASKS), size=(_RESAMPLES, len(_TASKS)))
    for number, (label, gap) in enumerate(rows.items()):
        found = correlations(gap, success)
        if not number:
            print(f"| Recordings | {' | '.join(found)} |\n{'|---' * (1 + len(found))}|")
        drawn = [list(correlations(gap[tasks], success[tasks]).values()) for tasks in draws]
        ends = np.percentile(drawn, [2.5, 97.5], axis=0).T
        texts = (
            f"{value:.2f} [{low:.2f}, {high:.2f}]" for value, (low, high) in zip(found.values(), ends, strict=True)
        )
        print(f"| {label} | {' | '.join(texts)} |")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    tyro.cli(main)
