"""Is it enough to fine-tune on the critical steps? `mini` learns nine more languages from all steps or from a half.

Within a seed, the arms share the starting weights, the pool of steps, the number and size of the updates, and the test
episodes. They differ only in which steps a batch is drawn from. The same command resumes.
"""

import itertools
import logging
from pathlib import Path

import jax
import numpy as np
import tyro
from jaxtyping import Array, Float, Int

import mini_training
import train_mini_tabletop
import vlajax
from vlajax.languages import bundled
from vlajax.policies.mini import policy as mini
from vlajax.stats import inference, intervals
from vlajax.suites.tabletop import camera, world
from vlajax.training.weights import step_weights

ALL, CRITICAL, RANDOM, NOT_TUNED = "all steps", "critical half", "random half", "not fine-tuned"
ARMS = (ALL, CRITICAL, RANDOM)
SETS = ("English", "Trained wordings", "Held-out wordings")
_DATA_SEEDS = 1000  # Added to a seed, so that no layout is one that the bundled policy was trained on.

Rates = Float[np.ndarray, "set task"]


def ratios(policy: mini.Mini, states: world.World, tasks: Array, seed: int) -> Float[Array, " step"]:
    """Each step's r under its English instruction, for the policy as it is before fine-tuning."""
    blank = jax.tree.map(np.asarray, camera.observe(jax.tree.map(lambda column: column[0], states)))
    prepared = [policy.prepare({**blank, "prompt": task.english}) for task in bundled.tasks("tabletop")]
    by_task, noise = jax.tree.map(lambda *rows: jax.numpy.stack(rows), *prepared), policy.spec.draw_noise(seed)

    def ratio(row: tuple[world.World, Array]) -> Array:
        seen, told = camera.observe(row[0], policy.image_size), jax.tree.map(lambda column: column[row[1]], by_task)
        inputs = {**told, "scene": seen["observation/image"], "state": seen["observation/state"]}
        return vlajax.sensitivity_pass(policy, policy.params, inputs, noise).ratio

    return jax.lax.map(ratio, (states, tasks), batch_size=8)


def pool(base: mini.Mini, seed: int, layouts: int) -> tuple[mini_training.Examples, dict[str, Int[np.ndarray, " row"]]]:
    """The expert's steps, and the rows that each arm may draw. Steps after a task's end have no loss, so are out."""
    states, tasks = train_mini_tabletop.wandered(_DATA_SEEDS + seed, layouts)
    examples = train_mini_tabletop.make_examples(base.params["keypoints"], states, tasks, jax.random.key(seed))
    usable = np.flatnonzero(examples.valid[:, 0])
    critical = usable[np.asarray(step_weights(ratios(base, states, tasks, seed)[usable])) > 0]
    drawn = np.random.default_rng(seed).choice(usable, len(critical), replace=False)
    holding = np.asarray(states.held != world.NOTHING)
    print(
        f"Seed {seed}: {len(usable):,} steps. The hand holds something in {holding[usable].mean():.0%} of them, and in "
        f"{holding[critical].mean():.0%} of the critical half."
    )
    return examples, {ALL: usable, CRITICAL: critical, RANDOM: drawn}


def success(policy: mini.Mini, out: Path, wordings: Path, seed: int, episodes: int) -> Rates:
    """On evaluation's own initial states."""
    shared = {"episodes": episodes, "seed": seed, "sensitivity_episodes": 0, "animations": False}
    trained = vlajax.evaluate(policy, **shared, out=out / "trained").episodes.to_pylist()
    held_out = vlajax.evaluate(policy, **shared, instructions=wordings, out=out / "held-out").episodes.to_pylist()
    english = [row for row in trained if row["language"] == bundled.ENGLISH]
    others = [[row for row in rows if row["language"] != bundled.ENGLISH] for rows in (trained, held_out)]
    tasks = range(train_mini_tabletop.TASKS)
    return np.array(
        [
            [np.mean([row["success"] for row in rows if row["task"] == task]) for task in tasks]
            for rows in (english, *others)
        ]
    )


def print_tables(results: dict[tuple[int, str], list[Rates]]) -> None:
    """The task is the unit of the intervals and tests, so each task's change is first averaged over the seeds."""
    print(f"\n| Updates | Steps | {' | '.join(SETS)} |\n{'|---' * 5}|")
    for (budget, arm), by_seed in results.items():
        means = 100 * np.mean(by_seed, axis=2).T
        cells = [f"{own.mean():.1f} ({', '.join(f'{each:.1f}' for each in own)})" for own in means]
        print(f"| {budget} | {arm} | {' | '.join(cells)} |")
    print(f"\n| Updates | Change, and its p | {' | '.join(SETS[1:])} |\n{'|---' * 4}|")
    budgets = [budget for budget, arm in results if arm == ALL]
    for budget, (arm, against) in itertools.product(budgets, [(CRITICAL, ALL), (CRITICAL, RANDOM), (RANDOM, ALL)]):
        changes = (np.mean(results[budget, arm], axis=0) - np.mean(results[budget, against], axis=0))[1:]
        cells = []
        for own, p in zip(changes, inference.flip_tasks(list(changes), 9999, 0), strict=True):
            ends = intervals.change_over_tasks(own)
            interval = f" [{100 * ends[0]:+.1f}, {100 * ends[1]:+.1f}]" if ends else ""
            cells.append(f"{100 * own.mean():+.1f}{interval}, {p:.2g}")
        print(f"| {budget} | {arm}, from {against} | {' | '.join(cells)} |")


def main(
    out: Path,
    seeds: tuple[int, ...] = (0, 1, 2),
    budgets: tuple[int, ...] = (50, 500),
    layouts: int = 1000,
    rate: float = 1e-3,
    episodes: int = 5,
    wordings: Path = Path(__file__).parents[1] / "wordings" / "held-out.csv",
) -> None:
    """Fine-tunes, tests and prints two tables.

    Args:
        out: The folder for the weights and the runs.
        seeds: Each draws the steps, the random half, the batches, and the test's initial states and noise.
        budgets: Numbers of updates, each of 64 steps.
        layouts: Seeded resets for the pool, each of which gives eight steps.
        rate: The peak learning rate.
        episodes: Initial states for each task and language.
        wordings: Instructions that training never hears.
    """
    base = mini.load("tabletop")
    results: dict[tuple[int, str], list[Rates]] = {}
    for seed in seeds:
        folder = out / f"{layouts}-layouts-rate-{rate}" / f"seed-{seed}"
        results.setdefault((0, NOT_TUNED), []).append(success(base, folder / "base", wordings, seed, episodes))
        examples, rows = pool(base, seed, layouts)
        for budget, arm in itertools.product(budgets, ARMS):
            own = folder / f"{budget}-{arm.replace(' ', '-')}"
            if not (weights := own.with_suffix(".safetensors")).exists():
                tuned = mini_training.clone(
                    base.config,
                    "tabletop",
                    mini_training.Examples(*(column[rows[arm]] for column in examples)),
                    steps=budget,
                    batch_size=64,
                    key=jax.random.key(seed),
                    start={name: part for name, part in base.params.items() if name != "keypoints"},
                    languages=bundled.LANGUAGES,
                    rate=rate,
                )
                mini_training.save({**base.params, **tuned}, weights)
            rates = success(mini.load("tabletop", weights), own, wordings, seed, episodes)
            results.setdefault((budget, arm), []).append(rates)
    print_tables(results)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    tyro.cli(main)
