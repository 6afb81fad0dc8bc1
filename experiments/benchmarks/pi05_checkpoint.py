"""Writes π0.5 and π0 checkpoints as LeRobot and openpi-PyTorch do, at any size, with random weights and no torch.

The tests use this too. It spells out the real names and shapes, so that they do not come from the code under test.
"""

import dataclasses
import json
import math
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from vlajax.policies.pi05.converted.description import GemmaSizes, Sizes, VisionSizes

PALIGEMMA, EXPERT = "paligemma_with_expert.paligemma", "paligemma_with_expert.gemma_expert"
VISION, LANGUAGE = f"{PALIGEMMA}.model.vision_tower.vision_model", f"{PALIGEMMA}.model.language_model"
WEIGHTS, PREPROCESSOR, POSTPROCESSOR = "model.safetensors", "policy_preprocessor.json", "policy_postprocessor.json"
STATE_FILES = (
    "policy_preprocessor_step_3_normalizer_processor.safetensors",
    "policy_postprocessor_step_0_unnormalizer_processor.safetensors",
)
LIBERO_ID = "physical-intelligence/libero"
Shapes = dict[str, tuple[int, ...]]

TINY = Sizes(
    pi05=True,
    vocabulary=1500,
    action_dim=32,
    language=GemmaSizes(width=16, depth=2, mlp_dim=24, num_heads=2, num_kv_heads=1, head_dim=4),
    expert=GemmaSizes(width=12, depth=2, mlp_dim=20, num_heads=2, num_kv_heads=1, head_dim=4),
    vision=VisionSizes(width=16, depth=2, mlp_dim=28, num_heads=16, patch=14),
)
TINY_PI0 = dataclasses.replace(TINY, pi05=False)

_VALUES_BEFORE_REPEATING = 2**22 + 15


def _with_biases(prefix: str, weights: Shapes) -> Shapes:
    return {f"{prefix}{name}.weight": shape for name, shape in weights.items()} | {
        f"{prefix}{name}.bias": shape[:1] for name, shape in weights.items()
    }


def _gemma(prefix: str, sizes: GemmaSizes, *, adaptive: bool) -> Shapes:
    width, queries, keys = sizes.width, sizes.num_heads * sizes.head_dim, sizes.num_kv_heads * sizes.head_dim
    layer = {"self_attn.q_proj": (queries, width), "self_attn.o_proj": (width, queries)}
    layer |= {"self_attn.k_proj": (keys, width), "self_attn.v_proj": (keys, width)}
    layer |= {"mlp.gate_proj": (sizes.mlp_dim, width), "mlp.up_proj": (sizes.mlp_dim, width)}
    layer["mlp.down_proj"] = (width, sizes.mlp_dim)
    layers = [f"{prefix}.layers.{index}" for index in range(sizes.depth)]
    model = {f"{each}.{name}.weight": shape for each in layers for name, shape in layer.items()}
    norms = [f"{each}.{place}_layernorm" for each in layers for place in ("input", "post_attention")]
    for norm in (*norms, f"{prefix}.norm"):
        model |= _with_biases(f"{norm}.", {"dense": (3 * width, width)}) if adaptive else {f"{norm}.weight": (width,)}
    return model


def shapes(sizes: Sizes) -> Shapes:
    """The shape of each tensor in the `state_dict` of openpi's model. LeRobot puts `model.` before each name."""
    width, mlp, patch = sizes.vision.width, sizes.vision.mlp_dim, sizes.vision.patch
    model = _with_biases(f"{VISION}.", {"embeddings.patch_embedding": (width, 3, patch, patch)})
    model[f"{VISION}.embeddings.position_embedding.weight"] = ((224 // patch) ** 2, width)
    layer = {"layer_norm1": (width,), "layer_norm2": (width,), "mlp.fc1": (mlp, width), "mlp.fc2": (width, mlp)}
    layer |= {f"self_attn.{part}_proj": (width, width) for part in ("q", "k", "v", "out")}
    for index in range(sizes.vision.depth):
        model |= _with_biases(f"{VISION}.encoder.layers.{index}.", layer)
    model |= _with_biases(f"{VISION}.", {"post_layernorm": (width,)})
    model |= _with_biases(f"{PALIGEMMA}.model.", {"multi_modal_projector.linear": (sizes.language.width, width)})
    for name in (f"{LANGUAGE}.embed_tokens.weight", f"{PALIGEMMA}.lm_head.weight"):
        model[name] = (sizes.vocabulary, sizes.language.width)
    model |= _gemma(LANGUAGE, sizes.language, adaptive=False)
    model |= _gemma(f"{EXPERT}.model", sizes.expert, adaptive=sizes.pi05)
    width, actions = sizes.expert.width, sizes.action_dim
    model[f"{EXPERT}.lm_head.weight"] = (sizes.vocabulary, width)
    ends: Shapes = {"action_in_proj": (width, actions), "action_out_proj": (actions, width)}
    if sizes.pi05:
        ends |= {"time_mlp_in": (width, width), "time_mlp_out": (width, width)}
    else:
        ends |= {"action_time_mlp_in": (width, 2 * width), "action_time_mlp_out": (width, width)}
        ends["state_proj"] = (width, actions)
    return model | _with_biases("", ends)


def tensor(name: str, shape: tuple[int, ...]) -> np.ndarray:
    """Random float32 values that keep the activations near 1. A large tensor repeats, which is quicker to make."""
    rng = np.random.default_rng(zlib.crc32(name.removeprefix("model.").encode()))
    values = rng.standard_normal(min(math.prod(shape), _VALUES_BEFORE_REPEATING), np.float32)
    if len(shape) == 1:
        values = 0.1 * values + ("vision_tower" in name and name.endswith("weight"))
    else:
        values /= math.prod(shape[1:]) ** 0.5
    return np.resize(values.astype(np.float32), shape)


def save_weights(file: Path, named: Shapes, make: Callable[[str, tuple[int, ...]], np.ndarray] = tensor) -> None:
    """Writes a float32 safetensors file with one tensor in memory at a time, which the library cannot."""
    header, end = {}, 0
    for name, shape in sorted(named.items()):
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [end, end := end + 4 * math.prod(shape)]}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    with file.open("wb") as opened:
        opened.write(len(text).to_bytes(8, "little") + text)
        for name in header:
            opened.write(make(name, named[name]).data)


def statistics(length: int) -> dict[str, np.ndarray]:
    """Statistics under LeRobot's names, of which no two pairs give the same map."""
    mean, std = np.linspace(-0.3, 0.4, length, dtype=np.float32), np.linspace(0.2, 0.9, length, dtype=np.float32)
    distances = {"min": -3.0, "q01": -2.2, "q10": -1.1, "mean": 0.0, "q90": 1.4, "q99": 2.5, "max": 3.5}
    return {name: mean + distance * std for name, distance in distances.items()} | {"std": std}


def _write_json(folder: Path, contents: Mapping[str, Any]) -> None:
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content, indent=2), "utf-8")


