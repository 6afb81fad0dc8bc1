"""The methods that a run compares."""

import dataclasses
import enum
import math
from collections.abc import Callable, Mapping
from typing import ClassVar

import jax.numpy as jnp

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import alignable
from vlajax.interventions.transforms import AlignedPolicy, NudgeSettings, RandomlyGated, Shift, align
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.offsets import language_offset
from vlajax.methods.retrieval.quality import QualityLog
from vlajax.methods.retrieval.retriever import CAUTIOUS, CentredPolicy, MatchSettings, Pairs, Retriever, checked_guess
from vlajax.policies.base import Policy

NONE = "none"
EN_COT = "first put this instruction into english, then follow it: {}"


@dataclasses.dataclass(frozen=True)
class Materials:
    """All that a method may draw on. It is never told the task.

    Attributes:
        policy: The policy as loaded.
        bank: Its bank, if the run has one.
        calibration: By language, pairs of English and translated instructions of tasks that are not evaluated.
        translations: A chat model's English for each instruction in another language.
        quality_log: Says once how well `centred` matches. Copies made for other banks and tasks share it.
    """

    policy: Policy
    bank: Bank | None
    calibration: Pairs
    translations: dict[str, str] = dataclasses.field(default_factory=dict)
    quality_log: QualityLog = dataclasses.field(default_factory=QualityLog)

    def require_bank(self) -> Bank:
        """The bank, for a method that cannot do without."""
        if self.bank is None:
            raise VlajaxError(
                "stepwise, all-steps, random-steps, average-shift and centred need a bank. "
                "Build one with: vlajax bank POLICY --suite SUITE --out BANK\nThen pass --bank BANK."
            )
        return self.bank


class PaperRole(enum.Enum):
    """What a method is in "When Does Language Matter?", which decides how a report tests it."""

    PROPOSED = enum.auto()
    """The paper's own method. Every other method of a run is compared with it."""
    ABLATION = enum.auto()
    """The proposed method with one part taken out. It is compared only with one that has the same bank."""
    BASELINE = enum.auto()
    """A method that the paper finds not to help."""


@dataclasses.dataclass(frozen=True)
class Method:
    """Leaves the policy as it is. A subclass's fields are its settings."""

    name: ClassVar[str] = NONE
    caveats: ClassVar[tuple[str, ...]] = ()
    paper_role: ClassVar[PaperRole | None] = None
    published_success: ClassVar[Mapping[str, str]] = {}
    featured: ClassVar[bool] = False
    gates_each_step: ClassVar[bool] = True

    needs_bank: ClassVar[bool] = False
    needs_calibration: ClassVar[bool] = False
    needs_translations: ClassVar[bool] = False

    def prompt(self, instruction: str, language: str, materials: Materials) -> str:
        """What the policy is told."""
        return instruction

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """Gives the policy to run for each language. Languages that share one are batched together."""
        return lambda _: materials.policy


@dataclasses.dataclass(frozen=True)
class Stepwise(NudgeSettings, Method):
    """The gated nudge, alike in every language."""

    name = "stepwise"
    paper_role = PaperRole.PROPOSED
    published_success: ClassVar = {"π0.5": "79.8–82.1", "OpenVLA-OFT": "62.6–70.9"}
    needs_bank = True

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """Aligns the policy once."""
        aligned = align(materials.policy, materials.require_bank(), **dataclasses.asdict(self))
        return lambda _: aligned


@dataclasses.dataclass(frozen=True, kw_only=True)
class AllSteps(Method):
    """The same nudge with its gate always open."""

    name = "all-steps"
    paper_role = PaperRole.ABLATION
    needs_bank = True
    k: int = NudgeSettings.k
    alpha: float = NudgeSettings.alpha
    beta: float = NudgeSettings.beta

    def __post_init__(self) -> None:
        NudgeSettings(**dataclasses.asdict(self))

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """No share of critical neighbours is below 0."""
        return Stepwise(**dataclasses.asdict(self), tau=0).policies(materials)


