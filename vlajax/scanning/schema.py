"""The keys of a scan's `summary.json`. docs/formats.md explains them."""

from typing import TypedDict

from vlajax.evaluation.analysis.schema import SuiteHotspots
from vlajax.scanning.records import ScanAbout, ScanSettings
from vlajax.stats.intervals import Interval
from vlajax.stats.paired import Effect
from vlajax.store.runs import Manifest

OTHERS, NOISE = "others", "noise"


class Counts(TypedDict):
    """The episodes that have a gap, and those whose prompt was refused, not understood, or gave no finite actions."""

    episodes: int
    refused: int
    not_understood: int
    not_finite: int


class TaskGap(Counts):
    """One task in one language, under one method."""

    task: str
    task_index: int
    language: str
    method: str
    action_gap: float | None
    unscaled_gap: float | None
    noise_gap: float | None
    other_task_gap: float | None


class Gap(TypedDict):
    """A mean over tasks, for whole episodes and for each tenth of them."""

    action_gap: float | None
    interval: Interval | None
    tasks: int
    by_step: list[float | None]
    by_step_intervals: list[Interval | None]


class Cell(Gap, Counts):
    """One language, or all but English together, under one method."""

    language: str
    method: str
    position: float | None
    position_interval: Interval | None
    gate_rate: float | None


class Comparison(Effect):
    """A cell's gap, less that of other noise or that under no method."""

    language: str
    method: str
    against: str


class Dimension(TypedDict):
    """One value of an action."""

    scale: float
    share: float | None


class Sensitivity(TypedDict):
    """A task's means over the steps of its sensitivity episodes."""

    task: str
    task_index: int
    ratio: float | None
    contrast: float | None


class Summary(TypedDict):
    """All of a scan's figures."""

    version: int
    kind: str
    complete: bool
    episodes: int
    lost: int
    missing: int
    steps: int
    tasks_left_out: int
    units: str
    dimensions: list[Dimension]
    yardsticks: dict[str, Gap]
    tasks: list[TaskGap]
    tasks_under_methods: list[TaskGap]
    cells: list[Cell]
    comparisons: list[Comparison]
    sensitivity: list[Sensitivity]
    hotspots: SuiteHotspots | None
    not_measured: dict[str, str]
    warnings: list[str]
    runs: list[Manifest[ScanSettings, ScanAbout]]
