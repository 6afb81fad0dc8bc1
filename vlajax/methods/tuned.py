"""The choice that `vlajax tune` saves."""

import dataclasses
import os
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, cause_of
from vlajax.interventions.bank import Bank, load_bank
from vlajax.interventions.sites import Site
from vlajax.io import manifest
from vlajax.methods.base import Method
from vlajax.methods.labels import CENTRED, STEPWISE, Label

VERSION = 1
_FIELDS = ("policy_name", "suite", "plan", "choice", "action_error", "ceilings", "trials", "finalists", "importance")
_CURE = "Name a folder in which vlajax tune has finished. The command that started it resumes it."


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
    results: dict[str, Any] = dataclasses.field(repr=False)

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
        return dict(self.results["choice"][STEPWISE])

    def load_bank(self) -> Bank:
        """The bank at the chosen site."""
        return load_bank(bank_folder(self.path, Site.parse(self.site)))

    def _method(self, label: Label) -> Method:
        """The offset's `alpha` means another thing than the nudge's, so `average-shift` takes only the site."""
        if label.name == CENTRED:
            return label.method(self.results["choice"][CENTRED])
        return label.method(None if label.name == "average-shift" else self.settings)


def load_tuning(path: str | os.PathLike[str]) -> Tuning:
    """Reads what `tune` saved in a folder."""
    path = Path(path)
    folder = path.parent if path.name == "tuning.json" else path
    tuning = Tuning(folder, manifest.read(folder, "tuning", VERSION, _FIELDS, _CURE))
    try:
        Site.parse(tuning.site)
        for name in (STEPWISE, CENTRED):
            type(Label.parse(name).method())(**tuning.results["choice"][name])
    except (KeyError, TypeError, VlajaxError) as error:
        raise VlajaxError(f"The choice in {folder / 'tuning.json'} is damaged ({cause_of(error)}).\n{_CURE}") from None
    return tuning
