"""A published checkpoint's folder, read one tensor at a time."""

from pathlib import Path

import jax.numpy as jnp
import numpy as np

from vlajax.errors import VlajaxError
from vlajax.io import shards, torch_archive
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.oft import variants
from vlajax.policies.oft.tensors import Shape


class Source:
    """Checks the files and their headers as it is made, and reads no weights until asked.

    Attributes:
        shapes: Every tensor's shape. Names from a `.pt` file start with its part, such as `action_head.`.
    """

    def __init__(self, folder: Path, shown: str) -> None:
        try:
            # A link that leads nowhere counts as missing.
            paths = [path for path in (*folder.iterdir(), *folder.glob("lora_adapter/*")) if path.is_file()]
        except OSError as error:
            raise VlajaxError(f"{folder} cannot be read ({error.strerror}). Check its permissions.") from None
        files = {path.relative_to(folder).as_posix() for path in paths}
        parts = variants.check_files(files, shown)
        self._tensors: dict[str, shards.Tensor | torch_archive.Tensor] = {**shards.tensors(folder, files)}
        for part, file in parts.items():
            for name, tensor in torch_archive.read(folder / file, FETCH_AGAIN).items():
                if (full_name := f"{part}.{name.removeprefix('module.')}") in self._tensors:
                    raise VlajaxError(f"{folder / file} holds {full_name} a second time. {FETCH_AGAIN}")
                self._tensors[full_name] = tensor
        self.shapes: dict[str, Shape] = {name: tensor.shape for name, tensor in self._tensors.items()}
        variants.check_tensors(self.shapes, shown)

    def read(self, name: str) -> np.ndarray:
        """A tensor, rounded to bfloat16 as the reference code rounds all that it loads."""
        tensor = self._tensors[name]
        values = tensor.read() if isinstance(tensor, shards.Tensor) else tensor.read(FETCH_AGAIN)
        with np.errstate(over="ignore", invalid="ignore"):
            values = np.ascontiguousarray(values, jnp.bfloat16)
        shards.require_finite(values, tensor.file, name)
        return values
