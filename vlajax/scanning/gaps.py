"""Turns the journal into each episode's and each task's gaps, with one record in memory at a time."""

import dataclasses
import itertools
import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float, Int

from vlajax.interventions.hotspots import PROGRESS_BINS
from vlajax.scanning.records import EpisodeRecord, StoredScan, latest_positions
from vlajax.scanning.units import Units, finite_steps, units_of

COUNTS = ("episodes", "refused", "not_understood", "not_finite")


def mean_of_known(values: Any, axis: int = 0) -> np.ndarray:
    """The mean of the values that are not NaN, or NaN if there is none. NumPy's own warns of that."""
    known = ~np.isnan(values)
    count = known.sum(axis=axis)
    return np.where(count, np.sum(values, axis=axis, where=known) / np.maximum(count, 1), np.nan)


def _by_progress(values: Float[np.ndarray, "step ..."]) -> Float[np.ndarray, "tenth ..."]:
    """The mean over each tenth of an episode. A step that spans several tenths counts for each of them."""
    borders, steps = np.linspace(0, len(values), PROGRESS_BINS + 1)[:, None], np.arange(len(values))[None]
    weights = np.clip(np.minimum(borders[1:], steps + 1) - np.maximum(borders[:-1], steps), 0, None)
    return np.tensordot(weights * PROGRESS_BINS / len(values), values, axes=1)


class EpisodeGaps(NamedTuple):
    """The gaps at those steps of an episode that have English actions. NaN marks a figure that is undefined.

    A prompt that gave actions which are not finite, at any of these steps, has no gap at all.
    """

    record: EpisodeRecord
    steps: Int[np.ndarray, " step"]
    gap: Float[np.ndarray, "step method language"]
    unscaled: Float[np.ndarray, "step method language"]
    noise: Float[np.ndarray, " step"]
    other_task: Float[np.ndarray, " step"]
    contrast: Float[np.ndarray, " step"]

    @classmethod
    def of(cls, record: EpisodeRecord, units: Units) -> "EpisodeGaps":
        """Reads a record that has a measurement."""
        steps = np.flatnonzero(finite_steps(record))
        if not len(steps):
            cells = np.zeros((0, *record["squares"].shape[1:3]))
            return cls(record, steps, cells, cells, *np.zeros((3, 0)))

        def whole(squares: np.ndarray) -> np.ndarray:
            squares = squares[steps].astype(float)
            return np.where(np.isfinite(squares).all(axis=(0, -1), keepdims=True), squares, np.nan)

        squares, others = whole(record["squares"]), whole(record["other_tasks"])
        noise = units.gaps(whole(record["other_noise"])) if "other_noise" in record else np.full(len(steps), np.nan)
        other_task, contrast = (mean_of_known(each, 1) for each in (units.gaps(others), others.mean(axis=-1) ** 0.5))
        return cls(record, steps, units.gaps(squares), squares.mean(axis=-1) ** 0.5, noise, other_task, contrast)

    def outcomes(self, field: str) -> Float[np.ndarray, "method language"]:
        """One field of each prompt's outcome as numbers, with NaN for None."""
        return np.array([[outcome[field] for outcome in row] for row in self.record["outcomes"]], float)  # type: ignore[literal-required]

    def figures(self) -> dict[str, np.ndarray]:
        """The episode's means over its steps, and what it adds to each count."""
        series = {"gap": self.gap, "unscaled": self.unscaled, "noise": self.noise, "other_task": self.other_task}
        means = {name: mean_of_known(values) for name, values in series.items()}
        if len(self.steps):
            means |= {f"{name}_by_step": _by_progress(series[name]) for name in ("gap", "noise", "other_task")}
        else:
            means |= {
                f"{name}_by_step": np.stack([means[name]] * PROGRESS_BINS) for name in ("gap", "noise", "other_task")
            }
        measured, refused = ~np.isnan(means["gap"]), self.outcomes("refused") == 1
        counts = measured, refused, self.outcomes("understood") == 0, ~measured & ~refused & ~refused[0, 0]
        paired = {"change": means["gap"] - means["gap"][:1], "above_noise": means["gap"] - means["noise"]}
        return means | paired | {"gate_rate": self.outcomes("gate_rate")} | dict(zip(COUNTS, counts, strict=True))


@dataclasses.dataclass(frozen=True)
class ScanResults:
    """A stored scan, whose records are read again whenever they are needed."""

    run: StoredScan
    positions: Sequence[Any]
    units: Units

    @classmethod
    def of(cls, run: StoredScan) -> "ScanResults":
        """Goes through the journal once, for the units."""
        positions = list(latest_positions(run).values())
        records = (position.read() for position in positions)
        return cls(run, positions, units_of(record for record in records if record["error"] is None))

    def records(self) -> Iterator[EpisodeRecord]:
        """Each episode's last record, by task and episode."""
        return (position.read() for position in self.positions)

    def episodes(self) -> Iterator[EpisodeGaps]:
        """The episodes that were measured, by task and episode."""
        return (EpisodeGaps.of(record, self.units) for record in self.records() if record["error"] is None)


def by_task(episodes: Iterable[EpisodeGaps]) -> dict[int, dict[str, np.ndarray]]:
    """Each task's `figures`: the sums of its episodes' counts, and the means of all else."""
    tasks = {}
    for task, own in itertools.groupby(episodes, lambda episode: episode.record["task"]):
        totals: dict[str, Any] = {}
        for figures in map(operator.methodcaller("figures"), own):
            for name, values in figures.items():
                totals[name] = totals.get(name, 0) + np.array([np.nan_to_num(values), ~np.isnan(values)], float)
        tasks[task] = {
            name: total if name in COUNTS else np.where(count, total / np.maximum(count, 1), np.nan)
            for name, (total, count) in totals.items()
        }
    return tasks
