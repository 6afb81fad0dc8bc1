"""`en-cot`: asks the policy to put the instruction into English before it acts."""

import dataclasses

from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import Method, MethodContext, PaperRole

_REQUEST = "first put this instruction into english, then follow it: "


@dataclasses.dataclass(frozen=True)
class EnglishFirst(Method):
    """Puts a request in English before every instruction in another language."""

    name = "en-cot"
    position = 50
    paper_role = PaperRole.BASELINE
    needs_language = True

    def prompt(self, instruction: str, language: str, context: MethodContext) -> str:
        """Leaves English as it is."""
        return instruction if language == ENGLISH else _REQUEST + instruction
