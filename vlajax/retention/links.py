"""Links from a figure to the rollouts that it counts, and the values by which the page's list of rollouts filters."""

import dataclasses
from collections.abc import Sequence

from vlajax.report.explorer import linked

SUCCESS, FAILURE, PARTLY, UNSCORED, LOST = "success", "failure", "partly right", "not scored", "lost"
FINISHED = (SUCCESS, FAILURE, PARTLY, UNSCORED)
"""The outcomes of the rollouts that are in the figures."""
ONLY_HERE, ONLY_TWIN = "only this rollout", "only its twin"
ONE_SIDED, PAIRED = (ONLY_HERE, ONLY_TWIN), ("this rollout and its twin", ONLY_HERE, ONLY_TWIN, "neither of them")
"""Which of a rollout and its twin take any action."""
COUNTED, LEFT_OUT = "counted", "left out"
EMPTY, CUT, PARSE_FAILURE = "no action", "cut at a limit", "parse failure"
"""Remarks on a rollout."""


@dataclasses.dataclass(frozen=True)
class Links:
    """Makes the links of one group's figures. Without an `explorer`, it leaves every text as it is.

    Attributes:
        explorer: The name of the explorer that lists the rollouts.
        group: The group's name, if the explorer has several groups.
    """

    explorer: str = ""
    group: str = ""

    def __call__(self, text: str, when: object = True, **where: str | Sequence[str]) -> str:
        """Links a text to the rollouts that match `where`. It stays plain if `when` is false, as a count of 0 is."""
        return linked(text, self.explorer, self._in_group() | where) if self.explorer and when else text

    def rollout(self, text: str, **identity: str | None) -> str:
        """Links a text to one rollout. A label that is None, such as an absent initial state, is left out."""
        item = self._in_group() | {key: value for key, value in identity.items() if value is not None}
        return linked(text, self.explorer, item=item) if self.explorer else text

    def _in_group(self) -> dict[str, str]:
        return {"group": self.group} if self.group else {}


UNLINKED = Links()
