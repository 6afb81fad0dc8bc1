"""How often `vlajax compare` gives a false alarm, and how often its intervals cover, on simulated pairs of runs."""

import dataclasses

import numpy as np
import tyro

from vlajax.comparing.estimates import estimate
from vlajax.evaluation.episodes import Episode


@dataclasses.dataclass(frozen=True)
class Design:
    """How two runs are simulated. Over all possible tasks, the later run's success equals the first's plus `gain`.

    Attributes:
        paired: Whether the runs share their initial states, and half of their luck.
        states: How many initial states each task has in the first run and in the later run.
        difficulty: The two parameters of the beta distribution from which each task's success rate is drawn.
        spread: How far a task's own difference may lie from `gain`, as a share of the room that its rate leaves.
        lost: The largest share of a task's episodes that a run loses.
        tasks: The number of tasks.
        gain: The true difference.
    """

    paired: bool
    states: tuple[int, int] = (10, 10)
    difficulty: tuple[float, float] = (1.5, 1.0)
    spread: float = 0.0
    lost: float = 0.0
    tasks: int = 10
    gain: float = 0.0


NULLS = {
    "paired": Design(paired=True),
    "paired, differences that vary by task, lost episodes": Design(paired=True, spread=1, lost=0.5),
    "unpaired": Design(paired=False),
    "unpaired, differences that vary by task, lost episodes": Design(paired=False, spread=1, lost=0.5),
    "unpaired, 1 and 20 initial states, easy tasks": Design(paired=False, states=(1, 20), difficulty=(9, 1)),
}
MORE = {
    "paired, easy tasks": Design(paired=True, difficulty=(9, 1)),
    "paired, 40 tasks": Design(paired=True, tasks=40, spread=1),
    "unpaired, 5 and 50 initial states": Design(paired=False, states=(5, 50), spread=1),
    "paired, a true difference of 10 points": Design(paired=True, gain=0.1, spread=0.5),
    "unpaired, a true difference of 10 points": Design(paired=False, gain=0.1, spread=0.5),
}


def draw(design: Design, rng: np.random.Generator) -> tuple[list[dict[Episode, float]], float]:
    """Returns both runs' successes in two languages, and the true difference on the tasks that were drawn."""
    rates = (1 - design.gain) * rng.beta(*design.difficulty, design.tasks)
    room = np.minimum(rates, 1 - design.gain - rates)
    own = design.spread * room * rng.uniform(-1, 1, design.tasks)
    shape = (design.tasks, max(design.states), 2)

    def luck() -> np.ndarray:
        """Is uniform, and in half of the initial states the same for both languages."""
        return np.where(rng.random((*shape[:2], 1)) < 0.5, rng.random((*shape[:2], 1)), rng.random(shape))

    shared, runs = luck(), []
    for states, chance in zip(design.states, (rates - own, rates + own + design.gain), strict=True):
        drawn = np.where(design.paired & (rng.random(shape) < 0.7), shared, luck())
        won = (drawn < chance[:, None, None]).tolist()
        kept = rng.random(shape) >= design.lost * rng.random((design.tasks, 1, 1))
        places = np.argwhere(kept[:, :states]).tolist()
        runs.append({Episode("", t, s, 0, ("en", "zh")[n], "none"): float(won[t][s][n]) for t, s, n in places})
    return runs, design.gain + 2 * float(own.mean())


def rates(design: Design, sets: int, seed: int) -> dict[str, float]:
    """Returns the shares of data sets with p < 0.05, with no interval over tasks, and in which each interval covers."""
    rng, rows = np.random.default_rng(seed), []
    for _ in range(sets):
        runs, on_these_tasks = draw(design, rng)
        found = estimate(*runs, paired=design.paired)
        assert found["p_value"] is not None
        assert found["interval_these_tasks"] is not None
        over_tasks, (low, high) = found["interval"], found["interval_these_tasks"]
        covers = over_tasks[0] <= design.gain <= over_tasks[1] if over_tasks else np.nan
        rows.append((found["p_value"] < 0.05, over_tasks is None, covers, low <= on_these_tasks <= high))
    names = ("p < 0.05", "no interval", "covered over tasks", "covered for these tasks")
    return dict(zip(names, np.nanmean(np.array(rows, float), axis=0).tolist(), strict=True))


def main(sets: int = 1000, seed: int = 1) -> None:
    """Prints a line for each design.

    Args:
        sets: How many pairs of runs each design has.
        seed: Draws the data. The tests use seed 0.
    """
    for name, design in (NULLS | MORE).items():
        found = ", ".join(f"{what} {share:.1%}" for what, share in rates(design, sets, seed).items())
        print(f"{name}: {found}", flush=True)


if __name__ == "__main__":
    tyro.cli(main)
