"""`average-shift`: adds the mean difference between English hidden states and another language's."""

import dataclasses
import functools
import math
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.intervened import BY_ROW, IntervenedPolicy, Notes
from vlajax.interventions.sites import Site, SiteHook, Value, alignable
from vlajax.interventions.states import read_site
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import Method, MethodContext, PaperRole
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
        """Measures a language's offset when its policy is asked for."""
        policy, bank = alignable(context.policy), context.require_bank()
        mean_state = functools.partial(_mean_state, policy, bank)
        english_state = functools.cache(mean_state)  # The languages share their English instructions.

        def shifted(language: str) -> Policy:
            if language == ENGLISH:
                return policy
            pairs, total = context.calibration[language], np.zeros(bank.site.value_shape(policy.layout))
            for index, (english, other) in enumerate(pairs):
                total = total + english_state(index, english) - mean_state(index, other)
            offset = self.alpha * (total / len(pairs)).astype(np.float32)
            shift, detail = _Shift(jnp.asarray(offset), bank.site), f"{self} for {language}"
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


def _mean_state(
    policy: AlignablePolicy, bank: Bank, index: int, prompt: str
) -> Float[np.ndarray, "flow_step token width"]:
    """The mean hidden state at the bank's site, on the observations and the noise of the calibration pair `index`."""
    kept = bank.kept_observations()
    turns = range(index * _OBSERVATIONS_PER_PAIR, (index + 1) * _OBSERVATIONS_PER_PAIR)
    observations = [{**kept[turn % len(kept)], "prompt": prompt} for turn in turns]
    results = read_site(policy, bank.site, observations, [policy.spec.draw_noise(turn) for turn in turns])
    return np.asarray(np.mean([value for _, value in results], axis=0, dtype=np.float64))
