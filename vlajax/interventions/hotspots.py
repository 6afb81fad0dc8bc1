"""Finds the steps at which another language moves the hidden state most, and tests what the paper says of them."""

import dataclasses
import itertools
from collections.abc import Iterable, Sequence
from typing import TypedDict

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
    """One English episode, with each step run again in every other language.

    A policy that gives only actions has neither `shift` nor `ratio`.
    """

    task: int
    shift: Float[np.ndarray, "step language layer"] | None
    action_error: Float[np.ndarray, "step language"]
    ratio: Float[np.ndarray, " step"] | None
    phase: Sequence[str]
    contrast: Float[np.ndarray, " step"] | None = None

    @property
    def size(self) -> Float[np.ndarray, "step language"]:
        """The shift's mean over the layers."""
        assert self.shift is not None
        return self.shift.mean(axis=-1, dtype=np.float64)


class Correlation(TypedDict):
    """A mean rank correlation, with the middle 95% of its null distribution and a one-sided p-value."""

    correlation: float | None
    baseline_interval: list[float] | None
    p_value: float | None
    tasks: int


class PhaseShift(TypedDict):
    """The steps in one phase of the task."""

    phase: str
    share_of_steps: float
    share_of_hotspots: float | None
    shift: float | None
    action_error: float


class LanguageShift(TypedDict):
    """All steps in one language."""

    language: str
    shift: float | None
    action_error: float
    hotspot_rate: float | None
    by_progress: list[float] | None


class Hotspots(TypedDict):
    """The figures that `summary.json` holds under `hotspots`. docs/formats.md explains every key."""

    episodes: int
    steps: int
    hotspots: int | None
    hotspot_rate: float | None
    top_share_of_shift: float | None
    top_share_of_action_error: float | None
    overlap: float | None
    overlap_by_chance: float | None
    hotspots_critical: float | None
    steps_critical: float | None
    agreement: Correlation
    ratio_predicts_shift: Correlation
    ratio_predicts_action_error: Correlation
    contrast_predicts_action_error: Correlation
    phases: list[PhaseShift]
    languages: list[LanguageShift]
    by_layer_and_progress: list[list[float]] | None


def find_hotspots(episodes: Sequence[Shifts]) -> list[Bool[np.ndarray, "step language"]]:
    """Marks the steps that have at least twice their episode's median shift, and stand out further than noise would.

    Taking the top few steps would find hotspots in anything. The noise is each language's usual change of the log
    shift from one step to the next, and the limit leaves a 5% chance of any false hotspot in the whole analysis.
    """
    logs = [np.log(episode.size + _ROUNDING) for episode in episodes]
    jumps = np.abs(np.concatenate([np.diff(log, axis=0) for log in logs]))
    if not len(jumps):
        return [np.zeros(log.shape, bool) for log in logs]
    noise = np.median(jumps, axis=0) / (special.ndtri(0.75) * np.sqrt(2))
    limit = -special.stdtrit(_MEDIAN_EFFICIENCY * len(jumps), _FALSE_ALARMS / sum(log.size for log in logs))
    # An episode's median is itself noisy, with a variance of π / 2n times that of a step.
    return [
        log - np.median(log, axis=0)
        >= np.maximum(np.log(TIMES_THE_MEDIAN), limit * noise * np.sqrt(1 + np.pi / (2 * len(log))))
        for log in logs
    ]


def top_share(values: Float[np.ndarray, " step"]) -> float:
    """Returns the share of the total that the largest fifth of the steps holds: 0.2 if all are alike."""
    cumulative = np.append(0, np.cumsum(np.sort(values)[::-1])) / values.sum()
    return float(np.interp(TOP_SHARE * len(values), np.arange(len(cumulative)), cumulative))


