"""Finds the episode of a run that a user asks for, and its English twin."""

from collections.abc import Mapping
from typing import Any

from vlajax.errors import VlajaxError, bullets
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.episodes import Episode, describe, instruction_label
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.methods.base import NONE
from vlajax.runs.replay_options import ReplayOptions


def choose_episodes(results: SuiteResults, options: ReplayOptions) -> list[Episode]:
    """Returns the first failed episode that matches, or else the first that matches, and then any English twin.

    Among failures, those under the run's first method come first, and controls and refused prompts come last.
    """
    wanted = _wanted(results, options)
    matching = [key for key in results.records if all(getattr(key, name) == value for name, value in wanted.items())]
    counted = results.counted()
    if not (usable := [episode for episode in matching if episode in counted]):
        raise VlajaxError(_why_unusable(results, matching))

    def rank(episode: Episode) -> tuple[Any, ...]:
        record = counted[episode]
        is_plain = episode.language not in CONTROLS and record["steps"] > 0
        return not is_plain, record["success"], results.methods.index(episode.method)

    chosen = min(usable, key=rank)
    twins = (chosen._replace(language=ENGLISH, method=method) for method in (NONE, chosen.method))
    return list(dict.fromkeys([chosen, next((twin for twin in twins if twin in counted), chosen)]))


def _wanted(results: SuiteResults, options: ReplayOptions) -> dict[str, Any]:
    """The fields of `Episode` that the options fix. A value that no episode has is refused."""
    wanted: dict[str, Any] = {"init_state": options.init_state, "replicate": options.replicate}
    if options.task is not None:
        wanted["task"] = _task(str(options.task), _english_instructions(results))
    if options.language is not None:
        wanted["language"], *more = parse_languages(options.language, with_controls=True)
        if more:
            raise VlajaxError(f"--language takes one language, not {options.language}. Replay each in turn.")
    if options.method is not None:
        label = "".join(options.method.split())
        wanted["method"] = label if label in results.methods else label.lower()
    wanted = {name: value for name, value in wanted.items() if value is not None}
    for name, value in wanted.items():
        if value not in (present := list(dict.fromkeys(getattr(episode, name) for episode in results.records))):
            listed = f"0 to {max(present)}" if isinstance(present[0], int) and any(present) else None
            raise VlajaxError(
                f"The run has no {name.replace('init_', 'initial ')} {value}. "
                f"Give --{name.replace('_', '-')} one of these: {listed or ', '.join(map(str, present))}."
            )
    return wanted


def _english_instructions(results: SuiteResults) -> dict[int, str]:
    """A run of an early release has no `task_names`, and a run without English has no English instructions."""
    names = results.about.get("task_names", {})
    given = {label: text for run in results.runs for label, text in run.settings["instructions"].items()}
    return {task: names.get(str(task), given.get(instruction_label(task, ENGLISH), "")) for task in results.tasks()}


def _task(text: str, instructions: Mapping[int, str]) -> int:
    def plain(words: str) -> str:
        return " ".join(words.casefold().split()).rstrip(".")

    if (asked := plain(text)).isdecimal():
        found = [task for task in instructions if task == int(asked)]
    else:
        found = [task for task, english in instructions.items() if asked == plain(english)]
        found = found or [task for task, english in instructions.items() if asked in plain(english)]
    if len(found) == 1:
        return found[0]
    problem = f"{len(found)} tasks match {text!r}" if found else f"The run has no task {text!r}"
    lines = [f"{task}: {instructions[task]}" for task in found or instructions]
    raise VlajaxError(f"{problem}. Give --task the number of one of these:\n{bullets(lines)}")


def _why_unusable(results: SuiteResults, matching: list[Episode]) -> str:
    if not matching:
        return "Each of these values is in one of the runs, but no episode has them all. Leave one of the flags out."
    subject = f"The episode of {describe(matching[0])}"
    others = f" None of the {len(matching) - 1} other matching episodes has a result either." if matching[1:] else ""
    if record := results.records[matching[0]]:
        return (
            f"{subject} was lost to an infrastructure error ({record['error']}), so there is nothing to replay."
            f"{others} Repeat the run's eval command to run it again."
        )
    if absent := results.shortfall().absent:
        return (
            f"{subject} is not in this run, which lacks the shards {', '.join(absent)}.{others} Name their folders too."
        )
    return f"{subject} has not been run yet.{others} Wait for the run, or repeat its eval command to finish it."
