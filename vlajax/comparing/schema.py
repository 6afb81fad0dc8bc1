"""What `comparison.json` holds. `docs/compare.md` explains every key."""

from typing import TypedDict

from vlajax.stats.intervals import Interval

ALL_LANGUAGES = "all languages"
"""Stands in place of a language for English and the other languages together, without the controls."""


class Estimate(TypedDict):
    """The later run's mean minus the first run's. A figure that is undefined is None, and `reason` says why."""

    difference: float | None
    interval: Interval | None
    p_value: float | None
    interval_these_tasks: Interval | None
    first: float | None
    later: float | None
    tasks: int
    episodes: list[int]  # Of the first run, and of the later run.
    reason: str | None


class Difference(Estimate):
    """An estimate, with what was compared, and its p-value after Holm's correction within its `family`."""

    language: str
    method: str
    run: str
    against: str
    measure: str
    paired: bool
    p_holm: float | None
    family: str


class RunEntry(TypedDict):
    """One of the runs, with the number of its planned episodes that have a result, were lost, or have not run."""

    label: str
    folders: list[str]
    policy: str
    fingerprint: str
    seed: int
    episodes: int
    lost: int
    missing: int


class PairEntry(TypedDict):
    """How a later run is compared with the first."""

    run: str
    against: str
    paired: bool
    why_unpaired: str | None
    same_policy: bool
    left_out: list[str]
    other_settings: dict[str, str]
    warnings: list[str]


class Success(TypedDict):
    """A run's success, on the tasks and languages for which every run has a result."""

    run: str
    language: str
    method: str
    success: float
    interval: Interval | None
    interval_these_tasks: Interval
    tasks: int
    episodes: int


class TaskDifference(TypedDict):
    """Success on one task, in all languages together."""

    run: str
    method: str
    task: int
    instruction: str
    first: float
    later: float
    difference: float


class RouteAgreement(TypedDict):
    """How alike the two runs' routes are from the same initial state, averaged within each task and then over tasks."""

    run: str
    language: str
    method: str
    only_successes: bool
    episodes: int
    similarity: float | None
    path_distance: float | None
    reason: str | None


class Comparison(TypedDict):
    """Each later run against the first."""

    format: str
    version: int
    suite: str
    comparisons: list[Difference]
    pooled: list[Difference]
    controls: list[Difference]
    gaps: list[Difference]
    wrong_tasks: list[Difference]
    routes: list[Difference]
    route_agreement: list[RouteAgreement]
    success: list[Success]
    tasks: list[TaskDifference]
    runs: list[RunEntry]
    pairs: list[PairEntry]
    warnings: list[str]
    notes: list[str]
