"""Does the gate of `stepwise` beat all steps and random steps, under r and under the contrast? The command resumes.

The gate keeps the paper's p and the default tau, since a free search can choose one that is always open. The site and
the nudge are chosen for each sensitivity by the action error on validation states, which evaluation never draws.

The nudge repairs little of `mini`, which leaves any gate little to gain. So a last table gives each gate a perfect
repair, which no user has: the English instruction at the steps where it opens.
"""

import dataclasses
import itertools
import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tyro

import vlajax
from english_steps import english_episodes, over_tasks
from vlajax.evaluation.analysis.averages import task_means
from vlajax.evaluation.banks import BankCollector
from vlajax.evaluation.options import BankOptions, EvalOptions
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.records import latest_records
from vlajax.interventions.sites import alignable
from vlajax.io.writing import write_json
from vlajax.methods.arms import Arm
from vlajax.methods.labels import Label
from vlajax.store.digests import digest
from vlajax.store.runs import StoredRun
from vlajax.suites.seeds import Purpose
from vlajax.tuning.validation import Validation, ValidationStep

# One site is chosen in each group. At language@0 the key ignores the observation, so the gate cannot tell steps apart.
SITES = (("action@2", "action@3"), ("language@1", "language@2"), ("language@0",))
GRID = {"alpha": (0.5, 1.0), "k": (5, 20), "beta": (10.0, 100.0)}
METHODS = ("stepwise", "all-steps", "random-steps")


class PerfectRepair(vlajax.Policy):
    """Acts on the English instruction where a bank's gate opens, or else at a share `rate` of random steps."""

    def __init__(self, plan: Plan, bank: Path, rate: float | None = None) -> None:
        self._gated, self._rate = vlajax.align(plan.policy, vlajax.load_bank(bank), alpha=0), rate
        self._plain, self._english = (
            plan.policy,
            {row.instruction: plan.suite.tasks[row.task].english for row in plan.instructions},
        )
        self.spec = dataclasses.replace(plan.policy.spec, fingerprint=f"{self._gated.spec.fingerprint} {rate}")

    def infer_batch(self, observations: Sequence[Any], noise: Sequence[Any]) -> list[dict[str, Any]]:
        """The gate sees only the foreign prompt."""
        if self._rate is None:
            gates = [answer["gate"] for answer in self._gated.infer_batch(observations, noise)]
        else:
            gates = [digest(own.tobytes().hex()) < self._rate * 2**128 for own in noise]
        told = [
            {**obs, "prompt": self._english[obs["prompt"]]} if gate else obs
            for obs, gate in zip(observations, gates, strict=True)
        ]
        return [
            answer | {"gate": gate} for answer, gate in zip(self._plain.infer_batch(told, noise), gates, strict=True)
        ]


def choose(plan: Plan, sensitivity: Any, folder: Path) -> None:
    """Saves the bank and the settings of the best site in each group."""
    texts, others = {(row.task, row.language): row.instruction for row in plan.instructions}, plan.languages[1:]
    results = sorted(english_episodes(plan, Purpose.TUNING), key=lambda result: result.episode)
    steps = [(episode.task, step) for episode, _, steps in results for step in steps]
    rows = [
        ValidationStep(*step, language := others[(row + 4 * turn) % len(others)], texts[task, language])
        for row, (task, step) in enumerate(steps)
        for turn in range(2)
    ]
    validation, sites = Validation(alignable(plan.policy), rows), list(itertools.chain(*SITES))
    collector = BankCollector(plan.policy, plan.suite, plan.tasks, sites, BankOptions("mini", sensitivity=sensitivity))
    banks, chosen = dict(zip(sites, collector.from_episodes(), strict=True)), {}

    def removed(trial: tuple[str, dict[str, Any]]) -> float:
        label = Label("stepwise").with_defaults(trial[1])
        return validation.removed_by(Arm(label, label.load(), dataclasses.replace(plan.context, bank=banks[trial[0]])))

    grid = [dict(zip(GRID, values, strict=True)) for values in itertools.product(*GRID.values())]
    for group in SITES:
        site, settings = best = max(itertools.product(group, grid), key=removed)
        print(f"{sensitivity}: {site} {settings} removes {removed(best):.1%} of the error on {len(rows)} steps.")
        chosen[site] = ",".join(f"{name}={value}" for name, value in settings.items())
        if not (folder / site).exists():
            banks[site].save(folder / site)
    write_json(folder / "chosen.json", chosen)


