"""Writes OpenVLA-OFT checkpoints in the published layout, at any size, with random weights and no torch.

The tests use this too. It spells out the published names and shapes, so that they do not come from the code under test.
"""

import collections
import dataclasses
import io
import json
import math
import pickle
import sys
import types
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any
from unittest import mock

import ml_dtypes
import numpy as np
import safetensors.numpy

from vlajax.testing.tiny_oft import COLOURS, FULL, STATISTICS, TINY, Sizes, tokenizer

DINO, SIGLIP, LLAMA = "vision_backbone.featurizer", "vision_backbone.fused_featurizer", "language_model.model"
HEAD_FILE, STATE_FILE = "action_head--7_checkpoint.pt", "proprio_projector--7_checkpoint.pt"
INDEX = "model.safetensors.index.json"
Shapes = dict[str, tuple[int, ...]]


def text_config(sizes: Sizes) -> dict[str, Any]:
    """The Llama's entry in `config.json`. The published file leaves out whatever has transformers' default value."""
    if sizes == FULL:
        return {"model_type": "llama"}
    if dataclasses.replace(sizes, layers=FULL.layers) == FULL:
        return {"model_type": "llama", "num_hidden_layers": sizes.layers}
    return {
        "hidden_size": sizes.width,
        "num_hidden_layers": sizes.layers,
        "num_attention_heads": sizes.heads,
        "num_key_value_heads": sizes.key_value_heads,
        "intermediate_size": sizes.mlp,
        "rope_theta": sizes.rope_theta,
        "rms_norm_eps": sizes.rms_norm_eps,
    }


def _with_biases(prefix: str, **weights: tuple[int, ...]) -> Shapes:
    named = {f"{prefix}{name.replace('__', '.')}": shape for name, shape in weights.items()}
    return {f"{name}.weight": shape for name, shape in named.items()} | {
        f"{name}.bias": shape[:1] for name, shape in named.items()
    }


