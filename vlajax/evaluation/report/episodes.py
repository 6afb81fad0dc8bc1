"""Every episode of a suite, for the page to list and to show beside its English twin."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.evaluation import attribution
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.episodes import Episode, instruction_label
from vlajax.evaluation.records import EpisodeRecord, counts
from vlajax.evaluation.report import clips
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import written_in
from vlajax.methods.base import NONE
from vlajax.report.explorer import Attribution, Camera, Column, Detail, Explorer, Field, Media

_SERIES_TITLES = {"ratio": "Sensitivity ratio r", "contrast": "Contrast", "gate": "Gate open"}
_MEASURED = (
    "A run records the sensitivity ratio r and the contrast only in English with no method, on each task's first "
    "initial states (--sensitivity-episodes), and only if the policy allows it."
)
SERIES = {
    _SERIES_TITLES["ratio"]: _MEASURED,
    _SERIES_TITLES["contrast"]: _MEASURED,
    _SERIES_TITLES["gate"]: "An episode has a gate only under a method that uses one.",
}
"""The series that an episode can have, each with what the page says where it is absent."""
_OUTCOMES = {
    "success": "success",
    "failure": "failure",
    "lost": "lost to an infrastructure error",
    "missing": "not run",
}
_COMMAND_NOTE = "This episode has no animation yet. This command films it and any English twin from the stored actions"


def instructions(results: SuiteResults) -> dict[tuple[int, str], str]:
    """Returns the instruction of each task and language that the runs planned."""
    texts = {label: text for run in results.runs for label, text in run.settings["instructions"].items()}
    labels = {(task, code): instruction_label(task, code) for task in results.tasks() for code in results.languages}
    return {key: texts[label] for key, label in labels.items() if label in texts}


def task_labels(results: SuiteResults) -> dict[int, str]:
    """Returns each task's number with its English instruction, where the runs know it."""
    names = results.task_names()
    return {task: f"{task}. {names[str(task)]}" if str(task) in names else f"Task {task}" for task in results.tasks()}


def explorer(results: SuiteResults, *, is_joined: bool = False) -> Explorer:
    """Returns all planned episodes, with or without a result. Links call it by the suite's name.

    The command that films an episode leaves a report that `is_joined` alone, since it cannot know all of its runs.
    """
    episodes, records = list(results.records), list(results.records.values())
    places: dict[tuple[Any, ...], int] = {episode: place for place, episode in enumerate(episodes)}
    films = clips.films(results)
    runs, names = [run.path for run in results.runs if run.path], task_labels(results)
    can_film = bool(runs) and not results.about.get("no_camera")
    reference = str(results.about.get("suite_reference", ""))
    options = ["--suite", reference] if reference.startswith("py:") else []
    ending = ", and adds them to the run's report."
    if is_joined:
        options, ending = [*options, "--no-report"], ". Write this report again afterwards to see them."

    def twins(language: str | None, method: str | None) -> list[int]:
        keys = ((*each[:4], language or each.language, method or each.method) for each in episodes)
        return [places.get(key, -1) for key in keys]

    def detail_at(place: int) -> Detail:
        record = records[place]
        command: list[str | Path] = ["vlajax", "replay", *runs, *_flags(episodes[place]), *options]
        return detail(record, names, command if can_film and counts(record) else ()) if record else Detail()

    return Explorer(
        results.suite,
        "episode",
        list(_columns(results, names, films)),
        detail_at,
        identity=["task", "init_state", "replicate", "language", "method"],
        caption=["language", "method"],
        twins={
            "English, with no method": twins(ENGLISH, NONE),
            "English, with the same method": twins(ENGLISH, None),
            "The same language, with no method": twins(None, NONE),
        },
        series=SERIES,
        media={places[key]: functools.partial(_media, path, results.records[key]) for key, path in films.items()},
        command_note=_COMMAND_NOTE + ending,
        notes=["A step is one query of the policy. episodes.parquet and steps.parquet have the episodes in full."],
    )


def _flags(episode: Episode) -> list[str]:
    start = ["--init-state", str(episode.init_state), "--replicate", str(episode.replicate)]
    return ["--task", str(episode.task), "--language", episode.language, *start, "--method", episode.method]


def _outcome(record: EpisodeRecord | None) -> str:
    if record is None:
        return "missing"
    return "lost" if record["success"] is None else "success" if record["success"] else "failure"


def _remarks(record: EpisodeRecord | None, *, is_filmed: bool) -> list[str]:
    if record is None or not counts(record):
        return []
    applies = {
        "wrong task": record.get("other_tasks"),
        "not understood": record.get("understood") is False,
        "policy error": record["error"] is not None,
        "reused": "reused_from" in record,
        "animated": is_filmed,
    }
    return [remark for remark, holds in applies.items() if holds]


