"""Fine-tuning in other languages, on the steps where language matters, through openpi's own training code.

`SensitivePi0Config` and `targeted` need openpi, and import it on first use.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vlajax.training.config import targeted
    from vlajax.training.model import SensitivePi0Config
    from vlajax.training.prompts import TranslatePrompts
    from vlajax.training.weights import step_weights

__all__ = ["SensitivePi0Config", "TranslatePrompts", "step_weights", "targeted"]

_MODULES = {
    "SensitivePi0Config": "model",
    "TranslatePrompts": "prompts",
    "step_weights": "weights",
    "targeted": "config",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'vlajax.training' has no attribute {name!r}")
    if _MODULES[name] in ("config", "model"):
        from vlajax.policies.pi05 import install

        install.find_openpi()
    return getattr(importlib.import_module(f"vlajax.training.{_MODULES[name]}"), name)
