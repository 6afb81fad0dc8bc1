"""The options of `vlajax study`."""

import dataclasses

from vlajax import options
from vlajax.evaluation.options import BankSizeOptions
from vlajax.options import AnyPath, Indices, Names


@dataclasses.dataclass(frozen=True, kw_only=True)
class StudyOptions(
    options.ResourceOptions,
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
    """For `mini`, a file from its training script, in place of the bundled weights."""
    few_languages: Names | None = None
    """Fewer languages, to save time, for tuning and the runs that leave the task out of the bank; by default, all."""
    tasks: Indices | None = None
    """The indices of the tasks of each suite, such as 0,1; by default, all."""
    episodes: int = 50
    """The number of initial states for each task. The runs that leave the task out of the bank get a fifth as many."""
    bank_episodes: int = 10
    """The number of English episodes of each task to try for a bank."""
    tune_episodes: int = 3
    """The number of validation states for each task in tuning."""
    observations: int = 400
    """The number of stored steps on which tuning measures a setting's action error."""
    trials: int = 24
    """The number of settings that tuning tries at each site, besides the defaults."""
    finalists: int = 3
    """The number of sites whose best setting is run in closed loop."""
    sites: Names | None = None
    """The sites that tuning tries, such as action@2,language@0; by default, nine or fewer across the depth."""
    seed: int = 0
    """The seed of the initial states, the policy's noise and every other random choice."""
    ray: str | None = None
    """The address of a Ray cluster for the evaluations, as HOST:PORT or auto. Banks and tuning run on this machine."""
    ray_replicas: int | None = None
    """The number of copies of the policy on the cluster; by default, one for each GPU, or else for each node."""