@dataclasses.dataclass(frozen=True, kw_only=True)
class RandomSteps(NudgeSettings, Method):
    """The same nudge at random steps. Without a `rate`, a run measures how often `gated` opens its gate."""

    name = "random-steps"
    paper_role = PaperRole.ABLATION
    needs_bank = True
    rate: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rate is not None and not 0 <= self.rate <= 1:
            raise VlajaxError(f"rate is a share of the steps from 0 to 1, so it cannot be {self.rate}.")

    @property
    def gated(self) -> Stepwise:
        """The method that this is the control of."""
        return Stepwise(k=self.k, alpha=self.alpha, tau=self.tau, beta=self.beta, p=self.p)

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """The open and the closed gate share one compiled program."""
        if self.rate is None:
            raise VlajaxError("Outside a run, random-steps needs its rate. Write random-steps[rate=0.5].")
        opened, closed = (dataclasses.replace(self.gated, tau=tau).policies(materials)(ENGLISH) for tau in (0, 2))
        policy = RandomlyGated(materials.policy, opened, closed, self.rate)
        return lambda _: policy


@dataclasses.dataclass(frozen=True)
class AverageShift(Method):
    """Adds `alpha` times the language's offset at every step. English has none."""

    name = "average-shift"
    paper_role = PaperRole.BASELINE
    published_success: ClassVar = {"π0.5": "52–57", "OpenVLA-OFT": "53.8–65.5"}
    needs_bank = True
    needs_calibration = True
    alpha: float = 1.0

    def __post_init__(self) -> None:
        if not math.isfinite(self.alpha):
            raise VlajaxError(f"alpha must be a finite number, not {self.alpha}.")

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """Measures a language's offset when it is asked for."""
        policy, bank = alignable(materials.policy), materials.require_bank()

        def shifted(language: str) -> Policy:
            if language == ENGLISH:
                return policy
            offset = self.alpha * language_offset(policy, bank, materials.calibration[language])
            return AlignedPolicy(policy, Shift(jnp.asarray(offset), bank.site), f"{self} for {language}")

        return shifted


@dataclasses.dataclass(frozen=True)
class EnglishFirst(Method):
    """Asks the policy to put the instruction into English before it acts."""

    name = "en-cot"
    paper_role = PaperRole.BASELINE

    def prompt(self, instruction: str, language: str, materials: Materials) -> str:
        """English stays as it is."""
        return instruction if language == ENGLISH else EN_COT.format(instruction)


@dataclasses.dataclass(frozen=True)
class Translate(Method):
    """Tells the policy the instruction as a chat model has put it into English."""

    name = "translate"
    needs_translations = True

    def prompt(self, instruction: str, language: str, materials: Materials) -> str:
        """English stays as it is."""
        return instruction if language == ENGLISH else materials.translations[instruction]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Centred(MatchSettings, Method):
    """Retrieves the bank's instruction that the prompt means. With `guess`, it is not told the language.

    `guess=True` is kept as `"cautious"`. A stored run whose setting is `true` substituted every prompt that it did not
    take for English, so the setting must differ for that run to be refused rather than resumed under other rules.
    """

    name = "centred"
    caveats = (
        "centred is prompt retrieval: the policy acts on the bank's English instruction that matches the prompt best. "
        "It can repair only tasks that the bank holds.",
    )
    featured = True
    gates_each_step = False
    needs_bank = True
    guess: bool | str = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.guess is not False:
            object.__setattr__(self, "guess", CAUTIOUS if self.guess is True else checked_guess(self.guess))

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """Fits once, on the calibration of all languages."""
        retriever = Retriever(materials.policy, materials.require_bank(), materials.calibration, self)
        materials.quality_log.say(retriever.quality, materials.policy.spec.name, self.layer)
        if isinstance(self.guess, str):
            guessing = CentredPolicy(materials.policy, retriever, None, self.guess)
            return lambda _: guessing
        return lambda language: CentredPolicy(materials.policy, retriever, language)
