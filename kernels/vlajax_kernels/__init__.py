"""Pure jitted array functions. They run on whatever device holds their inputs, and inside `jit` and `vmap`."""

from vlajax_kernels.nudge import blend_neighbours, gate_opens, gated_nudge
from vlajax_kernels.search import cosine_top_k, unit

__all__ = ["blend_neighbours", "cosine_top_k", "gate_opens", "gated_nudge", "unit"]
