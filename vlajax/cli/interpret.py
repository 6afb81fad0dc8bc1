"""`vlajax interpret`: shows what a policy would be told for each of some prompts."""

import contextlib
import dataclasses
import json
import sys
import tempfile
from pathlib import Path

from vlajax.cli.flags import command
from vlajax.cli.starting import loading, stay_on_cpu
from vlajax.errors import VlajaxError
from vlajax.interpreter.readings import DEFAULT_ENCODER, DEFAULT_THRESHOLD
from vlajax.methods.options import TranslatorOptions


@dataclasses.dataclass(frozen=True)
class _OwnFlags:
    prompts: Path
    """A text file with one prompt on each line, or - for standard input. It may have 5 MiB, and a line 2,000
    characters."""
    _: dataclasses.KW_ONLY
    suite: str | None = None
    """The suite whose English instructions the policy knows, such as tabletop or libero_goal."""
    known: Path | None = None
    """In place of a suite, the English instructions that the policy knows: a text file with one on each line, an
    instruction file, or a bank."""
    encoder: str = DEFAULT_ENCODER
    """The name of a sentence encoder on the Hugging Face hub, or its folder."""
    threshold: float = DEFAULT_THRESHOLD
    """The least confidence at which a prompt is understood."""
    json: bool = False
    """Print a JSON list with the prompt, told, reason and confidence of each line. told is null for a prompt that is
    not understood."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class _InterpretFlags(TranslatorOptions, _OwnFlags):
    pass


@command
def interpret(options: _InterpretFlags) -> None:
    """Show which English instruction a policy would be told for each prompt, or why it is not understood."""
    from vlajax.suites.outline import outline_of

    stay_on_cpu()
    if (options.suite is None) == (options.known is None):
        raise VlajaxError("Say which English instructions the policy knows, with either --suite SUITE or --known FILE.")
    source = options.known or [task.known for task in outline_of(str(options.suite)).tasks]
    prompts = _prompts_in(options.prompts)
    with loading():
        from vlajax.methods.interpreting.known import known_from
        from vlajax.methods.interpreting.listing import interpret_all, table
        from vlajax.methods.interpreting.policy import Reader
        from vlajax.methods.translator import translator_from
        from vlajax.report.terminal import print_blocks
    known = known_from(source)
    translator = translator_from(options)
    reader = Reader(known, options.encoder, options.threshold, {} if translator is None else translator)
    rows = interpret_all(reader, prompts)
    if options.json:
        print(json.dumps(rows, indent=1, ensure_ascii=not (sys.stdout.encoding or "").lower().startswith("utf")))
    else:
        print_blocks([table(rows)])


def _prompts_in(path: Path) -> list[str]:
    """A pipe can be read only once, so it is copied to a file, which is then read like any other."""
    from vlajax.io.documents import MOST_BYTES
    from vlajax.languages.lists import read_prompts

    if str(path) != "-" and not path.is_fifo():
        return read_prompts(path)
    with tempfile.NamedTemporaryFile() as copy, contextlib.ExitStack() as opened:
        pipe = sys.stdin.buffer if str(path) == "-" else opened.enter_context(path.open("rb"))
        copy.write(pipe.read(MOST_BYTES + 1))
        copy.flush()
        try:
            return read_prompts(Path(copy.name))
        except VlajaxError as error:
            name = "Standard input" if str(path) == "-" else str(path)
            raise VlajaxError(str(error).replace(copy.name, name)) from None
