"""The content of a robot's `summary.json`. docs/formats.md explains every key.

A rate is a share from 0 to 1, and a figure that is undefined is None.
"""

from typing import TypedDict

from vlajax.evaluation.records import RunAbout, RunSettings
from vlajax.interventions.hotspots import Hotspots
from vlajax.retention.results import GroupRetention
from vlajax.stats.intervals import Interval
from vlajax.stats.paired import Effect
from vlajax.stats.precision import Precision
from vlajax.store.runs import Manifest

OTHERS = "others"
"""Stands in place of a language, for all languages but English together."""


class Success(TypedDict):
    """How often the episodes that have a result succeeded."""

    episodes: int
    reused: int
    successes: int
    tasks: int
    success_rate: float | None
    interval: Interval | None
    interval_these_tasks: Interval | None


class BankUse(TypedDict):
    """How often a method's gate opened, and how often what it found in the bank was of the episode's own task."""

    gate_rate: float | None
    right_task_rate: float | None


class Harm(TypedDict):
    """How many of the episodes that have a result completed another task, and how many had a prompt not understood.

    A count is None where the records do not say, as under a method that cannot tell what it understands.
    """

    wrong_tasks: int | None
    not_understood: int | None


class Cell(Success, BankUse, Harm):
    """One language under one method."""

    suite: str
    language: str
    method: str
    errors: int
    policy_errors: int
    missing: int


class OtherLanguages(Success, BankUse, Harm):
    """All languages but English under one method. `none` has the gap, and the other methods have the change."""

    suite: str
    method: str
    gap: float | None
    gap_interval: Interval | None
    change: float | None
    change_interval: Interval | None
    won_back: float | None


class Comparison(Effect):
    """A language under a method, paired either with English or with another method."""

    suite: str
    measure: str
    language: str
    method: str
    against: str
    family: str
    interval_these_tasks: Interval | None
    p_value_these_tasks: float | None
    episodes: int | None
    identical_pairs: int | None


class Forecast(Precision):
    """What would narrow the intervals of one success rate, or of one paired change if `against` is not None."""

    suite: str
    language: str
    method: str
    against: str | None


class Nearness(TypedDict):
    """How close the routes of some episodes are to those of the same episodes in English."""

    episodes: int
    identical_pairs: int
    similarity: float | None
    path_distance: float | None


class Confusion(TypedDict):
    """The failed episodes of one task that completed another task instead."""

    task: int
    other_task: int
    episodes: int
    languages: list[str]


class MethodRoutes(TypedDict):
    """The routes that the other languages take under one method."""

    suite: str
    method: str
    all: Nearness
    successes: Nearness
    repaired: Nearness
    english: Nearness
    failures: int
    did_other_task: int | None
    confusions: list[Confusion]
    notes: list[str]


class SuiteHotspots(Hotspots):
    """The hotspots of one suite. `not_measured` says why it lacks any of `ratio`, `shift` and `contrast`."""

    suite: str
    not_measured: dict[str, str]


class PromptTokens(TypedDict):
    """The lengths of one language's prompts."""

    suite: str
    language: str
    tasks: int
    shortest: int
    mean: float
    longest: int


class Summary(TypedDict):
    """All figures of one or more suites."""

    version: int
    complete: bool
    cells: list[Cell]
    other_languages: list[OtherLanguages]
    comparisons: list[Comparison]
    between_methods: list[Comparison]
    controls: list[Comparison]
    precision: list[Forecast]
    hotspots: list[SuiteHotspots]
    routes: list[MethodRoutes]
    retention: list[GroupRetention]
    prompt_tokens: list[PromptTokens]
    runs: list[Manifest[RunSettings, RunAbout]]
