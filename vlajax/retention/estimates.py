"""One group's figures, as `vlajax retention --json` prints them."""

import dataclasses
import functools
from typing import Any, get_args

import numpy as np
from jaxtyping import Bool, Float

from vlajax.errors import VlajaxError, require_count
from vlajax.languages.bundled import ENGLISH
from vlajax.retention import divergence
from vlajax.retention.floor import measure_floor
from vlajax.retention.pairs import Cells, Reached, count_pairs
from vlajax.retention.similarity import Scorer
from vlajax.retention.tally import Tally, ratio
from vlajax.retention.traces import Traces
from vlajax.stats import inference
from vlajax_kernels.sequences import Measure

Figures = dict[str, Any]
MOST_RESAMPLES = 100_000
MANY_EMPTY = 0.2
_ROUNDING = 1e-12
_THIN_MARGIN = 0.05
# About this share of the time goes to the pairs of one task, and the rest to the floor.
_PAIRS_SHARE = 0.8
_NO_PAIRS = "no task has both kinds of pair: two replicates in one language, and in two"
_NOTHING_SHARED = "replicates in the same language share nothing, so within is 0"


@dataclasses.dataclass(frozen=True, kw_only=True)
class Settings:
    """How retention is measured. `vlajax.measure_retention` describes each field."""

    measure: Measure = "lcs"
    reference: str = ENGLISH
    resamples: int = 999
    seed: int = 0

    def __post_init__(self) -> None:
        if self.measure not in get_args(Measure):
            raise VlajaxError(f"The measure must be lcs, edit or exact, not {self.measure!r}.")
        require_count("The number of resamples", self.resamples, most=MOST_RESAMPLES)
        require_count("The seed", self.seed, least=0, most=2**31 - 1)


def _number(value: Any) -> float | None:
    return float(value) if np.isfinite(value) else None


def _mean(values: np.ndarray) -> float | None:
    kept = values[np.isfinite(values)]
    return float(kept.mean()) if len(kept) else None


