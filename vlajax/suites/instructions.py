"""Reads and checks a suite's instructions, as `vlajax instructions` does."""

import os
from collections.abc import Iterable
from pathlib import Path

from vlajax.errors import VlajaxError, bullets, log
from vlajax.languages import bundled
from vlajax.languages.calibration import is_for_calibration
from vlajax.languages.codes import find_code, parse_languages
from vlajax.languages.instructions import Instruction, InstructionTable
from vlajax.languages.layouts import read_entries, suite_name
from vlajax.languages.placing import by_english, is_sentence, spelling, tidy
from vlajax.suites.base import Suite
from vlajax.suites.outline import outline_of
from vlajax.suites.registry import choose_tasks

NO_SUITE = "no suite"


def load_instructions(
    file: str | os.PathLike[str] | None = None,
    *,
    suite: Suite | str = "tabletop",
    languages: str | Iterable[str] | None = None,
    tasks: str | Iterable[int] | None = None,
    instructions_language: str | None = None,
) -> list[Instruction]:
    """Reads and checks instructions just as `evaluate` does.

    Args:
        file: Your own table; by default, the bundled one.
        suite: The suite that the rows are for. A file of tasks that belong to no suite, with their English, needs none.
        languages: Codes or names of languages, and controls such as `paraphrase`; by default, all that the table has.
        tasks: The tasks' indices; by default, all that the table has.
        instructions_language: The language of `file`, for a file that names none.

    Returns:
        The rows, by task and then by language.

    Examples:
        >>> rows = vlajax.load_instructions(suite="libero_goal", languages="en,French", tasks=[7])
        >>> [(row.language, row.source) for row in rows]
        [('en', 'benchmark'), ('fr', 'model-translated')]
    """
    loaded_suite = outline_of(suite)
    try:
        table = InstructionTable(loaded_suite.name, loaded_suite.tasks, file, language=instructions_language)
    except VlajaxError:
        if file is None or suite != "tabletop" or not (own := _tasks_of(Path(file), instructions_language)):
            raise
        log.info("%s names no task of a bundled suite, so its tasks are its own English instructions.", file)
        loaded_suite = Suite()
        loaded_suite.name, loaded_suite.tasks = NO_SUITE, own
        table = InstructionTable(NO_SUITE, own, file, language=instructions_language, other_tasks="ignore")
    if file is not None and tasks is None and table.file_tasks:
        tasks = table.file_tasks
        if absent := [f"task {task.index} ({task.english})" for task in loaded_suite.tasks if task.index not in tasks]:
            log.warning("These are missing from %s, so eval will need --tasks:\n%s", file, bullets(absent))
    codes = table.file_languages or table.default_languages()
    if languages is not None:
        codes = parse_languages(languages, with_controls=True)
    rows = table.select(choose_tasks(loaded_suite, tasks), codes)
    try:
        table.whole_calibration()
    except VlajaxError as error:
        log.warning("average-shift, centred and tune will refuse %s", error)
    return sorted(rows, key=lambda row: row.task)


def _tasks_of(path: Path, language: str | None) -> tuple[bundled.Task, ...]:
    """A file's English instructions as tasks. There are none if a row lacks its English or is for a bundled task."""
    entries = by_english(read_entries(path, language=language and find_code(language)))
    entries = [entry for entry in entries if not is_for_calibration(entry)]
    english = {spelling(text := tidy(next(iter(entry.tasks), ""))): text for entry in entries}
    taken = {spelling(task.english) for name in bundled.SUITES for task in bundled.tasks(name)}
    for_a_suite = any(suite_name(entry.suite or "") in bundled.ALL_SUITES for entry in entries)
    if for_a_suite or not all(map(is_sentence, english.values())) or taken & english.keys():
        return ()
    return tuple(bundled.Task(index, text, text) for index, text in enumerate(english.values()))
