"""Turns a published checkpoint into one that vlajax loads, holding one layer in memory at a time."""

import dataclasses
import functools
import hashlib
import math
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.io import arrays, hub, manifest, writing
from vlajax.io.documents import read_object
from vlajax.io.shards import FETCH_AGAIN, INDEX
from vlajax.policies.oft import checkpoint, sizes, statistics, variants
from vlajax.policies.oft.prompter import Prompter
from vlajax.policies.oft.source import Source
from vlajax.policies.oft.tensors import Weight


class Conversion:
    """A `converting.Conversion`, which checks the source as it is made."""

    def __init__(self, location: str) -> None:
        self._folder, self._name = hub.locate(location, INDEX, lambda files, _: variants.needed_files(files, location))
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

    def write(self, folder: Path, advance: Callable[[int], None]) -> None:
        """Fills an empty folder. `advance` gets each number of bytes done."""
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
        """Saves the tree one layer at a time, and gives a checksum of the values."""
        checksums = {}

        def piece(weight: Weight, name: str) -> np.ndarray:
            tensor = self._source.read(name)
            checksums[name] = hashlib.sha256(tensor.reshape(-1).view(np.uint8).data).hexdigest()
            advance(tensor.nbytes)
            return weight.arranged(tensor)[None] if weight.scanned else weight.arranged(tensor)

        pieces = {weight.path: map(functools.partial(piece, weight), weight.names) for weight in self._weights}
        arrays.save_streamed(folder, pieces)
        return hashlib.sha256(repr(sorted(checksums.items())).encode()).hexdigest()
