"""One compiled program for rows whose interventions differ.

The program holds one of each kind of intervention. A row switches on its own kind, and brings that kind's settings.
"""

import dataclasses
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Array, Bool, Float

from vlajax.interventions.intervened import Chain, Intervention, Notes, notes_of, separate
from vlajax.policies.alignable import AlignablePolicy


class Setting(NamedTuple):
    """What a row brings for one kind of intervention: whether it is the row's own, and its fields that are by row."""

    active: Bool[Any, ""]
    fields: dict[str, Any]


class Interventions(NamedTuple):
    """What all the rows of a base policy share.

    Attributes:
        always: The base's own interventions.
        kinds: One intervention of each kind, without its fields that are by row.
    """

    always: tuple[Intervention, ...]
    kinds: tuple[Any, ...]


def shared_pass(
    policy: AlignablePolicy,
    params: Any,
    row: tuple[Any, Sequence[Setting]],
    noise: Float[Array, "*noise"],
    interventions: Interventions,
) -> tuple[Float[Array, "chunk real"], list[Notes]]:
    """Gives the normalised actions of one prepared example, and the notes of each of the interventions."""
    inputs, settings = row
    tokens = policy.embed(params, inputs)
    hooks = [intervention.hook(tokens, policy.layout) for intervention in interventions.always]
    for kind, (active, fields) in zip(interventions.kinds, settings, strict=True):
        hooks.append(dataclasses.replace(kind, **fields).hook(tokens, policy.layout).only_if(active))
    actions, memories = policy.act(params, tokens, noise, Chain(hooks))
    return actions, list(map(notes_of, memories))


def _taken_apart(intervention: Any) -> tuple[Hashable, Any, list[str]]:
    """Gives what identifies an intervention's kind, the kind itself, and the names of the fields that are by row."""
    fields = dataclasses.fields(intervention) if dataclasses.is_dataclass(intervention) else ()
    if not (names := [field.name for field in fields if field.metadata.get("by_row")]):
        return None, None, []
    leaves, structure = jax.tree.flatten(kind := dataclasses.replace(intervention, **dict.fromkeys(names)))
    return (structure, *map(id, leaves), *(np.shape(getattr(intervention, name)) for name in names)), kind, names


class Variant(NamedTuple):
    """What sets one row apart: the index of its own kind, if it has one, and what it brings for each kind."""

    kind: int | None
    settings: list[Setting]


class Mixture:
    """The kinds of intervention that the rows of one base policy have. Those of a kind differ only in fields by row.

    Args:
        base: The policy that all rows have.
        examples: Interventions of every kind.

    Attributes:
        plain: The base without its own interventions.
        interventions: What the rows share.
        unchanged: The variant of a row that has only the base.
    """

    def __init__(self, base: AlignablePolicy, examples: Iterable[Intervention] = ()) -> None:
        self.base = base
        self.plain, always = separate(base)
        kinds, unused = {}, {}
        for example in examples:
            key, kind, names = _taken_apart(example)
            if names and key not in kinds:
                kinds[key], unused[key] = kind, Setting(np.False_, _values(example, names))
        self.interventions = Interventions(always, tuple(kinds.values()))
        self.unchanged = Variant(None, list(unused.values()))
        self._keys = list(kinds)
        self._variants: dict[int, tuple[Intervention, Variant]] = {}

    def variant(self, intervention: Intervention) -> Variant | None:
        """The variant of a row with one more intervention, or None if that is of no kind here."""
        if id(intervention) not in self._variants:
            key, _, names = _taken_apart(intervention)
            if key not in self._keys:
                return None
            kind, settings = self._keys.index(key), list(self.unchanged.settings)
            settings[kind] = Setting(np.True_, _values(intervention, names))
            self._variants[id(intervention)] = intervention, Variant(kind, settings)
        return self._variants[id(intervention)][1]

    def notes(self, variant: Variant, every: Sequence[Notes]) -> Notes:
        """Picks a row's notes from those that `shared_pass` gives."""
        count = len(self.interventions.always)
        own = [] if variant.kind is None else [every[count + variant.kind]]
        return {name: note for notes in (*every[:count], *own) for name, note in notes.items()}


def _values(intervention: Intervention, names: Sequence[str]) -> dict[str, Any]:
    """They are fetched once, since rows are stacked on the host."""
    return jax.device_get({name: getattr(intervention, name) for name in names})
