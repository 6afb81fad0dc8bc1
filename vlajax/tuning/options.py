"""The options of `vlajax tune`."""

import dataclasses

from vlajax.errors import require_count
from vlajax.evaluation.options import BankSizeOptions
from vlajax.options import AnyPath, LanguageOptions, Names, PolicyOptions, ResourceOptions, TaskOptions


@dataclasses.dataclass(frozen=True, kw_only=True)
class SearchOptions:
    """How widely tuning searches."""

    sites: Names | None = None
    """The sites to try, such as action@2,language@0; by default, nine or fewer across the depth."""
    bank_episodes: int = 10
    """The number of English episodes of each task to try for the banks."""
    observations: int = 400
    """The number of stored steps on which a setting's action error is measured."""
    trials: int = 24
    """The number of settings to try at each site, besides the defaults."""
    finalists: int = 3
    """The number of sites whose best setting is then run in closed loop."""

    def __post_init__(self) -> None:
        require_count("--bank-episodes", self.bank_episodes)
        require_count("--observations", self.observations, most=20_000)
        require_count("--trials", self.trials, least=0, most=1000)
        require_count("--finalists", self.finalists)


@dataclasses.dataclass(frozen=True, kw_only=True)
class TuneOptions(ResourceOptions, BankSizeOptions, SearchOptions, LanguageOptions, TaskOptions, PolicyOptions):
    """The options of `vlajax tune`."""

    out: AnyPath
    """The folder for the choice, its banks and its report, for `eval` to take as `tuned`. The same call resumes."""
    episodes: int = 3
    """The number of validation states for each task."""
    methods: Names | None = None
    """Further methods to tune at the chosen site, such as `py:MODULE:FACTORY`. Each declares its values as `grid`."""
