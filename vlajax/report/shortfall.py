"""What a run lacks: episodes that were lost to infrastructure errors, and episodes that have not run."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from vlajax.evaluation.records import counts
from vlajax.evaluation.shards import Shard
from vlajax.store.journal import Record
from vlajax.store.runs import StoredRun

_MOST_SHARDS_NAMED = 12


@dataclasses.dataclass(frozen=True)
class Shortfall:
    """It is false for a complete run.

    Attributes:
        planned: How many episodes the run should have.
        lost: Those that infrastructure errors left without a result.
        missing: Those that have not run.
        shards: Those that were joined, if the run is sharded.
    """

    planned: int
    lost: int
    missing: int
    shards: Sequence[Shard] = ()

    @classmethod
    def of(cls, cells: Iterable[Mapping[str, Any]], settings: Iterable[Mapping[str, Any]] = ()) -> Self:
        """Adds up some of a summary's cells, given the settings of the runs that they come from."""
        totals = dict.fromkeys(("episodes", "errors", "missing"), 0)
        for cell in cells:
            totals = {key: total + cell[key] for key, total in totals.items()}
        shards = [Shard.parse(each["shard"]) for each in settings if "shard" in each]
        return cls(sum(totals.values()), totals["errors"], totals["missing"], shards)

    @classmethod
    def of_suite(cls, summary: Mapping[str, Any], suite: str) -> Self:
        """That of one suite in a robot's summary."""
        cells = (cell for cell in summary["cells"] if cell["suite"] == suite)
        return cls.of(cells, (run["settings"] for run in summary["runs"] if run["settings"]["suite"] == suite))

    @classmethod
    def of_records(cls, planned: Iterable[Record | None], runs: Iterable[StoredRun]) -> Self:
        """Counts the planned episodes' records, of which None stands for an episode that has not run."""
        cells = (
            {"episodes": counts(each), "errors": bool(each) and not counts(each), "missing": not each}
            for each in planned
        )
        return cls.of(cells, (run.settings for run in runs))

    def __bool__(self) -> bool:
        return bool(self.lost or self.missing)

    @property
    def share(self) -> float:
        """The share of the planned episodes that have no result."""
        return (self.lost + self.missing) / self.planned

    def absent_shards(self) -> str:
        """A sentence that names them, with a space before it. It is empty if none is absent."""
        splits = {shard.parts for shard in self.shards if self.missing}
        absent = sorted({Shard(number, parts) for parts in splits for number in range(parts)} - set(self.shards))
        if not absent:
            return ""
        more = f" and {len(absent) - _MOST_SHARDS_NAMED:,} more" if len(absent) > _MOST_SHARDS_NAMED else ""
        return f" Absent shards: {', '.join(map(str, absent[:_MOST_SHARDS_NAMED]))}{more}."

    def sentence(self, unit: str = "episodes") -> str:
        """What a reader of any of the run's figures must know."""
        return (
            f"Incomplete: {self.lost + self.missing:,} of {self.planned:,} planned {unit} have no result and are in no "
            f"figure ({self.lost:,} lost to infrastructure errors, {self.missing:,} missing).{self.absent_shards()}"
        )
