"""Finds the steps at which another language moves the hidden state most, and tests what the paper says of them."""

import dataclasses
import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Bool, Float, Int
from scipy import special

TOP_SHARE = 0.2
TIMES_THE_MEDIAN = 2.0
PROGRESS_BINS = 10
_FALSE_ALARMS = 0.05
# The noise is only estimated. A median of overlapping jumps is worth about this many degrees of freedom for each.
_MEDIAN_EFFICIENCY = 0.3
_ROUNDING = 1e-4
_RESAMPLES = 999
_FEWEST_STEPS = 3


@dataclasses.dataclass(frozen=True)
class Shifts:
    """One English episode, with each step heard again in every other language."""

    task: int
    shift: Float[np.ndarray, "step language layer"]
    action_error: Float[np.ndarray, "step language"]
    ratio: Float[np.ndarray, " step"]
    phase: Sequence[str]

    @property
    def size(self) -> Float[np.ndarray, "step language"]:
        """The shift's mean over the layers."""
        return self.shift.mean(axis=-1, dtype=np.float64)


def find_hotspots(episodes: Sequence[Shifts]) -> list[Bool[np.ndarray, "step language"]]:
    """A hotspot has at least twice its episode's median shift, and stands out further than noise would.

    Taking the top few steps would find hotspots in anything. The noise is each language's usual change of the log
    shift from one step to the next, and the limit leaves a 5% chance of any false hotspot in the whole analysis.
    """
    logs = [np.log(each.size + _ROUNDING) for each in episodes]
    jumps = np.abs(np.concatenate([np.diff(each, axis=0) for each in logs]))
    if not len(jumps):
        return [np.zeros(each.shape, bool) for each in logs]
    noise = np.median(jumps, axis=0) / (special.ndtri(0.75) * np.sqrt(2))
    limit = -special.stdtrit(_MEDIAN_EFFICIENCY * len(jumps), _FALSE_ALARMS / sum(each.size for each in logs))
    # An episode's median is itself noisy, with a variance of π / 2n times that of a step.
    return [
        each - np.median(each, axis=0)
        >= np.maximum(np.log(TIMES_THE_MEDIAN), limit * noise * np.sqrt(1 + np.pi / (2 * len(each))))
        for each in logs
    ]


def top_share(values: Float[np.ndarray, " step"]) -> float:
    """The share of the total that the largest fifth of the steps holds: 0.2 if all are alike."""
    held = np.append(0, np.cumsum(np.sort(values)[::-1])) / values.sum()
    return float(np.interp(TOP_SHARE * len(values), np.arange(len(held)), held))


def _standard_ranks(x: Float[np.ndarray, " step"]) -> Float[np.ndarray, " step"]:
    """With mean 0 and variance 1; ties share a rank. `scipy.stats` would add a second to the start of every command."""
    ranks = np.sign(x[:, None] - x[None]).sum(axis=1, dtype=float)
    return ranks / ranks.std()


def _turned_correlations(x: Float[np.ndarray, " step"], y: Float[np.ndarray, " step"]) -> np.ndarray | None:
    """Spearman's correlation with `y` turned round by 0, 1, … steps, or None if either is flat."""
    if len(x) < _FEWEST_STEPS or not np.ptp(x) or not np.ptp(y):
        return None
    x, y = _standard_ranks(x), _standard_ranks(y)
    return np.array([np.mean(x * np.roll(y, turn)) for turn in range(len(y))])


def _permutation_test(pairs: Sequence[tuple[int, np.ndarray | None, Int[np.ndarray, " resample"]]]) -> dict[str, Any]:
    """Takes each pair of series' task, its correlations by turn, and its turn in each resample. Tasks weigh alike."""
    by_task: dict[int, list[np.ndarray]] = {}
    for task, correlations, turns in pairs:
        if correlations is not None:
            by_task.setdefault(task, []).append(correlations[np.append(0, turns) % len(correlations)])
    if not by_task:
        return {"correlation": None, "baseline_interval": None, "p_value": None, "tasks": 0}
    observed, *null = np.mean([np.mean(own, axis=0) for own in by_task.values()], axis=0)
    return {
        "correlation": float(observed),
        "baseline_interval": np.percentile(null, [2.5, 97.5]).tolist(),
        "p_value": (1 + int(np.sum(np.array(null) >= observed - 1e-12))) / (1 + len(null)),
        "tasks": len(by_task),
    }


