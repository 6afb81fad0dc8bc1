"""A fault of JAX that decides how loops are written."""

import jax

CACHE_SKIPS_LOOPS = jax.__version_info__ < (0, 6, 2)
"""Whether a CPU program that comes from the persistent cache skips, in silence, any loop whose length depends on data.

openpi pins such a version. There, every loop runs to a length that is known when it is compiled.
"""
