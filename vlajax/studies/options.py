"""The options of `vlajax demo` and `vlajax study`."""

import dataclasses

from vlajax import options
from vlajax.evaluation.options import BankSizeOptions, ClusterOptions
from vlajax.options import AnyPath, Indices, Names
from vlajax.tuning.options import SearchOptions


@dataclasses.dataclass(frozen=True)
class DemoOptions:
    """The options of `vlajax demo`."""

    out: AnyPath
    """The run's folder, in which the bank is kept too. The same command resumes it."""
    _: dataclasses.KW_ONLY
    suite: str = "tabletop"
    """The suite: tabletop, or libero_goal for the real simulator."""
    seed: int = 0
    """The seed of the initial states and the policy's noise."""
    workers: int | None = None
    """The number of simulator processes; by default, one for each core."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class StudyOptions(
    ClusterOptions,
    options.ResourceOptions,
    SearchOptions,
    options.DemonstrationOptions,
    BankSizeOptions,
    options.LanguageOptions,
    options.PolicyOptions,
):
    """The options of `vlajax study`."""

    out: AnyPath
    """The study's folder. The same command resumes it."""
    suites: Names = "libero_spatial,libero_object,libero_goal,libero_10"
    """The suites to study. In the policy's name, `{suite}` stands for the name of each."""
    weights: AnyPath | None = None
    """For `mini`, a file of weights from its training script, to use in place of the bundled weights."""
    few_languages: Names | None = None
    """A shorter list of languages, which saves time in tuning and in the runs that leave the task out of the bank. By
    default, those use all of --languages."""
    tasks: Indices | None = None
    """The indices of the tasks of each suite, such as 0,1; by default, all."""
    episodes: int = 50
    """The number of initial states for each task. The runs that leave the task out of the bank get a fifth as many."""
    tune_episodes: int = 3
    """The number of validation states for each task in tuning."""
    seed: int = 0
    """The seed of the initial states, the policy's noise and every other random choice."""
