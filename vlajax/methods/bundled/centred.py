"""`centred` as a policy of its own, for use outside a run."""

import os
from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import alignable
from vlajax.languages.codes import find_code
from vlajax.languages.instructions import InstructionTable
from vlajax.methods.retrieval.quality import QualityLog
from vlajax.methods.retrieval.retriever import CAUTIOUS, CentredPolicy, MatchSettings, Retriever, checked_guess
from vlajax.policies.base import Policy
from vlajax.suites.registry import load_suite


def centre(
    policy: Policy,
    bank: Bank,
    *,
    language: str | None = None,
    suite: str | None = None,
    instructions: str | os.PathLike[str] | None = None,
    layer: int = MatchSettings.layer,
    floor: float = MatchSettings.floor,
    tokens: bool = True,
    whiten: bool = True,
    guess: str = CAUTIOUS,
    instructions_language: str | None = None,
) -> Policy:
    """Adds `centred` to a policy. `infer` then also gives `language`, `nearest`, `score` and `gate`.

    It can only choose among the bank's instructions. Given a `language`, it replaces every prompt, so for a task that
    the bank lacks the policy does a similar one that it has. Without a `language`, it replaces only the prompts that it
    is sure of and logs each one, and `infer` gives the `reason` for leaving any other alone. The policy then gets that
    prompt unchanged and may still move, so this is not an emergency stop.

    It warns if the policy's token states match held-out translations poorly.

    Args:
        policy: The policy that made the bank.
        bank: Its English states, at any site.
        language: The language of every prompt; by default, it is picked from each prompt. English is left as it is.
        suite: The suite whose tasks are kept out of the calibration; by default the bank's, or else the tabletop.
        instructions: A file of your own, whose rows for other suites add to the calibration.
        layer: After how many layers the token states are compared.
        floor: The gate stays closed unless the best match reaches this percentile of those of unrelated instructions.
            At 0 it closes no gate. From 90 it takes the place of a cautious guess's checks against near misses.
        tokens: Whether tokens are matched one by one, or only their mean.
        whiten: Whether directions in which translations wander count for less.
        guess: With no `language`, `"cautious"` leaves alone what it is not sure of. `"always"` replaces every prompt
            that it does not take for English, even an order to stop, so do not use it with a real robot.
        instructions_language: The language of `instructions`, for a file that names none.
    """
    settings = MatchSettings(layer=layer, floor=floor, tokens=tokens, whiten=whiten)
    checked_guess(guess)
    bank.check_policy(alignable(policy))
    code = None if language is None else find_code(language)
    if language is not None and code is None:
        raise VlajaxError(f"{language!r} is not a language. Give a code such as zh, or leave it out.")
    described = load_suite(suite or bank.origin.get("suite", "tabletop"))
    file = None if instructions is None else Path(instructions)
    table = InstructionTable(described.name, described.tasks, file, language=instructions_language)
    retriever = Retriever(policy, bank, table.whole_calibration(), settings)
    QualityLog().say(retriever.quality, policy.spec.name, layer)
    return CentredPolicy(policy, retriever, code, guess)
