"""`vlajax instructions`."""

import dataclasses
import sys
from json import dumps
from pathlib import Path

import vlajax


def run(
    file: Path | None = None,
    /,
    *,
    suite: str = "tabletop",
    languages: str | None = None,
    tasks: str | None = None,
    json: bool = False,
    instructions_language: str | None = None,
) -> None:
    """Show the bundled instructions, or check a file of your own and show it as understood.

    Args:
        file: Your instructions, as CSV, TSV, xlsx, JSON, JSON Lines or YAML.
        suite: The suite that they are for.
        languages: Codes or names, such as en,zh; by default, all that there are.
        tasks: Task indices, such as 0,1; by default, all that there are.
        json: Print a list of rows, which is itself a valid instruction file.
        instructions_language: The language of an instruction file that names none, such as sv.
    """
    rows = vlajax.load_instructions(
        file, suite=suite, languages=languages, tasks=tasks, instructions_language=instructions_language
    )
    if json:
        sys.stdout.buffer.write(
            dumps([dataclasses.asdict(row) for row in rows], ensure_ascii=False, indent=1).encode() + b"\n"
        )
        return
    # The instruction comes last and unpadded, since terminals disagree on the width and direction of its scripts.
    print(f"{'task':<5} {'language':<10} {'source':<17} instruction")
    for row in rows:
        print(f"{row.task:<5} {row.language:<10} {row.source:<17} {row.instruction}")
