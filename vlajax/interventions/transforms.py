"""Changes to the hidden state at a site, and the policy that applies one."""

import dataclasses
import hashlib
import math
from collections.abc import Sequence
from typing import Any, Protocol

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from vlajax.devices.pending import Pending
from vlajax.errors import VlajaxError, require_count
from vlajax.interventions.bank import Bank
from vlajax.interventions.sensitivity import critical_count
from vlajax.interventions.sites import Site, SiteHook, alignable, when
from vlajax.policies.alignable import AlignablePolicy, Index, Layout, Tokens, launch_rows
from vlajax.policies.base import Answers, Launching, Noise, Observation, Policy, launch, look_up
from vlajax_kernels import blend_neighbours, cosine_top_k, gate_opens

Notes = dict[str, Array]
Value = Float[Array, "token width"]


class Transform(Protocol):
    """A pytree whose arrays are traced, so that other settings need no new compilation."""

    @property
    def site(self) -> Site:
        """Where it acts."""

    def look(self, key: Float[Array, " width"]) -> Notes:
        """Runs once a step, at the first flow step. `infer` returns these notes beside the actions."""

    def shift(self, notes: Notes, value: Value, flow_step: Index) -> tuple[Value, Bool[Array, ""]]:
        """Runs at every flow step, and gives what to add to the value and whether to add it."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class NudgeSettings:
    """The settings of step-wise alignment, as `align` describes them."""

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
    """h ← h + α · gate · (h̄ − h), as in `vlajax_kernels.gated_nudge`, with one search for all flow steps."""

    keys: Float[Array, "entry width"]
    values: Float[Array, "entry flow_step token width"]
    rank: Int[Array, " entry"]
    critical_count: Int[Array, ""]
    alpha: Float[Array, ""]
    tau: Float[Array, ""]
    beta: Float[Array, ""]
    k: int = dataclasses.field(metadata={"static": True})
    site: Site = dataclasses.field(metadata={"static": True})

    @classmethod
    def from_bank(cls, bank: Bank, settings: NudgeSettings, params: Any = None) -> "Nudge":
        """Shares the bank's arrays, on the devices that hold `params`."""
        critical = jnp.int32(critical_count(len(bank), settings.p))
        alpha, tau, beta = (jnp.float32(each) for each in (settings.alpha, settings.tau, settings.beta))
        return cls(*bank._beside(params), critical, alpha, tau, beta, settings.k, bank.site)

    def look(self, key: Float[Array, " width"]) -> Notes:
        """Finds the neighbours and sets the gate."""
        similarity, neighbours = cosine_top_k(key, self.keys, self.k)
        gate = gate_opens(self.rank[neighbours] < self.critical_count, self.tau)
        return {"gate": gate, "neighbours": neighbours, "similarity": similarity}

    def shift(self, notes: Notes, value: Value, flow_step: Index) -> tuple[Value, Bool[Array, ""]]:
        """Moves toward the neighbours' values at this flow step."""
        target = blend_neighbours(notes["similarity"], self.values[notes["neighbours"], flow_step], self.beta)
        return self.alpha * (target - value), notes["gate"]


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class Shift:
    """h ← h + offset, at every step."""

    offset: Float[Array, "flow_step token width"]
    site: Site = dataclasses.field(metadata={"static": True})

    def look(self, key: Float[Array, " width"]) -> Notes:
        """Searches nothing."""
        return {}

    def shift(self, notes: Notes, value: Value, flow_step: Index) -> tuple[Value, Bool[Array, ""]]:
        """Gives this flow step's offset."""
        return self.offset[flow_step], jnp.bool_(True)


class _TransformHook(SiteHook):
    def __init__(self, transform: Transform, tokens: Tokens, layout: Layout) -> None:
        super().__init__(transform.site, tokens)
        self._transform = transform
        key = jnp.zeros(transform.site.value_shape(layout)[-1], jnp.float32)
        self.memory = jax.tree.map(jnp.zeros_like, jax.eval_shape(transform.look, key))

    def visit(self, memory: Notes, value: Value, flow_step: Index) -> tuple[Notes, Value, Array]:
        notes = when(flow_step == 0, lambda _: self._transform.look(value.mean(axis=0)), memory)
        return notes, *self._transform.shift(notes, value, flow_step)


