"""Turns a PyTorch π0.5 or π0 into openpi's JAX layout, holding one layer in memory at a time."""

import functools
import math
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.io import arrays, hub, shards
from vlajax.policies.lerobot.layout import name_of
from vlajax.policies.pi05.converted import description, files, inventory
from vlajax.policies.pi05.converted.lerobot_source import LerobotSource
from vlajax.policies.pi05.converted.openpi_source import OpenpiSource
from vlajax.policies.pi05.converted.tensors import Weight


class Conversion:
    """A `converting.Conversion`, which checks the source as it is made.

    Attributes:
        source: All of the checkpoint but its weights.
        description: What the converted checkpoint will say of itself.
    """

    def __init__(self, location: str, *, config: str | None, lerobot: str | None, vision_heads: int | None) -> None:
        self._location, self._config, self._lerobot = location, config, lerobot
        self._sources: dict[Path, LerobotSource | OpenpiSource] = {}
        top, name = hub.locate(location, shards.ONE_SHARD, self._needed)
        folder = files.follow(top, location)
        names = files.listed(folder)
        files.check(names, location)
        self.source = self._source(folder, names)
        self._tensors = shards.tensors(folder, names)
        try:
            self._found = inventory.take({name: each.shape for name, each in self._tensors.items()}, vision_heads)
        except VlajaxError as error:
            raise VlajaxError(f"Cannot convert {location}. {error}") from None
        self.description = description.Description(
            source=name_of(top, name),
            sizes=self._found.sizes,
            behaviour=self.source.behaviour(self._found.sizes),
            asset_id=self.source.asset_id,
        )
        self.converted, self.left_out = len(self._found.stored_as), self._found.left_out
        self.size = sum(
            len(weight.names) * math.prod(weight.source_shape) * self._dtype(weight).itemsize
            for weight in self._found.weights
        )

    def _needed(self, on_hub: Collection[str], fetch: hub.Fetch) -> list[str]:
        """Checks the small files of a model on the hub, and only then asks for its weights."""
        prefix = files.policy_prefix(on_hub, self._location, on_hub=True)
        names = files.below(on_hub, prefix)
        files.check(names, self._location)
        small = [prefix + name for name in files.small_ones(names)]
        self._source((fetch(small) if small else Path()) / prefix, names)
        return small + [prefix + name for name in files.weights(names)]

    def _source(self, folder: Path, names: Collection[str]) -> LerobotSource | OpenpiSource:
        """Reads a folder once, so that no warning is given twice."""
        if folder in self._sources:
            return self._sources[folder]
        shown = self._location
        if files.is_lerobots(folder, names, shown):
            if self._config is not None:
                raise VlajaxError(
                    f"{shown} is LeRobot's, and describes itself. Leave out --config, which is for openpi's."
                )
            self._sources[folder] = LerobotSource(folder, shown, self._lerobot)
        else:
            self._sources[folder] = OpenpiSource(folder, names, shown, self._config)
            if self._lerobot is not None:
                raise VlajaxError(f"{shown} is openpi's, and not LeRobot's. Leave out --lerobot.")
        return self._sources[folder]

    def write(self, folder: Path, advance: Callable[[int], None]) -> None:
        """Fills an empty folder. `advance` gets each number of bytes done."""
        pieces = {("params", *weight.path): self._pieces(weight, advance) for weight in self._found.weights}
        arrays.save_streamed(folder / description.PARAMS, pieces)
        self.source.write_assets(folder / description.ASSETS)
        description.write(folder, self.description, {"converted": self.converted, "left_out": self.left_out})

    def _tensor(self, short_name: str) -> shards.Tensor:
        return self._tensors[self._found.stored_as[short_name]]

    def _dtype(self, weight: Weight) -> np.dtype:
        """The precision of a weight's tensors, or float32 where they differ or are wider than JAX computes in."""
        first, *others = {self._tensor(name).dtype for name in weight.names}
        return np.dtype(np.float32) if others or first == np.float64 else first

    def _pieces(self, weight: Weight, advance: Callable[[int], None]) -> Iterator[np.ndarray]:
        """A weight by layers. One that is kept as it is, such as the large word embedding, comes by rows."""
        read = functools.partial(self._read, dtype=self._dtype(weight), advance=advance)
        if weight.depth or weight.arrange:
            return (weight.piece([read(name) for name in layer]) for layer in weight.layers)
        return (read(weight.parts[0], rows) for rows in arrays.row_pieces(weight.source_shape, self._dtype(weight)))

    def _read(
        self, name: str, rows: slice | None = None, *, dtype: np.dtype, advance: Callable[[int], None]
    ) -> np.ndarray:
        tensor = self._tensor(name)
        with np.errstate(over="ignore"):
            values = tensor.read(rows).astype(dtype, copy=False)
        shards.require_finite(values, tensor.file, tensor.name)
        advance(values.nbytes)
        return values
