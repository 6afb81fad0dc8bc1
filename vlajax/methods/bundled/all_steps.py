"""`all-steps`: the control for whether the gate matters."""

import dataclasses
from collections.abc import Callable

from vlajax.interventions.nudge import NudgeSettings, align
from vlajax.methods.base import Method, MethodContext, PaperRole
from vlajax.policies.base import Policy


@dataclasses.dataclass(frozen=True, kw_only=True)
class AllSteps(Method):
    """The nudge of step-wise alignment, with its gate always open."""

    name = "all-steps"
    position = 20
    paper_role = PaperRole.ABLATION
    needs_bank = True

    k: int = NudgeSettings.k
    alpha: float = NudgeSettings.alpha
    beta: float = NudgeSettings.beta

    def __post_init__(self) -> None:
        NudgeSettings(**dataclasses.asdict(self))

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Gives one aligned policy for all languages. At tau = 0, any neighbours open the gate."""
        aligned = align(context.policy, context.require_bank(), **dataclasses.asdict(self), tau=0)
        return lambda language: aligned
