"""A published checkpoint's folder, read one tensor at a time."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax.numpy as jnp
import numpy as np
import safetensors

from vlajax.errors import VlajaxError, bullets, cause_of
from vlajax.io import torch_archive
from vlajax.io.documents import read_object
from vlajax.io.text import refuse_lfs_pointer
from vlajax.policies.oft import variants
from vlajax.policies.oft.tensors import Shape
from vlajax.policies.oft.variants import FETCH_AGAIN

_FLOATS = ("BF16", "F16", "F32", "F64")
_EXPONENT_BITS = 0x7F80


class Source:
    """Checks the files and their headers as it is made, and reads no weights until asked.

    Attributes:
        shapes: Every tensor's shape. Names from a `.pt` file start with its part, such as `action_head.`.
    """

    def __init__(self, folder: Path, shown: str) -> None:
        self._folder = folder
        try:
            # A link that leads nowhere counts as missing.
            paths = [path for path in (*folder.iterdir(), *folder.glob("lora_adapter/*")) if path.is_file()]
        except OSError as error:
            raise VlajaxError(f"{folder} cannot be read ({error.strerror}). Check its permissions.") from None
        files = {path.relative_to(folder).as_posix() for path in paths}
        parts = variants.check_files(files, shown)
        self.shapes: dict[str, Shape] = {}
        self._shards: dict[str, Path] = {}
        self._archived: dict[str, torch_archive.Tensor] = {}
        for shard, listed in self._index(files).items():
            self._read_header(folder / shard, listed)
        for part, file in parts.items():
            for name, tensor in torch_archive.read(folder / file, FETCH_AGAIN).items():
                self._add(full_name := f"{part}.{name.removeprefix('module.')}", tensor.shape, folder / file)
                self._archived[full_name] = tensor
        variants.check_tensors(self.shapes, shown)

    def _index(self, files: set[str]) -> dict[str, set[str] | None]:
        """Each shard, with the tensors that it is said to hold. Like transformers, it prefers a single file."""
        if variants.ONE_SHARD in files:
            return {variants.ONE_SHARD: None}
        index = self._folder / variants.INDEX
        listed = read_object(index, FETCH_AGAIN).get("weight_map")
        if not isinstance(listed, dict) or not all(isinstance(shard, str) for shard in listed.values()):
            raise VlajaxError(f"{index} has no weight_map from tensors to shards. {FETCH_AGAIN}")
        if missing := sorted(set(listed.values()) - files):
            raise VlajaxError(
                f"{self._folder} is missing shards that its index lists:\n{bullets(missing)}\n{FETCH_AGAIN}"
            )
        return {shard: {name for name in listed if listed[name] == shard} for shard in sorted(set(listed.values()))}

    def _read_header(self, shard: Path, listed: set[str] | None) -> None:
        refuse_lfs_pointer(shard)
        with _opened(shard) as opened:
            names = set(opened.keys())
            headers = {
                name: (view.get_shape(), view.get_dtype()) for name in names for view in [opened.get_slice(name)]
            }
        if listed is not None and listed != names:
            problems = [f"{name} is {'missing' if name in listed else 'not in the index'}" for name in listed ^ names]
            raise VlajaxError(f"{shard} does not hold what the index says:\n{bullets(sorted(problems))}\n{FETCH_AGAIN}")
        for name, (shape, dtype) in sorted(headers.items()):
            if dtype not in _FLOATS:
                raise VlajaxError(f"{shard}: {name} is {dtype}, so it is quantised. Use the bfloat16 checkpoint.")
            self._add(name, tuple(shape), shard)
            self._shards[name] = shard

    def _add(self, name: str, shape: Shape, file: Path) -> None:
        if name in self.shapes:
            raise VlajaxError(f"{file} holds {name} a second time. {FETCH_AGAIN}")
        self.shapes[name] = shape

    def read(self, name: str) -> np.ndarray:
        """A tensor, rounded to bfloat16 as the reference code rounds all that it loads."""
        if name in self._archived:
            file, tensor = self._archived[name].file, self._archived[name].read(FETCH_AGAIN)
        else:
            # Opened anew for each tensor, since all that has been read of an open file stays mapped in memory.
            with _opened(file := self._shards[name]) as opened:
                tensor = opened.get_tensor(name)
        with np.errstate(over="ignore", invalid="ignore"):
            tensor = np.ascontiguousarray(tensor, jnp.bfloat16)
        if (tensor.view(np.uint16) & _EXPONENT_BITS).max() == _EXPONENT_BITS:
            raise VlajaxError(
                f"{file}: {name} has values that are not finite. It is damaged, or its training diverged."
            )
        return tensor


@contextlib.contextmanager
def _opened(shard: Path) -> Iterator[Any]:
    try:
        with safetensors.safe_open(shard, framework="np") as opened:
            yield opened
    except (OSError, safetensors.SafetensorError) as error:
        problem = "cannot be read" if isinstance(error, OSError) else "is cut short or damaged"
        raise VlajaxError(f"The shard {shard} {problem} ({cause_of(error)}).\n{FETCH_AGAIN}") from None
