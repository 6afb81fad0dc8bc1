"""Builds a bank from observations, within a limit on its size."""

import copy
import functools
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypedDict

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from vlajax.devices.rows import copies_of
from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.contrast import (
    check_readable,
    checked_instructions,
    measure_contrast,
    other_instructions,
    uses_contrast,
)
from vlajax.interventions.samples import Packed, Place, Rows, Sample, packed, unpacked
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.sites import Site, alignable, resolve_site
from vlajax.interventions.states import Hidden, read_site
from vlajax.policies.base import Noise, Observation, Policy, checked_noise, look_up, require_keys
from vlajax.policies.prompts import prompt_text
from vlajax.progress import waiting
from vlajax_kernels import unit

MAX_GIB = 4.0
_KEPT_OBSERVATIONS = 16
_STEPS_AT_ONCE = 16


class Taken(TypedDict):
    """What a builder took from some steps, in a form that a journal can hold.

    Attributes:
        offered: The number of steps.
        instructions: Their prompts.
        observations: The place and the arrays of each step that entered the sample of observations.
        entries: The place of each step that entered the banks, then its sensitivity, and each site's key and value.
    """

    offered: int
    instructions: list[str]
    observations: list[tuple[Place, list[Packed]]]
    entries: list[tuple[Place, list[Packed]]]


