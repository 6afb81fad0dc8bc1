"""Works out a published checkpoint's sizes, and accounts for each of its tensors."""

import math
import re
from collections.abc import Mapping
from typing import Any

from vlajax.errors import VlajaxError, bullets, log
from vlajax.policies.oft import tensors
from vlajax.policies.oft.config import ACTION_SIZE, IMAGE_SIZE, STATE_SIZE, Config, LlamaConfig, VisionConfig
from vlajax.policies.oft.tensors import DINO, HEAD, LLAMA, SIGLIP, STATE, Shape

# No shape or file shows a backbone's heads. Both of these have 16.
_BACKBONES = ["vit_large_patch14_reg4_dinov2.lvd142m", "vit_so400m_patch14_siglip_224"]
_VISION_HEADS = 16
_PUBLISHED_BLOCKS = {(DINO, 1024): 24, (SIGLIP, 1152): 27}
# What transformers takes where `text_config` is silent. The epsilon is not the 1e-5 of Meta's own config.
_LLAMA_DEFAULTS = {
    "hidden_size": 4096,
    "num_hidden_layers": 32,
    "num_attention_heads": 32,
    "intermediate_size": 11008,
    "rope_theta": 10000.0,
    "rms_norm_eps": 1e-6,
}
_MOST_LAYERS = 1000
_WHOLE = "Check that all its files come from one checkpoint, and that they are whole."


