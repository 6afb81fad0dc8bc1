"""The episodes of one or more runs, joined by suite."""

import collections
import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from vlajax.errors import VlajaxError, bullets
from vlajax.evaluation.episodes import Episode, instruction_label, planned
from vlajax.evaluation.records import EpisodeRecord, RobotRun, RunAbout, RunSettings, counts, latest_records
from vlajax.evaluation.shards import Shard
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import in_order
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.labels import parse_methods
from vlajax.progress import waiting
from vlajax.report.shortfall import Shortfall
from vlajax.suites.base import CHANGED_TASK_FILES


@dataclasses.dataclass(frozen=True)
class SuiteResults:
    """All that the runs hold of one suite.

    Attributes:
        suite: Its name.
        runs: The runs, which agree on the policy, the seed, the simulator, its task files, the bank and the
            instructions.
        records: Every planned episode, in order, with its record or None.
        languages: The languages, in order.
        methods: The methods' labels, in order.
    """

    suite: str
    runs: list[RobotRun]
    records: dict[Episode, EpisodeRecord | None]
    languages: tuple[str, ...]
    methods: tuple[str, ...]

    def counted(self) -> dict[Episode, EpisodeRecord]:
        """Returns the episodes that have a result."""
        return {episode: record for episode, record in self.records.items() if record and counts(record)}

    def in_languages(self) -> dict[Episode, EpisodeRecord]:
        """Returns the episodes that have a result, without the controls, which no figure pools with languages."""
        return {episode: record for episode, record in self.counted().items() if episode.language not in CONTROLS}

    def sources(self) -> dict[Episode, Episode]:
        """Returns the episode that each reused one repeats."""
        marks = ((episode, record.get("reused_from")) for episode, record in self.counted().items())
        return {episode: episode._replace(**source) for episode, source in marks if source}

    def whole_states(self) -> int:
        """Counts the initial states, from the first on, of which every planned episode has a result."""
        lacking = (episode.init_state for episode, record in self.records.items() if not counts(record))
        return min(lacking, default=1 + max(episode.init_state for episode in self.records))

    def tasks(self) -> list[int]:
        """Returns the tasks that have a planned episode."""
        return sorted({episode.task for episode in self.records})

    def task_names(self) -> dict[str, str]:
        """Returns each task's English instruction under its number as text. An old run may lack some."""
        names = {task: name for run in self.runs for task, name in run.about.get("task_names", {}).items()}
        for run in self.runs:
            texts = run.settings["instructions"]
            english = {str(task): texts.get(instruction_label(task, ENGLISH)) for task in run.settings["tasks"]}
            names |= {task: text for task, text in english.items() if text}
        return names

    def shortfall(self) -> Shortfall:
        """Counts the episodes that have no result."""
        planned, recorded = len(self.records), sum(record is not None for record in self.records.values())
        return naming_shards(Shortfall(planned, recorded - len(self.counted()), planned - recorded), self.runs)

    @property
    def about(self) -> RunAbout:
        """Under each key, the value of the first run that has one that is not empty. Other keys are left out."""
        merged: Any = {key: value for run in reversed(self.runs) for key, value in run.about.items() if value}
        return merged


@waiting("Reading the episodes")
def join(runs: Sequence[RobotRun]) -> list[SuiteResults]:
    """Joins runs by suite. An episode that several hold counts once, since running it again adds no evidence."""
    by_suite = collections.defaultdict(list)
    for run in runs:
        records = latest_records(run)  # It refuses another kind of run, which has no suite.
        by_suite[run.settings["suite"]].append((run, records))
    return [_join_suite(suite, stored) for suite, stored in by_suite.items()]


def naming_shards(shortfall: Shortfall, runs: Sequence[RobotRun]) -> Shortfall:
    """Returns a copy that names the shards which are not among the runs, if any episode is missing."""
    joined = {Shard.parse(run.settings["shard"]) for run in runs if "shard" in run.settings}
    expected = {Shard(number, shard.parts) for shard in joined for number in range(shard.parts)}
    absent = sorted(expected - joined) if shortfall.missing else []
    return dataclasses.replace(shortfall, absent=[str(shard) for shard in absent])


def _shared_settings(settings: RunSettings) -> Iterator[tuple[str, object]]:
    """Yields what two runs must agree on if both have it, each under the words that an error uses for it."""
    yield "their task files", settings["simulator"].get(CHANGED_TASK_FILES)
    for key in ("policy", "seed", "simulator", "bank", "tuned_bank"):
        if (value := settings.get(key)) is not None:
            yield f"their {key.replace('_', ' ')}", value
    yield from ((f"the instruction for {label}", text) for label, text in settings["instructions"].items())
    if "translator" in settings:
        yield "their translator", settings["translator"]
        yield from ((f"the translation of {text!r}", english) for text, english in settings["translations"].items())
    yield from ((f"the settings of {label}", values) for label, values in settings["methods"].items())
    yield from ((f"the calibration instructions in {code}", digest) for code, digest in settings["calibration"].items())


def _join_suite(suite: str, stored: list[tuple[RobotRun, dict[Episode, EpisodeRecord]]]) -> SuiteResults:
    first_values: dict[str, tuple[RobotRun, object]] = {}
    records: dict[Episode, EpisodeRecord | None] = {}
    holders: dict[Episode, RobotRun] = {}
    conflicts, handed_over = [], dict[Episode, EpisodeRecord]()
    for run, run_records in stored:
        for what, value in _shared_settings(run.settings):
            first, expected = first_values.setdefault(what, (run, value))
            if value != expected:
                raise VlajaxError(
                    f"{first.path} and {run.path} differ in {what}, so they cannot be joined. Report each alone."
                )
        if (
            "shard" in run.settings
        ):  # Extending a run deals its initial states anew, and their new shard's records count.
            own = set(Shard.parse(run.settings["shard"]).episodes(run.settings))
            handed_over |= {key: record for key, record in run_records.items() if key not in own and counts(record)}
            run_records = {key: record for key, record in run_records.items() if key in own}  # noqa: PLW2901
        for episode in planned(run.settings):
            new, old = run_records.get(episode), records.get(episode)
            if not (old and counts(old)):
                records[episode], holders[episode] = new or old, run
            elif new and counts(new) and (new["success"], new["sim_steps"]) != (old["success"], old["sim_steps"]):
                conflicts.append(f"{holders[episode].path} and {run.path} differ in the result of {episode}")
    if conflicts:
        raise VlajaxError(f"These runs cannot be joined:\n{bullets(conflicts)}\nReport each alone.")
    records |= {episode: record for episode, record in handed_over.items() if not counts(records[episode])}

    languages = in_order(episode.language for episode in records)
    methods = tuple(parse_methods(list({episode.method for episode in records})))
    order = sorted(records, key=lambda key: (key[:4], languages.index(key.language), methods.index(key.method)))
    return SuiteResults(suite, [run for run, _ in stored], {key: records[key] for key in order}, languages, methods)