def main(out: Path, episodes: int = 4, validation_episodes: int = 2) -> None:
    """Tunes, evaluates in the nine other languages, and prints three tables.

    Args:
        out: The folder for the banks and the runs.
        episodes: Initial states for each task and language.
        validation_episodes: English episodes of each task on which settings are chosen.
    """
    plan = make_plan(EvalOptions("mini", episodes=validation_episodes, out=out))
    sizes: Any = {"episodes": episodes, "languages": plan.languages[1:], "sensitivity_episodes": 0, "animations": False}

    def run(
        name: Path, method: str, bank: Path | None = None, policy: vlajax.Policy = plan.policy
    ) -> tuple[np.ndarray, float]:
        """Each task's rates of success and of completing another task, and how often the gate was open."""
        folder = vlajax.run_episodes(policy, **sizes, methods=method, bank=bank, out=name)
        records = dict(sorted(latest_records(StoredRun.open(folder)).items()))
        success = task_means({episode: int(bool(record["success"])) for episode, record in records.items()})
        wrong = task_means({episode: int(bool(record["other_tasks"])) for episode, record in records.items()})
        gates = np.concatenate([record["by_step"].get("gate", [False]) for record in records.values()])
        return np.array([success, wrong]), float(gates.mean())

    plain, tables = run(out / "none", "none")[0], ([], [])
    for sensitivity in ("r", "contrast"):
        if not (chosen := out / sensitivity / "chosen.json").exists():
            choose(plan, sensitivity, chosen.parent)
        for site, settings in json.loads(chosen.read_bytes()).items():
            bank = chosen.parent / site
            runs = [run(chosen.parent / f"{site}-{method}", f"{method}[{settings}]", bank) for method in METHODS]
            (gated, rate), *ablations = runs
            for measure, table in enumerate(tables):
                against = (plain, *(rates for rates, _ in ablations))
                changes = [over_tasks((gated - other)[measure], "+.1f", 100, with_p=True) for other in against]
                table.append(
                    [
                        f"`{site}`",
                        sensitivity,
                        settings,
                        f"{100 * rate:.0f}",
                        f"{100 * gated[measure].mean():.1f}",
                        *changes,
                    ]
                )
    header = (
        "| Site | Bank | Settings | Gate open, % | `stepwise` | From `none` | From `all-steps` | From `random-steps` |"
    )
    for title, baseline, table in zip(("Success", "Another task done"), plain, tables, strict=True):
        print(f"\n{title}, %. Under `none` it is {100 * baseline.mean():.1f}.\n\n{header}\n{'|---' * 8}|")
        print("\n".join(f"| {' | '.join(row)} |" for row in sorted(table)))

    header = "| Perfect repair | Gate open, % | Success | From random steps | Another task done | From random steps |"
    print(f"\n{header}\n{'|---' * 6}|")
    for sensitivity in ("r", "contrast"):
        site = next(iter(json.loads((out / sensitivity / "chosen.json").read_bytes())))
        bank = out / sensitivity / site
        gated, rate = run(bank.with_name("perfect"), "none", policy=PerfectRepair(plan, bank))
        drawn, drawn_rate = run(bank.with_name("perfect-random"), "none", policy=PerfectRepair(plan, bank, rate))
        cells = [
            f"{100 * own.mean():.1f} | {over_tasks(own - other, '+.1f', 100, with_p=True)}"
            for own, other in zip(gated, drawn, strict=True)
        ]
        print(
            f"| {sensitivity} at `{site}` | {100 * rate:.0f} (random: {100 * drawn_rate:.0f}) | {' | '.join(cells)} |"
        )


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    tyro.cli(main)
