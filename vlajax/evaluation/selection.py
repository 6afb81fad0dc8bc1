"""Checks and resolves the options that need no policy. This module imports no JAX, so a mistake is refused at once."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from vlajax.errors import VlajaxError, require_count
from vlajax.evaluation.episodes import MOST_EPISODES
from vlajax.evaluation.options import BankOptions, EvalOptions
from vlajax.evaluation.shards import Shard
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import Instruction, InstructionTable
from vlajax.options import convert
from vlajax.suites.base import Resources, Suite
from vlajax.suites.registry import choose_tasks, load_suite

if TYPE_CHECKING:
    from vlajax.suites.demonstrations.recordings import Recordings

_SEEDED_EPISODES = 10


class Selection(NamedTuple):
    """What an evaluation runs, apart from the policy and the methods. `rows` are the chosen ones of the `table`."""

    shard: Shard | None
    resources: Resources
    suite: Suite
    episodes: int
    table: InstructionTable
    languages: Sequence[str]
    rows: list[Instruction]


def select(
    options: EvalOptions, *, for_tuning: bool = False, suite: Suite | None = None, table: InstructionTable | None = None
) -> Selection:
    """Resolves the suite, the tasks, the languages and the counts. The keywords are those of `make_plan`."""
    shard = None if options.shard is None else Shard.parse(options.shard)
    resources = convert(options, Resources)
    suite = suite or load_suite(options.suite, resources.timeout)
    episodes = (suite.published_states or _SEEDED_EPISODES) if options.episodes is None else options.episodes
    require_count(f"The number of episodes for each task of {suite.name}", episodes, most=suite.published_states)
    require_count("The number of replicates", options.replicates)
    require_count("The seed", options.seed, least=0)
    require_count("The number of sensitivity episodes", options.sensitivity_episodes, least=0)
    files = options.instructions, options.paraphrases
    table = table or InstructionTable(suite.name, suite.tasks, *files, language=options.instructions_language)
    languages = _languages(options, table)
    if for_tuning:
        languages = parse_languages([ENGLISH, *languages])
        if len(languages) == 1:
            raise VlajaxError("Tuning needs a language besides English. Name one with --languages, such as zh,th.")
    rows = table.select(choose_tasks(suite, options.tasks), languages)
    return Selection(shard, resources, suite, episodes, table, languages, rows)


def _languages(options: EvalOptions, table: InstructionTable) -> Sequence[str]:
    named = options.languages
    languages = table.default_languages() if named is None else parse_languages(named, with_controls=True)
    if options.paraphrases is not None and "paraphrase" not in languages:
        raise VlajaxError("--paraphrases is for the control paraphrase. Add it to the languages: en,paraphrase.")
    comparable = ENGLISH in languages and any(map(is_foreign, languages))
    if options.hotspots and not (options.sensitivity_episodes and comparable):
        raise VlajaxError("Hotspots need English, another language, and at least one sensitivity episode.")
    return languages


def bank_suite(options: BankOptions, suite: Suite | None = None) -> Suite:
    """Checks the options of a bank that depend on no tasks, and gives its suite, which `suite` may stand for."""
    convert(options, Resources)
    suite = suite or load_suite(options.suite, options.timeout)
    require_count("The seed", options.seed, least=0)
    for flag in ("orientation", "features"):
        if options.demonstrations is None and getattr(options, flag) is not None:
            raise VlajaxError(f"--{flag} is for --demonstrations. Give both, or leave it out.")
    return suite


def bank_tasks(source: "Suite | Recordings", options: BankOptions) -> tuple[int, ...]:
    """Gives the tasks that a bank is built from, and checks the number of episodes for each."""
    tasks = choose_tasks(cast(Suite, source), options.tasks)  # It reads only the name and the tasks.
    most = MOST_EPISODES // len(tasks) if isinstance(source, Suite) else MOST_EPISODES
    require_count("The number of episodes", options.episodes, most=most)
    return tasks
