"""The episodes of one or more runs, joined by suite."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from vlajax.errors import VlajaxError, bullets
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.records import counts, latest_records
from vlajax.languages.codes import in_order
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.labels import parse_methods
from vlajax.store.journal import Record
from vlajax.store.runs import StoredRun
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
    runs: list[StoredRun]
    records: dict[Episode, Record | None]
    languages: tuple[str, ...]
    methods: tuple[str, ...]

    def counted(self) -> dict[Episode, Record]:
        """The episodes that have a result."""
        return {episode: record for episode, record in self.records.items() if record and counts(record)}

    def in_languages(self) -> dict[Episode, Record]:
        """Those of them that are no controls, which stay out of every figure that pools languages."""
        return {episode: record for episode, record in self.counted().items() if episode.language not in CONTROLS}

    def about(self, key: str) -> Any:
        """What the first run that has any says under a key."""
        return next((run.about[key] for run in self.runs if run.about.get(key)), None)


def join(runs: Sequence[StoredRun]) -> list[SuiteResults]:
    """Joins runs. An episode that several hold counts once, since running it again adds no evidence."""
    held = [(run, latest_records(run)) for run in runs]
    suites = dict.fromkeys(run.settings["suite"] for run in runs)
    return [_join_suite(suite, [pair for pair in held if pair[0].settings["suite"] == suite]) for suite in suites]


def from_records(records: Sequence[Record]) -> list[SuiteResults]:
    """Arranges the rows of an `episodes.parquet`, which has no manifest beside it."""
    by_suite: dict[str, dict[Episode, Record | None]] = {}
    for row, record in enumerate(records, 1):
        if by_suite.setdefault(record["suite"], {}).setdefault(Episode.of(record), record) is not record:
            raise VlajaxError(f"row {row} doubles an earlier one: {Episode.of(record)}. Join runs with vlajax report.")
    return [
        SuiteResults(suite, [], own, in_order(each.language for each in own), tuple({each.method: 0 for each in own}))
        for suite, own in by_suite.items()
    ]


def _join_suite(suite: str, held: list[tuple[StoredRun, dict[Episode, Record]]]) -> SuiteResults:
    first_said: dict[str, tuple[StoredRun, Any]] = {}

    def agree(run: StoredRun, what: str, value: Any) -> None:
        other, known = first_said.setdefault(what, (run, value))
        if known != value:
            raise VlajaxError(
                f"{other.path} and {run.path} differ in {what}, so they cannot be joined. Report each alone."
            )

    records: dict[Episode, Record | None] = {}
    holders: dict[Episode, StoredRun] = {}
    conflicts = []
    for run, own in held:
        agree(run, "their task files", run.settings["simulator"].get(CHANGED_TASK_FILES))
        for key in ("policy", "seed", "simulator", "bank", "tuned_bank"):
            if run.settings.get(key) is not None:
                agree(run, f"their {key.replace('_', ' ')}", run.settings[key])
        for label, text in run.settings["instructions"].items():
            agree(run, f"the instruction for {label}", text)
        if "translator" in run.settings:
            agree(run, "their translator", run.settings["translator"])
            for text, english in run.settings["translations"].items():
                agree(run, f"the translation of {text!r}", english)
        for label, settings in run.settings["methods"].items():
            agree(run, f"the settings of {label}", settings)
        for language, checksum in run.settings["calibration"].items():
            agree(run, f"the calibration instructions in {language}", checksum)
        for episode in planned(run.settings):
            record, known = own.get(episode), records.get(episode)
            if not (known and counts(known)):
                records[episode], holders[episode] = record or known, run
            elif record and counts(record) and any(record[key] != known[key] for key in ("success", "sim_steps")):
                conflicts.append(f"{holders[episode].path} and {run.path} differ in the result of {episode}")
    if conflicts:
        raise VlajaxError(f"These runs cannot be joined:\n{bullets(conflicts)}\nReport each alone.")

    languages = in_order(episode.language for episode in records)
    methods = tuple(parse_methods(list({episode.method for episode in records})))
    order = sorted(records, key=lambda each: (each[:4], languages.index(each.language), methods.index(each.method)))
    return SuiteResults(suite, [run for run, _ in held], {each: records[each] for each in order}, languages, methods)
