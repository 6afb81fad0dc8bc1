"""Is it enough to fine-tune on the critical steps? `mini` learns nine more languages from all steps or from a half.

Within a seed, the arms share the starting weights, the pool of steps, the number and size of the updates, and the test
episodes. They differ only in which steps a batch is drawn from. The same command resumes.
"""

import itertools
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import jax
import numpy as np
import tyro
from jaxtyping import Array, Float, Int

import mini_training
import train_mini_tabletop
import vlajax
from vlajax.evaluation.records import EpisodeRecord, latest_records
from vlajax.interventions.contrast import distances
from vlajax.interventions.sensitivity import critical_count
from vlajax.languages import bundled
from vlajax.policies.mini import policy as mini
from vlajax.stats import inference, intervals
from vlajax.store.runs import StoredRun
from vlajax.suites.tabletop import camera, world
from vlajax.training.weights import step_weights

ALL, RANDOM, NOT_TUNED = "all steps", "random half", "not fine-tuned"
CRITICAL = {"r": "critical half", "contrast": "contrast half"}
SETS = ("English", "Trained wordings", "Held-out wordings")
MEASURES = ("Success", "Another task done")
_DATA_SEEDS = 1000  # Added to a seed, so that no layout is one that the bundled policy was trained on.

Rates = Float[np.ndarray, "measure set task"]


def sensitivities(policy: mini.Mini, states: world.World, tasks: Array, seed: int, kind: str) -> Float[Array, " step"]:
    """Each step's r or contrast under its English instruction, for the policy as it is before fine-tuning."""
    blank = jax.tree.map(np.asarray, camera.observe(jax.tree.map(lambda column: column[0], states)))
    prepared = [policy.prepare({**blank, "prompt": task.english}) for task in bundled.tasks("tabletop")]
    by_task, noise = jax.tree.map(lambda *rows: jax.numpy.stack(rows), *prepared), policy.spec.draw_noise(seed)

    def inputs_of(state: world.World, task: Array) -> dict[str, Array]:
        seen, told = camera.observe(state, policy.image_size), jax.tree.map(lambda column: column[task], by_task)
        return {**told, "scene": seen["observation/image"], "state": seen["observation/state"]}

    def actions_of(state: world.World, task: Array) -> Array:
        tokens = policy.embed(policy.params, inputs := inputs_of(state, task))
        return policy.finish(inputs, policy.act(policy.params, tokens, noise, vlajax.Hook())[0])

    def ratio(row: tuple[world.World, Array]) -> Array:
        return vlajax.sensitivity_pass(policy, policy.params, inputs_of(*row), noise).ratio

    def contrast(row: tuple[world.World, Array]) -> Array:
        """What `vlajax.contrast` gives, but under `jit`, where the twelve instructions share one look at the scene."""
        actions = jax.vmap(actions_of, (None, 0))(row[0], np.arange(len(prepared)))
        return distances(actions - actions[row[1]][None]).sum() / (len(prepared) - 1)

    return jax.lax.map(ratio if kind == "r" else contrast, (states, tasks), batch_size=8)


def pool(
    base: mini.Mini, seed: int, layouts: int, kinds: Sequence[str]
) -> tuple[mini_training.Examples, dict[str, Int[np.ndarray, " row"]]]:
    """The expert's steps, and the rows that each arm may draw. Steps after a task's end have no loss, so are out."""
    states, tasks = train_mini_tabletop.wandered(_DATA_SEEDS + seed, layouts)
    examples = train_mini_tabletop.make_examples(base.params["keypoints"], states, tasks, jax.random.key(seed))
    usable = np.flatnonzero(examples.valid[:, 0])
    rows = {ALL: usable}
    for kind in kinds:
        weights = step_weights(sensitivities(base, states, tasks, seed, kind)[usable])
        rows[CRITICAL[kind]] = usable[np.asarray(weights) > 0]
    rows[RANDOM] = np.random.default_rng(seed).choice(usable, critical_count(len(usable), 50), replace=False)
    holding = np.asarray(states.held != world.NOTHING)
    shares = ", ".join(f"{holding[own].mean():.0%} ({arm})" for arm, own in rows.items())
    print(f"Seed {seed}: {len(usable):,} steps. The hand holds something in {shares}.", flush=True)
    return examples, rows


