"""Spreads the weights over devices, so that each layer's products run on all of them at once."""

from typing import Any

import jax
import numpy as np
from flax import traverse_util
from jax.sharding import Mesh, NamedSharding, PartitionSpec, SingleDeviceSharding

from vlajax.errors import VlajaxError, require_count

_AXIS = "model"
# These kernels follow one that is split by its outputs, so the pair exchanges one sum and no weights.
_SPLIT_BY_LAST_AXIS = ("o_proj", "down_proj", "proj", "fc2", "embed_tokens")
# The rest of a device is for a bank and a backward pass.
_SHARE_FOR_WEIGHTS = 0.6


def devices_needed(weight_bytes: int, device_bytes: int | None, available: int) -> int:
    """The smallest power of two that leaves room on each device, or the largest that there is. A CPU gets 1."""
    count = 1
    while device_bytes and weight_bytes / count > _SHARE_FOR_WEIGHTS * device_bytes and 2 * count <= available:
        count *= 2
    return count


def placed(shapes: dict[str, Any], count: int | None, width: int) -> dict[str, Any]:
    """The weights' shapes, each with its place on `count` local devices; by default, on as few as hold them."""
    local = jax.local_devices()
    if count is None:
        size = sum(leaf.size * leaf.dtype.itemsize for leaf in jax.tree.leaves(shapes))
        count = devices_needed(size, (local[0].memory_stats() or {}).get("bytes_limit"), len(local))
    require_count("devices", count)
    if count > len(local) or width % count:
        possible = ", ".join(str(size) for size in range(1, len(local) + 1) if width % size == 0)
        raise VlajaxError(
            f"The weights cannot be split over {count} devices: JAX sees {len(local)}, and the number must divide "
            f"the model's width, {width}. Choose from {possible}."
        )
    mesh = Mesh(np.array(local[:count]), (_AXIS,))

    def place(path: tuple[Any, ...], leaf: jax.ShapeDtypeStruct) -> jax.ShapeDtypeStruct:
        spec: list[str | None] = [None] * leaf.ndim
        if path[-1] in ("kernel", "embedding"):
            axes = (-1, -2) if path[-2] in _SPLIT_BY_LAST_AXIS else (-2, -1)
            for axis in [axis for axis in axes if leaf.shape[axis] % count == 0][:1]:
                spec[axis] = _AXIS
        sharding = NamedSharding(mesh, PartitionSpec(*spec)) if count > 1 else SingleDeviceSharding(local[0])
        return jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=sharding)

    return dict(traverse_util.path_aware_map(place, shapes))
