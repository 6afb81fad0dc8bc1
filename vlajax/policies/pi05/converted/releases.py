"""What changed between LeRobot's releases, which a checkpoint does not record."""

import re
from typing import NamedTuple

from vlajax.errors import VlajaxError

EARLY, LATE = "0.4.4", "0.5"
"""A release on each side of the change of prompt."""


class Conventions(NamedTuple):
    """How a release feeds π0.5 and π0.

    Attributes:
        early: Whether it pads the state in the prompt with zeros, and puts a picture between bars of -3 and not -1.
        sums_time: Whether its sampler adds up the time in float32.
    """

    early: bool
    sums_time: bool


def conventions(release: str | None) -> Conventions:
    """Those of a release such as `0.4.4`, or else of the current ones. `0.4` stands for its last release."""
    if not (match := re.fullmatch(r"v?(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?", LATE if release is None else release)):
        raise VlajaxError(f"lerobot must be the release that trained the policy, such as 0.4.4, not {release!r}.")
    number = tuple(map(int, match.groups("999")))
    return Conventions(early=number < (0, 5), sums_time=number < (0, 4, 3))


def assumption(*, has_later_fields: bool) -> str:
    """Says which release is assumed where the user names none, and how to name an earlier one."""
    doubt = "" if has_later_fields else " Its config looks like an earlier release's."
    return (
        f"LeRobot {LATE} or later is assumed to have trained it, since a checkpoint does not record the release."
        f"{doubt} For one up to {EARLY}, which prepares the prompt and the pictures otherwise, add [lerobot={EARLY}] "
        "after the policy's name."
    )
