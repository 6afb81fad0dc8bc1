"""The reasons for which `centred` leaves a prompt alone when it has to guess the language."""

from vlajax.languages.bundled import ENGLISH
from vlajax.languages.screening import STOP, Screening, english_kinds
from vlajax.methods.retrieval.matching import Evidence
from vlajax.methods.retrieval.quality import Quality

IS_ENGLISH = "it may be English"

# Chosen with mini on the bundled translations of tabletop and libero_goal, and on experiments/wordings/development*.
# Changing these or the word lists changes what centred[guess] does, so stored runs must then be kept from resuming.
_LEAST_MARGIN, _LEAST_LEAD, _LEAST_COVERAGE, _MOST_EXCESS = 0.03, -0.02, 0.1, 0.32
_SHORTEST, _LONGEST = 0.6, 1.6
_STRICT_FLOOR = 90


def before_search(screening: Screening, quality: Quality) -> str | None:
    """Why a prompt is not even searched for, or None."""
    if screening.language == ENGLISH:
        return IS_ENGLISH
    if screening.language is None:
        return "its language is mixed, or is not one whose negations are known"
    if STOP in screening.kinds:
        return "it may be an order to stop, a negation or a question"
    if quality.poor:
        return "this policy's matching is poor"
    return None


def after_search(screening: Screening, instruction: str, evidence: Evidence, *, floor: float) -> str | None:
    """Why the nearest instruction may not be what the prompt says, or None. A figure that is NaN fails its check.

    A strict floor is the user's own threshold for how close a match must be, so it takes the place of the last two
    checks. A lower one only adds to them, or asking for it would let more through.
    """
    has_floor = floor >= _STRICT_FLOOR
    checks = {
        "it is not a plain command of the nearest instruction's kind": screening.kinds == english_kinds(instruction),
        "it is too short or too long for the nearest instruction": _SHORTEST <= evidence.length <= _LONGEST,
        "an instruction outside the bank fits it better": evidence.lead >= _LEAST_LEAD,
        "it lacks a part of the nearest instruction": evidence.coverage >= _LEAST_COVERAGE,
        "two instructions fit it about equally": has_floor or evidence.margin >= _LEAST_MARGIN,
        "it says something that the nearest instruction does not": has_floor or evidence.excess <= _MOST_EXCESS,
    }
    return next((doubt for doubt, passed in checks.items() if not passed), None)
