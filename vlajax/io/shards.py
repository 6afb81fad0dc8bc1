"""Weights in one safetensors file, or in several with an index, read one tensor at a time."""

import contextlib
import dataclasses
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import safetensors

from vlajax.errors import VlajaxError, bullets, cause_of
from vlajax.io.documents import read_object
from vlajax.io.text import refuse_lfs_pointer

INDEX, ONE_SHARD = "model.safetensors.index.json", "model.safetensors"
FETCH_AGAIN = "Copy or download the checkpoint again."

_FLOATS: dict[str, Any] = {"BF16": ml_dtypes.bfloat16, "F16": np.float16, "F32": np.float32, "F64": np.float64}
_EXPONENT_BITS = 0x7F80


@dataclasses.dataclass(frozen=True)
class Tensor:
    """One tensor of a shard, as the shard's header describes it."""

    file: Path
    name: str
    dtype: np.dtype
    shape: tuple[int, ...]

    def read(self, rows: slice | None = None) -> np.ndarray:
        """Reads all of its values, or those of some rows."""
        # Opened anew each time, since all that has been read of an open file stays mapped in memory.
        with _opened(self.file, "The shard") as opened:
            return opened.get_tensor(self.name) if rows is None else opened.get_slice(self.name)[rows]


def is_shard(name: str) -> bool:
    """Whether a file of this name holds a model's weights."""
    return bool(re.fullmatch(r"model[^/]*\.safetensors", name))


def tensors(folder: Path, files: Collection[str]) -> dict[str, Tensor]:
    """Lists the tensors of the model in a folder that has these files. It checks the headers, and reads no weights."""
    found: dict[str, Tensor] = {}
    for shard, listed in _index(folder, files).items():
        for tensor in _header(folder / shard, listed):
            if found.setdefault(tensor.name, tensor) is not tensor:
                raise VlajaxError(f"{tensor.file} holds {tensor.name} a second time. {FETCH_AGAIN}")
    return found


def read_small(file: Path) -> dict[str, np.ndarray]:
    """Reads the whole of a safetensors file, such as one of statistics."""
    refuse_lfs_pointer(file)
    with _opened(file, "The file") as opened:
        return {name: opened.get_tensor(name) for name in opened.keys()}  # noqa: SIM118  It is no dict.


def require_finite(values: np.ndarray, file: Path, name: str) -> None:
    """Refuses a tensor that holds an infinity or a NaN."""
    if values.dtype == ml_dtypes.bfloat16:  # NumPy's own test is many times slower on this type.
        is_finite = (values.view(np.uint16) & _EXPONENT_BITS).max() != _EXPONENT_BITS
    else:
        is_finite = np.isfinite(values).all()
    if not is_finite:
        raise VlajaxError(f"{file}: {name} has values that are not finite. It is damaged, or its training diverged.")


def _index(folder: Path, files: Collection[str]) -> dict[str, set[str] | None]:
    """Each shard, with the tensors that it is said to hold. Like transformers, it prefers a single file."""
    if ONE_SHARD in files:
        return {ONE_SHARD: None}
    listed = read_object(folder / INDEX, FETCH_AGAIN).get("weight_map")
    if not isinstance(listed, dict) or not all(isinstance(shard, str) for shard in listed.values()):
        raise VlajaxError(f"{folder / INDEX} has no weight_map from tensors to shards. {FETCH_AGAIN}")
    if missing := sorted(set(listed.values()) - set(files)):
        raise VlajaxError(f"{folder} is missing shards that its index lists:\n{bullets(missing)}\n{FETCH_AGAIN}")
    return {shard: {name for name in listed if listed[name] == shard} for shard in sorted(set(listed.values()))}


def _header(shard: Path, listed: set[str] | None) -> Iterator[Tensor]:
    refuse_lfs_pointer(shard)
    with _opened(shard, "The shard") as opened:
        names = set(opened.keys())
        headers = {name: (view.get_shape(), view.get_dtype()) for name in names for view in [opened.get_slice(name)]}
    if listed is not None and listed != names:
        problems = [f"{name} is {'missing' if name in listed else 'not in the index'}" for name in listed ^ names]
        raise VlajaxError(f"{shard} does not hold what the index says:\n{bullets(sorted(problems))}\n{FETCH_AGAIN}")
    for name, (shape, dtype) in sorted(headers.items()):
        if dtype not in _FLOATS:
            raise VlajaxError(f"{shard}: {name} is {dtype}, so it is quantised. Use the bfloat16 checkpoint.")
        yield Tensor(shard, name, np.dtype(_FLOATS[dtype]), tuple(shape))


@contextlib.contextmanager
def _opened(file: Path, what: str) -> Iterator[Any]:
    try:
        with safetensors.safe_open(file, framework="np") as opened:
            yield opened
    except (OSError, safetensors.SafetensorError) as error:
        problem = "cannot be read" if isinstance(error, OSError) else "is cut short or damaged"
        raise VlajaxError(f"{what} {file} {problem} ({cause_of(error)}).\n{FETCH_AGAIN}") from None