def llama_config(text_config: Mapping[str, Any], vocabulary: int) -> LlamaConfig:
    """Reads a Llama config of transformers, and refuses one that asks for what this Llama does not do."""
    given = {name: value for name, value in text_config.items() if value is not None}
    rope = given.get("rope_parameters") or given.get("rope_scaling") or {}
    given |= {"rope_type": rope.get("type", "default"), **rope} if isinstance(rope, dict) else {"rope_type": rope}
    _require("text_config.", given, {"model_type": "llama", "hidden_act": "silu", "rope_type": "default"})

    def number(name: str, default: float | None = None) -> Any:
        default = _LLAMA_DEFAULTS[name] if default is None else default
        value = given.get(name, default)
        if type(value) not in (int, type(default)) or not 0 < value < 2**31:
            raise VlajaxError(f"config.json: text_config.{name} must be a number such as {default}, not {value!r}.")
        return type(default)(value)

    width, heads = number("hidden_size"), number("num_attention_heads")
    config = LlamaConfig(
        width=width,
        layers=number("num_hidden_layers"),
        heads=heads,
        key_value_heads=number("num_key_value_heads", heads),
        head_size=number("head_dim", max(width // heads, 1)),
        mlp=number("intermediate_size"),
        vocabulary=vocabulary,
        rope_base=number("rope_theta"),
        epsilon=number("rms_norm_eps"),
    )
    if heads % config.key_value_heads or config.head_size % 2 or config.layers > _MOST_LAYERS:
        raise VlajaxError(
            f"config.json: text_config gives {config}. The key-value heads must divide the heads, a head's size must "
            f"be even, and there may be up to {_MOST_LAYERS:,} layers."
        )
    return config


def _require(prefix: str, given: Mapping[str, Any], supported: Mapping[str, Any]) -> None:
    for name, value in supported.items():
        if given.get(name) not in (None, value):
            raise VlajaxError(f"config.json: {prefix}{name} is {given[name]!r}, and vlajax runs only {value!r}.")


def infer(shapes: Mapping[str, Shape], model_config: Mapping[str, Any], preprocessor: Mapping[str, Any]) -> Config:
    """The sizes that a checkpoint's shapes, `config.json` and `preprocessor_config.json` give."""
    _require("", model_config, {"timm_model_ids": _BACKBONES, "timm_override_act_layers": [None, None]})
    if not isinstance(text_config := model_config.get("text_config") or {}, dict):
        raise VlajaxError(f"config.json: text_config must be an object. {_WHOLE}")

    def size(name: str, axis: int) -> int:
        if name not in shapes or len(shapes[name]) <= axis or not all(shapes[name]):
            raise VlajaxError(f"{name} is {f'of shape {shapes[name]}' if name in shapes else 'missing'}. {_WHOLE}")
        return shapes[name][axis]

    def count(prefix: str) -> int:
        matches = (re.match(rf"{re.escape(prefix)}\.(\d{{1,3}})\.", name) for name in shapes)
        return max((int(match[1]) + 1 for match in matches if match), default=0)

    def backbone(prefix: str, index: int) -> VisionConfig:
        width, blocks, is_dino = size(f"{prefix}.pos_embed", 2), count(f"{prefix}.blocks"), prefix == DINO
        patch = size(f"{prefix}.patch_embed.proj.weight", 3)
        if width % _VISION_HEADS or blocks < 2 or IMAGE_SIZE % patch:
            raise VlajaxError(f"{prefix} cannot have width {width}, {blocks} blocks and patches of {patch}. {_WHOLE}")
        if blocks != _PUBLISHED_BLOCKS.get((prefix, width), blocks):
            log.warning("%s has %d blocks, unlike the published one. All but the last are run.", prefix, blocks)
        return VisionConfig(
            width=width,
            layers=blocks - 1,
            heads=_VISION_HEADS,
            mlp=size(f"{prefix}.blocks.0.mlp.fc1.weight", 0),
            patch=patch,
            class_token=is_dino,
            registers=size(f"{prefix}.reg_token", 1) if is_dino else 0,
            layer_scale=is_dino,
            **_colours(preprocessor, index),
        )

    actions, state = size(f"{HEAD}.model.fc2.weight", 0), size(f"{STATE}.fc1.weight", 1)
    if (actions, state) != (ACTION_SIZE, STATE_SIZE):
        raise VlajaxError(
            f"It is for another robot, such as ALOHA or Bridge's: it has {actions} values an action and {state} a "
            f"state. vlajax runs those for LIBERO, which have {ACTION_SIZE} and {STATE_SIZE}."
        )
    dino, siglip = backbone(DINO, 0), backbone(SIGLIP, 1)
    if dino.patch != siglip.patch:
        raise VlajaxError(f"Its backbones have patches of {dino.patch} and {siglip.patch} pixels. {_WHOLE}")
    return Config(
        dino=dino,
        siglip=siglip,
        llama=llama_config(text_config, size(f"{LLAMA}.embed_tokens.weight", 0)),
        projector=(size("projector.fc1.weight", 0), size("projector.fc2.weight", 0)),
        state_projector=(size(f"{STATE}.fc1.weight", 0),),
        head_width=size(f"{HEAD}.model.fc1.weight", 0),
        # The reference code always builds two, so one fewer is a loss and not a size.
        head_blocks=max(count(f"{HEAD}.model.mlp_resnet_blocks"), 2),
    )


def _colours(preprocessor: Mapping[str, Any], index: int) -> dict[str, Any]:
    """The file also has `means` and `stds`, which hold other values and are never applied."""
    try:
        colours = preprocessor["tvf_normalize_params"][index]
        mean, std = (tuple(map(float, colours[name])) for name in ("mean", "std"))
        if len(mean) == len(std) == 3 and all(map(math.isfinite, mean + std)) and min(std) > 0:
            return {"mean": mean, "std": std}
    except (LookupError, TypeError, ValueError, OverflowError):
        pass
    raise VlajaxError(
        f"preprocessor_config.json: tvf_normalize_params needs 3 of mean and 3 of std for each backbone. {_WHOLE}"
    )


def account(shapes: Mapping[str, Shape], config: Config) -> tuple[list[tensors.Weight], dict[str, str]]:
    """Gives the model's weights, and each tensor that is left out with its reason. Any other state is an error."""
    weights, reasons = tensors.weights_of(config), tensors.never_read(config)
    wanted = {name: weight.published_shape for weight in weights for name in weight.names}
    left_out = {name: reason for name in shapes for start, reason in reasons.items() if name.startswith(start)}
    problems = [f"{name} is missing" for name in wanted if name not in shapes]
    problems += [
        f"{name} has the shape {list(shapes[name])}, not {list(shape)}"
        for name, shape in wanted.items()
        if shapes.get(name, shape) != shape
    ]
    problems += [f"{name} has no place in the model" for name in shapes if name not in wanted and name not in left_out]
    if problems:
        raise VlajaxError(f"Its tensors do not fit the model that it describes:\n{bullets(problems)}\n{_WHOLE}")
    return weights, left_out