def _columns(results: SuiteResults, names: Mapping[int, str], films: Mapping[Episode, Path]) -> Iterator[Column]:
    episodes, records, texts = results.records.keys(), results.records.values(), instructions(results)

    def measured(figure: Callable[[EpisodeRecord], Any]) -> list[Any]:
        return [figure(record) if record and counts(record) else None for record in records]

    def gate_rate(record: EpisodeRecord) -> float | None:
        gate = record["by_step"].get("gate", ())
        return 100 * int(np.count_nonzero(gate)) / len(gate) if len(gate) else None

    languages, methods = {code: english_name(code) for code in results.languages}, {m: m for m in results.methods}
    yield Column("task", "Task", [episode.task for episode in episodes], labels=names)
    yield Column("language", "Language", [episode.language for episode in episodes], labels=languages)
    yield Column("method", "Method", [episode.method for episode in episodes], labels=methods)
    yield Column("init_state", "Initial state", [episode.init_state for episode in episodes], "number")
    yield Column("replicate", "Replicate", [episode.replicate for episode in episodes], "number")
    outcomes = list(map(_outcome, records))
    yield Column("outcome", "Outcome", outcomes, labels=_OUTCOMES, tones={"success": "good", "failure": "bad"})
    if ENGLISH in results.languages and NONE in results.methods:
        outcome_of = dict(zip(episodes, outcomes, strict=True))
        english = [outcome_of.get(Episode(*episode[:4], ENGLISH, NONE)) for episode in episodes]
        yield Column("english", "English, no method", english, labels=_OUTCOMES, shown="list")
    yield Column("steps", "Steps", measured(lambda record: record["steps"]), "number")
    yield Column("events", "Events", measured(lambda record: len(record["actions"])), "number", shown="list")
    yield Column("gate", "Gate open, %", measured(gate_rate), "number")
    remarks = [_remarks(record, is_filmed=episode in films) for episode, record in results.records.items()]
    yield Column("remarks", "Remarks", remarks, "tags")
    first_others = measured(lambda record: next(iter(record.get("other_tasks") or ()), None))
    yield Column("other_task", "First other task completed", first_others, labels=names, shown="neither")
    yield Column("written_in", "Written in", [written_in(episode.language) for episode in episodes], shown="neither")
    said = [
        record["instruction"] if record else texts.get((key.task, key.language))
        for key, record in results.records.items()
    ]
    yield Column("instruction", "Instruction", said, "text", language="written_in")


def detail(
    record: EpisodeRecord, task_names: Mapping[int, str] | None = None, command: Sequence[str | Path] = ()
) -> Detail:
    """Returns what the page shows of an opened episode, besides the columns of its list."""
    steps = record["by_step"]
    return Detail(
        list(_fields(record, task_names or {})),
        record["actions"] if counts(record) else None,
        record.get("path"),
        {title: steps[name] for name, title in _SERIES_TITLES.items() if name in steps},
        command,
    )


def _fields(record: EpisodeRecord, task_names: Mapping[int, str]) -> Iterator[Field]:
    if "told" in record:
        told = record["told"]
        language = written_in(record["language"]) if told == record["instruction"] else ""
        yield Field(
            "The policy was told", "Nothing: the prompt was not understood." if told is None else told, language
        )
    if retrieved := record.get("retrieved"):
        yield Field("Found in the bank", retrieved)
    if others := record.get("other_tasks"):
        yield Field("Other tasks completed", "\n".join(task_names.get(task, f"Task {task}") for task in others))
    if source := record.get("reused_from"):
        yield Field("Reused from", f"{english_name(source['language'])}, {source['method']}")
    if record["error"]:
        yield Field("Error", f"{record['error_kind']}: {record['error']}")


def _media(animation: Path, record: EpisodeRecord | None) -> Media:
    try:
        stored = attribution.load(animation)
    except VlajaxError as error:
        log.warning("The page leaves out an attribution. %s", error)
        stored = None
    if stored is None or record is None:
        return Media(animation.read_bytes())
    cameras = [Camera(view.name, view.frames, view.shares, view.grid, view.labels) for view in stored.views]
    language = written_in(record["language"]) if stored.prompt == record["instruction"] else ""
    ratios = [f"The sensitivity ratio r, which weighs the words against the scene, is {r:.3g}." for r in stored.ratio]
    shown = Attribution(stored.steps, stored.words, stored.word_shares, cameras, language, stored.explanation(), ratios)
    return Media(animation.read_bytes(), shown)
