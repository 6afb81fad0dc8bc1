"""A run whose report has been written."""

import dataclasses
import json
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from vlajax.errors import VlajaxError


@dataclasses.dataclass(frozen=True)
class Run:
    """A folder that holds a report. `Run(path)` opens one that exists."""

    path: Path

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", Path(self.path))
        if not (self.path / "summary.json").is_file():
            raise VlajaxError(f"{self.path} has no summary.json. For a run that was stopped, vlajax report writes one.")

    @property
    def report(self) -> Path:
        """The HTML file."""
        return self.path / "report.html"

    @property
    def summary(self) -> dict[str, Any]:
        """The content of `summary.json`."""
        return json.loads((self.path / "summary.json").read_bytes())

    @property
    def episodes(self) -> pa.Table:
        """A row for each episode."""
        return pq.read_table(self.path / "episodes.parquet")

    @property
    def steps(self) -> pa.Table:
        """A row for each step."""
        return pq.read_table(self.path / "steps.parquet")
