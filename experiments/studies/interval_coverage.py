"""How often the 95% intervals for these tasks only contain the truth, on simulated runs of fixed tasks."""

import itertools

import numpy as np
import tyro

from vlajax.stats.intervals import wilson
from vlajax.stats.these_tasks import Sample, paired_interval, unpaired_interval

# The initial states of each task, and how many languages are run from each state.
DESIGNS = {
    "1 task, 50 states": ([50], 1),
    "3 tasks, 2 states": ([2] * 3, 1),
    "12 tasks, 1 state": ([1] * 12, 1),
    "12 tasks, 10 states": ([10] * 12, 1),
    "12 tasks, 10 states, 9 languages": ([10] * 12, 9),
    "10 tasks, 50 states": ([50] * 10, 1),
    "10 tasks, 5 to 50 states": (list(range(5, 55, 5)), 1),
    "9 tasks of 50 states, 1 of 2": ([50] * 9 + [2], 1),
}
# The beta distributions of the tasks' success rates: any rate, mostly near 0 or 1, all high, and all near a half.
DIFFICULTIES = ((1, 1), (0.3, 0.3), (20, 1), (50, 50))


def _covered(rng: np.random.Generator, states: list[int], languages: int, rates: np.ndarray) -> list[bool]:
    """Simulates one run. Each episode takes its initial state's luck or, half of the time, luck of its own."""
    task = np.repeat(np.arange(len(states)), states)
    weights = 1 / np.array(states)[task] / len(states)
    luck, other_luck = rng.random((2, len(task), 1))

    def successes(side: int, shared: np.ndarray) -> np.ndarray:
        own, is_shared = rng.random((2, len(task), languages))
        return np.mean(np.where(is_shared < 0.5, shared, own) < rates[side, task, None], axis=1)

    before, after, apart = (Sample(task, successes(*run), weights) for run in ((0, luck), (1, luck), (0, other_luck)))
    change = float(np.mean(rates[1] - rates[0]))
    found = [
        (wilson(min(1, after.mean()), 1 / np.sum(weights**2)), rates[1].mean()),
        (paired_interval(Sample(task, after.means - before.means, weights)), change),
        (unpaired_interval(after, apart), change),
    ]
    return [low <= truth <= high for (low, high), truth in found]


def main(runs: int = 2000, suites: int = 3, seed: int = 0) -> None:
    """Prints each design's coverage in %: the mean over the simulated suites, and in brackets the lowest.

    Args:
        runs: How many runs are simulated on each suite.
        suites: How many suites are drawn at each of the four difficulties.
        seed: The seed of all draws.
    """
    rng = np.random.default_rng(seed)
    print("| Design | Rate | Paired change | Unpaired change |\n|---|---|---|---|")
    for name, (states, languages) in DESIGNS.items():
        shares = []
        for difficulty, _ in itertools.product(DIFFICULTIES, range(suites)):
            rates = rng.beta(*difficulty, (2, len(states)))
            shares.append(100 * np.mean([_covered(rng, states, languages, rates) for _ in range(runs)], axis=0))
        cells = (f"{column.mean():.1f} ({column.min():.1f})" for column in np.transpose(shares))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    tyro.cli(main)
