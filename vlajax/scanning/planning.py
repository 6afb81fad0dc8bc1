"""Checks everything that a scan is given, before any frame is measured or any file is written.

The languages, the methods and their banks are planned as an evaluation's are, on a suite made of the data set's tasks.
"""

import collections
import dataclasses
import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from vlajax.errors import VlajaxError, bullets, log
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.recorded import checked_keys
from vlajax.interventions.contrast import MOST_ALTERNATIVES, other_instructions
from vlajax.languages import bundled
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import InstructionTable
from vlajax.languages.placing import twins
from vlajax.methods.base import NONE
from vlajax.methods.labels import parse_methods
from vlajax.options import convert
from vlajax.policies.base import Policy, PromptTooLongError, lerobot_keys
from vlajax.policies.registry import policy_from
from vlajax.policies.stateful import is_stateful
from vlajax.progress import waiting
from vlajax.scanning import banks
from vlajax.scanning.options import ScanOptions
from vlajax.scanning.records import VERSION, Key, ScanAbout, ScanSettings
from vlajax.store.digests import digest
from vlajax.suites.base import Suite
from vlajax.suites.demonstrations.recordings import Demonstration, Recordings
from vlajax.suites.demonstrations.registry import open_data_set
from vlajax.suites.registry import choose_tasks

MOST_SENSITIVITY_TASKS = 100
_EPISODES_TRIED = 5
_SHARED_SETTINGS = (
    *("policy", "languages", "methods", "instructions", "calibration", "bank", "tuned_bank"),
    *("seed", "sensitivity_episodes", "translator", "translations"),
)


class _DataSet(Suite):
    """A data set's tasks. Its name is not the folder's, so that a scan resumes after its data have been moved."""

    name = "the data set"

    def __init__(self, recordings: Recordings) -> None:
        self.tasks = recordings.tasks


@dataclasses.dataclass(frozen=True, kw_only=True)
class ScanPlan:
    """What `ScanOptions` resolve to.

    Attributes:
        options: The options that it was made from.
        recordings: The data set.
        episodes: The episodes to scan, in the order in which they are read.
        keys: The observation keys that the policy gets.
        stride: The number of frames from one step to the next.
        prompts: The policy, the instructions and the methods.
        others: The instructions from which each task takes those of other tasks.
    """

    options: ScanOptions
    recordings: Recordings
    episodes: dict[Key, Demonstration]
    keys: tuple[str, ...]
    stride: int
    prompts: Plan
    others: tuple[str, ...]

    @functools.cached_property
    def sensitivity_tasks(self) -> frozenset[int]:
        """The tasks whose first episodes are measured in depth. Of many, the seed draws a sample."""
        tasks, seed = self.recordings.tasks, self.options.seed
        drawn = sorted(self.prompts.tasks, key=lambda task: digest("sensitivity", seed, tasks[task].english))
        return frozenset(drawn[:MOST_SENSITIVITY_TASKS])

    def settings(self) -> ScanSettings:
        """Everything that decides the records, but for the frames. A scan resumes only if all of it is unchanged."""
        recordings, planned = self.recordings, cast(dict[str, Any], self.prompts.settings())
        lengths = digest(
            *(number for (task, _), each in sorted(self.episodes.items()) for number in (task, each.frames))
        )
        own = {
            "scan_format": VERSION,
            "data": {
                "features": recordings.describe(self.keys),
                "orientation": recordings.orientation,
                "episode_lengths": f"{lengths:x}",
            },
            "tasks": {str(task): recordings.tasks[task].english for task in self.prompts.tasks},
            "episodes": dict(collections.Counter(str(task) for task, _ in sorted(self.episodes))),
            "other_instructions": list(self.others),
            "stride": self.stride,
        }
        return cast(ScanSettings, own | {name: planned[name] for name in _SHARED_SETTINGS if name in planned})

    def about(self) -> ScanAbout:
        """What the report says of the policy, the data set, the translations and the bank."""
        unused = ("task_names", "prompt_tokens", "published_success", "suite_tasks")
        shared = {name: value for name, value in self.prompts.about().items() if name not in unused}
        data = {
            "data_name": self.recordings.path.resolve().name,
            "data_kind": self.recordings.kind,
            "data_tasks": len(self.recordings.tasks),
            "data_notes": self.recordings.notes,
        }
        return cast(ScanAbout, shared | data)


