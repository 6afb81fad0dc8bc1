"""Which published tensor each of the model's weights is."""

import dataclasses
import re

import numpy as np
from flax import traverse_util

from vlajax.policies.oft.config import Config
from vlajax.policies.oft.network import weight_shapes

Shape = tuple[int, ...]

DINO, SIGLIP, LLAMA = "vision_backbone.featurizer", "vision_backbone.fused_featurizer", "language_model.model"
HEAD, STATE = "action_head", "proprio_projector"
"""What is put before the names in the two `.pt` files."""

_RENAMED = (
    (r"^(dino|siglip)\.layers\.", r"\1.blocks."),
    (r"\.layers\.|\.blocks\.", r"\g<0>{}."),
    (r"\.(qkv|proj)\.", r".attn.\1."),
    (r"\.ls[12]$", r"\g<0>.scale_factor"),
    (r"\.patch_embed\.", ".patch_embed.proj."),
    (r"\.([qkvo]_proj)\.", r".self_attn.\1."),
    (r"\.((gate|up|down)_proj)\.", r".mlp.\1."),
    (r"\.block(\d+)_norm\.", r".mlp_resnet_blocks.\1.ffn.0."),
    (r"\.block(\d+)_linear\.", r".mlp_resnet_blocks.\1.ffn.1."),
    (r"\.(kernel|scale|embedding)$", ".weight"),
    (r"^dino", DINO),
    (r"^siglip", SIGLIP),
    (r"^llama", LLAMA),
    (r"^embed_tokens", f"{LLAMA}.embed_tokens"),
    (r"^head", f"{HEAD}.model"),
    (r"^state_projector", STATE),
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Weight:
    """One leaf of the model's tree.

    Attributes:
        path: Its place in the tree.
        names: The published tensor; for a scanned layer, one for each depth.
        published_shape: The shape of each of them.
        scanned: Whether they are stacked along a first axis.
    """

    path: tuple[str, ...]
    names: tuple[str, ...]
    published_shape: Shape
    scanned: bool

    def arranged(self, tensor: np.ndarray) -> np.ndarray:
        """One published tensor as the model holds it."""
        if self.path[-1] == "kernel":
            return tensor.reshape(len(tensor), -1)
        return tensor[0] if tensor.ndim == 3 else tensor


def weights_of(config: Config) -> list[Weight]:
    """Every weight that the model has."""
    weights = []
    for path, leaf in sorted(traverse_util.flatten_dict(weight_shapes(config)).items()):
        name, scanned = ".".join(path), "layers" in path
        for ours, theirs in _RENAMED:
            name = re.sub(ours, theirs, name)
        shape = leaf.shape[scanned:]
        if path[-2:] == ("patch_embed", "kernel"):
            shape = (shape[0], 3, *[getattr(config, path[0]).patch] * 2)
        elif path[-1] in ("cls_token", "reg_token", "pos_embed"):
            shape = (1, *shape)
        names = tuple(map(name.format, range(leaf.shape[0]))) if scanned else (name,)
        weights.append(Weight(path=path, names=names, published_shape=shape, scanned=scanned))
    return weights


def never_read(config: Config) -> dict[str, str]:
    """The start of the name of each part that a checkpoint stores and the reference code does not use, with why."""
    reasons = {"language_model.lm_head.": "the head for text"}
    for prefix, name, backbone in ((DINO, "DINOv2", config.dino), (SIGLIP, "SigLIP", config.siglip)):
        for part in (f"blocks.{backbone.layers}", "norm", "attn_pool"):
            reasons[f"{prefix}.{part}."] = f"{name} after its last block but one"
    return reasons
