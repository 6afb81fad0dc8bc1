"""Runs a function written for one example over many."""

import collections
import contextlib
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from vlajax.devices.batching import is_batching
from vlajax.devices.mesh import ROWS, everywhere, on_each_device, row_mesh
from vlajax.devices.pending import Pending
from vlajax.devices.threads import call_side_by_side
from vlajax.errors import VlajaxError, cause_of

MORE_MEMORY = "On a GPU, JAX takes only 75% of the memory unless it is told more: XLA_PYTHON_CLIENT_MEM_FRACTION=0.9."


class DeviceMemoryError(VlajaxError):
    """A device ran out of memory, so that a caller may try again with less at once."""


class RowMap:
    """Compiles `function(shared, row)` and applies it to rows that may differ in shape, on all local devices.

    A batch's shape moves floating-point results by about 1e-5, and a closed loop amplifies that. So on CPU, where
    batching gains little, a device runs one row at a time, and results are bit-identical for any batch and any number
    of devices. An accelerator runs its rows of one shape together, padded to a power of two so that few programs are
    compiled.
    """

    def __init__(self, function: Callable[[Any, Any], Any], *, batched: bool | None = None) -> None:
        self._function, self._batched = function, is_batching() if batched is None else batched
        self._programs: dict[Mesh | None, Callable[[Any, Any], Any]] = {}

    def __call__(self, shared: Any, rows: Sequence[Any]) -> list[Any]:
        """Gives each row's result, on the host."""
        return self.launch(shared, rows).result()

    def launch(self, shared: Any, rows: Sequence[Any]) -> Pending[list[Any]]:
        """Starts every row, and returns without waiting for the devices."""
        mesh = row_mesh(shared, copy_split=self._batched)
        if mesh not in self._programs:
            self._programs[mesh] = jax.jit(self._program(mesh))
        program, stacked = self._programs[mesh], self._batched or mesh is not None
        with _out_of_memory_explained():
            if stacked:
                shared, groups = shared if mesh is None else everywhere(shared, mesh), self._groups(rows, mesh)
                outputs = [program(shared, self._stack([rows[index] for index in group], mesh)) for group in groups]
            else:
                outputs = call_side_by_side(program, shared, rows)

        def collect() -> list[Any]:
            with _out_of_memory_explained():
                on_host = jax.tree.map(np.asarray, outputs)
            if not stacked:
                return on_host
            results = {}
            for group, batch in zip(groups, on_host, strict=True):
                leaves, structure = jax.tree.flatten(batch)
                for position, index in enumerate(group):
                    results[index] = jax.tree.unflatten(structure, [leaf[position, ...] for leaf in leaves])
            return [results[index] for index in range(len(rows))]

        return Pending(collect, jax.tree.leaves(outputs))

    def _program(self, mesh: Mesh | None) -> Callable[[Any, Any], Any]:
        def one_row(shared: Any, rows: Any) -> Any:
            # Without the barriers, XLA fuses these reshapes into the function, which then rounds otherwise.
            row = jax.lax.optimization_barrier(jax.tree.map(operator.itemgetter(0), rows))
            return jax.tree.map(operator.itemgetter(None), jax.lax.optimization_barrier(self._function(shared, row)))

        if not self._batched:
            return self._function if mesh is None else on_each_device(one_row, mesh)
        many = jax.vmap(self._function, in_axes=(None, 0))
        # With split weights, the compiler must place the sums between a copy's devices.
        return many if mesh is None or len(mesh.axis_names) > 1 else on_each_device(many, mesh)

    def _groups(self, rows: Sequence[Any], mesh: Mesh | None) -> list[list[int]]:
        """The rows that run in one call."""
        by_shape = collections.defaultdict(list)
        for index, row in enumerate(rows):
            leaves, structure = jax.tree.flatten(row)
            by_shape[structure, *map(np.shape, leaves)].append(index)
        most = len(rows) if self._batched else _copies(mesh)
        return [group[first : first + most] for group in by_shape.values() for first in range(0, len(group), most)]

    @staticmethod
    def _stack(rows: list[Any], mesh: Mesh | None) -> Any:
        padding = rows[-1:] * (padded_size(len(rows), _copies(mesh)) - len(rows))
        batch = jax.tree.map(lambda *leaves: np.stack(leaves), *rows, *padding)
        return batch if mesh is None else jax.device_put(batch, NamedSharding(mesh, PartitionSpec(ROWS)))


def padded_size(rows: int, copies: int) -> int:
    """The size that a batch is padded to: a power of two for each copy of the weights."""
    return copies << (-(-max(rows, 1) // copies) - 1).bit_length()


def copies_of(shared: Any) -> int:
    """Among how many copies of `shared` a `RowMap` shares its rows. A limit for one device's memory grows by this."""
    return _copies(row_mesh(shared, copy_split=is_batching()))


def _copies(mesh: Mesh | None) -> int:
    return 1 if mesh is None else mesh.shape[ROWS]


@contextlib.contextmanager
def _out_of_memory_explained() -> Iterator[None]:
    try:
        yield
    except jax.errors.JaxRuntimeError as error:
        if "RESOURCE_EXHAUSTED" not in str(error):
            raise
        raise DeviceMemoryError(
            f"The device ran out of memory ({cause_of(error)}).\n"
            f"Try a smaller --batch-size or a smaller bank (--max-gib). {MORE_MEMORY}"
        ) from error