def _standard_ranks(x: Float[np.ndarray, " step"]) -> Float[np.ndarray, " step"]:
    """Returns the ranks, scaled to mean 0 and variance 1. Ties share a rank."""
    # scipy.stats.rankdata does this too, but takes a second to import.
    _, value, counts = np.unique(x, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(counts) - (counts - 1) / 2)[value] - (len(x) + 1) / 2
    return ranks / ranks.std()


def _rolled_correlations(x: Float[np.ndarray, " step"], y: Float[np.ndarray, " step"]) -> np.ndarray | None:
    """Returns Spearman's correlation with `y` shifted circularly by 0, 1, … steps, or None if either is flat."""
    if len(x) < _FEWEST_STEPS or not np.ptp(x) or not np.ptp(y):
        return None
    x, y = _standard_ranks(x), _standard_ranks(y)
    steps = np.arange(len(y))
    return np.mean(x * y[steps - steps[:, None]], axis=1)


def _permutation_test(pairs: Sequence[tuple[int, np.ndarray | None, Int[np.ndarray, " resample"]]]) -> Correlation:
    """Takes for each pair of series its task, its rolled correlations, and its roll in each resample."""
    by_task: dict[int, list[np.ndarray]] = {}
    for task, correlations, rolls in pairs:
        if correlations is not None:
            by_task.setdefault(task, []).append(correlations[np.append(0, rolls) % len(correlations)])
    if not by_task:
        return {"correlation": None, "baseline_interval": None, "p_value": None, "tasks": 0}
    means = np.mean([np.mean(task, axis=0) for task in by_task.values()], axis=0)
    observed, null = means[0], means[1:]
    return {
        "correlation": float(observed),
        "baseline_interval": np.percentile(null, [2.5, 97.5]).tolist(),
        "p_value": (1 + int(np.sum(null >= observed - 1e-12))) / (1 + len(null)),
        "tasks": len(by_task),
    }


def _correlations(episodes: Sequence[Shifts]) -> list[Correlation]:
    """Tests whether two languages' shifts agree, r predicts the shift, and r and the contrast predict the error.

    The null shifts a series circularly and does not shuffle it, since neighbouring steps are alike. A task's episodes
    are all shifted by the same share of their length, since they are alike too.
    """
    rng, languages = np.random.default_rng(0), episodes[0].action_error.shape[1]
    tasks = sorted({episode.task for episode in episodes})
    shares = {task: rng.random((languages + 1, _RESAMPLES)) for task in tasks}
    agreement, shift, error, by_contrast = [], [], [], []
    for episode in episodes:
        task, ratio, contrast, errors = episode.task, episode.ratio, episode.contrast, episode.action_error.T
        rolls = (shares[task] * len(episode.phase)).astype(int)
        if contrast is not None:
            by_contrast += [(task, _rolled_correlations(series, contrast), rolls[-1]) for series in errors]
        if ratio is None:
            continue
        sizes = episode.size.T
        agreement += [
            (task, _rolled_correlations(sizes[a], sizes[b]), rolls[b] - rolls[a])
            for a, b in itertools.combinations(range(languages), 2)
        ]
        shift += [(task, _rolled_correlations(series, ratio), rolls[-1]) for series in sizes]
        error += [(task, _rolled_correlations(series, ratio), rolls[-1]) for series in errors]
    return [_permutation_test(pairs) for pairs in (agreement, shift, error, by_contrast)]


def _concentration(episodes: Iterable[Float[np.ndarray, "step language"]]) -> float | None:
    """Averages `top_share`, weighted by each series' mean: where a language changes nothing, only rounding is left."""
    moved = [series for episode in episodes for series in episode.T if series.sum() > 0]
    if not moved:
        return None
    return float(np.average([top_share(series) for series in moved], weights=[series.mean() for series in moved]))


