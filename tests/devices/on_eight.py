"""Run as a script, with eight forced host devices: checks of where rows and weights go."""

import gc

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from vlajax.devices import mesh
from vlajax.devices.rows import RowMap

rng = np.random.default_rng(0)
WEIGHT = rng.normal(size=(6, 4)).astype(np.float32)
ROWS = [rng.normal(size=(length, 6)).astype(np.float32) for length in rng.choice([2, 3], 37)]


def launched(weight, batched):
    pending = RowMap(lambda weight, row: jnp.tanh(row @ weight).sum(axis=-1), batched=batched).launch(weight, ROWS)
    for found, row in zip(pending.result(), ROWS, strict=True):
        np.testing.assert_allclose(found, np.tanh(row @ WEIGHT).sum(axis=-1), atol=1e-5)
    return pending.arrays


def parts(array):
    return len({str(shard.index[0]) for shard in array.addressable_shards}), len(array.devices())


weight = jnp.asarray(WEIGHT)
assert {(*parts(each), len(each)) for each in launched(weight, batched=False)} == {(8, 8, 8)}
assert [parts(each) for each in launched(weight, batched=True)] == [(8, 8)] * 2

[copy] = mesh._copies.values()
assert copy.addressable_shards[0].data.unsafe_buffer_pointer() == weight.unsafe_buffer_pointer(), "no second copy there"
del copy, weight
gc.collect()
assert not mesh._copies

halves = NamedSharding(Mesh(np.array(jax.devices()[:2]), ("model",)), PartitionSpec(None, "model"))
weight = jax.device_put(WEIGHT, halves)
assert [parts(each) for each in launched(weight, batched=True)] == [(4, 8)] * 2
[copy] = mesh._copies.values()
assert {shard.data.shape for shard in copy.addressable_shards} == {(6, 2)}
assert {len(each.devices()) for each in launched(weight, batched=False)} == {2}
