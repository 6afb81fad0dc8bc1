"""What `vlajax instructions` does."""

import os
from collections.abc import Iterable
from pathlib import Path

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
        languages: Languages and controls; by default, all that the table has.
        tasks: The tasks' indices; by default, all that the table has.
        instructions_language: The language of `file`, for a file that names none.

    Returns:
        The rows, by task and then by language.
    """
    described = load_suite(suite)
    table = InstructionTable(
        described.name, described.tasks, None if file is None else Path(file), language=instructions_language
    )
    if file is not None and tasks is None:
        tasks = table.own_tasks
        if absent := [f"task {each.index} ({each.english})" for each in described.tasks if each.index not in tasks]:
            log.warning("These are missing from %s, so eval will need --tasks:\n%s", file, bullets(absent))
    codes = table.own_languages or table.default_languages()
    if languages is not None:
        codes = parse_languages(languages, with_controls=True)
    rows = table.select(choose_tasks(described, tasks), codes)
    try:
        table.whole_calibration()
    except VlajaxError as error:
        log.warning("average-shift, centred and tune will refuse %s", error)
    return sorted(rows, key=lambda row: row.task)
