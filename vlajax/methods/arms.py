"""An arm is one method of a run, a tuning or a server, loaded and given what it draws on."""

import contextlib
import dataclasses
import functools
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from vlajax.errors import VlajaxError, log
from vlajax.methods import plugin
from vlajax.methods.base import Method, MethodContext
from vlajax.methods.labels import Label
from vlajax.methods.tuned import Tuning
from vlajax.plugins import explained
from vlajax.policies.base import Policy

T = TypeVar("T")


@dataclasses.dataclass(frozen=True, eq=False)
class Arm:
    """A method with its label and its context. It explains any fault in a user's method, and asks for nothing twice."""

    label: Label
    method: Method
    context: MethodContext

    @functools.cached_property
    def stored_settings(self) -> dict[str, Any]:
        """What a run stores of the method, and must find unchanged to resume."""
        return self.label.stored_settings(self.method) | self.method._stored_context(self.context)

    @property
    def caveats(self) -> list[str]:
        """The method's caveats, also where a user gives a single one."""
        return [self.method.caveats] if isinstance(self.method.caveats, str) else list(map(str, self.method.caveats))

    @functools.cached_property
    def prompt(self) -> Callable[[str, str], str]:
        """Gives the prompt for an instruction and its language. So the prompt that was checked is the one that runs."""
        return functools.cache(lambda *asked: self.call("prompt", str, self.method.prompt, *asked, self.context))

    @functools.cached_property
    def policy(self) -> Callable[[str], Policy]:
        """Gives the policy for a language. Reading this attribute fits the method."""
        policies = self.call("policies", Callable, self.method.policies, self.context)
        return functools.cache(lambda language: self.call("policy", Policy, policies, language))

    def call(self, what: str, kind: Any, function: Callable[..., T], *arguments: Any) -> T:
        """Calls one of the method's functions, and checks that the result is of this kind."""
        name = f"{what}() of {self.label.name.removeprefix(plugin.PREFIX)}"
        with explained(name) if self.label.is_plugin else contextlib.nullcontext():
            result = function(*arguments)
        if not isinstance(result, kind):
            raise VlajaxError(f"{name} must return a {kind.__name__}, not {result!r:.60}.")
        return result

    def with_own_known(self) -> "Arm":
        """Returns the same method with the known instructions that its settings name, if they name any."""
        return self if (known := self.method._own_known()) is None else self.with_context(known=known)

    def with_context(self, **changes: Any) -> "Arm":
        """Returns the same method with another bank, say."""
        return Arm(self.label, self.method, dataclasses.replace(self.context, **changes))


def needs_bank(label: Label, method: Method) -> bool:
    """Whether a method cannot run without a bank, by its own word or by that of its label."""
    return method.needs_bank or label.tuned or (label.leave_out and not method.reads_known)


def load_methods(
    labels: Mapping[str, Label], tuning: Tuning | None, *, has_bank: bool
) -> dict[str, tuple[Label, Method]]:
    """Loads methods, with the tuned settings where they apply. Those labels come back marked as tuned.

    Beside a bank of the run's own, a tuning applies only to the labels that ask for it. Otherwise, it applies to every
    method that it can.
    """
    loaded = {}
    for text, label in labels.items():
        if label.tuned and tuning is None:
            raise VlajaxError(f"{text} needs the folder that vlajax tune wrote. Pass it as --tuned FOLDER.")
        if tuning and (label.tuned or not has_bank):
            chosen = tuning._choice_for(label)
            method = (merged := label.with_defaults(chosen or {})).load()
            if label.tuned and chosen is None and method.grid:
                log.warning(
                    "%s did not tune %s, which takes only its bank. Add it to tune --methods.", tuning.path, text
                )
            loaded[text] = dataclasses.replace(merged, tuned=chosen is not None or needs_bank(label, method)), method
        else:
            loaded[text] = label, label.load()
    # A user's method gets whatever bank there is, even if it declares no need for one.
    if tuning and not any(label.tuned or (label.is_plugin and not has_bank) for label, _ in loaded.values()):
        raise VlajaxError(
            "No method uses --tuned. Name one that needs a bank, such as stepwise. "
            "If --bank is also given, write the method as NAME[tuned]."
        )
    return loaded
