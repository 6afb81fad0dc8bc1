"""Watches a scan's episodes go by, for the counts and the warnings that the tasks' means do not keep."""

import collections
from collections.abc import Iterator, Sequence

import numpy as np

from vlajax.languages.codes import english_name
from vlajax.languages.controls import is_foreign
from vlajax.report.shortfall import Shortfall
from vlajax.scanning.gaps import EpisodeGaps, ScanResults
from vlajax.scanning.schema import OTHERS, Cell, Dimension
from vlajax.scanning.sensitivity import SampledEpisode

_MOST_ERRORS = 20
_DOMINANT_SHARE = 0.9
_OWN_NOISE = (
    "The policy draws its own noise, so every gap includes a change of noise. A language that changes nothing has the "
    "gap of other noise, and not 0."
)
_SAME_FRAMES = (
    "The bank holds the very frames that are scanned, so a method that searches it can find each frame's own English "
    "state. Its gaps may then be smaller than they would be on a robot. Use a bank of other episodes, or add leave-out."
)


class Survey:
    """Counts episodes and steps, and keeps the sensitivity episodes and the first few errors."""

    def __init__(self, results: ScanResults) -> None:
        self._results = results
        self.episodes = self.lost = self.steps = 0
        self.errors: list[str] = []
        self.sampled: list[SampledEpisode] = []
        self._faults = collections.Counter[str]()
        self._squares = np.zeros(np.count_nonzero(results.units.scale))

    def watch(self) -> Iterator[EpisodeGaps]:
        """Yields the episodes that were measured. The counts are whole once it has ended."""
        units, foreign = self._results.units, [is_foreign(code) for code in self._results.run.settings["languages"]]
        for record in self._results.records():
            if record["error"] is not None:
                self.lost += 1
                self.errors += [record["error"]] if self.lost <= _MOST_ERRORS else []
                continue
            episode = EpisodeGaps.of(record, units)
            self.episodes, self.steps = self.episodes + 1, self.steps + len(episode.steps)
            refused = record["outcomes"][0][0]["refused"]
            self._faults.update(in_bank=record["in_bank"], refused=refused)
            self._faults.update(steps=0 if refused else len(record["english"]) - len(episode.steps))
            if len(episode.steps):
                squares = record["squares"][episode.steps, 0][np.isfinite(episode.gap[:, 0]) & [foreign]]
                self._squares += units.squares(squares).sum(axis=0)
            if "sampled" in record and len((sampled := SampledEpisode.of(episode)).gap):
                self.sampled.append(sampled)
            yield episode

    def shortfall(self) -> Shortfall:
        """The episodes that have no result."""
        planned = sum(self._results.run.settings["episodes"].values())
        return Shortfall(planned, self.lost, planned - self.episodes - self.lost)

    def dimensions(self) -> list[Dimension]:
        """Each dimension's unit, and its share of the other languages' squared differences under no method."""
        scale, total = self._results.units.scale, self._squares.sum()
        shares = np.zeros(len(scale))
        shares[scale > 0] = self._squares / (total or 1)
        return [
            {"scale": float(unit), "share": float(share) if total else None}
            for unit, share in zip(scale, shares, strict=True)
        ]

    def warnings(self, cells: Sequence[Cell]) -> Iterator[str]:
        """What a reader must know before trusting the figures."""
        if lacking := self.shortfall():
            yield lacking.sentence()
        if self._faults["in_bank"]:
            yield _SAME_FRAMES
        if self._results.run.about["draws_own_noise"]:
            yield _OWN_NOISE
        if count := self._faults["refused"]:
            yield f"In {count:,} episodes the policy refused the English instruction, so they have no gap at all."
        if count := self._faults["steps"]:
            yield f"At {count:,} steps the English actions were not finite. Those steps are in no figure."
        faults = collections.defaultdict(list)
        for cell in (cell for cell in cells if cell["language"] != OTHERS):
            for what, count in (
                ("gave actions that are not finite", cell["not_finite"]),
                ("was refused", cell["refused"]),
            ):
                if count:
                    faults[cell["method"], what].append(f"{english_name(cell['language'])} {count:,}")
        for (method, what), counts in faults.items():
            yield (
                f"Under {method}, the prompt {what} in some episodes: {', '.join(counts)}. They have no gap, so the "
                "figures are those of the other episodes alone."
            )
        yield from self._of_units()

    def _of_units(self) -> Iterator[str]:
        if unscaled := self._results.units.unscaled:
            yield (
                f"The English actions do not vary in the dimensions {', '.join(map(str, unscaled))}, counted from 0, "
                "so the differences there are in the robot's own units."
            )
        shares = [dimension["share"] or 0 for dimension in self.dimensions()]
        if len(self._squares) > 2 and max(shares) > _DOMINANT_SHARE:
            yield (
                f"Dimension {np.argmax(shares)} of the actions, counted from 0, holds {max(shares):.0%} of the squared "
                "differences, so the gaps say little of the other dimensions."
            )
