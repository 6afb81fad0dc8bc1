"""Resizes the π0.5 and π0 of LeRobot and of openpi-PyTorch, whose sizes are fixed in their code, and redraws them."""

import dataclasses
import functools
from collections.abc import Callable
from types import ModuleType
from typing import Any

import torch


@dataclasses.dataclass(frozen=True)
class Sizes:
    """The sizes of a model.

    Attributes:
        language: The width, depth, MLP width, heads, key heads and head size of the language model.
        expert: The same for the actions' expert.
        vision: The width, depth, MLP width and heads of SigLIP.
        vocabulary: The rows of the embedding table.
    """

    language: tuple[int, ...] = (64, 3, 96, 8, 1, 16)
    expert: tuple[int, ...] = (32, 3, 48, 8, 1, 16)
    vision: tuple[int, ...] = (48, 2, 80, 16)
    vocabulary: int = 1500

    def gemma(self, kind: Callable[..., Any], variant: str) -> Any:
        """The config of one of the two experts, as an instance of the library's own class."""
        return kind(*{"gemma_2b": self.language, "gemma_300m": self.expert}[variant])


def resize(module: ModuleType, sizes: Sizes) -> None:
    """Makes a module build PaliGemma and the expert with another vocabulary and SigLIP. No other code is changed."""

    def paligemma(kind: type, config: Any) -> torch.nn.Module:
        vision = config.vision_config
        vision.hidden_size, vision.num_hidden_layers, vision.intermediate_size, vision.num_attention_heads = (
            sizes.vision
        )
        vision.projection_dim = sizes.language[0]
        config.text_config.vocab_size = sizes.vocabulary
        return kind(config=config)

    def expert(kind: type, config: Any) -> torch.nn.Module:
        config.vocab_size = sizes.vocabulary
        return kind(config=config)

    for name, kind in list(vars(module).items()):
        original = kind.args[0] if isinstance(kind, functools.partial) else kind
        if name.startswith("PaliGemmaForConditionalGeneration"):
            setattr(module, name, functools.partial(paligemma, original))
        elif name.endswith("GemmaForCausalLM"):
            setattr(module, name, functools.partial(expert, original))


@torch.no_grad()
def redraw(model: torch.nn.Module, seed: int) -> None:
    """Draws every weight. Norms and biases start as constants, which would hide a tensor put in the wrong place."""
    generator = torch.Generator().manual_seed(seed)
    for name, weight in model.named_parameters():
        if weight.ndim == 1:
            mean, spread = float("vision_tower" in name and name.endswith("weight")), 0.1
        else:
            mean, spread = 0.0, weight[0].numel() ** -0.5
        weight.copy_(torch.empty(weight.shape).normal_(mean, spread, generator=generator))
