"""A checksum of a user's object and its code, which is the same in every process."""

import contextlib
import hashlib
import sys
import sysconfig
import types
from collections.abc import Iterator, Mapping
from typing import Any

import jax
import numpy as np

from vlajax.interventions.bank import Bank
from vlajax.policies.base import Policy

_LIBRARY_FOLDERS = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))


def checksum(thing: Any) -> str:
    """Covers the object's attributes and bytecode, and the values that its functions capture or read as globals.

    Libraries count by name alone, unless the object itself comes from one. Another Python release has other bytecode,
    and so another checksum.
    """
    digest, seen = hashlib.sha256(), dict[int, Any]()
    package, waiting = str(getattr(thing, "__module__", "")).partition(".")[0], [thing]
    while waiting:
        item = waiting.pop()
        if isinstance(item, None | int | float | complex | str | bytes):
            digest.update(item if isinstance(item, bytes) else f"{item!r},".encode())
        elif id(item) in seen:
            digest.update(f"object {seen[id(item)][0]},".encode())
        else:
            if not isinstance(item, tuple | frozenset | types.CodeType):  # Python shares these at its own whim.
                seen[id(item)] = len(seen), item  # Holding the item keeps its id from being used again.
            parts = list(_parts(item, package))
            waiting += [type(item), *parts, len(parts)]
    return digest.hexdigest()


def _is_library(name: str, package: str) -> bool:
    root, file = name.partition(".")[0], getattr(sys.modules.get(name), "__file__", None) or ""
    known = root == "vlajax" or root in sys.stdlib_module_names
    return known or (root != package and file.startswith(_LIBRARY_FOLDERS))


def _names(code: types.CodeType) -> list[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, types.CodeType))
    return [*code.co_names, *(name for nested in inner for name in _names(nested))]


def _parts(item: Any, package: str) -> Iterator[Any]:
    """What an object is made of, as far as that decides what it does."""
    if isinstance(item, Policy | Bank):
        yield item.fingerprint if isinstance(item, Bank) else item.spec.fingerprint
    elif isinstance(item, np.ndarray | jax.Array):
        yield f"{item.dtype} {item.shape}"
        if not isinstance(item, jax.core.Tracer):
            is_key = jax.dtypes.issubdtype(item.dtype, jax.dtypes.prng_key)
            yield np.asarray(jax.random.key_data(item) if is_key else item).tobytes()
    elif isinstance(item, Mapping):
        yield from (part for pair in item.items() for part in pair)
    elif isinstance(item, list | tuple | set | frozenset):
        yield from item if isinstance(item, list | tuple) else sorted(item, key=repr)
    elif isinstance(item, types.ModuleType):
        yield item.__name__
    elif isinstance(item, types.CodeType):
        yield from (item.co_code, item.co_consts, item.co_names)
    elif isinstance(item, type | types.FunctionType) and _is_library(str(item.__module__), package):
        yield f"{item.__module__}.{item.__qualname__}"
    elif isinstance(item, type):
        members = {name: value for name, value in vars(item).items() if name == "__call__" or name[:2] != "__"}
        yield from (item.__bases__, members)
    elif isinstance(item, types.FunctionType):
        yield from (item.__code__, item.__defaults__, item.__kwdefaults__, item.__closure__)
        names = _names(item.__code__)
        for value in (item.__globals__[name] for name in names if name in item.__globals__):
            is_own_module = isinstance(value, types.ModuleType) and not _is_library(value.__name__, package)
            yield [vars(value).get(name) for name in names] if is_own_module else value
    elif isinstance(item, types.CellType):
        with contextlib.suppress(ValueError):  # The variable has no value yet.
            yield item.cell_contents
    elif isinstance(item, property) or hasattr(item, "__wrapped__"):
        yield item.fget if isinstance(item, property) else item.__wrapped__
    else:
        with contextlib.suppress(TypeError):  # A lock or an open file has no state to read.
            yield item.__reduce_ex__(4)
