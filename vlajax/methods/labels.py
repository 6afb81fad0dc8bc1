"""The labels by which users name methods, such as `stepwise[alpha=0.5,leave-out]` or `py:MODULE:FACTORY`."""

import dataclasses
import functools
import importlib
import pkgutil
import re
import typing
from collections.abc import Iterable, Mapping
from typing import Any, Self

from vlajax.errors import VlajaxError
from vlajax.methods import bundled, plugin
from vlajax.methods.base import Method
from vlajax.plugins import setting_value, split_settings

_FLAGS = {"tuned": "tuned", "leave_out": "leave-out"}
_SWITCH = ("", "true", "false")


@functools.cache
def bundled_methods() -> dict[str, type[Method]]:
    """Finds the methods in the package `bundled`, and gives them by name, in the order of a report's columns."""
    files = pkgutil.iter_modules(bundled.__path__, f"{bundled.__name__}.")
    modules = [importlib.import_module(file.name) for file in files]
    classes = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    kinds = [kind for kind in classes if issubclass(kind, Method) and kind.name]
    return {kind.name: kind for kind in sorted(kinds, key=lambda kind: (kind.position, kind.name))}


@dataclasses.dataclass(frozen=True)
class Label:
    """A method's label, taken apart. Only `load` runs a user's code, so reports can read any label.

    Attributes:
        name: The name of a bundled method, or `py:MODULE:FACTORY`.
        settings: The settings that the label gives.
        tuned: Whether the bank and the other settings are those that `vlajax tune` chose.
        leave_out: Whether each task is run with a bank and known instructions that lack its instruction.
    """

    name: str
    settings: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    tuned: bool = False
    leave_out: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads a label that has no spaces, and is in lower case but for paths and the user's code."""
        match = re.fullmatch(r"(py:[\w.]+:\w+|[\w-]+)(?:\[([^\[\]]*)\])?", text)
        spellings = {other: name for name, kind in bundled_methods().items() for other in kind.other_spellings}
        label = cls(spellings.get(match[1], match[1]) if match else "")
        if not match or not (label.is_plugin or label.name in bundled_methods()):
            raise VlajaxError(
                f"{text!r} is not a method. Choose from {', '.join(bundled_methods())} or py:MODULE:FACTORY; "
                "give settings as stepwise[alpha=0.5,k=3]."
            )
        allowed = _FLAGS if label.is_plugin or label.kind.needs_bank else {}
        if label.kind.reads_known:
            allowed = {"leave_out": _FLAGS["leave_out"]}
        settings, flags = {}, {}
        for name, value in split_settings(match[2] or ""):
            if name in allowed and value is None:
                flags[name] = True
            elif name in settings:
                raise VlajaxError(f"{text}: {name} is set twice. For a sweep, name the method once for each value.")
            elif label.is_plugin:
                if value is None:
                    raise VlajaxError(f"{text}: give each setting as name=value. Only tuned and leave-out stand alone.")
                settings[name] = setting_value(value)
            elif name in label.setting_types:
                settings[name] = _value(value or "", label.setting_types[name], f"{text}: {name}")
            else:
                known = ", ".join([*label.setting_types, *allowed.values()]) or "none"
                raise VlajaxError(f"{text}: {label.name} has no setting {name!r}. It has: {known}.")
        return cls(label.name, settings, **flags)

    @property
    def is_plugin(self) -> bool:
        """Whether the label names the user's own code."""
        return self.name.startswith(plugin.PREFIX)

    @property
    def kind(self) -> type[Method]:
        """The class whose attributes say how to report on the method. For a user's, it is the base class."""
        return bundled_methods().get(self.name, Method)

    @property
    def setting_types(self) -> dict[str, Any]:
        """The type of each setting of a bundled method."""
        return {name: field.type for name, field in getattr(self.kind, "__dataclass_fields__", {}).items()}

    def with_defaults(self, defaults: Mapping[str, Any]) -> Self:
        """Returns a copy that also has these settings, as far as the method takes them and the label leaves them."""
        taken = {name: value for name, value in defaults.items() if self.is_plugin or name in self.setting_types}
        return dataclasses.replace(self, settings={**taken, **self.settings})

    def load(self) -> Method:
        """Makes the method, which checks its settings."""
        return plugin.load(self.name, self.settings) if self.is_plugin else self.kind(**self.settings)

    def stored_settings(self, method: Method) -> dict[str, Any]:
        """What a run or a tuning stores of the loaded method, and must find unchanged to resume."""
        return plugin.stored_settings(self.name, self.settings, method) if self.is_plugin else dict(vars(method))


def _value(text: str, annotation: Any, what: str) -> Any:
    """Reads a bundled method's setting as the type of its field."""
    kinds = typing.get_args(annotation) or (annotation,)
    if bool in kinds and text in _SWITCH:
        return text != "false"
    if str in kinds:
        return text
    if bool in kinds:
        raise VlajaxError(f"{what} is true or false, not {text!r}.")
    try:
        return kinds[0](text)
    except ValueError:
        raise VlajaxError(f"{what} needs a number such as {5 if int in kinds else 0.5}, not {text!r}.") from None


def _in_lower_case(written: str) -> str:
    """Returns a bundled method's label without spaces, and in lower case but for the values that are paths or names."""
    kind = bundled_methods().get(written.partition("[")[0].strip().lower(), Method)
    names = "|".join(kind.verbatim_settings) or "(?!)"
    label, end = "", 0
    for match in re.finditer(rf"(?i)[\[,]\s*(?:{names})\s*=([^,\]]*)", written):
        if len(match[1].split()) != 1:
            raise VlajaxError(f"{written.strip()}: a path or a name in a label cannot be empty or hold a space.")
        label, end = label + written[end : match.start(1)].lower() + match[1], match.end(1)
    return "".join((label + written[end:].lower()).split())


def parse_methods(names: str | Iterable[str]) -> dict[str, Label]:
    """Reads a list such as `none,stepwise[alpha=0.5,k=3]` into labels by their text, in a fixed order."""
    labels = {}
    for written in filter(str.strip, re.split(r",(?![^\[]*\])", names if isinstance(names, str) else ",".join(names))):
        text = "".join(written.split())
        if not text.startswith(plugin.PREFIX):
            text = _in_lower_case(written)
        elif re.search(r"[^\s,=\[]\s+[^\s,=\]]", written):
            raise VlajaxError(f"{written.strip()}: a label cannot hold a space. Put such text in the factory itself.")
        labels[text] = Label.parse(text)
    if not labels:
        raise VlajaxError(f"No method is named. Choose from {', '.join(bundled_methods())}.")
    return dict(sorted(labels.items(), key=lambda item: (item[1].leave_out, item[1].kind.position, item[0])))
