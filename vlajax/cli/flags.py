"""Turns an options class into the flags of a command."""

import dataclasses
import functools
import operator
import types
import typing
from typing import Annotated, Any

import tyro

from vlajax.options import Flag, help_of


def _flag_type(annotation: Any) -> Any:
    """The part of a field's type that the command line can give, or None for a field that only Python can."""
    if typing.get_origin(annotation) in (typing.Union, types.UnionType):
        return functools.reduce(operator.or_, map(_flag_type, typing.get_args(annotation)))
    marks = [mark for mark in getattr(annotation, "__metadata__", ()) if isinstance(mark, Flag)]
    return marks[0].type if marks else annotation


def flags_of(options: type, description: str) -> type:
    """A dataclass for tyro, with a flag for each keyword-only field and a positional argument for each other one."""
    fields = []
    for field in sorted(dataclasses.fields(options), key=lambda field: field.default is not dataclasses.MISSING):
        if (kind := _flag_type(field.type)) is not None:
            marks = (tyro.conf.arg(help=help_of(options)[field.name].replace("`", "")),)
            kind = Annotated[kind, *marks] if field.kw_only else Annotated[kind, tyro.conf.Positional, *marks]
            fields.append((field.name, kind, dataclasses.field(default=field.default)))
    return dataclasses.make_dataclass(options.__name__, fields, namespace={"__doc__": description}, kw_only=True)