def shapes(sizes: Sizes) -> dict[str, Shapes]:
    """Each tensor's shape by its name, for the shards and for each of the two `.pt` files."""
    model, d = {}, sizes.width
    for prefix, (w, blocks, mlp) in ((DINO, sizes.dino), (SIGLIP, sizes.siglip)):
        model[f"{prefix}.pos_embed"] = (1, (224 // sizes.patch) ** 2, w)
        model |= _with_biases(f"{prefix}.", patch_embed__proj=(w, 3, sizes.patch, sizes.patch), norm=(w,))
        both = {"mlp__fc1": (mlp, w), "mlp__fc2": (w, mlp)}
        for block in (f"{prefix}.blocks.{index}." for index in range(blocks)):
            model |= _with_biases(block, norm1=(w,), norm2=(w,), attn__qkv=(3 * w, w), attn__proj=(w, w), **both)
            model |= {f"{block}ls{index}.scale_factor": (w,) for index in (1, 2) if prefix == DINO}
        if prefix == DINO:
            model |= {f"{DINO}.cls_token": (1, 1, w), f"{DINO}.reg_token": (1, sizes.registers, w)}
        else:
            model[f"{SIGLIP}.attn_pool.latent"] = (1, 1, w)
            model |= _with_biases(f"{SIGLIP}.attn_pool.", q=(w, w), kv=(2 * w, w), proj=(w, w), norm=(w,), **both)
    fused, shared = sizes.dino[0] + sizes.siglip[0], d // sizes.heads * sizes.key_value_heads
    model |= _with_biases("projector.", fc1=(4 * fused, fused), fc2=(d, 4 * fused), fc3=(d, d))
    layer = {"input_layernorm": (d,), "post_attention_layernorm": (d,), "mlp.down_proj": (d, sizes.mlp)}
    layer |= {f"self_attn.{part}_proj": (shared if part in "kv" else d, d) for part in "qkvo"}
    layer |= {f"mlp.{part}_proj": (sizes.mlp, d) for part in ("gate", "up")}
    model[f"{LLAMA}.embed_tokens.weight"] = (32064, d)
    model |= {f"{LLAMA}.layers.{n}.{name}.weight": shape for n in range(sizes.layers) for name, shape in layer.items()}
    model |= {f"{LLAMA}.norm.weight": (d,), "language_model.lm_head.weight": (32064, d)}

    wide = sizes.actions * d
    head = _with_biases("module.model.", layer_norm1=(wide,), fc1=(d, wide), layer_norm2=(d,), fc2=(sizes.actions, d))
    for index in range(2):
        head |= _with_biases(f"module.model.mlp_resnet_blocks.{index}.", ffn__0=(d,), ffn__1=(d, d))
    state = _with_biases("module.", fc1=(d, sizes.state), fc2=(d, d))
    return {"model": model, "action_head": head, "proprio_projector": state}


def flat(parts: Mapping[str, Shapes]) -> Shapes:
    """The shapes of all parts together, under the names that conversion gives them."""
    return {
        name if part == "model" else f"{part}.{name.removeprefix('module.')}": tuple(shape)
        for part, part_shapes in parts.items()
        for name, shape in part_shapes.items()
    }


def tensor(name: str, shape: tuple[int, ...], seed: int = 0) -> np.ndarray:
    """Random values that keep the activations near 1. A large tensor repeats, which is quicker to make."""
    rng = np.random.default_rng([seed, zlib.crc32(name.encode())])
    values = rng.standard_normal(min(math.prod(shape), 2**22 + 15), np.float32)
    if len(shape) == 1:
        values = 0.2 * values + (not name.endswith("bias"))
    elif name.endswith("weight") and "embed_tokens" not in name:
        values /= math.prod(shape[1:]) ** 0.5
    return np.resize(values.astype(ml_dtypes.bfloat16), shape)


def tensors(sizes: Sizes, part: str, seed: int = 0) -> dict[str, np.ndarray]:
    """The random tensors of one part of `shapes`."""
    return {name: tensor(name, shape, seed) for name, shape in shapes(sizes)[part].items()}


def save_pt(path: Path, state: Mapping[str, Any]) -> None:
    """Writes what `torch.save` would for a dict on a GPU. Values other than arrays are pickled as they are."""
    torch, utils, storages = types.ModuleType("torch"), types.ModuleType("torch._utils"), []

    def named(module: types.ModuleType, name: str) -> type:
        if not hasattr(module, name):
            setattr(module, name, type(name, (), {"__module__": module.__name__}))
        return getattr(module, name)

    class Pickler(pickle.Pickler):
        def persistent_id(self, value: Any) -> Any:
            if not isinstance(value, memoryview):
                return None
            kind = {2: "BFloat16Storage", 4: "FloatStorage"}[value.itemsize]
            storages.append(value)
            return "storage", named(torch, kind), str(len(storages) - 1), "cuda:0", len(value)

        def reducer_override(self, value: Any) -> Any:
            if not isinstance(value, np.ndarray):
                return NotImplemented
            flat = value.reshape(-1).view(f"u{value.itemsize}").data
            strides = tuple(math.prod(value.shape[axis + 1 :]) for axis in range(value.ndim))
            return named(utils, "_rebuild_tensor_v2"), (flat, 0, value.shape, strides, False, collections.OrderedDict())

    pickled = io.BytesIO()
    with mock.patch.dict(sys.modules, {"torch": torch, "torch._utils": utils}):
        Pickler(pickled, protocol=2).dump(collections.OrderedDict(state))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("archive/data.pkl", pickled.getvalue())
        archive.writestr("archive/byteorder", "little")
        archive.writestr("archive/version", "3\n")
        for index, storage in enumerate(storages):
            archive.writestr(f"archive/data/{index}", storage.cast("B"))


def save_shards(folder: Path, names: Iterable[str], make: Callable[[str], np.ndarray], count: int = 3) -> None:
    """Writes `count` safetensors files and their index, with one shard in memory at a time."""
    index = {}
    for number, shard in enumerate(np.array_split(list(names), count), 1):
        file = f"model-{number:05}-of-{count:05}.safetensors"
        safetensors.numpy.save_file({str(name): make(str(name)) for name in shard}, folder / file)
        index |= dict.fromkeys(map(str, shard), file)
    (folder / INDEX).write_text(json.dumps({"weight_map": index}))


def save(folder: Path, sizes: Sizes = TINY, seed: int = 0, shards: int = 3) -> Path:
    """Writes a whole checkpoint. Conversion must ignore `norm_stats`, `means`, `stds` and the adapter in it."""
    (folder / "lora_adapter").mkdir(parents=True)
    model = shapes(sizes)["model"]
    save_shards(folder, model, lambda name: tensor(name, model[name], seed), shards)
    save_pt(folder / HEAD_FILE, tensors(sizes, "action_head", seed))
    state = tensors(sizes, "proprio_projector", seed)
    # Float32 values that are not bfloat16 ones, but round to those of `tensors`.
    save_pt(folder / STATE_FILE, {name: value.astype(np.float32) * np.float32(1.001) for name, value in state.items()})
    json_files = {
        "config.json": {"model_type": "openvla", "text_config": text_config(sizes), "norm_stats": {"bridge": {}}},
        "preprocessor_config.json": {"tvf_normalize_params": COLOURS, "means": [[0] * 3] * 2, "stds": [[1] * 3] * 2},
        "dataset_statistics.json": {"libero_spatial_no_noops": STATISTICS},
        "tokenizer.json": tokenizer(),
        "lora_adapter/adapter_config.json": {"r": 32},
    }
    for name, content in json_files.items():
        (folder / name).write_text(json.dumps(content), "utf-8")
    return folder
