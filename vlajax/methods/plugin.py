"""A method that the user's own function makes."""

import dataclasses
import functools
import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from vlajax.errors import VlajaxError
from vlajax.methods.base import Materials, Method
from vlajax.plugins import call_named, explained
from vlajax.policies.base import Policy


@dataclasses.dataclass(frozen=True)
class OwnMethod(Method):
    """`py:MODULE:FACTORY`. Nothing is imported before `loaded`, so that reporting on a run never runs its code.

    Attributes:
        reference: `MODULE:FACTORY`.
        settings: The factory's arguments.
        checksum: Of the files that define the factory and its object, so that a run does not resume with other code.
    """

    reference: str
    settings: tuple[tuple[str, Any], ...] = ()
    checksum: str | None = None

    def loaded(self) -> Self:
        """Runs the factory, and checks what it gives."""
        made = self._made
        if not any(callable(getattr(made, name, None)) for name in ("prompt", "policy")):
            raise VlajaxError(
                f"{self.reference} returns {type(made).__name__}, which is no method. Return an object with "
                "prompt(instruction, language), policy(policy, bank, language), or both."
            )
        modules = dict.fromkeys([self.reference.rpartition(":")[0], type(made).__module__])
        files = [getattr(sys.modules.get(name), "__file__", None) for name in modules]
        source = b"".join(Path(file).read_bytes() for file in files if file and Path(file).is_file())
        checked = dataclasses.replace(self, checksum=hashlib.sha256(source).hexdigest()[:16])
        vars(checked)["_made"] = made
        return checked

    @functools.cached_property
    def _made(self) -> Any:
        return call_named(self.reference, dict(self.settings))

    @functools.cached_property
    def _told(self) -> Callable[[str, str], str]:
        """Asked once, so that the prompt whose length was checked is the one that is run."""
        return functools.cache(lambda instruction, language: self._ask("prompt", str, instruction, language))

    def _ask(self, name: str, kind: type, *arguments: Any) -> Any:
        """The first argument is also the answer of an object that lacks the function."""
        if not hasattr(self._made, name):
            return arguments[0]
        with explained(f"{name}() of {self.reference}"):
            answer = getattr(self._made, name)(*arguments)
        if not isinstance(answer, kind):
            raise VlajaxError(f"{name}() of {self.reference} must return a {kind.__name__}, not {answer!r:.60}.")
        return answer

    def prompt(self, instruction: str, language: str, materials: Materials) -> str:
        """Asks the user's object."""
        return self._told(instruction, language)

    def policies(self, materials: Materials) -> Callable[[str], Policy]:
        """Asks the user's object."""
        return lambda language: self._ask("policy", Policy, materials.policy, materials.bank, language)
