"""What decides how loops and branches are written."""

import jax

CACHE_SKIPS_LOOPS = jax.__version_info__ < (0, 6, 2)
"""Whether a CPU program that comes from the persistent cache skips, in silence, any loop whose length depends on data.

openpi pins such a version. There, every loop runs to a length that is known when it is compiled.
"""


@jax.custom_batching.custom_vmap
def in_any_row(flag: jax.Array) -> jax.Array:
    """The flag itself, or under `vmap` whether any row has it set.

    A `cond` on it stays a branch under `vmap`. One on a row's own flag would run both sides, and would give every row
    its own copy of the weights.
    """
    return flag


@in_any_row.def_vmap
def _any_of_the_rows(size: int, is_mapped: list[bool], flags: jax.Array) -> tuple[jax.Array, bool]:
    return in_any_row(flags.any()), False