def transformed_pass(
    policy: AlignablePolicy, params: Any, inputs: Any, noise: Float[Array, "*noise"], transform: Transform
) -> tuple[Float[Array, "chunk real"], Notes]:
    """The pure function under an aligned policy, for one prepared example: its normalised actions and notes."""
    tokens = policy.embed(params, inputs)
    return policy.act(params, tokens, noise, _TransformHook(transform, tokens, policy.layout))


class WrappedPolicy(Launching):
    """A policy under a method. Reports tell it from its base by `about`, and runs by `detail`."""

    def __init__(self, policy: Policy, about: str, detail: str) -> None:
        self.base = alignable(policy)
        self.spec = dataclasses.replace(
            policy.spec,
            name=f"aligned {policy.spec.name}",
            fingerprint=hashlib.sha256(f"{policy.spec.fingerprint} {detail}".encode()).hexdigest(),
            notes=(*policy.spec.notes, f"The policy itself is {about}."),
            published_success=(),
        )

    def check_prompt(self, prompt: str) -> None:
        """Asks the base policy."""
        self.base.check_prompt(prompt)

    def count_tokens(self, prompt: str) -> int | None:
        """Asks the base policy."""
        return self.base.count_tokens(prompt)


class AlignedPolicy(WrappedPolicy):
    """A policy with a transform at one site."""

    def __init__(self, policy: Policy, transform: Transform, about: str) -> None:
        super().__init__(policy, f"aligned at {transform.site}: {about}", about)
        self.transform = transform

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        """Gives the actions and the transform's notes."""
        inputs = [self.base.prepare(obs) for obs in observations]

        def finish(results: list[Any]) -> list[dict[str, Any]]:
            return [
                {"actions": self.base.finish(row, actions), **{name: note[()] for name, note in notes.items()}}
                for row, (actions, notes) in zip(inputs, results, strict=True)
            ]

        return launch_rows(transformed_pass, self.base, (self.transform,), inputs, noise).then(finish)


class RandomlyGated(WrappedPolicy):
    """Opens the gate at a share `rate` of the steps, drawn from a hash of each step's observation and noise."""

    def __init__(self, policy: Policy, opened: Policy, closed: Policy, rate: float) -> None:
        super().__init__(policy, f"aligned at {rate:.0%} of the steps", f"{opened.spec.fingerprint} {rate}")
        self._by_gate, self._rate = {True: opened, False: closed}, rate

    def _opens(self, obs: Observation, noise: Noise) -> bool:
        arrays = (noise, *(look_up(obs, key) for key in self.spec.observation_keys))
        draw = hashlib.sha256(b"".join(np.asarray(each).tobytes() for each in arrays)).digest()
        return int.from_bytes(draw[:6], "big") < self._rate * 2**48

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        """Sends each step to the policy with its gate."""
        gates = [self._opens(*row) for row in zip(observations, noise, strict=True)]
        parts = {}
        for gate in set(gates):
            rows = [row for row, own in enumerate(gates) if own == gate]
            parts[gate] = launch(self._by_gate[gate], [observations[row] for row in rows], [noise[row] for row in rows])

        def merge() -> list[dict[str, Any]]:
            answers = {gate: iter(part.result()) for gate, part in parts.items()}
            return [next(answers[gate]) for gate in gates]

        return Pending(merge, [array for part in parts.values() for array in part.arrays])


def align(
    policy: Policy, bank: Bank, *, k: int = 5, alpha: float = 0.8, tau: float = 0.5, beta: float = 10.0, p: float = 50.0
) -> AlignedPolicy:
    """Adds step-wise alignment to a policy. `infer` then also gives `gate`, `neighbours` and `similarity`.

    Args:
        policy: The policy that made the bank.
        bank: Its English states.
        k: How many neighbours are searched for.
        alpha: How far the state moves toward them.
        tau: The share of them that must be critical for the gate to open. Above 1, it never does.
        beta: The inverse temperature of their weights.
        p: The percentage of the bank, from the highest r down, that is critical.
    """
    bank.check_policy(base := alignable(policy))
    settings = NudgeSettings(k=k, alpha=alpha, tau=tau, beta=beta, p=p)
    nudge = Nudge.from_bank(bank, settings, base.params)
    return AlignedPolicy(policy, nudge, f"{settings} with bank {bank.fingerprint[:16]}")
