"""The English instructions that a policy knows, from a list, a bank or a file."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank, load_bank
from vlajax.languages.lists import read_known

Known = Iterable[str] | Bank | str | os.PathLike[str]


def known_from(source: Known) -> tuple[str, ...]:
    """Gives the distinct instructions of a list, a bank, a bank's folder or a file."""
    # `Path.exists` raises for a name that is too long, as an instruction may be.
    if isinstance(source, str) and not os.path.exists(source) and len(source.split()) != 1:  # noqa: PTH110
        raise VlajaxError(
            f"There is no file {source!r:.80}. Name a file of known instructions, or in Python give a list of them."
        )
    if isinstance(source, str | os.PathLike):
        if not Path(source).is_dir():
            return read_known(Path(source))
        source = load_bank(source)
    if isinstance(source, Bank):
        if not source.instructions:
            raise VlajaxError("The bank lists no English instructions. Build it again, or give the instructions.")
        return tuple(dict.fromkeys(source.instructions))
    if isinstance(source, bytes | Mapping) or not isinstance(source, Iterable):
        raise VlajaxError(f"The known instructions must be a list of texts, a bank or a file, not {source!r:.80}.")
    listed = list(source)
    if not listed:
        raise VlajaxError(
            "The list of known instructions is empty. Give the English instructions that the policy knows."
        )
    for number, text in enumerate(listed, 1):
        if not isinstance(text, str) or not text.strip():
            raise VlajaxError(f"Known instruction {number} is {text!r:.80}. Each must be English text.")
    return tuple(dict.fromkeys(map(str, listed)))


def without(known: Sequence[str], instruction: str) -> tuple[str, ...]:
    """Leaves an instruction out, also where the list has it in another case or with other punctuation."""

    def words(text: str) -> list[str]:
        return re.findall(r"\w+", text.casefold())

    if not (rest := tuple(text for text in known if words(text) != words(instruction))):
        raise VlajaxError(f"Only {instruction!r} is known, so leave-out leaves nothing. Give more instructions.")
    return rest
