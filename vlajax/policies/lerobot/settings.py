"""The settings of `lerobot:PATH[name=value]`."""

import dataclasses
from collections.abc import Mapping

from vlajax.errors import VlajaxError, require_count

_MOST = {"actions_per_query": None, "flow_steps": 1000, "max_tokens": 8192}


@dataclasses.dataclass(frozen=True, kw_only=True)
class Settings:
    """What the user changes of a checkpoint. None keeps the checkpoint's own.

    Attributes:
        device: torch's name for where it runs; by default, the best that there is.
        dtype: The precision to compute in.
        actions_per_query: How many actions of each chunk are run, which LeRobot calls `n_action_steps`.
        flow_steps: How many steps the sampler takes.
        max_tokens: The longest prompt.
        trust_remote_code: Whether the checkpoint may name code to run.
        keys: The key of an observation for some of its features.
    """

    device: str | None = None
    dtype: str | None = None
    actions_per_query: int | None = None
    flow_steps: int | None = None
    max_tokens: int | None = None
    trust_remote_code: bool = False
    keys: Mapping[str, str] = dataclasses.field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, count in self.counts().items():
            require_count(name, count, most=_MOST[name])
        if not isinstance(self.trust_remote_code, bool):
            raise VlajaxError(f"trust_remote_code must be true or false, not {self.trust_remote_code!r}.")

    def counts(self) -> dict[str, int]:
        """Those of the settings that are whole numbers, if they are given."""
        return {name: count for name in _MOST if (count := getattr(self, name)) is not None}
