"""Turns a published checkpoint into one that vlajax loads, holding one layer in memory at a time."""

import dataclasses
import hashlib
import math
import re
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
from flax import traverse_util

from vlajax.errors import VlajaxError
from vlajax.io import arrays, manifest, writing
from vlajax.io.documents import read_object
from vlajax.policies.oft import checkpoint, hub, sizes, statistics, variants
from vlajax.policies.oft.prompter import Prompter
from vlajax.policies.oft.source import Source
from vlajax.policies.oft.tensors import Weight
from vlajax.policies.oft.variants import FETCH_AGAIN

_ROOM_FOR_THE_REST = 2**24


def _locate(location: str) -> tuple[Path, str]:
    """The folder, and a name for it that does not tell where it lies."""
    if location and (folder := Path(location).expanduser()).is_dir():
        cached = re.search(r"/models--([^/]+)/snapshots/[^/]+$", folder.resolve().as_posix())
        return folder, cached[1].replace("--", "/") if cached else folder.resolve().name
    if not Path(location).exists() and re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", location, re.ASCII):
        return hub.download(location), location
    raise VlajaxError(
        f"{location!r} is not a folder. Name the one that holds {variants.INDEX}, or a model on the hub as OWNER/NAME."
    )


class Conversion:
    """Checks all that can be checked without reading the weights, as it is made.

    Attributes:
        size: How many bytes of weights there are to write.
        converted: How many tensors they come from.
        left_out: The other tensors, each with the reason.
    """

    def __init__(self, location: str) -> None:
        self._folder, self._name = _locate(location)
        self._source = Source(self._folder, location)
        configs = [read_object(self._folder / name, FETCH_AGAIN) for name in (variants.CONFIG, variants.PREPROCESSOR)]
        try:
            self._config = sizes.infer(self._source.shapes, *configs)
            self._weights, self.left_out = sizes.account(self._source.shapes, self._config)
        except VlajaxError as error:
            raise VlajaxError(f"Cannot convert {location}. {error}") from None
        Prompter(self._folder / checkpoint.TOKENIZER, self._config, FETCH_AGAIN)
        statistics.read(self._folder / checkpoint.STATISTICS, FETCH_AGAIN)
        self.converted = sum(len(weight.names) for weight in self._weights)
        self.size = sum(2 * len(weight.names) * math.prod(weight.published_shape) for weight in self._weights)

    def write(self, path: Path, advance: Callable[[int], None]) -> None:
        """Writes a new folder, whole or not at all. `advance` gets each number of bytes done."""
        writing.require_room(path.resolve(), self.size + _ROOM_FOR_THE_REST)
        with writing.atomic(path.resolve()) as folder:
            folder.mkdir()
            weights_checksum = self._write_weights(folder / checkpoint.WEIGHTS, advance)
            for name in (checkpoint.TOKENIZER, checkpoint.STATISTICS):
                shutil.copyfile(self._folder / name, folder / name)
            writing.write_json(folder / checkpoint.SIZES, dataclasses.asdict(self._config))
            content = {
                "model": "OpenVLA-OFT",
                "source": self._name,
                "weights_checksum": weights_checksum,
                "tensors": {"converted": self.converted, "left_out": self.left_out},
                "files": manifest.checksums(folder),
            }
            manifest.write(folder, checkpoint.KIND, checkpoint.VERSION, content)

    def _write_weights(self, folder: Path, advance: Callable[[int], None]) -> str:
        """Saves the tree with one layer of each stack, then appends the others. Gives a checksum of the values."""
        checksums = {}

        def piece(weight: Weight, name: str) -> np.ndarray:
            tensor = self._source.read(name)
            checksums[name] = hashlib.sha256(tensor.reshape(-1).view(np.uint8).data).hexdigest()
            advance(tensor.nbytes)
            return weight.arranged(tensor)[None] if weight.scanned else weight.arranged(tensor)

        first = {weight.path: piece(weight, weight.names[0]) for weight in self._weights}
        arrays.save(folder, traverse_util.unflatten_dict(first), appendable=True)
        del first
        for weight in self._weights:
            for name in weight.names[1:]:
                arrays.append(folder, weight.path, piece(weight, name))
        return hashlib.sha256(repr(sorted(checksums.items())).encode()).hexdigest()
