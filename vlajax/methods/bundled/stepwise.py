"""`stepwise`: step-wise alignment, the method of "When Does Language Matter?"."""

import dataclasses
from collections.abc import Callable

from vlajax.interventions.nudge import NudgeSettings, align
from vlajax.methods.base import Method, MethodContext, PaperRole
from vlajax.policies.base import Policy


@dataclasses.dataclass(frozen=True)
class Stepwise(NudgeSettings, Method):
    """Nudges the hidden state toward the bank at the steps where language matters, alike in every language."""

    name = "stepwise"
    position = 10
    paper_role = PaperRole.PROPOSED
    published_success = {"π0.5": "79.8–82.1", "OpenVLA-OFT": "62.6–70.9"}
    needs_bank = True
    always_tuned = True
    grid = {
        "alpha": (0.2, 0.4, 0.6, 0.8, 1.0),
        "tau": (0.0, 0.25, 0.5, 0.75),
        "beta": (1.0, 10.0, 100.0),
        "k": (1, 5, 20),
        "p": (25.0, 50.0, 75.0),
    }

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Gives one aligned policy for all languages."""
        aligned = align(context.policy, context.require_bank(), **dataclasses.asdict(self))
        return lambda language: aligned
