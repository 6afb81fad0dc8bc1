"""Refuses a study's bad options at once, which its later stages would otherwise do only after hours of work."""

from collections.abc import Callable
from pathlib import Path

from vlajax.errors import VlajaxError, require_count
from vlajax.evaluation.cluster.connection import check_cluster
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import InstructionTable
from vlajax.options import Names
from vlajax.studies.options import StudyOptions
from vlajax.suites.base import Suite
from vlajax.suites.registry import choose_tasks, load_suite


def checked_suites(options: StudyOptions, load: Callable[[str], Suite] = load_suite) -> list[str]:
    """Checks the options against every suite, and gives the suites' names without repeats."""
    require_count("--tune-episodes", options.tune_episodes)
    require_count("--seed", options.seed, least=0)
    if options.weights and (options.policy != "mini" or not Path(options.weights).is_file()):
        raise VlajaxError(
            "--weights must be an existing file of weights for mini. For any other policy, put the checkpoint in the "
            "policy's name, as in pi05:CHECKPOINT."
        )
    if options.ray and options.weights:
        raise VlajaxError("--weights cannot be used with --ray, since Ray's workers load a policy by name. Omit one.")
    check_cluster(options, options.policy)
    names = listed(options.suites)
    for suite in map(load, names):
        require_count(f"--episodes for {suite.name}", options.episodes, most=suite.published_states)
        table = InstructionTable(suite.name, suite.tasks, options.instructions, language=options.instructions_language)
        codes = parse_languages(options.languages or table.default_languages(), with_controls=True)
        few = parse_languages(options.few_languages or codes)
        if ENGLISH not in codes or not (any(map(is_foreign, codes)) and any(map(is_foreign, few))):
            raise VlajaxError(
                "A study needs English in --languages, and at least one other language in both --languages and "
                "--few-languages. For example, give --languages en,zh."
            )
        table.select(choose_tasks(suite, options.tasks), list(dict.fromkeys([*codes, *few])))
    return names


def listed(names: Names) -> list[str]:
    """Returns the names without repeats, whether they are given as a list or separated by commas."""
    return list(dict.fromkeys(map(str.strip, names.split(",") if isinstance(names, str) else names)))
