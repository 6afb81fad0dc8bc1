"""What a source knows of its rollouts beside their traces, which only a page shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from vlajax.report.explorer import Detail


class RolloutId(NamedTuple):
    """The labels that tell one rollout of a group from the others."""

    task: str
    init_state: str | None
    replicate: str
    language: str


class Recorded:
    """What is recorded of one group's rollouts. A trace file has none of this, and a run's reader overrides it.

    Attributes:
        prompts: The prompt of each task and language, as far as they are known.
    """

    def __init__(self, prompts: Mapping[tuple[str, str], str] | None = None) -> None:
        self.prompts = prompts or {}

    def lost(self) -> Sequence[RolloutId]:
        """The rollouts that an infrastructure error left without a trace."""
        return ()

    def remarks(self, rollout: RolloutId) -> Sequence[str]:
        """A few words for each thing by which a reader may want to find the rollout, such as a parse failure."""
        return ()

    def detail(self, rollout: RolloutId) -> Detail:
        """The rollout's texts after its prompt. If it has `events`, they are shown in place of the trace."""
        return Detail()

    def task_names(self, reference: str) -> dict[str, str]:
        """Each task's prompt in the reference language."""
        return {task: prompt for (task, language), prompt in self.prompts.items() if language == reference}
