"""The methods that a run compares, and the names that users give them."""

import dataclasses
import math
import re
from collections.abc import Callable, Sequence
from typing import ClassVar

import jax.numpy as jnp

from vlajax.alignment.bank import Bank
from vlajax.alignment.offsets import language_offset
from vlajax.alignment.sites import alignable
from vlajax.alignment.transforms import AlignedPolicy, NudgeSettings, Shift, align
from vlajax.files.errors import VlajaxError
from vlajax.languages.bundled import ENGLISH
from vlajax.policies.base import Policy


@dataclasses.dataclass(frozen=True)
class Materials:
    """All that a method may draw on. It is never told the task.

    Attributes:
        policy: The policy as loaded.
        bank: Its bank, if the run has one.
        calibration: By language, pairs of English and translated instructions of tasks that are not evaluated.
        translations: A chat model's English for each instruction in another language.
    """

    policy: Policy
    bank: Bank | None
    calibration: dict[str, list[tuple[str, str]]]
    translations: dict[str, str] = dataclasses.field(default_factory=dict)

    def require_bank(self) -> Bank:
        """The bank, for a method that cannot do without."""
        if self.bank is None:
            raise VlajaxError(
                "stepwise and average-shift need a bank. Build one with: vlajax bank POLICY --suite SUITE --out BANK\n"
                "Then pass --bank BANK."
            )
        return self.bank


@dataclasses.dataclass(frozen=True)
class Method:
    """Leaves the policy as it is. A subclass's fields are its settings."""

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

    needs_bank = True

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """Aligns the policy once."""
        aligned = align(materials.policy, materials.require_bank(), **dataclasses.asdict(self))
        return lambda _: aligned


@dataclasses.dataclass(frozen=True)
class AverageShift(Method):
    """Adds `alpha` times the language's offset at every step. English has none."""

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
class Translate(Method):
    """Tells the policy the instruction as a chat model has put it into English."""

    needs_translations = True

    def prompt(self, instruction: str, language: str, materials: Materials) -> str:
        """English stays as it is."""
        return instruction if language == ENGLISH else materials.translations[instruction]


NONE = "none"
_METHODS: dict[str, type[Method]] = {
    NONE: Method,
    "stepwise": Stepwise,
    "average-shift": AverageShift,
    "translate": Translate,
}


def parse_methods(names: str | Sequence[str]) -> dict[str, Method]:
    """Reads names such as `none,stepwise[alpha=0.5,k=3]` into methods by label, in a fixed order."""
    text = names if isinstance(names, str) else ",".join(names)
    labels = [label for label in re.split(r",(?![^\[]*\])", "".join(text.lower().split())) if label]
    if not labels:
        raise VlajaxError(f"No method is named. Choose from {', '.join(_METHODS)}.")
    methods = {label: _parse_method(label) for label in labels}
    order = list(_METHODS.values())
    return dict(sorted(methods.items(), key=lambda item: (order.index(type(item[1])), item[0])))


def _parse_method(label: str) -> Method:
    match = re.fullmatch(r"([\w-]+)(?:\[(.*)\])?", label)
    if not match or match[1] not in _METHODS:
        raise VlajaxError(
            f"{label!r} is not a method. Choose from {', '.join(_METHODS)}; give settings as stepwise[alpha=0.5,k=3]."
        )
    kind = _METHODS[match[1]]
    defaults, settings = dataclasses.asdict(kind()), {}
    for setting in filter(None, (match[2] or "").split(",")):
        name, _, value = setting.partition("=")
        if name not in defaults:
            raise VlajaxError(f"{label}: {match[1]} has no setting {name!r}. It has: {', '.join(defaults) or 'none'}.")
        if name in settings:
            raise VlajaxError(f"{label}: {name} is set twice. For a sweep, name the method once for each value.")
        try:
            settings[name] = type(defaults[name])(value)
        except ValueError:
            raise VlajaxError(f"{label}: {name} needs a number such as {defaults[name]}, not {value!r}.") from None
    return kind(**settings)
