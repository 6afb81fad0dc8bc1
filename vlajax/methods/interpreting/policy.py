"""The policy that acts on what the interpreter makes of each prompt."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future

from vlajax.interpreter.interpreter import Interpreter
from vlajax.interpreter.moods import judge_english
from vlajax.interpreter.readings import Reading, Verdict
from vlajax.methods.options import REFUSE
from vlajax.methods.substitution import Decision, SubstitutingPolicy
from vlajax.methods.translator import Translator
from vlajax.policies.base import Policy


class Reader:
    """An interpreter, with translations for the prompts that it is unsure of. Making one loads nothing.

    Args:
        known: The English instructions.
        encoder: The interpreter's encoder.
        threshold: The least confidence at which a prompt is understood.
        translations: The English of prompts: those that a run has stored, or a `Translator`, which has any.
        readings: Readings that are shared with other readers, by the interpreter's fingerprint and the prompt.
    """

    def __init__(
        self,
        known: Sequence[str],
        encoder: str,
        threshold: float,
        translations: Mapping[str, str],
        readings: dict[tuple[str, str], Reading] | None = None,
    ) -> None:
        self.interpreter = Interpreter(known, encoder=encoder, threshold=threshold)
        self.translations, self._readings = translations, readings

    def _interpret(self, text: str) -> Reading:
        if self._readings is None:
            return self.interpreter.read(text)
        if (key := (self.interpreter.fingerprint, text)) not in self._readings:
            self._readings[key] = self.interpreter.read(text)
        return self._readings[key]

    def is_unsure(self, prompt: str) -> bool:
        """Whether a prompt is one for the translator. A stop order, a negation and small talk never are."""
        return self._interpret(prompt).verdict is Verdict.UNSURE

    def read(self, prompt: str) -> Reading:
        """Interprets a prompt. A translation is interpreted in turn, since the translator does not know the policy."""
        reading = self._interpret(prompt)
        if reading.verdict is not Verdict.UNSURE or (english := self.translations.get(prompt)) is None:
            return reading
        reading = self._interpret(english)
        if reading.verdict is Verdict.UNSURE:
            if verdict := judge_english(english):
                return Reading(None, verdict)
            return reading._replace(told=english, verdict=Verdict.TRANSLATED)
        return reading._replace(verdict=Verdict.MATCHED) if reading.verdict is Verdict.KNOWN else reading


def reason_for(reading: Reading) -> str:
    """Says in a clause how a prompt was understood, or why it was not."""
    return f"it {reading.verdict.value}"


class InterpretingPolicy(SubstitutingPolicy):
    """Tells its base the instruction that each prompt means."""

    def __init__(self, base: Policy, method: str, reader: Reader, not_understood: str, *, logs: bool = True) -> None:
        self.reader, self._refuses = reader, not_understood == REFUSE
        self._translator = reader.translations if isinstance(reader.translations, Translator) else None
        model = None if self._translator is None else self._translator.server.model
        detail = f"{reader.interpreter.fingerprint} {not_understood} {model}"
        super().__init__(base, method, reader.interpreter.known, detail=detail, logs=logs)

    def decide(self, prompt: str) -> Decision:
        """An order to stop is never passed on, since a policy that cannot read it would keep moving."""
        reading = self.reader.read(prompt)
        refused = reading.told is None and (self._refuses or reading.verdict is Verdict.STOP)
        return Decision(reading.told, reason_for(reading), refused, float(reading.confidence))

    def start_rewriting(self, prompt: str) -> Future[str] | None:
        """Asks the translator for a prompt that needs it."""
        if self._translator is not None and self.reader.is_unsure(prompt):
            return self._translator.start(prompt)
        return None

    def warm_up(self, prompt: str) -> str:
        """Loads the encoder and prepares the candidates."""
        self.reader.interpreter.prepare()
        return prompt
