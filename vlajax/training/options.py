"""The options of `vlajax probe`."""

import dataclasses
from collections.abc import Callable
from typing import Annotated, Any

from vlajax.errors import VlajaxError, require_count
from vlajax.options import PYTHON_ONLY, AnyPath, DemonstrationOptions, LanguageOptions, OpenpiConfig, TaskOptions

_MOST_OBSERVATIONS = 100


@dataclasses.dataclass(frozen=True)
class ProbeOptions(DemonstrationOptions, LanguageOptions, TaskOptions):
    """The options of `vlajax probe`."""

    training: AnyPath
    """The folder that holds a folder for each saved step: checkpoints/CONFIG/EXPERIMENT."""
    _: dataclasses.KW_ONLY
    out: AnyPath
    """The probe's folder. The same command resumes it."""
    suite: str = "libero_goal"
    config: OpenpiConfig | None = None
    """The openpi config of the training run, as NAME or MODULE:NAME; by default, pi05_libero."""
    observations: int = 4
    """The number of observations for each task, which are seeded resets or else frames from along its first
    demonstration. Every checkpoint gets the same ones."""
    wait: float = 0.0
    """Keep following the run until no checkpoint has come for this many seconds."""
    until: int | None = None
    """Stop once a checkpoint of this step or a later one is logged."""
    each: Annotated[Callable[[Any], object] | None, PYTHON_ONLY] = None
    """A function that is called with the record of each checkpoint as soon as it is measured."""

    def check(self) -> None:
        """Refuses the options that are wrong whatever the training run holds."""
        require_count("The number of observations for each task", self.observations, most=_MOST_OBSERVATIONS)
        require_count("The seed", self.seed, least=0)
        if not self.wait >= 0:
            raise VlajaxError(f"--wait is a number of seconds, so it cannot be {self.wait}.")
        for flag in ("orientation", "features"):
            if getattr(self, flag) and not self.demonstrations:
                raise VlajaxError(f"--{flag} is for demonstrations. Add --demonstrations, or leave it out.")
