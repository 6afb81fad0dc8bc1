"""Reads a model's sizes off its tensors' names and shapes, and accounts for every tensor."""

import dataclasses
import re
from collections.abc import Mapping

from vlajax.errors import VlajaxError, bullets, log
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.pi05.converted import files, tensors
from vlajax.policies.pi05.converted.description import PUBLISHED, GemmaSizes, Sizes, VisionSizes
from vlajax.policies.pi05.converted.tensors import EMBEDDING, EXPERT, LANGUAGE, TEXT_HEAD, VISION, Shape, Weight


@dataclasses.dataclass(frozen=True, kw_only=True)
class Inventory:
    """What a source's tensors amount to.

    Attributes:
        sizes: The model's.
        weights: Every leaf of its tree.
        stored_as: The name in the source of each tensor that the weights come from, by its short name.
        left_out: The source's other tensors, each with the reason.
    """

    sizes: Sizes
    weights: list[Weight]
    stored_as: dict[str, str]
    left_out: dict[str, str]


def take(shapes: Mapping[str, Shape], vision_heads: int | None = None) -> Inventory:
    """Finds the model that these tensors make, and refuses them if any is missing, unknown or of the wrong shape."""
    stored_as = _by_short_name(shapes)
    sizes = _sizes({short: shapes[name] for short, name in stored_as.items()}, vision_heads)
    weights = tensors.weights_of(sizes)
    wanted = {name: weight.source_shape for weight in weights for name in weight.names}
    problems = [f"{short} is missing" for short in wanted if short not in stored_as]
    left_out, reasons = {}, tensors.never_read(sizes)
    for short, name in stored_as.items():
        if short in wanted:
            if shapes[name] != wanted[short]:
                problems.append(f"{name} is {list(shapes[name])}, where the others call for {list(wanted[short])}")
        elif reason := next((reasons[pattern] for pattern in reasons if re.fullmatch(pattern, short)), None):
            left_out[name] = reason
        else:
            problems.append(f"{name} has no place in the model")
    if problems:
        raise VlajaxError(
            f"Its tensors are not those of {'π0.5' if sizes.pi05 else 'π0'}:\n{bullets(problems)}\n"
            f"A model with layers of its own cannot be converted. If it has none, the file is damaged. {FETCH_AGAIN}"
        )
    return Inventory(
        sizes=sizes, weights=weights, stored_as={short: stored_as[short] for short in wanted}, left_out=left_out
    )


def _by_short_name(shapes: Mapping[str, Shape]) -> dict[str, str]:
    if adapter := next((name for name in shapes if re.search(r"lora_|\.(base_layer|modules_to_save)\.", name)), None):
        raise VlajaxError(f"It has the tensor {adapter}, so it {files.UNMERGED}")
    stored_as: dict[str, str] = {}
    for name in shapes:
        if (other := stored_as.setdefault(tensors.short_name(name), name)) != name:
            raise VlajaxError(f"It holds one weight under two names, {other} and {name}. Remove the one that is stale.")
    if not any(name.startswith(f"{EXPERT}.") for name in stored_as):
        if any("paligemma" in name for name in shapes):
            raise VlajaxError(f"It has no action expert, so it {files.FAST}")
        examples = ", ".join(list(shapes)[:3]) or "there are none"
        raise VlajaxError(f"Its tensors ({examples}) are not those of π0.5 or π0, the only models that this converts.")
    # Tied weights are saved once, under the head's name. Where both are saved, the embedding is the one that is read.
    if EMBEDDING not in stored_as and TEXT_HEAD in stored_as:
        stored_as[EMBEDDING] = stored_as.pop(TEXT_HEAD)
    return stored_as


def _shape(shapes: Mapping[str, Shape], name: str, rank: int = 2) -> Shape:
    if name not in shapes:
        raise VlajaxError(f"The tensor {name} is missing. {FETCH_AGAIN}")
    if len(shapes[name]) != rank or 0 in shapes[name]:
        raise VlajaxError(f"The tensor {name} has the shape {list(shapes[name])}, which no model has. {FETCH_AGAIN}")
    return shapes[name]


def _depth(shapes: Mapping[str, Shape], prefix: str) -> int:
    return len({found[1] for name in shapes if (found := re.match(rf"{prefix}\.layers\.(\d+)\.", name))})


def _gemma(shapes: Mapping[str, Shape], prefix: str) -> GemmaSizes:
    """Gemma has one head of keys and values, so the keys give the size of a head."""
    head_dim, width = _shape(shapes, f"{prefix}.layers.0.self_attn.k_proj.weight")
    return GemmaSizes(
        width=width,
        depth=_depth(shapes, prefix),
        mlp_dim=_shape(shapes, f"{prefix}.layers.0.mlp.gate_proj.weight")[0],
        num_heads=max(1, _shape(shapes, f"{prefix}.layers.0.self_attn.q_proj.weight")[0] // head_dim),
        num_kv_heads=1,
        head_dim=head_dim,
    )


def _siglip(shapes: Mapping[str, Shape], heads: int | None) -> VisionSizes:
    width, _, patch, _ = _shape(shapes, f"{VISION}.embeddings.patch_embedding.weight", rank=4)
    positions = _shape(shapes, f"{VISION}.embeddings.position_embedding.weight")[0]
    if positions != (tensors.IMAGE_SIDE // patch) ** 2:
        raise VlajaxError(
            f"Its vision tower takes {positions} patches of {patch} pixels, so its image resolution is not "
            f"{tensors.IMAGE_SIDE} by {tensors.IMAGE_SIDE}, the only one that openpi's model takes."
        )
    num_heads, cure = heads or PUBLISHED.vision.num_heads, "Give its number of heads with --vision-heads."
    if width % num_heads:
        raise VlajaxError(f"Its vision tower is {width} wide, which {num_heads} attention heads do not divide. {cure}")
    if heads is None and width != PUBLISHED.vision.width:
        log.warning(
            "The vision tower is %d wide, and not %d as published. No file records its number of attention heads, so "
            "the published %d is assumed. If it has another, convert it with --vision-heads.",
            width,
            PUBLISHED.vision.width,
            num_heads,
        )
    mlp_dim = _shape(shapes, f"{VISION}.encoder.layers.0.mlp.fc1.weight")[0]
    depth = _depth(shapes, f"{VISION}.encoder")
    return VisionSizes(width=width, depth=depth, mlp_dim=mlp_dim, num_heads=num_heads, patch=patch)


def _sizes(shapes: Mapping[str, Shape], vision_heads: int | None) -> Sizes:
    language, expert = _gemma(shapes, LANGUAGE), _gemma(shapes, EXPERT)
    for size, words in (("depth", "layers"), ("num_heads", "attention heads"), ("head_dim", "values in a head")):
        if getattr(language, size) != getattr(expert, size):
            raise VlajaxError(
                f"Its language model has {getattr(language, size)} {words} and its action expert has "
                f"{getattr(expert, size)}. They attend together, so these must be equal. {FETCH_AGAIN}"
            )
    return Sizes(
        pi05=any(name.startswith(f"{EXPERT}.") and ".dense." in name for name in shapes),
        vocabulary=_shape(shapes, EMBEDDING)[0],
        action_dim=_shape(shapes, "action_in_proj.weight")[1],
        language=language,
        expert=expert,
        vision=_siglip(shapes, vision_heads),
    )
