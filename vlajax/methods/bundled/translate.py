"""`translate`: a chat model puts the instruction into English."""

import dataclasses

from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import Method, MethodContext


@dataclasses.dataclass(frozen=True)
class Translate(Method):
    """Gives the policy the chat model's English in place of an instruction in another language."""

    name = "translate"
    position = 60
    needs_translations = needs_language = True

    def prompt(self, instruction: str, language: str, context: MethodContext) -> str:
        """Leaves English as it is."""
        return instruction if language == ENGLISH else context.translations[instruction]
