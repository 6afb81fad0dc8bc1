"""`translate`: a chat model puts the instruction into English."""

import dataclasses
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import cast

from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import Method, MethodContext
from vlajax.methods.substitution import Decision, SubstitutingPolicy
from vlajax.methods.translator import Translator
from vlajax.policies.base import Policy
from vlajax.store.digests import digest


@dataclasses.dataclass(frozen=True)
class Translate(Method):
    """Gives the policy the chat model's English in place of an instruction in another language."""

    name = "translate"
    position = 60
    needs_translations = True

    def prompt(self, instruction: str, language: str, context: MethodContext) -> str:
        """Leaves English as it is."""
        return instruction if language == ENGLISH else context.translations[instruction]

    def _for_server(self) -> Method:
        return _ServedTranslate()


class _ServedTranslate(Method):
    """A server is not told the language, so it translates every prompt but the known English instructions."""

    needs_translations = True

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        policy = _TranslatingPolicy(context.policy, context.known, cast("Translator", context.translations))
        return lambda language: policy


class _TranslatingPolicy(SubstitutingPolicy):
    def __init__(self, base: Policy, known: Sequence[str], translator: Translator) -> None:
        super().__init__(base, Translate.name, known, detail=f"{translator.server.model} {digest(*known):x}")
        self._translator = translator

    def _is_kept(self, prompt: str) -> bool:
        """Asked to translate nothing, a chat model would make something up."""
        return prompt in self.known or not prompt.strip()

    def decide(self, prompt: str) -> Decision:
        if self._is_kept(prompt):
            return Decision(prompt, "it needs no translation")
        return Decision(self._translator[prompt], "it was put into English by the translator")

    def start_rewriting(self, prompt: str) -> Future[str] | None:
        return None if self._is_kept(prompt) else self._translator.start(prompt)