class Analysis:
    """The pass over one group's pairs, and the figures that follow from it.

    `reached` is told what share of the work is done, first during that pass and then during `figures`.
    """

    def __init__(self, traces: Traces, settings: Settings, reached: Reached = lambda share: None) -> None:
        self.traces, self.settings, self._reached = traces, settings, reached
        self._languages = list(traces.language.names)
        self._reference = self._languages.index(settings.reference) if settings.reference in self._languages else None
        self._scorer = Scorer(traces.actions, traces.start, traces.length, settings.measure)
        self._cells = Cells.of(traces, np.flatnonzero(traces.length))
        self.tally = self._tally(self._cells, lambda share: reached(_PAIRS_SHARE * share))
        self.paired: Bool[np.ndarray, " task"] = np.isfinite(self.tally.within + self.tally.cross)
        self._used = self.paired if self.paired.any() else np.isfinite(self.tally.within)
        self.within, self.cross = _mean(self.tally.within[self._used]), _mean(self.tally.cross[self.paired])
        self.retention = self.cross / self.within if self.cross is not None and self.within else None
        self.deterministic = self.within is not None and bool(np.nanmin(self.tally.within) > 1 - _ROUNDING)

    def _tally(self, cells: Cells, reached: Reached = lambda share: None) -> Tally:
        resamples, seed = self.settings.resamples, self.settings.seed
        return Tally(self.traces, cells, self._scorer, self._reference, resamples, seed, reached)

    def _floor_reached(self, share: float) -> None:
        self._reached(_PAIRS_SHARE + (1 - _PAIRS_SHARE) * share)

    def p_value(self) -> float | None:
        """Where every replicate is a copy, the test sees two of them, since more copies are no more evidence."""
        tally, later = self.tally, self._cells.place_in_block() > 1
        if self.deterministic and later.any():
            tally = self._tally(Cells.of(self.traces, self._cells.rows[~np.repeat(later, self._cells.size)]))
        paired = np.isfinite(tally.within + tally.cross)
        if tally.test is None or not tally.within[paired].any():
            return None
        return tally.test.p_value(tally.cross[paired].sum() / tally.within[paired].sum())

    @functools.cached_property
    def _others(self) -> Float[np.ndarray, "2 task"]:
        against = self.tally.against[..., np.arange(len(self._languages)) != self._reference]
        return ratio(np.nansum(against, axis=2), np.isfinite(against).sum(axis=2))

    def against_reference(self, language: str | None = None) -> dict[str, np.ndarray]:
        """By the task's name, a language's cross and within against the reference; by default, the others' mean."""
        if language is not None and (language not in self._languages or language == self.settings.reference):
            return {}
        values = self._others if language is None else self.tally.against[..., self._languages.index(language)]
        return {name: own for name, own in zip(self.traces.task.names, values.T, strict=True) if own[0] >= 0}

    def intervals(self) -> list[list[float] | None]:
        """That of the retention, then of the other languages against the reference, and then of each of them."""
        overall = np.where(self.paired, [self.tally.cross, self.tally.within], np.nan)
        top, bottom = np.concatenate([overall[..., None], self._others[..., None], self.tally.against], axis=2)
        return inference.ratio_intervals(top, bottom, self.settings.resamples, self.settings.seed)

    def figures(self) -> Figures:
        """Everything. A figure that is undefined is None, and `reasons` says why."""
        traces, (interval, others_interval, *intervals) = self.traces, self.intervals()
        languages = self._by_language(intervals)
        floor = measure_floor(traces, self._cells, self._scorer, self._used, self.settings.seed, self._floor_reached)
        above_chance = None
        if self.cross is not None and self.within is not None and floor is not None and self.within > floor + _ROUNDING:
            above_chance = (self.cross - floor) / (self.within - floor)
        matching = _length_matching(self.tally.by_length)
        directions = [matching["cross_weighted_to_within"], matching["within_weighted_to_cross"]]
        main = {
            "within": self.within,
            "cross": self.cross,
            "floor": floor,
            "retention": self.retention,
            "above_chance": above_chance,
            "length_matched": None if None in directions else sum(directions) / 2,
            "interval": interval,
            "p_value": self.p_value(),
        }
        return {
            "keys": traces.keys,
            **main,
            "empty_rate": float(np.mean(traces.length == 0)),
            "reasons": {name: self._reason(name, main) for name, value in main.items() if value is None},
            "notes": self._notes(main, languages),
            "deterministic": self.deterministic,
            "traces": len(traces.length),
            "tasks": int(self._used.sum()),
            "tasks_left_out": int(np.sum(~self._used)),
            "pairs": {kind: int(count[self._used].sum()) for kind, count in self.tally.counts._asdict().items()},
            "corrections": self._corrections(main),
            "length_matching": matching,
            "against_reference": {
                "retention": _number(ratio(*np.nansum(self._others, axis=1))),
                "interval": others_interval,
            },
            "languages": languages,
            "matrix": self._matrix(),
            "divergent_tasks": divergence.most_divergent(traces, self.tally, self._scorer),
        }

    def _reason(self, name: str, main: Figures) -> str:
        if not len(self._cells.rows):
            return "every trace is empty"
        if self.within is None:
            everything = count_pairs(self.traces, np.arange(len(self.traces.length)))
            if everything.within.any():
                return "once empty traces are left out, no task has two replicates in one language"
            return "there is one replicate of each task in each language, and the baseline needs two"
        if name == "floor" or (name == "above_chance" and self.cross is not None and main["floor"] is None):
            return "the floor needs two tasks that have pairs"
        if len(self._languages) == 1:
            return "there is only one language"
        if self.cross is None:
            return _NO_PAIRS
        if not self.within:
            return _NOTHING_SHARED
        return {
            "above_chance": "within is at or below the floor",
            "length_matched": "within and cross pairs have no pair of lengths in common, or none that scores",
            "interval": "an interval over tasks needs two tasks",
            "p_value": "no replicate has two languages to permute; number the replicates alike in every language",
        }[name]

    def _notes(self, main: Figures, languages: list[Figures]) -> list[str]:
        notes = []
        if len(languages) > 1 and (many := [row["language"] for row in languages if row["empty_rate"] > MANY_EMPTY]):
            notes.append(f"Over {MANY_EMPTY:.0%} of the traces in {', '.join(many)} are empty, and are in no figure.")
        if self.deterministic:
            notes.append("The traces are deterministic: replicates agree exactly, so within is 1 and they add nothing.")
        if main["above_chance"] is not None and main["within"] - main["floor"] < _THIN_MARGIN:
            notes.append(f"Within is less than {_THIN_MARGIN} above the floor, so the figure above chance is unstable.")
        if main["interval"] and main["interval"][1] - main["interval"][0] < 1e-6:
            notes.append("Every task has the same retention, so the interval has no width. Other tasks may differ.")
        return notes

    def _corrections(self, main: Figures) -> list[Figures]:
        """Each confound's correction in turn, on a scale where 1 is no difference between languages."""
        rows = np.arange(len(self.traces.length))
        both_empty = count_pairs(self.traces, rows[self.traces.length == 0]).cross
        scored = np.nan_to_num(self.tally.cross) * self.tally.counts.cross
        raw = _mean(ratio(scored + both_empty, count_pairs(self.traces, rows).cross))
        baseline = None if self.cross is None else 1 - (main["within"] - self.cross)
        steps = [
            ("raw", None, raw),
            ("empty_traces", raw, self.cross),
            ("no_baseline", self.cross, baseline),
            ("ceiling", baseline, self.retention),
            ("chance_floor", self.retention, main["above_chance"]),
            ("length", self.retention, main["length_matched"]),
        ]
        return [
            {"confound": name, "figure": after, "change": None if before is None or after is None else after - before}
            for name, before, after in steps
        ]

    def _by_language(self, intervals: list[list[float] | None]) -> list[Figures]:
        traces, tally = self.traces, self.tally
        count, empty, actions = (
            np.bincount(traces.language.codes, each) for each in (None, traces.length == 0, traces.length)
        )
        own = ratio(tally.matrix[1].diagonal(), tally.matrix[2].diagonal())
        rows, gaps = [], []
        for index, language in enumerate(self._languages):
            cross, within = tally.against[:, np.isfinite(tally.against[0, :, index]), index]
            compared = index != self._reference and within.sum() > 0
            gaps.append(within - cross if compared else np.zeros(0))
            rows.append(
                {
                    "language": language,
                    "traces": int(count[index]),
                    "empty_rate": float(empty[index] / count[index]),
                    "mean_length": _number(ratio(actions[index], count[index] - empty[index])),
                    "within": _number(own[index]),
                    "cross": float(cross.mean()) if compared else None,
                    "retention": float(cross.sum() / within.sum()) if compared else None,
                    "interval": intervals[index] if compared else None,
                    "tasks": len(cross),
                    "reason": None if compared else self._language_reason(index, empty == count, len(cross)),
                }
            )
        p_values = inference.flip_tasks(gaps, self.settings.resamples, self.settings.seed, "greater")
        return [
            row | {"p_value": p, "p_holm": adjusted}
            for row, p, adjusted in zip(rows, p_values, inference.holm(p_values), strict=True)
        ]

    def _language_reason(self, index: int, all_empty: Bool[np.ndarray, " language"], tasks: int) -> str:
        if self._reference is None:
            return f"there are no traces in {self.settings.reference}"
        if index == self._reference:
            return "it is the reference"
        for side in (index, self._reference):
            if all_empty[side]:
                return f"every trace in {self._languages[side]} is empty"
        if tasks:
            return _NOTHING_SHARED
        return _NO_PAIRS

    def _matrix(self) -> Figures:
        cross, within, tasks = self.tally.matrix
        shown = {"retention": ratio(cross, within), "similarity": ratio(cross, tasks)}
        return {
            "languages": self._languages,
            **{name: [[_number(value) for value in row] for row in matrix] for name, matrix in shown.items()},
        }


