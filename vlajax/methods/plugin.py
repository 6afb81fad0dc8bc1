"""Loads a method that the user names as `py:MODULE:FACTORY`."""

import hashlib
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.methods.base import Method, MethodContext
from vlajax.plugins import call_named
from vlajax.policies.base import Policy

PREFIX = "py:"
_DECLARED = ("needs_bank", "needs_language", "grid", "caveats")


class _PlainObject(Method):
    """An object with `prompt(instruction, language)` or `policy(policy, bank, language)`, and a method's attributes."""

    def __init__(self, made: Any) -> None:
        self.made = made
        vars(self).update({name: getattr(made, name) for name in _DECLARED if hasattr(made, name)})

    def prompt(self, instruction: str, language: str, context: MethodContext) -> str:
        return self.made.prompt(instruction, language) if hasattr(self.made, "prompt") else instruction

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        if not hasattr(self.made, "policy"):
            return super().policies(context)
        return lambda language: self.made.policy(context.policy, context.bank, language)


def load(name: str, settings: Mapping[str, Any]) -> Method:
    """Calls the factory with the settings, and checks what it returns."""
    made = call_named(name.removeprefix(PREFIX), settings)
    if isinstance(made, Method):
        return made
    if not any(callable(getattr(made, function, None)) for function in ("prompt", "policy")):
        raise VlajaxError(
            f"{name.removeprefix(PREFIX)} returns {type(made).__name__}, which is no method. Return a vlajax.Method, "
            "or any object with prompt(instruction, language), policy(policy, bank, language), or both."
        )
    return _PlainObject(made)


def stored_settings(name: str, settings: Mapping[str, Any], method: Method) -> dict[str, Any]:
    """What a run stores of the method. The checksum of its files keeps the run from resuming with other code."""
    reference, made = name.removeprefix(PREFIX), method.made if isinstance(method, _PlainObject) else method
    modules = dict.fromkeys([reference.rpartition(":")[0], type(made).__module__])
    files = [getattr(sys.modules.get(module), "__file__", None) for module in modules]
    source = b"".join(Path(file).read_bytes() for file in files if file and Path(file).is_file())
    checksum = hashlib.sha256(source).hexdigest()[:16]
    return {"reference": reference, "settings": list(settings.items()), "checksum": checksum}
