"""The names that users give methods, such as `stepwise[alpha=0.5,leave-out]`."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

from vlajax.errors import VlajaxError
from vlajax.methods import base as methods
from vlajax.methods.base import NONE, Method
from vlajax.methods.plugin import OwnMethod
from vlajax.plugins import setting_value

STEPWISE, ALL_STEPS, RANDOM_STEPS, CENTRED = "stepwise", "all-steps", "random-steps", "centred"
_METHODS: dict[str, type[Method]] = {
    NONE: Method,
    STEPWISE: methods.Stepwise,
    ALL_STEPS: methods.AllSteps,
    RANDOM_STEPS: methods.RandomSteps,
    "average-shift": methods.AverageShift,
    "en-cot": methods.EnglishFirst,
    "translate": methods.Translate,
    CENTRED: methods.Centred,
}
_TUNED, _LEAVE_OUT = "tuned", "leave-out"
_OWN = "py:"
_SWITCH = ("", "true", "false")


@dataclasses.dataclass(frozen=True)
class Label:
    """A method's label, taken apart.

    Attributes:
        name: The method's own name.
        settings: Those that the label gives.
        tuned: Whether the bank and the other settings are those that `vlajax tune` chose.
        leave_out: Whether each task is run with a bank that lacks its instruction.
    """

    name: str
    settings: Mapping[str, Any]
    tuned: bool
    leave_out: bool

    @classmethod
    def parse(cls, label: str) -> Self:
        """Reads a label that has no spaces, and is in lower case unless it names the user's code."""
        if own := re.fullmatch(r"(py:[\w.]+:\w+)(?:\[([^\[\]]*)\])?", label):
            return cls(own[1], _own_settings(label, own[2] or ""), tuned=False, leave_out=False)
        match = re.fullmatch(r"([\w-]+)(?:\[(.*)\])?", label.replace("centered", CENTRED))
        if not match or match[1] not in _METHODS:
            raise VlajaxError(
                f"{label!r} is not a method. Choose from {', '.join(_METHODS)} or py:MODULE:FACTORY; "
                "give settings as stepwise[alpha=0.5,k=3]."
            )
        kind, parts = _METHODS[match[1]], (match[2] or "").replace("leave_out", _LEAVE_OUT).split(",")
        defaults, flags, settings = dataclasses.asdict(kind()), (_TUNED, _LEAVE_OUT) * kind.needs_bank, {}
        for setting in (each for each in parts if each and each not in flags):
            name, _, value = setting.partition("=")
            if name not in defaults:
                known = ", ".join([*defaults, *flags]) or "none"
                raise VlajaxError(f"{label}: {match[1]} has no setting {name!r}. It has: {known}.")
            if name in settings:
                raise VlajaxError(f"{label}: {name} is set twice. For a sweep, name the method once for each value.")
            if name == "guess" and value not in _SWITCH:
                settings[name] = value  # It names a way of guessing, which the method checks.
            else:
                settings[name] = _value(value, defaults[name], f"{label}: {name}")
        return cls(match[1], settings, _TUNED in parts, _LEAVE_OUT in parts)

    @property
    def kind(self) -> type[Method]:
        """The method's class, whose attributes say how to report on it. No user's code is imported for this."""
        return _METHODS.get(self.name, OwnMethod)

    def method(self, chosen: Mapping[str, Any] | None = None) -> Method:
        """The method, with any of the `chosen` settings that it has in place of its defaults."""
        if self.name.startswith(_OWN):
            return OwnMethod(self.name.removeprefix(_OWN), tuple(self.settings.items()))
        kind = _METHODS[self.name]
        own = {name: value for name, value in (chosen or {}).items() if name in dataclasses.asdict(kind())}
        return kind(**{**own, **self.settings})


def bundled_methods() -> dict[str, type[Method]]:
    """The methods that come with vlajax, by name, in the order of a report's columns."""
    return _METHODS


def _own_settings(label: str, text: str) -> dict[str, Any]:
    pairs = [each.partition("=") for each in text.split(",") if each]
    settings = {name.replace("-", "_"): setting_value(value) for name, equals, value in pairs if equals}
    if len(settings) < len(pairs):
        raise VlajaxError(f"{label}: give each setting once, as name=value.")
    return settings


def _value(text: str, default: Any, what: str) -> Any:
    if isinstance(default, bool):
        if text not in _SWITCH:
            raise VlajaxError(f"{what} is true or false, not {text!r}.")
        return text != "false"
    example = 0.5 if default is None else default
    try:
        return type(example)(text)
    except ValueError:
        raise VlajaxError(f"{what} needs a number such as {example}, not {text!r}.") from None


def parse_methods(names: str | Sequence[str]) -> dict[str, Method]:
    """Reads names such as `none,stepwise[alpha=0.5,k=3]` into methods by label, in a fixed order."""
    text = names if isinstance(names, str) else ",".join(names)
    written = [label for label in re.split(r",(?![^\[]*\])", text) if label.strip()]
    for label in written:
        if label.strip().startswith(_OWN) and re.search(r"[^\s,=\[]\s+[^\s,=\]]", label):
            raise VlajaxError(f"{label.strip()}: a label cannot hold a space. Put such text in the factory itself.")
    labels = [each if each.startswith(_OWN) else each.lower() for each in ("".join(own.split()) for own in written)]
    if not labels:
        raise VlajaxError(f"No method is named. Choose from {', '.join(_METHODS)}.")
    found = {label: Label.parse(label).method() for label in labels}
    order = [*_METHODS.values(), OwnMethod]

    def place(label: str) -> tuple[bool, int, str]:
        return Label.parse(label).leave_out, order.index(type(found[label])), label

    return {label: found[label] for label in sorted(found, key=place)}