def save_lerobot(folder: Path, sizes: Sizes = TINY) -> Path:
    """Writes a fine-tune on LIBERO as LeRobot 0.6 does, with the padded state that its base model declares."""
    mode = "QUANTILES" if sizes.pi05 else "MEAN_STD"
    norm_map, max_length = {"VISUAL": "IDENTITY", "STATE": mode, "ACTION": mode}, 200 if sizes.pi05 else 48
    inputs = {f"observation.images.{name}": {"type": "VISUAL", "shape": [3, 256, 256]} for name in ("image", "image2")}
    inputs["observation.state"] = {"type": "STATE", "shape": [sizes.action_dim]}
    outputs = {"action": {"type": "ACTION", "shape": [7]}}

    def step(name: str, state_file: str | None = None, **config: Any) -> dict[str, Any]:
        return {"registry_name": name, "config": config} | ({"state_file": state_file} if state_file else {})

    device = step("device_processor", device="cpu", float_dtype=None)
    before = [
        step("rename_observations_processor", rename_map={}),
        step("to_batch_processor"),
        step("relative_actions_processor", enabled=False, exclude_joints=["gripper"], action_names=None),
        step("normalizer_processor", STATE_FILES[0], eps=1e-8, features=inputs | outputs, norm_map=norm_map),
        step("pi05_prepare_state_tokenizer_processor_step" if sizes.pi05 else "pi0_new_line_processor"),
        step("tokenizer_processor", max_length=max_length, tokenizer_name="google/paligemma-3b-pt-224"),
        device,
    ]
    after = [
        step("unnormalizer_processor", STATE_FILES[1], eps=1e-8, features=outputs, norm_map=norm_map),
        step("absolute_actions_processor", enabled=False),
        device,
    ]
    config = {"type": "pi05" if sizes.pi05 else "pi0", "input_features": inputs, "output_features": outputs}
    config |= {"dtype": "float32", "chunk_size": 10, "n_action_steps": 5, "num_inference_steps": 4}
    config |= {"max_state_dim": sizes.action_dim, "max_action_dim": sizes.action_dim, "use_relative_actions": False}
    config |= {"normalization_mapping": norm_map, "tokenizer_max_length": max_length, "optimizer_lr": 2.5e-5}
    _write_json(folder, {"config.json": config, PREPROCESSOR: {"steps": before}, POSTPROCESSOR: {"steps": after}})
    lengths = {"observation.state": 8, "action": 7}
    stored = {f"{key}.{name}": values for key in lengths for name, values in statistics(lengths[key]).items()}
    for name in STATE_FILES:
        safetensors.numpy.save_file(stored, folder / name)
    save_weights(folder / WEIGHTS, {f"model.{name}": shape for name, shape in shapes(sizes).items()})
    return folder


def save_openpi(folder: Path, sizes: Sizes = TINY, asset_id: str = LIBERO_ID) -> Path:
    """Writes a fine-tune on LIBERO as openpi does. Its embedding is tied to the head, and saved under that name."""
    stored = {
        key: {name: statistics(length)[name].tolist() for name in ("mean", "std", "q01", "q99")}
        for key, length in {"state": 8, "actions": 7}.items()
    }
    _write_json(folder, {f"assets/{asset_id}/norm_stats.json": {"norm_stats": stored}})
    save_weights(folder / WEIGHTS, {name: shape for name, shape in shapes(sizes).items() if "embed_tokens" not in name})
    return folder
