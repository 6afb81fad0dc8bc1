"""What the interpreter makes of a prompt."""

import enum
from typing import NamedTuple

DEFAULT_ENCODER = "sentence-transformers/LaBSE"
DEFAULT_THRESHOLD = 0.5


class Verdict(enum.Enum):
    """How a prompt was understood, or why it was not. Each value completes the sentence "The prompt ..."."""

    KNOWN = "is a known instruction"
    MATCHED = "means a known instruction"
    RECOMBINED = "means a new instruction made of known phrases"
    TRANSLATED = "was put into English by the translator"
    STOP = "may be an order to stop"
    NEGATED = "may forbid an action"
    NO_ORDER = "seems to give no order"
    TOO_LONG = "is too long for the encoder"
    UNREADABLE = "has letters that the encoder cannot read"
    UNSURE = "matches no known instruction well enough"


class Reading(NamedTuple):
    """What a prompt was taken to say.

    Attributes:
        told: The English instruction for the policy, or None if the prompt is not understood.
        verdict: How it was understood, or why it was not.
        confidence: From 0 to 1, how sure it is that the nearest candidate is what the prompt means.
    """

    told: str | None
    verdict: Verdict
    confidence: float = 0.0
