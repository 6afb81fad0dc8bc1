"""Keeps a CPU's cores busy with the rows of a small model.

XLA runs one thread's calls in turn, and spreads each over the cores. A small model's operations are so short that
handing them to another core costs more than it saves. Calls from different threads run side by side instead.
"""

import concurrent.futures
import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax

from vlajax.devices import machine

# Rows that run side by side each need their own working memory, and a larger model fills the cores by itself.
_MOST_SHARED_BYTES = 2**28
# With more calls than cores, no core goes idle between two operations.
_THREADS_PER_CORE = 4
_MOST_THREADS = 32
_LEAST_ROWS = 3
_cores = functools.cache(machine.usable_cores)


def threads_for(shared: Any) -> int:
    """How many rows that share these arrays are worth running side by side."""
    if jax.default_backend() != "cpu" or _cores() == 1:
        return 1
    is_small = sum(getattr(leaf, "nbytes", 0) for leaf in jax.tree.leaves(shared)) <= _MOST_SHARED_BYTES
    return min(_THREADS_PER_CORE * _cores(), _MOST_THREADS) if is_small else 1


def call_side_by_side(program: Callable[[Any, Any], Any], shared: Any, rows: Sequence[Any]) -> list[Any]:
    """Starts a jitted `program(shared, row)` for each row, and gives the outputs without waiting for them.

    The first row of each type is started by the caller's thread, so only that one traces a user's code.
    """
    if len(rows) < _LEAST_ROWS or (threads := threads_for(shared)) == 1:
        return [program(shared, row) for row in rows]
    with concurrent.futures.ThreadPoolExecutor(threads) as pool:
        # A setting such as `with jax.default_matmul_precision(...)` holds for one thread only.
        if pool.submit(lambda: jax.config.values).result() != jax.config.values:
            return [program(shared, row) for row in rows]
        firsts = {_type_of(row): index for index, row in reversed(list(enumerate(rows)))}
        outputs = {index: program(shared, rows[index]) for index in sorted(firsts.values())}
        others = [index for index in range(len(rows)) if index not in outputs]
        outputs.update(zip(others, pool.map(lambda index: program(shared, rows[index]), others), strict=True))
    return [outputs[index] for index in range(len(rows))]


def _type_of(row: Any) -> tuple[Any, ...]:
    leaves, structure = jax.tree.flatten(row)
    return structure, *((type(leaf), getattr(leaf, "shape", ()), getattr(leaf, "dtype", None)) for leaf in leaves)
