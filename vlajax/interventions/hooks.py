"""Makes a policy of a user's own hook."""

import dataclasses
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from vlajax.errors import VlajaxError
from vlajax.interventions.checksums import checksum
from vlajax.interventions.intervened import IntervenedPolicy, Notes
from vlajax.plugins import explained
from vlajax.policies.alignable import AlignablePolicy, Hook, Index, Layout, Tokens
from vlajax.policies.base import Policy

_TRACED = (jax.errors.ConcretizationTypeError, jax.errors.TracerIntegerConversionError)


class _CheckedHook(Hook):
    """Explains the usual mistakes in a hook, and keeps its memory, if it has any, as a note."""

    def __init__(self, hook: Hook, name: str) -> None:
        if not isinstance(hook, Hook):
            raise VlajaxError(f"The function for {name} must return a vlajax.Hook, not {hook!r:.60}.")
        self._hook, self._name, self._note = hook, name, f"{name}/memory"
        self.memory = self._notes(hook.memory)

    def _notes(self, memory: Any) -> Notes:
        return {self._note: memory} if jax.tree.leaves(self._hook.memory) else {}

    def _call(self, function: Callable[..., Any], notes: Notes, hidden: Array, *place: Index) -> tuple[Notes, Array]:
        what = f"{function.__name__}() of the hook {self._name}"
        with explained(what):
            try:
                result = function(notes.get(self._note, self._hook.memory), hidden, *place)
            except _TRACED as error:
                raise VlajaxError(
                    f"{what} uses a traced value as a Python one. `layer` and `flow_step` may be traced, so write "
                    "jnp.where(layer == 2, changed, hidden) in place of `if layer == 2`."
                ) from error
        if not isinstance(result, tuple | list) or len(result) != 2 or np.shape(result[1]) != hidden.shape:
            raise VlajaxError(f"{what} must return (memory, hidden), where hidden keeps its shape {hidden.shape}.")
        return self._notes(result[0]), jnp.asarray(result[1], hidden.dtype)

    def prefix(self, memory: Notes, hidden: Array, layer: Index) -> tuple[Notes, Array]:
        return self._call(self._hook.prefix, memory, hidden, layer)

    def action(self, memory: Notes, hidden: Array, layer: Index, flow_step: Index = 0) -> tuple[Notes, Array]:
        return self._call(self._hook.action, memory, hidden, layer, flow_step)


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class _UserHook:
    """The arrays of a hook that is a pytree, and a function that puts the hook together again from them."""

    arrays: dict[int, Array]
    rebuild: Callable[[dict[int, Array]], Any] = dataclasses.field(metadata={"static": True})
    name: str = dataclasses.field(metadata={"static": True})

    def hook(self, tokens: Tokens, layout: Layout) -> Hook:
        hook = self.rebuild(self.arrays)
        with explained(f"The function for {self.name}"):
            return _CheckedHook(hook if isinstance(hook, Hook) else hook(tokens), self.name)


def intervene(policy: Policy, hook: Hook | Callable[[Tokens], Hook], name: str = "hook") -> AlignablePolicy:
    """Makes a policy that applies your hook to the hidden states at every step.

    The result is an `AlignablePolicy`, as that of `align` is. So the two stack in any order, with the inner change
    first, and the result has a sensitivity, can be evaluated and served, and runs inside your own `jit`.

    The fingerprint covers the hook's code and the values that it holds or refers to, so a run does not resume with
    another hook. Do not change a hook afterwards; call `intervene` again.

    Args:
        policy: An alignable policy.
        hook: A `Hook`, or a function that makes one from each step's `Tokens`, for a hook that needs their masks.
            If it is a registered pytree, its arrays are in the new policy's `params`, so you can differentiate by them.
        name: What reports call the change. If the hook has a memory, `infer` gives its last value as `NAME/memory`.

    >>> import jax.numpy as jnp
    >>> class Damp(vlajax.Hook):
    ...     def action(self, memory, hidden, layer, flow_step=0):
    ...         return memory, jnp.where(layer == 2, 0.9 * hidden, hidden)
    >>> vlajax.intervene(vlajax.load_policy("mini"), Damp(), name="damp").spec.name
    'damp on mini'
    """
    if isinstance(hook, type) and issubclass(hook, Hook):
        raise VlajaxError(f"intervene takes a hook, not its class. Pass {hook.__name__}().")
    if not (isinstance(hook, Hook) or callable(hook)):
        raise VlajaxError(f"intervene takes a vlajax.Hook, not {hook!r:.60}. Subclass it, and define prefix or action.")
    leaves, structure = jax.tree.flatten(hook)
    arrays = {index: jnp.asarray(leaf) for index, leaf in enumerate(leaves) if isinstance(leaf, np.ndarray | jax.Array)}

    def rebuild(arrays: dict[int, Array]) -> Any:
        return jax.tree.unflatten(structure, [arrays.get(index, leaf) for index, leaf in enumerate(leaves)])

    description = {"name": f"{name} on", "about": f"changed by the hook {name}", "detail": f"{name} {checksum(hook)}"}
    return IntervenedPolicy(policy, _UserHook(arrays, rebuild, name), **description)
