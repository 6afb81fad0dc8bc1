"""`interpret`: the policy is told the English instruction that the prompt means, as an encoder of its own finds it."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from vlajax.interpreter.readings import DEFAULT_ENCODER, DEFAULT_THRESHOLD
from vlajax.methods.base import Method, MethodContext
from vlajax.methods.interpreting.known import Known, known_from
from vlajax.methods.interpreting.policy import InterpretingPolicy, Reader
from vlajax.methods.options import PASS, REFUSE, TranslatorOptions
from vlajax.methods.substitution import checked_choice
from vlajax.methods.translator import translator_from
from vlajax.policies.base import Policy, refuse_foreign
from vlajax.policies.prompts import check_prompts


@dataclasses.dataclass(frozen=True, kw_only=True)
class Interpret(Method):
    """Interprets every prompt alike, since it is told neither the task nor the language.

    Attributes:
        encoder: The name of a sentence encoder on the Hugging Face hub, or its folder.
        threshold: The least confidence at which a prompt is understood.
        known: A file of the English instructions that the policy knows, in place of the suite's.
        not_understood: Whether a prompt that is not understood is passed on, or gets no actions.
    """

    name = "interpret"
    position = 80
    caveats = (
        "interpret replaces the prompt with the English instruction that it takes the prompt to mean. It chooses from "
        "a list of known instructions, and is given neither the episode's task nor its language.",
    )
    reads_known = can_refuse = featured = True
    gates_each_step = False
    verbatim_settings = ("encoder", "known")

    encoder: str = DEFAULT_ENCODER
    threshold: float = DEFAULT_THRESHOLD
    known: str | None = None
    not_understood: str = PASS

    def __post_init__(self) -> None:
        checked_choice(self.not_understood)

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Gives one policy for all languages."""
        reader = self._reader(context)
        policy = InterpretingPolicy(context.policy, self.name, reader, self.not_understood, logs=context.served)
        return lambda language: policy

    def check(self, context: MethodContext) -> None:
        """Refuses settings that the interpreter does not take, and known instructions that the policy cannot read."""
        self._reader(context)
        _check_known(context.policy, context.known)

    def _reader(self, context: MethodContext) -> Reader:
        return Reader(context.known, self.encoder, self.threshold, context.translations, context.readings)

    def _own_known(self) -> Sequence[str] | None:
        return None if self.known is None else known_from(self.known)

    def _stored_context(self, context: MethodContext) -> dict[str, Any]:
        return {"known_instructions": len(context.known), "interpreter": self._reader(context).interpreter.fingerprint}


def _check_known(policy: Policy, known: Sequence[str]) -> None:
    check_prompts(policy, {f"The known instruction {text!r:.80}": text for text in known})


def interpret(
    policy: Policy,
    known: Known,
    *,
    encoder: str = DEFAULT_ENCODER,
    threshold: float = DEFAULT_THRESHOLD,
    not_understood: str = REFUSE,
    translator_url: str | None = None,
    translator_model: str | None = None,
    translator_key_env: str = TranslatorOptions.translator_key_env,
    translator_timeout: float = TranslatorOptions.translator_timeout,
) -> Policy:
    """Lets any policy take prompts in other languages and wordings, by telling it the English instruction they mean.

    Beside the actions, `infer` then gives `told`, `understood`, `reason` and `confidence`. For a prompt that is not
    understood, it raises `NotUnderstoodError`. Each substitution and refusal is logged once.

    A known instruction passes unchanged. The first other prompt loads the encoder, and downloads it if need be.

    Args:
        policy: Any policy, also one that gives only actions.
        known: The English instructions that the policy knows: a list, a bank, or the path of a file of them.
        encoder: The name of a sentence encoder on the Hugging Face hub, or its folder.
        threshold: The least confidence at which a prompt is understood.
        not_understood: With `"pass"`, the policy gets a prompt that is not understood as it is, and `told` is None.
            An order to stop is refused even then.
        translator_url: An OpenAI-compatible server, which is asked for the English of a prompt that matches nothing.
        translator_model: The name of the translating model on that server.
        translator_key_env: The environment variable that holds the translator's API key.
        translator_timeout: The seconds that one translation may take.

    >>> known = [row.instruction for row in vlajax.load_instructions(languages="en")]
    >>> policy = vlajax.interpret(vlajax.load_policy("mini"), known)
    >>> obs = vlajax.collect_bank("mini", tasks=[0], episodes=1).kept_observations()[0]
    >>> policy.infer({**obs, "prompt": "put the blue block in the bowl"})["told"]
    'put the blue block in the bowl'
    """
    refuse_foreign(policy)
    instructions, not_understood = known_from(known), checked_choice(not_understood)
    asked = TranslatorOptions(
        translator_url=translator_url,
        translator_model=translator_model,
        translator_key_env=translator_key_env,
        translator_timeout=translator_timeout,
    )
    translator = translator_from(asked)
    reader = Reader(instructions, encoder, threshold, {} if translator is None else translator)
    _check_known(policy, instructions)
    return InterpretingPolicy(policy, Interpret.name, reader, not_understood)