class BankBuilder:
    """Takes steps in any order, and thins them evenly once the banks, one for each site, are full together.

    Given the `known` instructions, it measures each step's contrast against them, in place of r. `seed` draws the
    sample of a long list. A few observations are kept, with the policy's keys or else with `kept_keys`.
    """

    @waiting("Preparing the bank")
    def __init__(
        self,
        policy: Policy,
        sites: Sequence[str | None],
        *,
        max_gib: float,
        exact: bool,
        known: Iterable[str] | None = None,
        seed: int = 0,
        kept_keys: Sequence[str] | None = None,
    ) -> None:
        self._policy = alignable(policy)
        self._kept_keys = self._policy.spec.observation_keys if kept_keys is None else kept_keys
        if exact and known is not None:
            raise VlajaxError("--exact is for r, and the contrast needs no gradient. Leave one of the two out.")
        self._exact = exact
        self._known = () if known is None else checked_instructions(policy, known)
        check_readable(policy, self._known)
        self._others = functools.cache(functools.partial(other_instructions, known=self._known, seed=seed))
        self._dtype = jnp.dtype(policy.spec.dtype)
        self.sites = [resolve_site(site, self._policy.layout) for site in sites]
        shapes = [site.value_shape(self._policy.layout) for site in self.sites]
        self.bytes_per_step = sum(math.prod(shape) * self._dtype.itemsize + 4 * (shape[-1] + 4) for shape in shapes)
        if not self.bytes_per_step <= max_gib * 2**30 < math.inf:
            raise VlajaxError(f"The size limit must hold a step of {self.bytes_per_step:,} bytes, not {max_gib} GiB.")
        self.capacity = int(max_gib * 2**30 // self.bytes_per_step)
        self._entries, self._observations = Sample(self.capacity), Sample(_KEPT_OBSERVATIONS)
        self._sensitivity = Rows((), np.float32)
        self._states = [(Rows(shape[-1:], np.float32), Rows(shape, self._dtype)) for shape in shapes]
        self._offered = 0
        self._instructions: set[str] = set()

    def add(self, steps: Iterable[tuple[Place, Observation, Noise]], taken: Taken | None = None) -> None:
        """Measures steps, apart from those that thinning would drop. What it takes of them is added to `taken`."""
        wanted = filter(None, (self._admit(*step, taken) for step in steps))
        while batch := list(itertools.islice(wanted, _STEPS_AT_ONCE * copies_of(self._policy.params))):
            places, observations, noise = zip(*batch, strict=True)
            results = self._measure(observations, noise)
            further = [read_site(self._policy, site, observations, noise) for site in self.sites[1:]]
            for place, (sensitivity, first), *rest in zip(places, results, *further, strict=True):
                states = [first, *(hidden for _, hidden in rest)]
                if not all(np.isfinite(array).all() for array in (sensitivity, *states)):
                    measured = "contrast" if self._known else "gradient"
                    raise VlajaxError(
                        f"The policy's hidden state or {measured} is not finite at {place}. Check that observation."
                    )
                if self._entries.wants(place):
                    arrays = [sensitivity, *(part for hidden in states for part in (hidden[0].mean(axis=0), hidden))]
                    self._enter(place, arrays)
                    if taken is not None:
                        taken["entries"].append((place, [packed(np.asarray(array)) for array in arrays]))

    def restore(self, taken: Taken) -> None:
        """Takes again what `add` took in an earlier try, with the same result as if it had been given the steps."""
        self._offered += taken["offered"]
        self._instructions.update(taken["instructions"])
        for place, arrays in taken["observations"]:
            self._observations.offer(Place(*place), dict(zip(self._kept_keys, map(unpacked, arrays), strict=True)))
        for place, arrays in taken["entries"]:
            if self._entries.wants(Place(*place)):
                self._enter(Place(*place), list(map(unpacked, arrays)))

    def _enter(self, place: Place, arrays: Sequence[Any]) -> None:
        row = self._entries.assign_row(place)
        for rows, array in zip((self._sensitivity, *itertools.chain(*self._states)), arrays, strict=True):
            rows[row] = array

    def _measure(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[tuple[Any, Hidden | Array]]:
        """Each step's r or contrast, and its hidden state at the first site."""
        policy, site = self._policy, self.sites[0]
        if not self._known:
            results = measure(policy, observations, noise, site=site, exact=self._exact)
            return [(result.ratio, result.hidden) for result in results]
        contrasts: list[Any] = []
        steps = zip(observations, noise, strict=True)
        for prompt, alike in itertools.groupby(steps, lambda step: prompt_text(step[0]["prompt"])):
            seen, draws = zip(*alike, strict=True)
            contrasts += list(measure_contrast(policy, seen, draws, self._others(prompt)))
        states = read_site(policy, site, observations, noise)
        return [(contrast, hidden) for contrast, (_, hidden) in zip(contrasts, states, strict=True)]

    def _admit(
        self, place: Place, obs: Observation, noise: Noise, taken: Taken | None
    ) -> tuple[Place, Observation, Noise] | None:
        """A step that is wanted comes back as a copy, since the caller may fill the same arrays with the next."""
        self._offered += 1
        self._instructions.add(prompt := str(obs["prompt"]))
        if taken is not None:
            taken["offered"] += 1
            taken["instructions"] = sorted({*taken["instructions"], prompt})
        if self._observations.wants(place):
            kept = {key: np.array(look_up(obs, key)) for key in self._kept_keys}
            self._observations.offer(place, kept)
            if taken is not None:
                taken["observations"].append((place, list(map(packed, kept.values()))))
        return (place, copy.deepcopy(dict(obs)), noise) if self._entries.wants(place) else None

    def finish(self, origin: dict[str, Any]) -> list[Bank]:
        """Each site's bank, in order of task, episode and step. The builder is then spent."""
        if not self._offered:
            raise VlajaxError("A bank needs at least one observation.")
        places, rows = zip(*self._entries.in_order(), strict=True)
        sensitivity = self._sensitivity.reordered(rows)
        if self._known:  # A bank of r has no such key, so that its fingerprint is that of earlier releases.
            origin = {**origin, "sensitivity": "contrast"}
            if not sensitivity.any():
                raise VlajaxError(
                    "The contrast is 0 at every step, so no step is critical. Check with eval --languages "
                    "en,empty,wrong-task whether the policy reads its prompt."
                )
        return [
            self._bank(site, places, (keys.reordered(rows), values.reordered(rows), sensitivity), origin)
            for site, (keys, values) in zip(self.sites, self._states, strict=True)
        ]

    def _bank(self, site: Site, places: Sequence[Place], arrays: Sequence[np.ndarray], origin: dict[str, Any]) -> Bank:
        task, episode, step = np.array(places, np.int32).T.copy()
        keys, values, sensitivity = arrays
        spec, kept = self._policy.spec, [obs for _, obs in self._observations.in_order()]
        alike = [obs for obs in kept if all(obs[key].shape == kept[0][key].shape for key in obs)]
        return Bank(
            site=site,
            policy_name=spec.name,
            policy_fingerprint=spec.fingerprint,
            keys=np.asarray(unit(keys)),
            values=values,
            ratio=np.full_like(sensitivity, np.nan) if self._known else sensitivity,
            contrast=sensitivity if self._known else None,
            task=task,
            episode=episode,
            step=step,
            observations={key: np.stack([obs[key] for obs in alike]) for key in self._kept_keys},
            origin={
                **origin,
                "steps_seen": self._offered,
                "exact": self._exact,
                "instructions": sorted(self._instructions),
            },
        )


def build_bank(
    policy: Policy,
    observations: Iterable[Observation],
    site: str | None = None,
    *,
    max_gib: float = MAX_GIB,
    exact: bool = False,
    sensitivity: Literal["r", "contrast"] = "r",
    known: Iterable[str] | None = None,
) -> Bank:
    """Builds a bank from your own English observations. `collect_bank` gathers them from a suite instead.

    Args:
        policy: An alignable policy.
        observations: One for each step, with its English `prompt`. Each gets the noise that `policy.infer` draws.
        site: Where to read the hidden state; by default, `action` at half the depth.
        max_gib: The largest size of the bank. Steps are thinned evenly beyond it.
        exact: Whether r comes from the whole Jacobian.
        sensitivity: What picks the critical steps: `r`, or the `contrast`.
        known: For the contrast, the English instructions that each prompt is swapped for. By default they are the
            prompts of `observations`, which must then be a list.

    >>> from vlajax.testing import toy
    >>> bank = vlajax.build_bank(toy.Toy(), [toy.observation(seed) for seed in range(3)], "language@2")
    >>> len(bank), str(bank.site)
    (3, 'language@2')
    """
    if not uses_contrast(sensitivity):
        if known is not None:
            raise VlajaxError('known is for the contrast. Add sensitivity="contrast", or leave it out.')
    elif known is None:
        if not isinstance(observations, Sequence):
            raise VlajaxError("The contrast needs all instructions beforehand. Give known, or a list of observations.")
        for obs in observations:
            require_keys(alignable(policy).spec, obs)
        known = dict.fromkeys(prompt_text(obs["prompt"]) for obs in observations)
    builder = BankBuilder(policy, [site], max_gib=max_gib, exact=exact, known=known)
    builder.add(
        (Place(-1, 0, step), obs, checked_noise(policy.spec, obs, None)) for step, obs in enumerate(observations)
    )
    return builder.finish({})[0]
