"""Step-wise alignment: the gated nudge of a hidden state toward a bank's English states."""

import dataclasses
import math
from typing import Any, Self

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from vlajax.errors import VlajaxError, require_count
from vlajax.interventions.bank import Bank
from vlajax.interventions.intervened import BY_ROW, SCRATCH, IntervenedPolicy, Notes
from vlajax.interventions.sensitivity import critical_count
from vlajax.interventions.sites import Site, SiteHook, Value, alignable, when
from vlajax.policies.alignable import AlignablePolicy, Index, Layout, Tokens
from vlajax.policies.base import Policy
from vlajax_kernels import cosine_top_k, gated_nudge


@dataclasses.dataclass(frozen=True, kw_only=True)
class NudgeSettings:
    """The settings of step-wise alignment, which `align` describes. The repr is part of stored fingerprints."""

    k: int = 5
    alpha: float = 0.8
    tau: float = 0.5
    beta: float = 10.0
    p: float = 50.0

    def __post_init__(self) -> None:
        require_count("k", self.k)
        for name in ("alpha", "tau", "beta", "p"):
            if not 0 <= getattr(self, name) < math.inf:
                raise VlajaxError(f"{name} must be a finite number of at least 0, not {getattr(self, name)}.")
        if self.p > 100:
            raise VlajaxError(f"p is a percentage, so it cannot be {self.p}.")


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class Nudge:
    """The intervention that applies `vlajax_kernels.gated_nudge` at a site, with one search for all flow steps.

    It searches the entries whose `task` is `searched`, and numbers its neighbours among those alone. An entry is
    critical if its `rank` is below `critical_count`.
    """

    keys: Float[Array, "entry width"]
    values: Float[Array, "entry flow_step token width"]
    rank: Int[Array, " entry"]
    critical_count: Int[Array, ""] = dataclasses.field(metadata=BY_ROW)
    alpha: Float[Array, ""] = dataclasses.field(metadata=BY_ROW)
    tau: Float[Array, ""] = dataclasses.field(metadata=BY_ROW)
    beta: Float[Array, ""] = dataclasses.field(metadata=BY_ROW)
    k: int = dataclasses.field(metadata={"static": True})
    site: Site = dataclasses.field(metadata={"static": True})
    task: Int[Array, " entry"] | None = None
    searched: Bool[Array, " task"] | None = dataclasses.field(default=None, metadata=BY_ROW)

    @classmethod
    def from_bank(cls, bank: Bank, settings: NudgeSettings, params: Any = None) -> Self:
        """Shares the bank's arrays, on the devices that hold `params`."""
        whole, kept = bank._source()
        first_uncritical = np.append(np.sort(whole.rank[kept]), len(whole))[critical_count(len(bank), settings.p)]
        searched = np.isin(np.arange(-1, whole.task.max() + 1), bank.task)
        numbers = np.int32(first_uncritical), *map(np.float32, (settings.alpha, settings.tau, settings.beta))
        critical, alpha, tau, beta, searched = jax.device_put((*numbers, searched))
        k = min(settings.k, len(bank))
        return cls(*whole._beside(params), critical, alpha, tau, beta, k, bank.site, whole._task_on_device, searched)

    def hook(self, tokens: Tokens, layout: Layout) -> SiteHook:
        """Gives the hook for one step, whose notes are `gate`, `neighbours` and `similarity`."""
        shapes = jax.eval_shape(self._search, jnp.zeros(self.site.value_shape(layout)[1:], jnp.float32))
        return SiteHook(self.site, tokens, self._visit, jax.tree.map(jnp.zeros_like, shapes))

    def _search(self, value: Value) -> Notes:
        among = None if self.searched is None else self.searched[self.task]
        similarity, entries = cosine_top_k(value.mean(axis=0), self.keys, self.k, among=among)
        neighbours = entries
        if among is not None:
            earlier = jnp.arange(len(among))[None] < entries[:, None]
            neighbours = jnp.sum(earlier & among[None], axis=1, dtype=entries.dtype)
        return {"gate": jnp.bool_(False), "neighbours": neighbours, "similarity": similarity, SCRATCH: entries}

    def _visit(self, notes: Notes, hidden: Array, value: Value, flow_step: Index) -> tuple[Notes, Array]:
        notes = when(flow_step == 0, lambda _: self._search(value), notes)
        hidden, gate = gated_nudge(
            hidden,
            self.values[notes[SCRATCH], flow_step],
            self.rank[notes[SCRATCH]] < self.critical_count,
            tau=self.tau,
            alpha=self.alpha,
            beta=self.beta,
            similarity=notes["similarity"],
            origin=value,
        )
        return notes | {"gate": gate}, hidden


def align(
    policy: Policy,
    bank: Bank,
    *,
    k: int = NudgeSettings.k,
    alpha: float = NudgeSettings.alpha,
    tau: float = NudgeSettings.tau,
    beta: float = NudgeSettings.beta,
    p: float = NudgeSettings.p,
) -> AlignablePolicy:
    """Adds step-wise alignment to a policy. `infer` then also gives `gate`, `neighbours` and `similarity`.

    The result is an `AlignablePolicy` whose `params` hold the bank too. It stacks with `intervene` and with itself,
    has a sensitivity, and runs inside your own `jit`. Of stacked nudges, `infer` gives the fields of the last.

    Args:
        policy: The policy that made the bank, or one that `align` or `intervene` made of that policy.
        bank: The policy's hidden states in English.
        k: The number of nearest neighbours that are searched for in the bank.
        alpha: How far the hidden state moves toward the neighbours, from 0 to 1.
        tau: The share of the neighbours that must be critical for the gate to open. Above 1, it never opens.
        beta: The inverse temperature of the neighbours' weights.
        p: The percentage of the bank's steps that are critical, counted from its highest r or contrast.

    >>> policy = vlajax.load_policy("mini")
    >>> bank = vlajax.collect_bank(policy, tasks=[0], episodes=1)
    >>> obs = {**bank.kept_observations()[0], "prompt": "把红色积木放到盘子上"}
    >>> sorted(vlajax.align(policy, bank, alpha=0.5).infer(obs))
    ['actions', 'gate', 'neighbours', 'similarity']
    """
    bank.check_policy(base := alignable(policy))
    settings = NudgeSettings(k=k, alpha=alpha, tau=tau, beta=beta, p=p)
    detail = f"{settings} with bank {bank.fingerprint[:16]}"
    nudge = Nudge.from_bank(bank, settings, base.params)
    return IntervenedPolicy(base, nudge, about=f"aligned at {bank.site}: {detail}", detail=detail)
