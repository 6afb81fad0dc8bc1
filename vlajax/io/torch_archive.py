"""Reads the tensors that `torch.save` wrote, with no torch, and without running anything that the file names."""

import collections
import contextlib
import dataclasses
import io
import math
import pickle
import pickletools
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError, cause_of
from vlajax.io.text import refuse_lfs_pointer

_DTYPES = {
    "BFloat16Storage": "bfloat16",
    "HalfStorage": "float16",
    "FloatStorage": "float32",
    "DoubleStorage": "float64",
}
_MOST_PICKLE_BYTES = 2**20
_MOST_STORAGE_BYTES = 2**31


class ForeignNameError(pickle.UnpicklingError):
    """A pickle names a class or a function that is not allowed. The message is that name."""


class _Inert:
    """Stands for any object of a pickle. It takes whatever the pickle gives it, and keeps none of it."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    __call__ = __setstate__ = __setitem__ = append = extend = __init__


def unpickle(pickled: bytes, allowed: Mapping[str, Any], *, others_inert: bool = False) -> Any:
    """Loads a pickle in which each `module.name` stands for its entry in `allowed`.

    Any other name is refused, or with `others_inert` stands for a new class that does nothing.
    """

    class Unpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            if f"{module}.{name}" in allowed:
                return allowed[f"{module}.{name}"]
            if others_inert:
                return type("Inert", (_Inert,), {})
            raise ForeignNameError(f"{module}.{name}"[:200])

        def persistent_load(self, storage: Any) -> Any:
            return storage

    # The unpickler would allocate a table as long as the highest of these indices.
    if any("PUT" in code.name and int(index or 0) > len(pickled) for code, index, _ in pickletools.genops(pickled)):
        raise ValueError("its pickle is malformed")
    return Unpickler(io.BytesIO(pickled)).load()


def _state_dict_parts() -> dict[str, Any]:
    """These build dicts, and a tuple for each tensor. Each is immutable or new, so a file can change nothing."""
    return {
        "collections.OrderedDict": collections.OrderedDict,
        "torch._utils._rebuild_tensor_v2": lambda storage, offset, shape, steps, *_: (storage, offset, shape, steps),
        "torch._utils._rebuild_parameter": lambda tensor, *_: tensor,
        **{f"torch.{name}": name for name in _DTYPES},
    }


@dataclasses.dataclass(frozen=True)
class Tensor:
    """A view of one member of an archive. The offset and the strides count values, not bytes."""

    file: Path
    member: str
    dtype: np.dtype
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def read(self, cure: str) -> np.ndarray:
        """Reads the tensor's values. NumPy refuses a view that reaches past the storage."""
        with _opened(self.file, cure) as archive:
            strides = [stride * self.dtype.itemsize for stride in self.strides]
            return np.ndarray(
                self.shape, self.dtype, archive.read(self.member), self.offset * self.dtype.itemsize, strides
            )


@contextlib.contextmanager
def _opened(file: Path, cure: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            yield archive
    except ForeignNameError as error:
        raise VlajaxError(
            f"{file} is refused: its pickle names {str(error)!r}, which is no part of a dict of floating-point "
            "tensors and could run code. Nothing in it was run.\nIf you trust it, save only its state_dict() again."
        ) from None
    except Exception as error:  # A damaged zip or pickle can raise nearly anything.
        raise VlajaxError(
            f"{file} is cut short, damaged or not a state dict from torch.save ({cause_of(error)}).\n{cure}"
        ) from None


def _pickle(archive: zipfile.ZipFile) -> tuple[str, bytes]:
    """The archive's top folder, and the pickle in it."""
    root = archive.namelist()[0].partition("/")[0]
    if archive.getinfo(f"{root}/data.pkl").file_size > _MOST_PICKLE_BYTES:
        raise ValueError(f"its list of tensors is over {_MOST_PICKLE_BYTES:,} bytes")
    return root, archive.read(f"{root}/data.pkl")


def read_plain_values(file: Path, cure: str) -> Any:
    """Reads the dicts, lists, texts and numbers of a saved object. All else in it becomes an object with no content."""
    refuse_lfs_pointer(file)
    with _opened(file, cure) as archive:
        return unpickle(_pickle(archive)[1], {"collections.OrderedDict": collections.OrderedDict}, others_inert=True)


def read(file: Path, cure: str) -> dict[str, Tensor]:
    """Lists a flat state dict's tensors, whichever device they were saved from."""
    refuse_lfs_pointer(file)
    with _opened(file, cure) as archive:
        root, pickled = _pickle(archive)
        if f"{root}/byteorder" in archive.namelist() and archive.open(f"{root}/byteorder").read(8) != b"little":
            raise ValueError("it is not little-endian")
        state = unpickle(pickled, _state_dict_parts())
        if not isinstance(state, dict):
            raise ValueError("it holds no dict")
        return {str(name): _tensor(archive, root, file, name, record) for name, record in dict.items(state)}


def _tensor(archive: zipfile.ZipFile, root: str, file: Path, name: Any, record: Any) -> Tensor:
    match record:
        case (("storage", str(kind), str(key), _, int()), int(offset), tuple(shape), tuple(strides)) if all(
            isinstance(number, int) and number >= 0 for number in (offset, *shape, *strides)
        ):
            import ml_dtypes  # noqa: F401  It teaches NumPy bfloat16, and is slow to load.

            member, dtype = archive.getinfo(f"{root}/data/{key}"), np.dtype(_DTYPES[kind])
            if not math.prod(shape) * dtype.itemsize <= member.file_size <= _MOST_STORAGE_BYTES:
                raise ValueError(f"{name!r} does not fit its storage, or that is over {_MOST_STORAGE_BYTES:,} bytes")
            return Tensor(file, member.filename, dtype, offset, shape, strides)
    raise ValueError(f"{name!r} is not a tensor")
