"""A later run beside the first: whether their episodes are paired, and which of them are compared."""

import dataclasses
import functools
from collections.abc import Iterator, Sequence

from vlajax.comparing.estimates import comparable
from vlajax.comparing.inputs import LabelledRun
from vlajax.errors import VlajaxError
from vlajax.evaluation.analysis.results import SuiteResults, join
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import EpisodeRecord
from vlajax.languages.controls import NAMES as CONTROLS

_MOST_NAMED = 12


@dataclasses.dataclass(frozen=True)
class Side:
    """A run with its episodes."""

    run: LabelledRun
    results: SuiteResults

    @property
    def label(self) -> str:
        """What the comparison calls the run."""
        return self.run.label

    @property
    def seed(self) -> int:
        """The seed of its initial states and its noise."""
        return self.run.shards[0].settings["seed"]

    @functools.cached_property
    def counted(self) -> dict[Episode, EpisodeRecord]:
        """The episodes that have a result."""
        return self.results.counted()

    def success(self, method: str) -> dict[Episode, float]:
        """Returns 1 or 0 for each episode under a method."""
        return {key: float(bool(record["success"])) for key, record in self.counted.items() if key.method == method}


@dataclasses.dataclass(frozen=True)
class Pair:
    """The first run and a later one."""

    first: Side
    later: Side

    @property
    def sides(self) -> tuple[Side, Side]:
        """Both runs."""
        return self.first, self.later

    @property
    def methods(self) -> list[str]:
        """The methods that both runs planned, with `none` first."""
        return [method for method in self.first.results.methods if method in self.later.results.methods]

    @property
    def languages(self) -> list[str]:
        """The languages and the controls that both runs planned, with English first."""
        return [language for language in self.first.results.languages if language in self.later.results.languages]

    @functools.cached_property
    def why_unpaired(self) -> str | None:
        """Why an episode of one run has no twin in the other, or None if the runs are paired."""
        first, later = self.sides
        if unseeded := [side.label for side in self.sides if side.results.about.get("unpaired")]:
            return f"in {' and '.join(unseeded)}, a seed did not repeat the simulator's start"
        if first.seed != later.seed:
            return f"they were evaluated with different seeds ({first.seed} and {later.seed})"
        both = [episode for episode in first.counted if episode in later.counted]
        if not both:
            return "they have no initial state in common"
        if any(first.counted[episode]["reset_seed"] != later.counted[episode]["reset_seed"] for episode in both):
            return "their simulators were reset with different seeds"
        return None

    @property
    def paired(self) -> bool:
        """Whether the same episode starts from the same state in both runs."""
        return self.why_unpaired is None

    @functools.cached_property
    def compared(self) -> tuple[set[Episode], set[Episode]]:
        """The episodes of each run that enter a difference in success."""
        kept = [comparable(self.first.success(m), self.later.success(m), paired=self.paired) for m in self.methods]
        return {key for first, _ in kept for key in first}, {key for _, later in kept for key in later}

    def left_out(self) -> Iterator[str]:
        """Yields a sentence for each run that has results which the other run cannot match."""
        for side, other, compared in zip(self.sides, self.sides[::-1], self.compared, strict=True):
            unmatched = [episode for episode in side.counted if episode not in compared]
            count, not_run = len(unmatched), []
            for field in ("method", "language", "task", *(("init_state", "replicate") if self.paired else ())):
                planned = {getattr(episode, field) for episode in other.results.records}
                if absent := sorted({getattr(episode, field) for episode in unmatched} - planned):
                    not_run.append(_named(field, absent))
                unmatched = [episode for episode in unmatched if getattr(episode, field) in planned]
            causes = [f"did not run {' or '.join(not_run)}"] if not_run else []
            if unmatched:
                causes.append(f"has no result to match {len(unmatched):,} more" if causes else "has no result to match")
            if count:
                yield (
                    f"Of the {len(side.counted):,} episodes of {side.label}, {count:,} {'is' if count == 1 else 'are'} "
                    f"left out, because {other.label} {', and '.join(causes)}."
                )


def _named(field: str, values: Sequence[object]) -> str:
    noun = f"{'initial state' if field == 'init_state' else field}{'s' if len(values) > 1 else ''}"
    more = f" and {len(values) - _MOST_NAMED:,} more" if len(values) > _MOST_NAMED else ""
    return f"{noun} {', '.join(map(str, values[:_MOST_NAMED]))}{more}"


def read_pairs(runs: Sequence[LabelledRun]) -> list[Pair]:
    """Reads the runs' episodes, and sets each later run beside the first."""
    first, *later = (Side(run, join(run.shards)[0]) for run in runs)
    pairs = [Pair(first, side) for side in later]
    for pair in pairs:
        if all(episode.language in CONTROLS for episode in pair.compared[0]):
            counts = " and ".join(f"{len(side.counted):,} of {len(side.results.records):,}" for side in pair.sides)
            raise VlajaxError(
                f"{first.run} and {pair.later.run} cannot be compared, because there is no task, language and method "
                f"for which both have a result. They have results for {counts} planned episodes. Repeat a run's eval "
                "command to finish it, and name every shard of a sharded run."
            )
    return pairs
