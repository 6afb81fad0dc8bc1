"""Lays the local devices out so that each takes some of a batch's rows, and gives each what the rows share."""

import functools
import weakref
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

ROWS = "vlajax_rows"
_copies: dict[tuple[int, Mesh], jax.Array] = {}


def _split_sharding(leaf: Any) -> NamedSharding | None:
    sharding = getattr(leaf, "sharding", None)
    return sharding if isinstance(sharding, NamedSharding) and not sharding.is_fully_replicated else None


def row_mesh(shared: Any, *, copy_split: bool) -> Mesh | None:
    """A mesh whose first axis counts the copies of `shared`; None where there would be only one.

    Weights that are split over some devices keep their axes after it, if `copy_split` lets them be copied at all.
    """
    local = jax.local_devices()
    if len(local) == 1:
        return None
    split = next(filter(None, map(_split_sharding, jax.tree.leaves(shared))), None)
    if split is None:
        return Mesh(np.array(local), (ROWS,))
    group = split.mesh
    copies = len(local) // group.size
    if copies < 2 or not copy_split:
        return None
    devices = np.array(local[: copies * group.size]).reshape(copies, *group.axis_sizes)
    return Mesh(devices, (ROWS, *group.axis_names))


def everywhere(shared: Any, mesh: Mesh) -> Any:
    """`shared` with its arrays on the whole mesh. Each is copied once, and its copies are freed with it."""

    def copied(leaf: Any) -> Any:
        if not isinstance(leaf, jax.Array):
            return leaf
        key, split = (id(leaf), mesh), _split_sharding(leaf)
        place = NamedSharding(mesh, split.spec if split else PartitionSpec())
        if leaf.sharding == place:
            return leaf
        if key not in _copies:
            _copies[key] = jax.device_put(leaf, place)
            weakref.finalize(leaf, _copies.pop, key)
        return _copies[key]

    return jax.tree.map(copied, shared)


def on_each_device(function: Callable[[Any, Any], Any], mesh: Mesh) -> Callable[[Any, Any], Any]:
    """Runs `function(shared, rows)` on each device's own rows, so that the devices never talk to each other."""
    if hasattr(jax, "shard_map"):
        shard_map = functools.partial(jax.shard_map, check_vma=False)
    else:
        from jax.experimental import shard_map as older

        shard_map = functools.partial(older.shard_map, check_rep=False)
    rows = PartitionSpec(ROWS)
    return shard_map(function, mesh=mesh, in_specs=(PartitionSpec(), rows), out_specs=rows)
