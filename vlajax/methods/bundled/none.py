"""`none`: the policy as it is."""

import dataclasses

from vlajax.methods.base import NONE, Method


@dataclasses.dataclass(frozen=True)
class NoMethod(Method):
    """Changes neither the prompt nor the policy."""

    name = NONE
    position = 0

    def __repr__(self) -> str:
        return "Method()"  # Stored tunings know it by this.
