"""The options of `vlajax eval` and `vlajax bank`."""

import dataclasses

from vlajax.options import (
    AnyPath,
    DemonstrationOptions,
    PolicyOptions,
    ResourceOptions,
    TaskOptions,
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class BankSizeOptions:
    """What goes into a bank."""

    max_gib: float = 4.0
    """The most memory that the stored states may take, in GiB. Beyond it, steps are thinned evenly."""
    keep_failures: bool = False
    """Also store the states of failed episodes. The published method does not, and reports say so."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BankOptions(DemonstrationOptions, ResourceOptions, BankSizeOptions, TaskOptions, PolicyOptions):
    """The options of `vlajax bank`."""

    out: AnyPath | None = None
    """A new folder to save the bank in."""
    site: str | None = None
    """Where to read the hidden state: action@L, language@L or vision@L, after L layers; by default, the action tokens
    at half the depth."""
    episodes: int = 10
    """The number of episodes to try for each task."""
    exact: bool = False
    """Compute the sensitivity ratio r from the whole Jacobian, instead of estimating it from a few probes."""
