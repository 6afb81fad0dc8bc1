"""Pure jitted array functions. They run on whatever device holds their inputs, and inside `jit` and `vmap`."""

from vlajax_kernels.nudge import blend_neighbours, gate_opens, gated_nudge
from vlajax_kernels.paths import frechet_distance
from vlajax_kernels.resampling import bootstrap_means, sign_flip_test
from vlajax_kernels.search import cosine_top_k, unit
from vlajax_kernels.sequences import edit_distance, lcs_length, sequence_similarity

__all__ = [
    "blend_neighbours",
    "bootstrap_means",
    "cosine_top_k",
    "edit_distance",
    "frechet_distance",
    "gate_opens",
    "gated_nudge",
    "lcs_length",
    "sequence_similarity",
    "sign_flip_test",
    "unit",
]
