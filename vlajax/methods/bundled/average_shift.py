"""`average-shift`: adds the mean difference between English hidden states and another language's."""

import dataclasses
import itertools
import math
from collections.abc import Callable, Sequence

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.intervened import BY_ROW, IntervenedPolicy, Notes
from vlajax.interventions.prefixes import read_site_by_prompt
from vlajax.interventions.sites import Site, SiteHook, Value, alignable
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import Method, MethodContext, Pairs, PaperRole
from vlajax.policies.alignable import AlignablePolicy, Index, Layout, Tokens
from vlajax.policies.base import Policy

_OBSERVATIONS_PER_PAIR = 4


@dataclasses.dataclass(frozen=True)
class AverageShift(Method):
    """Adds `alpha` times the language's offset to the hidden state at every step. English has no offset."""

    name = "average-shift"
    position = 40
    paper_role = PaperRole.BASELINE
    published_success = {"π0.5": "52–57", "OpenVLA-OFT": "53.8–65.5"}
    needs_bank = needs_calibration = needs_language = True

    alpha: float = 1.0

    def __post_init__(self) -> None:
        if not math.isfinite(self.alpha):
            raise VlajaxError(f"alpha must be a finite number, not {self.alpha}.")

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Measures the offsets of the run's languages together, when the first of them is asked for."""
        policy, bank = alignable(context.policy), context.require_bank()
        offsets: dict[str, Float[np.ndarray, "flow_step token width"]] = {}

        def shifted(language: str) -> Policy:
            if language == ENGLISH:
                return policy
            if language not in offsets:
                wanted = [language, *(code for code in context.languages if code in context.calibration)]
                pairs = {code: context.calibration[code] for code in wanted if code not in offsets}
                offsets.update(_offsets(policy, bank, pairs))
            shift, detail = _Shift(jnp.asarray(self.alpha * offsets[language]), bank.site), f"{self} for {language}"
            return IntervenedPolicy(policy, shift, about=f"aligned at {bank.site}: {detail}", detail=detail)

        return shifted


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class _Shift:
    """The intervention h ← h + offset."""

    offset: Float[Array, "flow_step token width"] = dataclasses.field(metadata=BY_ROW)
    site: Site = dataclasses.field(metadata={"static": True})

    def hook(self, tokens: Tokens, layout: Layout) -> SiteHook:
        def add(notes: Notes, hidden: Array, value: Value, flow_step: Index) -> tuple[Notes, Array]:
            return notes, hidden + self.offset[flow_step]

        return SiteHook(self.site, tokens, add, {})


def _offsets(
    policy: AlignablePolicy, bank: Bank, calibration: Pairs
) -> dict[str, Float[np.ndarray, "flow_step token width"]]:
    """Each language's mean difference from English. The pairs of one index share their frames, and so their images."""
    totals = dict.fromkeys(calibration, np.zeros(bank.site.value_shape(policy.layout)))
    for index in range(max(map(len, calibration.values()))):
        pairs = {language: given[index] for language, given in calibration.items() if index < len(given)}
        states = _mean_states(policy, bank, index, list(dict.fromkeys(itertools.chain(*pairs.values()))))
        for language, (english, other) in pairs.items():
            totals[language] = totals[language] + states[english] - states[other]
    return {language: (total / len(calibration[language])).astype(np.float32) for language, total in totals.items()}


def _mean_states(
    policy: AlignablePolicy, bank: Bank, index: int, prompts: Sequence[str]
) -> dict[str, Float[np.ndarray, "flow_step token width"]]:
    """Each prompt's mean hidden state at the bank's site, on the observations and noise of calibration pair `index`."""
    kept, turns = bank.kept_observations(), range(index * _OBSERVATIONS_PER_PAIR, (index + 1) * _OBSERVATIONS_PER_PAIR)
    observations, noise = [kept[turn % len(kept)] for turn in turns], list(map(policy.spec.draw_noise, turns))
    values = read_site_by_prompt(policy, bank.site, observations, noise, prompts)
    return dict(zip(prompts, values.mean(axis=0, dtype=np.float64), strict=True))
