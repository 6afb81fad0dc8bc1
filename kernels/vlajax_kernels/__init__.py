"""Pure jitted array functions. They run on whatever device holds their inputs, and inside `jit` and `vmap`."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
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
_MODULES = ("nudge", "paths", "resampling", "search", "sequences")


def __getattr__(name: str) -> Any:
    """Imports the kernels on first use, so that importing `formulas` alone does not load JAX."""
    if name in _MODULES:
        return importlib.import_module(f"{__name__}.{name}")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = next(vars(module)[name] for module in map(__getattr__, _MODULES) if name in vars(module))
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
