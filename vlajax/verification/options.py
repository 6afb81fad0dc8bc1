"""The options of `vlajax verify`."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from vlajax.options import PYTHON_ONLY, Indices, PolicyOptions, SuiteOrName


@dataclasses.dataclass(frozen=True, kw_only=True)
class VerifyOptions(PolicyOptions):
    """The options of `vlajax verify`."""

    suite: SuiteOrName | None = None
    """The suite whose simulator and instructions are used, such as libero_goal; by default, the tabletop."""
    batch_sizes: Indices = (1, 4, 16)
    """The batch sizes to time."""
    example: Annotated[Mapping[str, Any] | None, PYTHON_ONLY] = None
    """An observation, for a policy of your own that reads other keys than the suite gives."""
    checked: Annotated[Callable[[Any], object] | None, PYTHON_ONLY] = None
    """A function that is called with each check as soon as it has ended."""
