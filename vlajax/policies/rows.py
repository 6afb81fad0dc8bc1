"""Runs a function written for one example over many."""

import collections
import operator
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np


class RowMap:
    """Compiles `function(shared, row)` and applies it to rows that may differ in shape.

    A batch's shape moves floating-point results by about 1e-5, and a closed loop amplifies that. So on CPU, where
    batching gains little, every row runs the same one-row program, and results are bit-identical for any batch.
    Accelerators run rows of one shape together, padded to a power of two so that few programs are compiled.
    """

    def __init__(self, function: Callable[[Any, Any], Any], *, batched: bool | None = None) -> None:
        self._batched = jax.default_backend() != "cpu" if batched is None else batched
        self._function = jax.jit(jax.vmap(function, in_axes=(None, 0)) if self._batched else function)

    def __call__(self, shared: Any, rows: Sequence[Any]) -> list[Any]:
        """Gives each row's result, on the host."""
        if not self._batched:
            return jax.tree.map(np.asarray, [self._function(shared, row) for row in rows])
        by_shape = collections.defaultdict(list)
        for index, row in enumerate(rows):
            by_shape[tuple(np.shape(leaf) for leaf in jax.tree.leaves(row))].append(index)
        pending = [(group, self._launch(shared, [rows[index] for index in group])) for group in by_shape.values()]
        results = {}
        for group, batch in pending:
            on_host = jax.device_get(batch)
            for position, index in enumerate(group):
                results[index] = jax.tree.map(operator.itemgetter(position), on_host)
        return [results[index] for index in range(len(rows))]

    def _launch(self, shared: Any, rows: list[Any]) -> Any:
        padding = rows[-1:] * (2 ** (len(rows) - 1).bit_length() - len(rows))
        return self._function(shared, jax.tree.map(lambda *leaves: np.stack(leaves), *rows, *padding))
