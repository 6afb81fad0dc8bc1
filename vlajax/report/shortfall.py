"""What a run lacks: episodes that were lost to infrastructure errors, and episodes that have not run."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, Self

_MOST_SHARDS_NAMED = 12


@dataclasses.dataclass(frozen=True)
class Shortfall:
    """Counts a run's episodes that have no result. It is false for a complete run.

    Attributes:
        planned: How many episodes the run should have.
        lost: How many of them an infrastructure error left without a result.
        missing: How many of them have not run.
        absent: The names of the run's shards that were not joined.
        unit: What is counted: a robot's episodes or an agent's rollouts.
    """

    planned: int
    lost: int
    missing: int
    absent: Sequence[str] = ()
    unit: str = "episodes"

    @classmethod
    def of(cls, cells: Sequence[Mapping[str, Any]], unit: str = "episodes") -> Self:
        """Adds up the `episodes`, `errors` and `missing` of some of a summary's cells."""
        counted, lost, missing = (sum(cell[key] for cell in cells) for key in ("episodes", "errors", "missing"))
        return cls(counted + lost + missing, lost, missing, unit=unit)

    def __bool__(self) -> bool:
        return bool(self.lost or self.missing)

    @property
    def share(self) -> float:
        """The share of the planned episodes that have no result."""
        return (self.lost + self.missing) / self.planned

    def absent_shards(self) -> str:
        """Returns a space and a sentence that names the absent shards, or nothing if there are none."""
        if not self.absent:
            return ""
        unnamed = len(self.absent) - _MOST_SHARDS_NAMED
        more = f" and {unnamed:,} more" if unnamed > 0 else ""
        return f" Absent shards: {', '.join(self.absent[:_MOST_SHARDS_NAMED])}{more}."

    def sentence(self, unit: str | None = None) -> str:
        """What a reader of any of the run's figures must know, in the run's own unit unless another is given."""
        unit = unit or self.unit
        lost = "lost" if unit == "rollouts" else "lost to infrastructure errors"  # A log's may also be unreadable.
        return (
            f"Incomplete: {self.lost + self.missing:,} of {self.planned:,} planned {unit} have no result and are in no "
            f"figure ({self.lost:,} {lost}, {self.missing:,} missing).{self.absent_shards()}"
        )
