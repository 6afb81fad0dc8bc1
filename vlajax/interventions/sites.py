"""Places in a policy's residual streams, and the hook that visits one."""

import copy
import dataclasses
import re
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

from vlajax.errors import VlajaxError
from vlajax.policies.alignable import AlignablePolicy, Hook, Index, Layout, Tokens
from vlajax.policies.base import Policy, refuse_foreign
from vlajax_kernels.loops import in_any_row

Value = Float[Array, "token width"]
"""What a site holds at one flow step, in float32: the action tokens, or a single row with a prefix group's mean."""
Visit = Callable[[Any, Array, Value, Index], tuple[Any, Array]]
"""Takes a hook's memory, the hidden states, the site's value and the flow step, and gives the first two anew."""


@dataclasses.dataclass(frozen=True)
class Site:
    """A group of tokens (`action`, `language` or `vision`) after `layer` layers."""

    group: str
    layer: int

    def __str__(self) -> str:
        return f"{self.group}@{self.layer}"

    @classmethod
    def parse(cls, text: str) -> "Site":
        """Reads `GROUP@LAYER`."""
        if not (match := re.fullmatch(r"(action|language|vision)@(\d{1,4})", text.strip().lower())):
            raise VlajaxError(f"{text!r} is not a site. Write action@L, language@L or vision@L, where L counts layers.")
        return cls(match[1], int(match[2]))

    @property
    def is_prompt_retrieval(self) -> bool:
        """Whether the key ignores the observation, so that every step of an episode is treated alike."""
        return self == Site("language", 0)

    def value_shape(self, layout: Layout) -> tuple[int, int, int]:
        """What a bank keeps of a step: each action token at each flow step, or a prefix group's mean."""
        if self.group == "action":
            return layout.flow_steps, layout.action_tokens, layout.action_width
        return 1, 1, layout.prefix_width


def alignable(policy: Policy) -> AlignablePolicy:
    """Refuses a policy that hides its hidden states."""
    refuse_foreign(policy)
    if not isinstance(policy, AlignablePolicy):
        raise VlajaxError(
            f"{policy.spec.name} gives only actions, and this needs its hidden states. The methods none, en-cot, "
            "translate and interpret need none.\nA server's hidden states stay on the server: load its checkpoint "
            "here, or serve it with vlajax serve --bank. Make a policy of your own a vlajax.AlignablePolicy."
        )
    return policy


def resolve_site(site: str | Site | None, layout: Layout) -> Site:
    """Checks a site against a policy. The default is `action` at half the depth."""
    if site is None:
        return Site("action", max(layout.layers // 2, 1))
    site = Site.parse(str(site))
    first, last = (1, layout.layers) if site.group == "action" else (0, layout.layers - 1)
    if first <= site.layer <= last:
        return site
    if site.layer > layout.layers:
        reason = f"the policy has {layout.layers} layers"
    elif site.layer > last:
        reason = "no layer is left to carry a change there to the actions"
    else:
        reason = "before the first layer, action tokens have read neither the prompt nor the images"
    raise VlajaxError(f"Cannot use {site}: {reason}. Choose from {site.group}@{first} to {site.group}@{last}.")


def masked_mean(x: Float[Array, "token width"], mask: Bool[Array, " token"]) -> Float[Array, " width"]:
    """Averages the tokens that `mask` keeps, in float32 since bfloat16 sums drift. No tokens give zero."""
    return jnp.sum(x.astype(jnp.float32), axis=0, where=mask[:, None]) / jnp.maximum(mask.sum(), 1)


def when(condition: bool | Array, function: Callable[[Any], Any], operand: Any) -> Any:
    """`function(operand)` if the condition holds, else the operand. A Python bool is settled while tracing."""
    if isinstance(condition, bool):
        return function(operand) if condition else operand
    return jax.lax.cond(condition, function, lambda same: same, operand)


class SiteHook(Hook):
    """Calls `visit` at one site. At a prefix site, only the tokens of the site's group keep the change."""

    def __init__(self, site: Site, tokens: Tokens, visit: Visit, memory: Any) -> None:
        self._site, self._visit, self.memory = site, visit, memory
        self._mask = tokens.language if site.group == "language" else tokens.vision
        self._active: Bool[Array, ""] | None = None

    def only_if(self, active: Bool[Array, ""]) -> "SiteHook":
        """A copy that leaves the states of a row that is not active bit for bit, and skips a batch of such rows."""
        hook = copy.copy(self)
        hook._active = active
        return hook

    def _at(self, here: bool | Array, change: Callable[[Any], Any], operand: tuple[Any, Array]) -> tuple[Any, Array]:
        if (active := self._active) is None or here is False:
            return when(here, change, operand)

        def change_if_active(operand: tuple[Any, Array]) -> tuple[Any, Array]:
            memory, changed = change(operand)
            return memory, jnp.where(active, changed, operand[1])

        return when(here & in_any_row(active), change_if_active, operand)

    def prefix(self, memory: Any, hidden: Float[Array, "token width"], layer: Index) -> tuple[Any, Array]:
        """Visits a language or vision site, whose value is the group's mean."""

        def at_site(operand: tuple[Any, Array]) -> tuple[Any, Array]:
            memory, hidden = operand
            memory, changed = self._visit(memory, hidden, masked_mean(hidden, self._mask)[None], 0)
            return memory, jnp.where(self._mask[:, None], changed.astype(hidden.dtype), hidden)

        return self._at(self._site.group != "action" and layer == self._site.layer, at_site, (memory, hidden))

    def action(
        self, memory: Any, hidden: Float[Array, "action_token width"], layer: Index, flow_step: Index = 0
    ) -> tuple[Any, Array]:
        """Visits an action site, whose value is the tokens themselves."""

        def at_site(operand: tuple[Any, Array]) -> tuple[Any, Array]:
            memory, hidden = operand
            memory, changed = self._visit(memory, hidden, hidden.astype(jnp.float32), flow_step)
            return memory, changed.astype(hidden.dtype)

        return self._at(self._site.group == "action" and layer == self._site.layer, at_site, (memory, hidden))


class Recorder(SiteHook):
    """Remembers the value at a site for each flow step, and changes nothing."""

    def __init__(self, site: Site, tokens: Tokens, layout: Layout) -> None:
        def record(memory: Array, hidden: Array, value: Value, flow_step: Index) -> tuple[Array, Array]:
            return memory.at[flow_step].set(value), hidden

        super().__init__(site, tokens, record, jnp.zeros(site.value_shape(layout), jnp.float32))
