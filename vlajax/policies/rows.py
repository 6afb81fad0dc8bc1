"""Runs a function written for one example over many."""

import collections
import operator
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np

from vlajax.files.errors import VlajaxError, cause_of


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
        try:
            return self._map(shared, rows)
        except jax.errors.JaxRuntimeError as error:
            if "RESOURCE_EXHAUSTED" not in str(error):
                raise
            raise VlajaxError(
                f"The device ran out of memory ({cause_of(error)}).\n"
                "Try a smaller --batch-size or a smaller bank (--max-gib). On a GPU, JAX takes only 75% of the memory "
                "unless told more: XLA_PYTHON_CLIENT_MEM_FRACTION=0.9."
            ) from error

    def _map(self, shared: Any, rows: Sequence[Any]) -> list[Any]:
        if not self._batched:
            return jax.tree.map(np.asarray, [self._function(shared, row) for row in rows])
        by_shape = collections.defaultdict(list)
        for index, row in enumerate(rows):
            leaves, structure = jax.tree.flatten(row)
            by_shape[structure, *map(np.shape, leaves)].append(index)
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
