"""The options of `vlajax replay`."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from vlajax.options import AnyPath, Flag, OpenpiConfig, PolicyOrName, ResourceOptions, SuiteOrName


@dataclasses.dataclass(frozen=True)
class ReplayOptions:
    """The options of `vlajax replay`."""

    runs: Annotated[AnyPath | Sequence[AnyPath], Flag(list[Path])]
    """The run's folder, or several folders of one suite, such as the shards of a run."""
    _: dataclasses.KW_ONLY
    task: Annotated[int | str, Flag(str)] | None = None
    """The episode's task, as its number or its English instruction. A part of the instruction is enough if only one
    task has it."""
    language: str | None = None
    """The episode's language, as a code or a name, or a control such as paraphrase."""
    init_state: int | None = None
    """The episode's initial state, counted from 0."""
    replicate: int | None = None
    """The episode's replicate, counted from 0."""
    method: str | None = None
    """The episode's method, as the report names it."""
    suite: SuiteOrName | None = None
    """The run's suite, as it was given to eval. It is needed for a simulator of your own, and for a folder of LIBERO
    tasks that has moved."""
    policy: PolicyOrName | None = None
    """The run's policy, as it was given to eval. With it, the report also shows which words and image patches each step
    depends on. The bundled mini need not be named."""
    config: OpenpiConfig | None = None
    """The openpi config of `pi05:PATH`, as NAME or MODULE:NAME; by default, pi05_libero."""
    attribution: bool = True
    """Measure which words and image patches each step depends on, if there is a policy."""
    attribution_steps: int = 64
    """The largest number of an episode's steps at which that is measured. They are spread evenly over the episode."""
    exact: bool = False
    """Compute the gradient from the whole Jacobian, instead of estimating it from a few probes."""
    report: bool = True
    """Write the report again, so that it shows the episode. Without it, vlajax report does that later."""
    out: AnyPath | None = None
    """Where to write the report; by default, into a single run's own folder, or into joined-report for several."""
    sections: Annotated[Any, Flag(str)] | None = None
    """The report's sections of your own, as py:MODULE:FUNCTION, separated by commas. In Python, it may also be a list
    of functions. A report that has such sections is written again only if they are given."""
    timeout: float = ResourceOptions.timeout
    """The seconds after which a simulator that has not answered counts as hung."""
