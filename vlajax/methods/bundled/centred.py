"""`centred`: the policy acts on the bank's English instruction that matches the prompt best."""

import dataclasses
import logging
import os
from collections.abc import Callable, Sequence

from vlajax.errors import VlajaxError, log
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import Site, alignable, resolve_site
from vlajax.languages.bundled import ALL_SUITES, Task
from vlajax.languages.codes import find_code
from vlajax.languages.instructions import InstructionTable
from vlajax.methods.base import UNKNOWN_LANGUAGE, Grid, Method, MethodContext
from vlajax.methods.retrieval.policy import ALWAYS, CAUTIOUS, RetrievingPolicy
from vlajax.methods.retrieval.retriever import MatchSettings, Retriever, require_instructions
from vlajax.policies.base import Policy
from vlajax.suites.registry import load_suite


def _checked_guess(guess: object) -> str:
    if guess not in (CAUTIOUS, ALWAYS):
        raise VlajaxError(f"guess must be {CAUTIOUS} or {ALWAYS}, not {guess!r}.")
    return str(guess)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Centred(MatchSettings, Method):
    """Retrieves the bank's instruction that the prompt means. With `guess`, it is not told the language.

    `guess=True` is kept as `"cautious"`. A stored run whose setting is `true` substituted every prompt that it did not
    take for English, so the setting must differ for that run to be refused rather than resumed under other rules.
    """

    name = "centred"
    other_spellings = ("centered",)
    position = 70
    caveats = (
        "centred is prompt retrieval: the policy acts on the bank's English instruction that matches the prompt best. "
        "It can repair only tasks that the bank holds.",
    )
    needs_bank = pools_calibration = featured = always_tuned = can_refuse = True
    gates_each_step = False

    guess: bool | str = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.guess is not False:
            object.__setattr__(self, "guess", CAUTIOUS if self.guess is True else _checked_guess(self.guess))

    def check(self, context: MethodContext) -> None:
        """Refuses a layer that the policy lacks, and a bank that lists no instructions."""
        resolve_site(self._own_site(), alignable(context.policy).layout)
        require_instructions(context.require_bank())

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Fits the retriever once, on the calibration of all languages, and logs how well it matches."""
        settings = MatchSettings(layer=self.layer, floor=self.floor, tokens=self.tokens, whiten=self.whiten)
        retriever = Retriever(context.policy, context.require_bank(), context.calibration, settings)
        level = logging.WARNING if retriever.quality.poor else logging.INFO
        context.log_once(f"matching {level}", retriever.quality.describe(context.policy.spec.name, self.layer), level)
        if isinstance(self.guess, str):
            guessing = RetrievingPolicy(context.policy, retriever, None, self.guess)
            return lambda language: guessing
        return lambda language: RetrievingPolicy(context.policy, retriever, language)

    def _for_server(self) -> Method:
        if self.guess == ALWAYS:
            log.warning("With guess=always, centred also turns orders to stop into tasks. Keep it from real robots.")
        return dataclasses.replace(self, guess=self.guess or CAUTIOUS)

    def _grid_at(self, sites: Sequence[Site]) -> Grid:
        return {"layer": sorted({0, *(site.layer for site in sites if site.group == "language")})}

    def _own_site(self) -> Site:
        return Site("language", self.layer)


def centre(
    policy: Policy,
    bank: Bank,
    *,
    language: str | None = None,
    suite: str | None = None,
    instructions: str | os.PathLike[str] | None = None,
    layer: int = MatchSettings.layer,
    floor: float = MatchSettings.floor,
    tokens: bool = MatchSettings.tokens,
    whiten: bool = MatchSettings.whiten,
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
        bank: The policy's hidden states in English, at any site.
        language: The language of every prompt; by default, it is picked from each prompt. English is left as it is.
        suite: The suite whose tasks are kept out of the calibration; by default the bank's, or else the tabletop.
        instructions: An instruction file of your own, whose rows for other suites add to the calibration.
        layer: After how many layers the token states are compared.
        floor: The gate stays closed unless the best match reaches this percentile of those of unrelated instructions.
            At 0 it closes no gate. From 90 it takes the place of a cautious guess's checks against near misses.
        tokens: Whether tokens are matched one by one, or only their mean.
        whiten: Whether directions in which translations wander count for less.
        guess: With no `language`, `"cautious"` leaves alone what it is not sure of. `"always"` replaces every prompt
            that it does not take for English, even an order to stop, so do not use it with a real robot.
        instructions_language: The language of `instructions`, for a file that names none.

    >>> policy = vlajax.load_policy("mini")
    >>> bank = vlajax.collect_bank(policy, tasks=[0, 4], episodes=1)
    >>> obs = {**bank.kept_observations()[0], "prompt": "把蓝色积木放进碗里"}
    >>> vlajax.centre(policy, bank, language="zh").infer(obs)["nearest"]
    'put the blue block in the bowl'
    """
    guess, code = _checked_guess(guess), None if language is None else find_code(language)
    method = Centred(layer=layer, floor=floor, tokens=tokens, whiten=whiten, guess=language is None and guess)
    bank.check_policy(alignable(policy))
    if language is not None and code is None:
        raise VlajaxError(f"{language!r} is not a language. Give a code such as zh, or leave it out.")
    # A bank of the user's own observations has no origin to speak of, and stands for the tabletop.
    named = suite or bank.origin.get("suite", None if "demonstrations" in bank.origin else "tabletop")
    if named and (suite or named in ALL_SUITES):
        excluded = load_suite(named)
        table = InstructionTable(excluded.name, excluded.tasks, instructions, language=instructions_language)
    else:
        tasks = [Task(index, text, text) for index, text in enumerate(bank.instructions)]
        table = InstructionTable("the bank", tasks, instructions, language=instructions_language, other_tasks="ignore")
    return method.policies(MethodContext(policy, bank, table.whole_calibration()))(code or UNKNOWN_LANGUAGE)