@waiting("Reading the data set and preparing the policy")
def make_scan_plan(options: ScanOptions) -> ScanPlan:
    """Resolves the options. The quick checks come before the policy is loaded."""
    options.check_counts()
    methods = list(dict.fromkeys([NONE, *parse_methods(options.methods)]))
    recordings = open_data_set(Path(options.data), options.orientation, options.features)
    suite, files = _DataSet(recordings), (options.instructions, options.paraphrases)
    table = InstructionTable(
        suite.name, suite.tasks, *files, language=options.instructions_language, other_tasks="ignore"
    )
    languages = _languages(options, table)
    tasks = _tasks(options, suite, table, languages)
    if not (episodes := recordings.first_episodes(tasks, options.episodes)):
        raise VlajaxError(f"{recordings.path} has no episode of the tasks {list(tasks)!s:.200}. Choose other --tasks.")
    bank = banks.renumbered(options.bank, suite, methods)

    policy = policy_from(options.policy, suite=options.suite, config=options.config)
    stride = int(options.stride or policy.spec.actions_per_query)
    if stride > 1 and is_stateful(policy) and lerobot_keys(policy):
        raise VlajaxError(
            f"{policy.spec.name} must see every frame in order, since it keeps a history or a queue of actions. "
            "Leave --stride out, and shorten the scan with --episodes."
        )
    keys = _keys(policy, recordings, list(episodes.values()), stride)
    banks.check_bank_out(options, policy, recordings)
    suite.observation_keys = keys
    chosen: dict[str, Any] = {"tasks": {task for task, _ in episodes}, "languages": languages, "methods": methods}
    evaluation = convert(options, EvalOptions, **chosen, policy=policy, config=None, suite=suite, bank=bank, episodes=1)
    prompts = make_plan(evaluation, suite=suite, table=table)
    if any(arm.label.leave_out for arm in prompts.arms.values()):  # A method is then fitted anew for each task.
        episodes = dict(sorted(episodes.items()))
    others = _other_instructions(policy, suite, int(options.seed))
    return ScanPlan(
        options=options,
        recordings=recordings,
        episodes=episodes,
        keys=keys,
        stride=stride,
        prompts=prompts,
        others=others,
    )


def _languages(options: ScanOptions, table: InstructionTable) -> Sequence[str]:
    if options.languages is not None:
        named = parse_languages(options.languages, with_controls=True)
    else:
        named = (*table.default_languages(), *(bundled.LANGUAGES if options.instructions is None else ()))
    return parse_languages([bundled.ENGLISH, *named], with_controls=True)


def _tasks(options: ScanOptions, suite: Suite, table: InstructionTable, languages: Sequence[str]) -> Sequence[int]:
    """The tasks that are asked for, or else those that have translations."""
    if options.tasks is not None or not (options.instructions or any(map(is_foreign, languages))):
        return choose_tasks(suite, options.tasks)
    if options.instructions:
        tasks, lacking = table.file_tasks, f"{options.instructions} lacks them"
    else:
        tasks = tuple(twins(suite.tasks, {name: bundled.tasks(name) for name in bundled.SUITES}))
        lacking = "they have no bundled translations"
    if not tasks:
        raise VlajaxError(
            f"No instruction of {options.data} has bundled translations. Give them with --instructions FILE, with the "
            "English in a column en and a column for each language. vlajax translate drafts such a file. The "
            f"instructions are:\n{bullets([task.english for task in suite.tasks])}"
        )
    if left_out := len(suite.tasks) - len(tasks):
        log.warning(
            "%d of the %d instructions of %s are left out, since %s.", left_out, len(suite.tasks), options.data, lacking
        )
    return tasks


def _keys(policy: Policy, recordings: Recordings, episodes: Sequence[Demonstration], stride: int) -> tuple[str, ...]:
    """Tries a few episodes on the policy until one works, so that a damaged one does not keep the rest from a scan."""
    errors = []
    for episode in episodes[:: -(-len(episodes) // _EPISODES_TRIED)]:
        try:
            return checked_keys(policy, recordings, [episode], stride)
        except VlajaxError as error:
            errors.append(error)
    raise errors[0]


def _other_instructions(policy: Policy, suite: Suite, seed: int) -> tuple[str, ...]:
    """They come from the whole data set, so that a task's yardstick does not depend on which tasks are scanned."""
    readable: list[str] = []
    for text in other_instructions("", (task.english for task in suite.tasks), most=len(suite.tasks), seed=seed):
        try:
            policy.check_prompt(text)
        except PromptTooLongError:  # If its own task is scanned, the plan has refused it already.
            continue
        readable.append(text)
        if len(readable) > MOST_ALTERNATIVES:  # One of them may be the task's own.
            break
    return tuple(readable)
