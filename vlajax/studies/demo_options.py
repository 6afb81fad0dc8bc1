"""The options of `vlajax demo`."""

import dataclasses

from vlajax.options import AnyPath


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