def _overlap(masks: Sequence[Bool[np.ndarray, "step language"]]) -> tuple[float, float] | tuple[None, None]:
    """Returns how often a hotspot of one language is one of another too, and how often it would be by chance."""
    total, others = sum(int(mask.sum()) for mask in masks), masks[0].shape[1] - 1
    if not total or not others:
        return None, None
    shared = sum(np.sum(mask.sum(axis=1) * (mask.sum(axis=1) - 1)) for mask in masks)
    chance = sum((mask.sum() ** 2 - np.sum(mask.sum(axis=0) ** 2)) / len(mask) for mask in masks)
    return float(shared / total / others), float(chance / total / others)


def _by_progress(shifts: Sequence[Float[np.ndarray, "step language layer"]]) -> Float[np.ndarray, "bin language layer"]:
    middles = (np.arange(PROGRESS_BINS) + 0.5) / PROGRESS_BINS
    return np.mean([shift[(middles * len(shift)).astype(int)] for shift in shifts], axis=0, dtype=float)


def analyse(episodes: Sequence[Shifts], languages: Sequence[str], phases: Sequence[str]) -> Hotspots:
    """Returns all figures about the episodes. Those that need the hidden states are None if the episodes lack them."""
    errors = np.concatenate([episode.action_error for episode in episodes])
    phase = np.concatenate([episode.phase for episode in episodes])
    agreement, predicts_shift, predicts_error, contrast_predicts_error = _correlations(episodes)
    figures: Hotspots = {
        "episodes": len(episodes),
        "steps": len(errors),
        "hotspots": None,
        "hotspot_rate": None,
        "top_share_of_shift": None,
        "top_share_of_action_error": _concentration(episode.action_error for episode in episodes),
        "overlap": None,
        "overlap_by_chance": None,
        "hotspots_critical": None,
        "steps_critical": None,
        "agreement": agreement,
        "ratio_predicts_shift": predicts_shift,
        "ratio_predicts_action_error": predicts_error,
        "contrast_predicts_action_error": contrast_predicts_error,
        "phases": [
            {
                "phase": name,
                "share_of_steps": float(np.mean(phase == name)),
                "share_of_hotspots": None,
                "shift": None,
                "action_error": float(errors[phase == name].mean(dtype=float)),
            }
            for name in phases
            if name in phase
        ],
        "languages": [
            {
                "language": language,
                "shift": None,
                "action_error": float(errors[:, column].mean(dtype=float)),
                "hotspot_rate": None,
                "by_progress": None,
            }
            for column, language in enumerate(languages)
        ],
        "by_layer_and_progress": None,
    }
    if all(episode.shift is not None for episode in episodes):
        _add_hidden_state_figures(figures, episodes)
    return figures


def _add_hidden_state_figures(figures: Hotspots, episodes: Sequence[Shifts]) -> None:
    masks = find_hotspots(episodes)
    steps = [(episode.size, episode.phase, episode.ratio) for episode in episodes]
    flags, (size, phase, ratio) = np.concatenate(masks), map(np.concatenate, zip(*steps, strict=True))
    critical = ratio > np.median(ratio)
    by_progress = _by_progress([episode.shift for episode in episodes if episode.shift is not None])

    def share_of_hotspots(steps: np.ndarray) -> float | None:
        return float(flags[steps].sum() / flags.sum()) if flags.any() else None

    figures["hotspots"], figures["hotspot_rate"] = int(flags.sum()), float(flags.mean())
    figures["top_share_of_shift"] = _concentration(episode.size for episode in episodes)
    figures["overlap"], figures["overlap_by_chance"] = _overlap(masks)
    figures["hotspots_critical"], figures["steps_critical"] = share_of_hotspots(critical), float(critical.mean())
    figures["by_layer_and_progress"] = by_progress.mean(axis=1).T.tolist()
    for row in figures["phases"]:
        within = phase == row["phase"]
        row["share_of_hotspots"], row["shift"] = share_of_hotspots(within), float(size[within].mean())
    for column, language in enumerate(figures["languages"]):
        language["shift"], language["hotspot_rate"] = float(size[:, column].mean()), float(flags[:, column].mean())
        language["by_progress"] = by_progress[:, column].mean(axis=-1).tolist()
