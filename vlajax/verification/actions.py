"""Checks of what a policy's actions do and do not depend on."""

import functools
from collections.abc import Callable
from typing import Protocol, runtime_checkable

import jax
import numpy as np
from jaxtyping import Float

from vlajax.devices.batching import is_batching
from vlajax.errors import VlajaxError
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import OWN_NOISE, Noise, Observation
from vlajax.verification.check import (
    SHARE,
    Check,
    Chunks,
    above,
    at_most,
    difference,
    rounding_difference,
    rounding_limit,
)
from vlajax.verification.samples import Samples

StockInfer = Callable[[Observation, Noise], Float[np.ndarray, "chunk size"]]
LEAST_EFFECT = 1e-4


@runtime_checkable
class HasStock(Protocol):
    """A policy that stands in for openpi's."""

    def stock_infer(self) -> StockInfer:
        """Gives a function that runs openpi's own code on the same weights."""


class ActionChecks:
    """Compares the actions under other conditions with those that each step gets alone."""

    def __init__(self, samples: Samples) -> None:
        self._samples, self._spec = samples, samples.policy.spec
        self.limit = rounding_limit(self._spec.dtype)
        coarse = self._spec.dtype == "bfloat16"
        self._try_float32 = " If it passes with [dtype=float32], the cause is only rounding." if coarse else ""

    @functools.cached_property
    def single(self) -> Chunks:
        """Each step's actions from a call with that step alone."""
        return self._samples.one_by_one()

    @functools.cached_property
    def _repeated(self) -> Chunks:
        return self._samples.one_by_one()

    @functools.cached_property
    def stock(self) -> StockInfer | None:
        """The `infer` of openpi's own policy, or None if the policy is not a π0.5 or a π0."""
        policy = self._samples.policy
        return policy.stock_infer() if isinstance(policy, HasStock) else None

    def _unpaired(self, name: str, figure: float) -> Check | None:
        """A policy that draws its own noise differs from call to call, which hides any other difference."""
        if self._spec.noise_shape == OWN_NOISE and difference(self._repeated, self.single) > 0:
            return Check(name, None, figure, SHARE, detail="The policy draws its own noise, so calls always differ.")
        return None

    def finite(self, name: str) -> Check:
        """Every action is a finite number, and there are as many as the policy declares."""
        shapes, count = {chunk.shape for chunk in self.single}, self._spec.actions_per_query
        if len(shapes) > 1 or self.single[0].ndim != 2 or len(self.single[0]) < count:
            raise VlajaxError(
                f"The actions have the shapes {sorted(shapes)}. They must all be [chunk, size], with at least the "
                f"policy's actions_per_query ({count}) rows."
            )
        return at_most(
            name,
            int(np.count_nonzero(~np.isfinite(self.single))),
            0,
            f"Counted over {len(self.single)} steps of {self.single[0].size} action values each.",
            "Check the weights and the normalisation statistics.",
            unit="values that are not",
        )

    def repeat(self, name: str) -> Check:
        """The same call gives the same actions: to the bit where vlajax runs the rows one by one."""
        exact = isinstance(self._samples.policy, AlignablePolicy) and not is_batching()
        figure = (difference if exact else rounding_difference)(self._repeated, self.single)
        return self._unpaired(name, figure) or at_most(
            name,
            figure,
            0 if exact else rounding_limit("float32"),
            "The same observations, prompts and noise were given a second time.",
            "The policy keeps state between calls or draws noise of its own, so its episodes are not paired.",
        )

    def batch(self, name: str) -> Check:
        """A step's actions depend neither on the others in its batch nor on its place there."""
        steps = list(range(len(self.single)))
        # The second batch is large enough to give every device several rows.
        order = [steps, steps[:0:-1] * jax.local_device_count()]
        batched = [chunk for batch in order for chunk in self._samples.actions(batch)]
        figure = rounding_difference(batched, [self.single[step] for batch in order for step in batch])
        return self._unpaired(name, figure) or at_most(
            name,
            figure,
            self.limit,
            "The steps were run together, in two batches of different size and order.",
            f"One row of a batch may affect another, so use --batch-size 1 for now.{self._try_float32}",
        )

    def prompt(self, name: str) -> Check:
        """Another task's instruction gives other actions."""
        if not getattr(self._samples.policy, "reads_language", True):
            return Check(name, None, detail="This type of policy reads no language, so no language can differ.")
        if len(self._samples.instructions) < 2:
            return Check(name, None, detail="This needs a suite with more than one instruction.")
        others = [self._samples.actions([0], prompt=text)[0] for text in self._samples.instructions[1:]]
        figure = difference(others, [self.single[0]] * len(others))
        return self._unpaired(name, figure) or above(
            name,
            figure,
            LEAST_EFFECT,
            f"One step was run under the instructions of {len(others)} other tasks.",
            "The prompt does not reach the actions, so no language can differ. Check the tokenizer and the config.",
        )

    def openpi(self, name: str) -> Check:
        """The actions are those of openpi's own code."""
        if self.stock is None:
            return Check(name, None, detail="This applies only to π0.5 and π0.")
        expected = [self.stock(*step) for step in zip(self._samples.observations, self._samples.noise, strict=True)]
        return at_most(
            name,
            rounding_difference(self.single, expected),
            self.limit,
            "openpi's own Policy.infer was given the same weights, observations and noise.",
            f"Publish no figure of this policy, and report this with the output of --json.{self._try_float32}",
        )
