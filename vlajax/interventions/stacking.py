"""Parts trees into the arrays that they share and those that must be stacked, so that shared work is done once."""

import collections
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

import jax
import numpy as np


def grouped(keys: Iterable[Hashable]) -> dict[Any, list[int]]:
    """The positions of each distinct key."""
    groups = collections.defaultdict(list)
    for position, key in enumerate(keys):
        groups[key].append(position)
    return groups


def parted(trees: Sequence[Any], same: Callable[[Any, Any], bool]) -> tuple[Any, list[Any]]:
    """Gives the leaves that all the trees share, and each tree's others. None stands for a leaf of the other part."""
    leaves, structures = zip(*map(jax.tree.flatten, trees), strict=True)
    if len(set(structures)) > 1:
        return None, list(trees)
    shared = [all(same(first, leaf) for leaf in others) for first, *others in zip(*leaves, strict=True)]

    def part(row: Sequence[Any], wanted: bool) -> Any:
        return structures[0].unflatten(
            [leaf if is_shared == wanted else None for leaf, is_shared in zip(row, shared, strict=True)]
        )

    return part(leaves[0], True), [part(row, False) for row in leaves]


def joined(shared: Any, own: Any) -> Any:
    """Puts a tree together again from the two parts that `parted` gives."""
    return jax.tree.map(
        lambda one, other: other if one is None else one, shared, own, is_leaf=lambda leaf: leaf is None
    )


def form_of(tree: Any) -> tuple[Any, ...]:
    """What two trees must have in common to be stacked."""
    leaves, structure = jax.tree.flatten(tree)
    return structure, tuple((np.shape(leaf), str(getattr(leaf, "dtype", type(leaf)))) for leaf in leaves)


def can_share(first: Any, other: Any) -> bool:
    """Whether two prompts can share an input. Their masks and lengths never do, or chance would pick the program."""
    is_mask_or_length = np.asarray(first).dtype.kind in ("b" if np.ndim(first) else "iu")
    return not is_mask_or_length and (first is other or np.array_equal(first, other))


def stacked_to(room: int, trees: Sequence[Any]) -> Any:
    """Stacks trees of one form, with the last repeated until there are `room` of them."""
    return jax.tree.map(lambda *leaves: np.stack(leaves), *trees, *[trees[-1]] * (room - len(trees)))
