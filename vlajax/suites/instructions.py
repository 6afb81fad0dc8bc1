"""Reads and checks a suite's instructions, as `vlajax instructions` does."""

import os
from collections.abc import Iterable

from vlajax.errors import VlajaxError, bullets, log
from vlajax.languages.codes import parse_languages
from vlajax.languages.instructions import Instruction, InstructionTable
from vlajax.suites.registry import choose_tasks, load_suite


def load_instructions(
    file: str | os.PathLike[str] | None = None,
    *,
    suite: str = "tabletop",
    languages: str | Iterable[str] | None = None,
    tasks: str | Iterable[int] | None = None,
    instructions_language: str | None = None,
) -> list[Instruction]:
    """Reads and checks instructions just as `evaluate` does.

    Args:
        file: Your own table; by default, the bundled one.
        suite: The suite that the rows are for.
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
    loaded_suite = load_suite(suite)
    table = InstructionTable(loaded_suite.name, loaded_suite.tasks, file, language=instructions_language)
    if file is not None and tasks is None:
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
