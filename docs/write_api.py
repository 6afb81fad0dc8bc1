"""Writes `api.md` from the docstrings of the public names."""

import dataclasses
import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PAGE = Path(__file__).with_name("api.md")
PACKAGES = ("vlajax", "vlajax.training", "vlajax.testing", "vlajax_kernels")
_INTERNAL = ("Suite.task_changes", "Suite.check", "Suite.example", "Suite.simulators")
_HEAD = """# API reference

Every public name, with its docstring. [The Python page](python.md) shows them in use, and the source has the types and
shapes. `python docs/write_api.py` writes this page."""


def _call(name: str, function: Any) -> str:
    """The signature without its types."""
    own = [each for each in inspect.signature(function).parameters.values() if each.name not in ("self", "cls")]
    return name + str(inspect.Signature([each.replace(annotation=each.empty) for each in own]))


def _text(thing: Any) -> str:
    """A docstring as Markdown, without its examples."""
    blocks = []
    for block in (inspect.getdoc(thing) or "").split("\n\n"):
        title, _, rest = block.partition("\n")
        if title in ("Args:", "Attributes:"):
            blocks.append(re.sub(r"^(\w+):", r"- `\1`:", textwrap.dedent(rest), flags=re.MULTILINE))
        elif not title.startswith(">>>"):
            blocks.append(f"{title} {textwrap.dedent(rest)}" if title.endswith(":") and rest else block)
    return "\n\n".join(blocks)


def _members(kind: type) -> Iterator[str]:
    for name, member in vars(kind).items():
        if (
            name.startswith("_")
            or f"{kind.__name__}.{name}" in _INTERNAL
            or not (inspect.isfunction(member) or hasattr(member, "fget") or hasattr(member, "func"))
        ):
            continue
        shown = _call(name, member) if inspect.isfunction(member) else name
        yield f"- `{shown}`: {' '.join(_text(member).split())}"


def _entry(package: str, name: str, thing: Any) -> Iterator[str]:
    yield f"### `{name}`"
    if not inspect.isclass(thing) or dataclasses.is_dataclass(thing):
        yield f"```text\n{textwrap.fill(_call(f'{package}.{name}', thing), 120, subsequent_indent='    ')}\n```"
    yield _text(thing)
    if inspect.isclass(thing) and (members := "\n".join(_members(thing))):
        yield f"Its members:\n\n{members}"


def page() -> str:
    """The whole text."""
    parts = [_HEAD]
    for package in PACKAGES:
        module = importlib.import_module(package)
        parts.append(f"## `{package}`")
        for name in sorted(module.__all__, key=str.lower):
            parts += _entry(package, name, getattr(module, name))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
