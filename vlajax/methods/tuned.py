"""The choice that `vlajax tune` saves."""

import dataclasses
import os
from pathlib import Path
from typing import Any, TypedDict

from vlajax.errors import VlajaxError, cause_of
from vlajax.interventions.bank import Bank, load_bank
from vlajax.interventions.sites import Site
from vlajax.methods.base import PaperRole
from vlajax.methods.labels import Label, bundled_methods
from vlajax.methods.tuning_manifest import CURE, read_tuning_manifest
from vlajax.methods.tuning_manifest import VERSION as VERSION


class TuningPlan(TypedDict):
    """The options of a tuning, as they were resolved."""

    tasks: list[int]
    languages: list[str]
    episodes: int
    seed: int
    sites: list[str]
    bank_episodes: int
    observations: int
    trials: int
    finalists: int
    max_gib: float
    keep_failures: bool


class Ceiling(TypedDict):
    """The share of the action error that the English hidden state removes at a site."""

    site: str
    error_removed: float


class Trial(TypedDict):
    """The share of the action error that one setting of a method removes. The baseline has no site."""

    method: str
    site: str | None
    settings: dict[str, Any]
    error_removed: float


class Finalist(Trial):
    """A trial that was also run in closed loop. `episodes` and `success_rate` are those outside English."""

    episodes: int
    success_rate: float
    english_success_rate: float


class TuningResults(TypedDict):
    """The content of `tuning.json`. `choice` has the site, and each method's settings under its name."""

    policy_name: str
    suite: str
    plan: TuningPlan
    choice: dict[str, Any]
    action_error: float
    ceilings: list[Ceiling]
    trials: list[Trial]
    finalists: list[Finalist]
    importance: dict[str, list[list[Any]]]


def site_method() -> str:
    """The name of the method with which tuning chooses the site: the paper's own."""
    return next(name for name, kind in bundled_methods().items() if kind.paper_role is PaperRole.PROPOSED)


def bank_folder(tuning: Path, site: Site) -> Path:
    """Where a tuning keeps a site's bank."""
    return tuning / "banks" / f"{site.group}-{site.layer}"


@dataclasses.dataclass(frozen=True)
class Tuning:
    """A finished tuning.

    Attributes:
        path: Its folder.
        results: The content of `tuning.json`.
    """

    path: Path
    results: TuningResults = dataclasses.field(repr=False)

    @property
    def report(self) -> Path:
        """The HTML file."""
        return self.path / "report.html"

    @property
    def site(self) -> str:
        """The chosen site."""
        return str(self.results["choice"]["site"])

    @property
    def settings(self) -> dict[str, Any]:
        """The chosen settings of step-wise alignment, as `vlajax.align` takes them."""
        return dict(self.results["choice"][site_method()])

    def load_bank(self) -> Bank:
        """The bank at the chosen site."""
        return load_bank(bank_folder(self.path, Site.parse(self.site)))

    def _choice_for(self, label: Label) -> dict[str, Any] | None:
        """The settings that were chosen for a method, or None for one that the tuning did not try."""
        if label.kind.paper_role is PaperRole.ABLATION:
            return self.settings
        return self.results["choice"].get(label.name)


def load_tuning(path: str | os.PathLike[str]) -> Tuning:
    """Reads the choice that `tune` saved in a folder."""
    folder, results = read_tuning_manifest(Path(path), tuple(TuningResults.__annotations__))
    tuning = Tuning(folder, results)
    try:
        Site.parse(tuning.site)
        for name, kind in bundled_methods().items():
            if kind.always_tuned or name in tuning.results["choice"]:
                kind(**tuning.results["choice"][name])
    except (KeyError, TypeError, VlajaxError) as error:
        raise VlajaxError(f"The choice in {folder / 'tuning.json'} is damaged ({cause_of(error)}).\n{CURE}") from None
    return tuning


def tuning_from(tuned: Tuning | str | os.PathLike[str] | None) -> Tuning | None:
    """Gives the tuning that a call was given, whether itself or as its folder."""
    return tuned if tuned is None or isinstance(tuned, Tuning) else load_tuning(tuned)
