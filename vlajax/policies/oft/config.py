"""The sizes of a model. Conversion reads them from a checkpoint."""

import dataclasses
from typing import Any

# No file of a checkpoint records these. They are the reference code's constants for LIBERO.
CAMERAS = 2
IMAGE_SIZE = 224
CHUNK = 8
ACTION_SIZE = 7
STATE_SIZE = 8
SLOTS = CHUNK * ACTION_SIZE
BOS, STOP = 1, 2


@dataclasses.dataclass(frozen=True, kw_only=True)
class VisionConfig:
    """A vision transformer.

    Attributes:
        width: The width of its tokens.
        layers: How many blocks are run, which is one fewer than a checkpoint stores.
        heads: How many attention heads there are.
        mlp: The MLP's inner width.
        patch: The side of a patch, in pixels.
        class_token: Whether one is put before the patches.
        registers: How many register tokens follow it.
        layer_scale: Whether each branch has learned factors.
        mean: What is taken from each colour, on a scale of 0 to 1.
        std: What it is then divided by.
    """

    width: int
    layers: int
    heads: int
    mlp: int
    patch: int
    class_token: bool
    registers: int
    layer_scale: bool
    mean: tuple[float, ...]
    std: tuple[float, ...]

    @property
    def patches(self) -> int:
        """How many tokens an image gives."""
        return (IMAGE_SIZE // self.patch) ** 2


@dataclasses.dataclass(frozen=True, kw_only=True)
class LlamaConfig:
    """The language model."""

    width: int
    layers: int
    heads: int
    key_value_heads: int
    head_size: int
    mlp: int
    vocabulary: int
    rope_base: float
    epsilon: float


@dataclasses.dataclass(frozen=True, kw_only=True)
class Config:
    """The whole model. `projector` and `state_projector` are the inner widths of those two MLPs."""

    dino: VisionConfig
    siglip: VisionConfig
    llama: LlamaConfig
    projector: tuple[int, ...]
    state_projector: tuple[int, ...]
    head_width: int
    head_blocks: int

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Config":
        """Undoes `dataclasses.asdict` and JSON, which makes lists of tuples."""

        def fields(values: dict[str, Any]) -> dict[str, Any]:
            return {name: tuple(value) if isinstance(value, list) else value for name, value in values.items()}

        parts = {"dino": VisionConfig, "siglip": VisionConfig, "llama": LlamaConfig}
        return cls(**fields(stored) | {name: part(**fields(stored[name])) for name, part in parts.items()})

    @property
    def tokens_besides_prompt(self) -> int:
        """The patches, the state, the action slots and the stop token."""
        return CAMERAS * self.dino.patches + 1 + SLOTS + 1
