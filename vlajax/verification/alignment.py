"""Checks of what the methods need from an alignable policy: its hooks and its gradients."""

import functools

import jax.numpy as jnp
import numpy as np

from vlajax.interventions.bank import Bank
from vlajax.interventions.nudge import align
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.sites import alignable, resolve_site
from vlajax.policies.alignable import AlignablePolicy
from vlajax.verification.actions import LEAST_EFFECT, ActionChecks
from vlajax.verification.check import Check, above, at_most, difference, rounding_difference
from vlajax.verification.samples import Samples

_STEPS = 2
_BANK_STEPS = 16
_MOST_ESTIMATE_ERROR = 0.3


def random_bank(policy: AlignablePolicy, site: str | None = None, steps: int = _BANK_STEPS) -> Bank:
    """A bank of random keys, values and r. The values repeat after 100 steps, so that a large bank is quick."""
    rng, resolved = np.random.default_rng(0), resolve_site(site, policy.layout)
    shape, distinct, zeros = resolved.value_shape(policy.layout), min(steps, 100), np.zeros(steps, np.int32)
    keys = rng.standard_normal((steps, shape[-1]), np.float32)
    values = rng.standard_normal((distinct, *shape), np.float32).astype(jnp.dtype(policy.spec.dtype))
    return Bank(
        site=resolved,
        policy_name=policy.spec.name,
        policy_fingerprint=policy.spec.fingerprint,
        keys=keys / np.linalg.norm(keys, axis=1, keepdims=True),
        values=values[np.arange(steps) % distinct],
        ratio=rng.random(steps, np.float32),
        task=zeros,
        episode=zeros,
        step=zeros,
        observations={},
        origin={},
    )


class AlignmentChecks:
    """Runs the nudge and sensitivity on the first steps, whose prompts are English, as a bank's are."""

    def __init__(self, samples: Samples, actions: ActionChecks) -> None:
        self._samples, self._actions, self._policy = samples, actions, alignable(samples.policy)

    @functools.cached_property
    def _bank(self) -> Bank:
        return random_bank(self._policy)

    def _nudged(self, tau: float) -> list[np.ndarray]:
        aligned = align(self._policy, self._bank, alpha=1, tau=tau)
        return [self._samples.actions([step], policy=aligned)[0] for step in range(_STEPS)]

    def _ratios(self, *, exact: bool) -> np.ndarray:
        observations, noise = self._samples.observations[:_STEPS], self._samples.noise[:_STEPS]
        results = measure(self._policy, observations, noise, exact=exact)
        # With no gradient for the images, r would be a finite number that only shows the epsilon under it.
        return np.array([result.ratio if result.vision > 0 else np.nan for result in results], np.float64)

    @functools.cached_property
    def _estimate(self) -> np.ndarray:
        return self._ratios(exact=False)

    def closed_gate(self, name: str) -> Check:
        """A method that is not to act leaves the actions as they were."""
        return at_most(
            name,
            rounding_difference(self._nudged(tau=2), self._actions.single[:_STEPS]),
            self._actions.limit,
            f"The policy ran under stepwise at {self._bank.site}, with a gate that never opens.",
            "A method would be credited with this change. act must compute the same with any hook.",
        )

    def open_gate(self, name: str) -> Check:
        """A policy that ignored its hook would pass `closed_gate`, and no method would ever help it."""
        return above(
            name,
            difference(self._nudged(tau=0), self._nudged(tau=2)),
            LEAST_EFFECT,
            f"The hidden state at {self._bank.site} was replaced with a random one.",
            "No method can work on this policy. act must go on with the hidden state that the hook returns.",
        )

    def finite_ratio(self, name: str) -> Check:
        """The gradient reaches both the instruction's tokens and the images'."""
        return above(
            name,
            self._estimate.min() if np.isfinite(self._estimate).all() else np.nan,
            0,
            f"The lower of {_STEPS} steps' sensitivity r.",
            "The gradient is zero or not finite. Check the masks that embed gives, and that act is differentiable.",
            unit="",
        )

    def estimate(self, name: str) -> Check:
        """The probes' estimate of r is near the one from the whole Jacobian."""
        return at_most(
            name,
            np.abs(self._estimate / self._ratios(exact=True) - 1).max(),
            _MOST_ESTIMATE_ERROR,
            f"r from {self._policy.layout.probes} probes was compared with r from the whole Jacobian.",
            "Build banks with --exact, or give the policy's layout more probes.",
            unit="of the exact r",
        )
