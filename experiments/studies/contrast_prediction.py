"""Which measure tells the steps that another prompt harms? Prints within-episode rank correlations for `mini`.

`mini` often reads a foreign prompt as another known task, which is just what the contrast tries. A policy that reads
next to nothing of a foreign prompt is more like `mini` under an empty or an unrelated one, so those are columns too.
"""

import collections
import logging
from pathlib import Path

import numpy as np
import tyro
from scipy import stats

import vlajax
from english_steps import english_episodes, over_tasks
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.interventions.contrast import action_differences, distances, other_instructions
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.sites import alignable
from vlajax.languages import bundled
from vlajax.suites.seeds import Purpose

_GRIPPER = 6
_BUNDLED = "Each bundled language"


def main(suite: str = "tabletop", episodes: int = 3, wordings: Path | None = None) -> None:
    """Measures English episodes on evaluation's initial states, and prints a table.

    Args:
        suite: `tabletop` or `libero_goal`.
        episodes: Initial states for each task.
        wordings: A file of further translations, which get a column of their own.
    """
    plan = make_plan(EvalOptions("mini", suite=suite, episodes=episodes, out=""))
    policy, known = alignable(plan.policy), [task.english for task in plan.suite.tasks]
    files = {_BUNDLED: plan.instructions}
    if wordings:
        files["Each held-out wording"] = vlajax.load_instructions(wordings, suite=suite)
    unrelated = [task.english for task in bundled.tasks("libero_object" if suite == "tabletop" else "tabletop")[::4]]
    results = sorted(english_episodes(plan, Purpose.EVALUATION), key=lambda result: result.episode)
    spread = np.concatenate([record["by_step"]["actions"] for _, record, _ in results]).std(axis=(0, 1))

    found = collections.defaultdict(lambda: collections.defaultdict(list))
    gripper = []
    for episode, record, steps in results:
        seen, noise = zip(*steps, strict=True)
        swapped = action_differences(policy, seen, noise, other_instructions(known[episode.task], known))
        again = policy.infer_batch(seen, [policy.spec.draw_noise(step) for step in range(len(seen))])
        measures = {
            "r": [step.ratio for step in measure(policy, seen, noise)],
            "The contrast": distances(swapped).mean(axis=1),
            "With only 4 other instructions": distances(swapped[:, :4]).mean(axis=1),
            "Without the gripper": distances(swapped[..., :_GRIPPER]).mean(axis=1),
            "Of the gripper alone": distances(swapped[..., _GRIPPER:]).mean(axis=1),
            "With each dimension scaled to unit spread": distances(swapped[..., spread > 0] / spread[spread > 0]).mean(
                1
            ),
            "Control: the change under other noise": distances(
                [a["actions"] for a in again] - record["by_step"]["actions"]
            ),
            "Control: how late the step is": np.arange(len(seen)),
        }
        gripper.append(np.sum(swapped[..., _GRIPPER] ** 2) / np.sum(swapped**2))
        prompts = {
            name: [row.instruction for row in rows if row.task == episode.task and row.language != bundled.ENGLISH]
            for name, rows in files.items()
        }
        prompts |= {"An empty prompt": [""], "Another suite's English": unrelated}
        errors = {name: distances(action_differences(policy, seen, noise, texts)).T for name, texts in prompts.items()}
        errors = {"The bundled languages' mean": errors[_BUNDLED].mean(axis=0, keepdims=True), **errors}
        for column, by_prompt in errors.items():
            for error in by_prompt:
                for row, values in measures.items():
                    if np.ptp(error) and np.ptp(values):
                        found[row, column][episode.task].append(stats.spearmanr(values, error).statistic)

    print(f"{len(results)} episodes, {sum(len(result.steps) for result in results)} steps.")
    print(f"The gripper holds {np.mean(gripper):.0%} of the contrast's squared differences.")
    print(f"\n| Rank correlation with the action error under | {' | '.join(errors)} |\n{'|---' * (1 + len(errors))}|")
    for row in measures:
        cells = (over_tasks([np.mean(own) for own in found[row, column].values()], "+.2f") for column in errors)
        print(f"| {row} | {' | '.join(cells)} |")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    tyro.cli(main)