def _tests(episodes: Sequence[Shifts], seed: int) -> dict[str, Any]:
    """Series are turned round and not shuffled, since neighbouring steps are alike.

    A task's episodes all turn by the same share of their length, since they are alike too.
    """
    rng, count = np.random.default_rng(seed), episodes[0].size.shape[1]
    shares = {task: rng.random((count + 1, _RESAMPLES)) for task in sorted({each.task for each in episodes})}
    agreement, shift, error = [], [], []
    for each in episodes:
        turns, size = (shares[each.task] * len(each.ratio)).astype(int), each.size.T
        agreement += [
            (each.task, _turned_correlations(size[a], size[b]), turns[b] - turns[a])
            for a, b in itertools.combinations(range(count), 2)
        ]
        shift += [(each.task, _turned_correlations(own, each.ratio), turns[-1]) for own in size]
        error += [(each.task, _turned_correlations(own, each.ratio), turns[-1]) for own in each.action_error.T]
    tests = {"agreement": agreement, "ratio_predicts_shift": shift, "ratio_predicts_action_error": error}
    return {name: _permutation_test(pairs) for name, pairs in tests.items()}


def _concentration(series: Sequence[Float[np.ndarray, " step"]]) -> float | None:
    """Weighs each series by its mean, since where a language changes nothing its few rounding errors say nothing."""
    moved = [own for own in series if own.sum() > 0]
    return (
        float(np.average([top_share(own) for own in moved], weights=[own.mean() for own in moved])) if moved else None
    )


def _overlap(hot: Sequence[Bool[np.ndarray, "step language"]]) -> dict[str, float | None]:
    """How often a hotspot of one language is one of another too, and how often it would be by chance."""
    total, others = sum(int(each.sum()) for each in hot), hot[0].shape[1] - 1
    if not total or not others:
        return {"overlap": None, "overlap_by_chance": None}
    shared = sum(np.sum(each.sum(axis=1) * (each.sum(axis=1) - 1)) for each in hot)
    chance = sum((each.sum() ** 2 - np.sum(each.sum(axis=0) ** 2)) / len(each) for each in hot)
    return {"overlap": float(shared / total / others), "overlap_by_chance": float(chance / total / others)}


def _by_progress(episodes: Sequence[Shifts]) -> Float[np.ndarray, "bin language layer"]:
    middles = (np.arange(PROGRESS_BINS) + 0.5) / PROGRESS_BINS
    return np.mean([each.shift[(middles * len(each.shift)).astype(int)] for each in episodes], axis=0, dtype=float)


def analyse(
    episodes: Sequence[Shifts], languages: Sequence[str], phases: Sequence[str], seed: int = 0
) -> dict[str, Any]:
    """All the figures, as `summary.json` holds them."""
    hot = find_hotspots(episodes)
    flags, size = np.concatenate(hot), np.concatenate([each.size for each in episodes])
    errors, phase = np.concatenate([e.action_error for e in episodes]), np.concatenate([e.phase for e in episodes])
    ratio = np.concatenate([each.ratio for each in episodes])
    critical, by_progress = ratio > np.median(ratio), _by_progress(episodes)

    def share_of_hotspots(steps: np.ndarray) -> float | None:
        return float(flags[steps].sum() / flags.sum()) if flags.any() else None

    return {
        "episodes": len(episodes),
        "steps": len(flags),
        "hotspots": int(flags.sum()),
        "hotspot_rate": float(flags.mean()),
        "top_share_of_shift": _concentration([own for each in episodes for own in each.size.T]),
        "top_share_of_action_error": _concentration([own for each in episodes for own in each.action_error.T]),
        **_overlap(hot),
        "hotspots_critical": share_of_hotspots(critical),
        "steps_critical": float(critical.mean()),
        **_tests(episodes, seed),
        "phases": [
            {
                "phase": name,
                "share_of_steps": float(np.mean(phase == name)),
                "share_of_hotspots": share_of_hotspots(phase == name),
                "shift": float(size[phase == name].mean()),
                "action_error": float(errors[phase == name].mean(dtype=float)),
            }
            for name in phases
            if name in phase
        ],
        "languages": [
            {
                "language": language,
                "shift": float(size[:, column].mean()),
                "action_error": float(errors[:, column].mean(dtype=float)),
                "hotspot_rate": float(flags[:, column].mean()),
                "by_progress": by_progress[:, column].mean(axis=-1).tolist(),
            }
            for column, language in enumerate(languages)
        ],
        "by_layer_and_progress": by_progress.mean(axis=1).T.tolist(),
    }