def retention_changes(own: Analysis, plain: Analysis, language: str | None = None) -> Float[np.ndarray, " task"]:
    """How retention against the reference differs, for each task that both have.

    A ratio has no value for each task, so each task gets its first-order share of it. Their mean is the ratio.
    """
    held = [each.against_reference(language) for each in (own, plain)]
    shared = [task for task in held[0] if task in held[1]]
    sides = [np.reshape([each[task] for task in shared], (-1, 2)).T for each in held]
    if not all(within.any() for _, within in sides):
        return np.zeros(0)
    first, second = (
        (cross - (cross.sum() / within.sum()) * (within - within.mean())) / within.mean() for cross, within in sides
    )
    return first - second


def _length_matching(by_length: np.ndarray) -> Figures:
    """Retention with each kind of pair weighted to the other's distribution of lengths, where both kinds occur."""
    # Rank 0 is the empty trace that pads a tile.
    ordered = by_length[..., 1:, 1:]
    count, weight, total = np.triu(ordered) + np.tril(ordered, -1).swapaxes(-1, -2)
    shared = (count > 0).all(axis=0)
    mean = total[:, shared] / weight[:, shared]
    to_cross, to_within = (ratio(mean[0] @ target, mean[1] @ target) for target in weight[:, shared])
    kept = ratio(count[:, shared].sum(axis=1), count.sum(axis=(1, 2)))
    return {
        "cross_weighted_to_within": _number(to_within),
        "within_weighted_to_cross": _number(to_cross),
        "cross_pairs_kept": _number(kept[0]),
        "within_pairs_kept": _number(kept[1]),
    }
