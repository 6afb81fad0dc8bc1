"""`random-steps`: the control for whether the gate picks the right steps."""

import dataclasses
import hashlib
from collections.abc import Callable, Sequence

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.interventions.nudge import NudgeSettings
from vlajax.interventions.sharing import SwitchingPolicy
from vlajax.methods.base import UNKNOWN_LANGUAGE, Method, MethodContext, PaperRole
from vlajax.methods.bundled.stepwise import Stepwise
from vlajax.policies.base import Noise, Observation, Policy, look_up


@dataclasses.dataclass(frozen=True, kw_only=True)
class RandomSteps(NudgeSettings, Method):
    """The nudge of step-wise alignment at random steps. By default, their `rate` is that of the real gate."""

    name = "random-steps"
    position = 30
    paper_role = PaperRole.ABLATION
    needs_bank = True

    rate: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rate is not None and not 0 <= self.rate <= 1:
            raise VlajaxError(f"rate is a share of the steps from 0 to 1, so it cannot be {self.rate}.")

    def _gated(self, tau: float) -> Stepwise:
        return Stepwise(k=self.k, alpha=self.alpha, tau=tau, beta=self.beta, p=self.p)

    def _pilot(self) -> Method | None:
        return self._gated(self.tau) if self.rate is None else None

    def _after_pilot(self, gates: Sequence[bool]) -> Method:
        return dataclasses.replace(self, rate=float(np.mean(gates or [False])))

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Gives one policy for all languages. Its open and its closed gate share a compiled program."""
        if self.rate is None:
            raise VlajaxError("Outside a run, random-steps needs its rate. Write random-steps[rate=0.5].")
        opened, closed = (self._gated(tau).policies(context)(UNKNOWN_LANGUAGE) for tau in (0, 2))
        policy = _RandomlyGated(context.policy, opened, closed, self.rate)
        return lambda language: policy


class _RandomlyGated(SwitchingPolicy):
    """Opens the gate at a share `rate` of the steps, drawn from a hash of each step's observation and noise."""

    def __init__(self, base: Policy, opened: Policy, closed: Policy, rate: float) -> None:
        super().__init__(base, about=f"aligned at {rate:.0%} of the steps", detail=f"{opened.spec.fingerprint} {rate}")
        self.choices, self._rate = (closed, opened), rate

    def choose(self, obs: Observation, noise: Noise) -> Policy:
        arrays = (noise, *(look_up(obs, key) for key in self.spec.observation_keys))
        draw = hashlib.sha256(b"".join(np.asarray(array).tobytes() for array in arrays)).digest()
        return self.choices[int.from_bytes(draw[:6], "big") < self._rate * 2**48]
