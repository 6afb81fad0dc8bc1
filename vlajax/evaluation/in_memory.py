"""`vlajax.roll_out`: the episodes of `eval` for a user's own script, with no folder and no report."""

import dataclasses
from collections.abc import Mapping, Sequence

from vlajax.chat.server import KEY_VARIABLE
from vlajax.errors import VlajaxError
from vlajax.evaluation.assignments import assign
from vlajax.evaluation.duplicates import Duplicates
from vlajax.evaluation.episodes import planned
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.pilots import run_pilots
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.records import EpisodeRecord
from vlajax.evaluation.reuse import Reuse, Reusing
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.runner import local_runner, run_with_progress
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.drafts import USER
from vlajax.languages.instructions import Instruction, InstructionTable
from vlajax.options import (
    BankOrFolder,
    LanguageOptions,
    Names,
    PolicyOptions,
    ResourceOptions,
    TaskOptions,
    TuningOrFolder,
    convert,
    takes,
)
from vlajax.suites.base import Suite
from vlajax.suites.own.seeding import UNREPEATED
from vlajax.suites.registry import load_suite


@dataclasses.dataclass(frozen=True, kw_only=True)
class RolloutOptions(ResourceOptions, LanguageOptions, TaskOptions, PolicyOptions):
    """The options of `vlajax.roll_out`."""

    prompts: Mapping[int, str] | None = None
    """Your own prompt for each task to run, by the task's index, in place of `tasks`. `languages` then names their one
    language, which is English by default."""
    methods: Names = "none"
    """The methods, as `evaluate` takes them."""
    bank: BankOrFolder | None = None
    """The policy's bank, for the methods that use hidden states."""
    tuned: TuningOrFolder | None = None
    """A folder from `tune`, which gives the bank and the methods' settings."""
    episodes: int | None = None
    """The number of initial states for each task, with the default of `evaluate`."""
    replicates: int = 1
    """How many times each initial state is run, each time with other noise."""
    translator_url: str | None = None
    """An OpenAI-compatible server for the methods `translate` and `interpret`."""
    translator_model: str | None = None
    """The name of the translating model on that server."""
    api_key_env: str = KEY_VARIABLE
    """The environment variable that holds the translator's API key."""


class _GivenPrompts(InstructionTable):
    """Has a caller's prompts in place of the suite's instructions, and the usual calibration."""

    def __init__(self, suite: Suite, options: RolloutOptions, prompts: Mapping[int, str]) -> None:
        super().__init__(suite.name, suite.tasks, options.instructions, language=options.instructions_language)
        self._prompts = {int(task): prompt for task, prompt in prompts.items()}

    def select(self, tasks: Sequence[int], languages: Sequence[str]) -> list[Instruction]:
        return [Instruction(self._suite, task, languages[0], self._prompts[task], USER) for task in tasks]


def _are_prompts(prompts: object) -> bool:
    return isinstance(prompts, Mapping) and all(
        str(task).isdecimal() and isinstance(text, str) for task, text in prompts.items()
    )


def _plan(options: RolloutOptions) -> Plan:
    evaluation = convert(options, EvalOptions, out="", sensitivity_episodes=0)
    if (prompts := options.prompts) is None:
        return make_plan(evaluation)
    if not _are_prompts(prompts):
        raise VlajaxError(f"prompts must map a task's index to a text, as in {{0: 'lift it'}}, not {prompts!r:.60}.")
    languages = parse_languages(options.languages or ENGLISH)
    if options.tasks is not None or len(languages) != 1:
        raise VlajaxError("With prompts, leave tasks out, and name at most one language: that of the prompts.")
    suite = load_suite(options.suite, options.timeout)
    evaluation = dataclasses.replace(evaluation, tasks=list(prompts), languages=languages)
    return make_plan(evaluation, suite=suite, table=_GivenPrompts(suite, options, prompts))


@takes(RolloutOptions)
def roll_out(options: RolloutOptions) -> list[EpisodeRecord]:
    """Runs the episodes that `evaluate` would, for any policy, suite and method, and returns them. It writes nothing.

    With a `JaxPolicy` on a `JaxSuite`, such as `mini` on the tabletop, whole episodes run in one compiled loop on the
    devices. That includes the policies that `align`, `intervene`, `centre` and `interpret` make of it.

    Returns:
        A dict for each episode, in the order of initial state, task, method, language and replicate. Among its keys
        are `task`, `language`, `method`, `success`, `steps`, the trace as `actions`, and `by_step`, which has arrays of
        each step's `actions` and any `gate`. `success` is None if the simulator failed, and `error` then says why.

    >>> episodes = vlajax.roll_out("mini", prompts={0: "put the red block on the plate"}, episodes=3)
    >>> [episode["success"] for episode in episodes]
    [True, True, True]
    """
    plan = _plan(options).translated(None)
    episodes, jobs = planned(plan.settings()), plan.jobs()
    faults = plan.suite.check(int(options.seed), plan.tasks, sensors_for(plan.policy, plan.suite), plan.resources)
    reuse = Reuse(Duplicates(plan.arms, jobs, seeds_repeat=not any(fault.startswith(UNREPEATED) for fault in faults)))
    with local_runner(plan.policy, plan.suite, jobs, plan.resources) as runner:
        assignments = assign(plan, episodes, run_pilots(plan, episodes, runner))
        ended = run_with_progress(Reusing(runner, reuse), "Episodes", assignments, len(episodes))
        records = {result.episode: result.record for results in ended for result in results}
    return [records[episode] for episode in episodes]
