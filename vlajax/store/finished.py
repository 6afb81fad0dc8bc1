"""A run whose report has been written."""

import dataclasses
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from vlajax.errors import VlajaxError

if TYPE_CHECKING:
    import pyarrow as pa

_Summary = TypeVar("_Summary", bound=Mapping[str, Any])


@dataclasses.dataclass(frozen=True)
class Run:
    """A folder that holds a report, as `evaluate`, `run_agent` and `write_report` return it. `Run(path)` opens one.

    Examples:
        >>> quick = {"tasks": [0], "episodes": 1, "sensitivity_episodes": 0, "animations": False}
        >>> _ = vlajax.evaluate("mini", languages="en", **quick, out="short")
        >>> run = vlajax.Run("short")
        >>> run.summary["complete"], run.episodes["language"].to_pylist()
        (True, ['en'])
    """

    path: Path

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", Path(self.path))
        if not (self.path / "summary.json").is_file():
            raise VlajaxError(f"{self.path} has no summary.json. For a run that was stopped, vlajax report writes one.")

    @property
    def report(self) -> Path:
        """The path of the HTML page."""
        return self.path / "report.html"

    @property
    def summary(self) -> Any:
        """The content of `summary.json`, as dictionaries and lists. A robot's and an agent's have different keys."""
        return json.loads((self.path / "summary.json").read_bytes())

    @property
    def episodes(self) -> "pa.Table":
        """The content of `episodes.parquet`: a row for each episode."""
        return _read_table(self.path / "episodes.parquet")

    @property
    def steps(self) -> "pa.Table":
        """The content of `steps.parquet`: a row for each step."""
        return _read_table(self.path / "steps.parquet")


def _read_table(path: Path) -> "pa.Table":
    """Imports PyArrow only here, so that a command can refuse a wrong folder without waiting for it."""
    import pyarrow.parquet as pq

    return pq.read_table(path)


def by_suite(summary: _Summary, field: str = "suite") -> dict[str, _Summary]:
    """Splits a summary into one for each suite, which an entry names under `field`, with only that suite's entries."""

    def suite_of(entry: dict[str, Any]) -> str:
        return (entry.get("keys") or entry.get("settings") or entry)[field]

    def only(suite: str) -> Any:
        return {**summary, **{key: [entry for entry in lists[key] if suite_of(entry) == suite] for key in lists}}

    lists = {key: entries for key, entries in summary.items() if isinstance(entries, list)}
    return {suite: only(suite) for suite in dict.fromkeys(map(suite_of, lists["cells"]))}
