import jax
import numpy as np
import pytest

import vlajax
from vlajax.devices.rows import RowMap


def test_accelerator_batching_agrees_with_rows_and_keeps_their_order():
    shapes = []

    def function(weight, row):
        shapes.append(row.shape)
        return {"sum": weight * row.sum(), "first": row[0]}

    rows = [np.arange(length, dtype=np.float32) + index for index, length in enumerate([2, 5, 2, 2, 5, 2, 2])]
    batched = RowMap(function, batched=True)
    found = batched(3.0, rows)
    assert jax.tree.map(float, found) == [{"sum": 3 * row.sum(), "first": row[0]} for row in rows]
    batched(3.0, [rows[0]] * 7)
    assert shapes == [(2,), (5,)], "five rows and seven pad to the same batch"


def test_mini_gives_the_same_actions_in_an_accelerator_batch(mini, tabletop_observations):
    def act(params, row):
        return mini.act(params, mini.embed(params, row[0]), row[1], vlajax.Hook())[0]

    rows = [(mini.prepare(obs), mini.spec.draw_noise(index)) for index, obs in enumerate(tabletop_observations)]
    together, alone = (RowMap(act, batched=batched)(mini.params, rows) for batched in (True, False))
    np.testing.assert_allclose(together, alone, atol=1e-4)


def test_running_out_of_memory_names_the_cure():
    def function(_, row):
        return jax.lax.optimization_barrier(jax.numpy.broadcast_to(row, (2**20,) * 2 + (2**10,)))

    with pytest.raises(vlajax.VlajaxError, match="smaller --batch-size"):
        RowMap(function)((), [np.float32(1)])