def outcomes(policy: mini.Mini, out: Path, wordings: Path, seed: int, episodes: int) -> Rates:
    """How often an episode succeeds, and how often it completes another task, on evaluation's initial states."""

    def records(name: str, **options: Any) -> list[EpisodeRecord]:
        sizes = {"episodes": episodes, "seed": seed, "sensitivity_episodes": 0, "animations": False}
        folder = vlajax.run_episodes(policy, **sizes, **options, out=out / name)
        return list(latest_records(StoredRun.open(folder)).values())

    trained, held_out = records("trained"), records("held-out", instructions=wordings)
    english = [row for row in trained if row["language"] == bundled.ENGLISH]
    others = [[row for row in rows if row["language"] != bundled.ENGLISH] for rows in (trained, held_out)]
    counts = np.zeros((len(MEASURES), len(SETS), train_mini_tabletop.TASKS))
    for index, rows in enumerate((english, *others)):
        for row in rows:
            counts[:, index, row["task"]] += row["success"], bool(row["other_tasks"])
        counts[:, index] /= np.bincount([row["task"] for row in rows])[None]
    return counts


def print_tables(results: dict[tuple[int, str], list[Rates]], measure: int) -> None:
    """The task is the unit of the intervals and tests, so each task's change is first averaged over the seeds."""
    rates = {key: np.array(by_seed)[:, measure] for key, by_seed in results.items()}
    print(f"\n{MEASURES[measure]}, %\n\n| Updates | Steps | {' | '.join(SETS)} |\n{'|---' * 5}|")
    for (budget, arm), by_seed in rates.items():
        means = 100 * np.mean(by_seed, axis=2).T
        cells = [f"{own.mean():.1f} ({', '.join(f'{each:.1f}' for each in own)})" for own in means]
        print(f"| {budget} | {arm} | {' | '.join(cells)} |")
    print(f"\n| Updates | Change, and its p | {' | '.join(SETS)} |\n{'|---' * 5}|")
    budgets = [budget for budget, arm in rates if arm == ALL]
    halves = [half for half in CRITICAL.values() if (budgets[0], half) in rates]
    pairs = [*itertools.product(halves, (ALL, RANDOM)), (RANDOM, ALL)]
    for budget, (arm, against) in itertools.product(budgets, pairs):
        changes = np.mean(rates[budget, arm], axis=0) - np.mean(rates[budget, against], axis=0)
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
    sensitivity: tuple[Literal["r", "contrast"], ...] = ("r",),
) -> None:
    """Fine-tunes, tests and prints tables of the gain and of the harm.

    Args:
        out: The folder for the weights and the runs.
        seeds: Each draws the steps, the random half, the batches, and the test's initial states and noise.
        budgets: Numbers of updates, each of 64 steps.
        layouts: Seeded resets for the pool, each of which gives eight steps.
        rate: The peak learning rate.
        episodes: Initial states for each task and language.
        wordings: Instructions that training never hears.
        sensitivity: What ranks the steps. Each that is named gets an arm for its critical half.
    """
    base = mini.load("tabletop")
    results: dict[tuple[int, str], list[Rates]] = {}
    for seed in seeds:
        folder = out / f"{layouts}-layouts-rate-{rate}" / f"seed-{seed}"
        results.setdefault((0, NOT_TUNED), []).append(outcomes(base, folder / "base", wordings, seed, episodes))
        examples, rows = pool(base, seed, layouts, sensitivity)
        for budget, arm in itertools.product(budgets, rows):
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
            rates = outcomes(mini.load("tabletop", weights), own, wordings, seed, episodes)
            results.setdefault((budget, arm), []).append(rates)
    for measure in range(len(MEASURES)):
        print_tables(results, measure)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    tyro.cli(main)
