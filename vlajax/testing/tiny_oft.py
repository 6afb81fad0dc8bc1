"""Writes OpenVLA-OFT checkpoints in the published layout, at any size, with random weights and no torch."""

import collections
import dataclasses
import io
import json
import math
import pickle
import sys
import tempfile
import types
import zipfile
import zlib
from pathlib import Path
from unittest import mock

import jax
import ml_dtypes
import numpy as np
import safetensors.numpy

from vlajax.policies.oft import sharding, statistics
from vlajax.policies.oft.network import weight_shapes
from vlajax.policies.oft.policy import Oft
from vlajax.policies.oft.prompter import Prompter
from vlajax.policies.oft.sizes import infer
from vlajax.policies.prompts import tokenizer_from

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
ENGLISH, THAI = "put the bowl on the stove", "วางชามบนเตาไฟ"
DINO, SIGLIP, LLAMA = "vision_backbone.featurizer", "vision_backbone.fused_featurizer", "language_model.model"
HEAD_FILE, STATE_FILE = "action_head--7_checkpoint.pt", "proprio_projector--7_checkpoint.pt"
INDEX = "model.safetensors.index.json"
COLOURS = [
    {"mean": [0.484375, 0.455078125, 0.40625], "std": [0.228515625, 0.2236328125, 0.224609375]},
    {"mean": [0.5, 0.5, 0.5], "std": [0.5, 0.5, 0.5]},
]
STATISTICS = {
    "action": {
        "q01": [-0.3, -0.2, -0.4, -0.05, -0.1, -0.2, 0.0],
        "q99": [0.2, 0.3, 0.4, 0.06, 0.1, 0.1, 1.0],
        "mask": [True] * 6 + [False],
    },
    "proprio": {
        "q01": [-0.4, -0.3, 0.4, 1.9, -2.9, -1.2, 0.002, -0.04],
        "q99": [0.2, 0.3, 1.3, 3.3, 2.7, 0.7, 0.04, -0.002],
    },
}


@dataclasses.dataclass(frozen=True)
class Sizes:
    """A backbone is its width, its stored blocks and its MLP's width."""

    dino: tuple = (32, 3, 40)
    siglip: tuple = (48, 2, 56)
    registers: int = 2
    patch: int = 28
    width: int = 24
    layers: int = 4
    heads: int = 4
    key_value_heads: int = 2
    mlp: int = 52
    actions: int = 7
    state: int = 8
    rope_theta: float = 500.0
    rms_norm_eps: float = 1e-4

    def text_config(self):
        """The published file leaves out whatever has transformers' default value."""
        if dataclasses.replace(self, layers=32) == FULL:
            return {"model_type": "llama"} | ({} if self == FULL else {"num_hidden_layers": self.layers})
        return {
            "hidden_size": self.width,
            "num_hidden_layers": self.layers,
            "num_attention_heads": self.heads,
            "num_key_value_heads": self.key_value_heads,
            "intermediate_size": self.mlp,
            "rope_theta": self.rope_theta,
            "rms_norm_eps": self.rms_norm_eps,
        }


TINY = Sizes()
SMALLEST = Sizes((16, 2, 4), (16, 2, 4), 1, 14, 4, 2, 2, 1, 6)
FULL = Sizes((1024, 24, 4096), (1152, 27, 4304), 4, 14, 4096, 32, 32, 32, 11008, 7, 8, 10000.0, 1e-6)


def _with_biases(prefix, **weights):
    named = {f"{prefix}{name.replace('__', '.')}": shape for name, shape in weights.items()}
    return {f"{name}.weight": shape for name, shape in named.items()} | {
        f"{name}.bias": shape[:1] for name, shape in named.items()
    }


def shapes(sizes):
    """Name to shape, for the shards and for each of the two `.pt` files."""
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


def flat(parts):
    """All parts' shapes, under the names that conversion gives them."""
    return {
        name if part == "model" else f"{part}.{name.removeprefix('module.')}": tuple(shape)
        for part, held in parts.items()
        for name, shape in held.items()
    }


def config(sizes):
    return infer(flat(shapes(sizes)), {"text_config": sizes.text_config()}, {"tvf_normalize_params": COLOURS})


def tensor(name, shape, seed=0):
    """Random values that keep the activations near 1. A large tensor repeats, which is quicker to make."""
    rng = np.random.default_rng([seed, zlib.crc32(name.encode())])
    values = rng.standard_normal(min(math.prod(shape), 2**22 + 15), np.float32)
    if len(shape) == 1:
        values = 0.2 * values + (not name.endswith("bias"))
    elif name.endswith("weight") and "embed_tokens" not in name:
        values /= math.prod(shape[1:]) ** 0.5
    return np.resize(values.astype(BFLOAT16), shape)


def tensors(sizes, part, seed=0):
    return {name: tensor(name, shape, seed) for name, shape in shapes(sizes)[part].items()}


def tokenizer():
    """Llama 2's scheme and special ids, with letters and a few merges in place of its pieces."""
    merges = [("▁", "t"), ("h", "e"), ("▁t", "he"), ("▁t", "o"), ("o", "n"), ("▁", "?"), ("▁", "on")]
    pieces = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), *map(chr, range(33, 127))]
    vocabulary = {piece: index for index, piece in enumerate(pieces + ["".join(pair) for pair in merges])}
    flags = {"single_word": False, "lstrip": False, "rstrip": False, "normalized": False, "special": True}
    spaces = [{"type": "Prepend", "prepend": "▁"}, {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}]
    return {
        "version": "1.0",
        "added_tokens": [{"id": index, "content": piece, **flags} for index, piece in enumerate(pieces[:3])],
        "normalizer": {"type": "Sequence", "normalizers": spaces},
        **dict.fromkeys(("pre_tokenizer", "post_processor", "decoder", "truncation", "padding")),
        "model": {
            "type": "BPE",
            "unk_token": "<unk>",
            "byte_fallback": True,
            "vocab": {**vocabulary, "▁": 29871},
            "merges": [" ".join(pair) for pair in merges],
        },
    }


def encode(text):
    return tokenizer_from(tokenizer()).encode(text).ids


def ids_of(instruction):
    return [1, *encode(f"In: What action should the robot take to {instruction}?\nOut:"), 29871]


def save_pt(path, state):
    """What `torch.save` writes for a dict on a GPU. Values other than arrays are pickled as they are."""
    torch, utils, storages = types.ModuleType("torch"), types.ModuleType("torch._utils"), []

    def named(module, name):
        if not hasattr(module, name):
            setattr(module, name, type(name, (), {"__module__": module.__name__}))
        return getattr(module, name)

    class Pickler(pickle.Pickler):
        def persistent_id(self, value):
            if not isinstance(value, memoryview):
                return None
            kind = {2: "BFloat16Storage", 4: "FloatStorage"}[value.itemsize]
            storages.append(value)
            return "storage", named(torch, kind), str(len(storages) - 1), "cuda:0", len(value)

        def reducer_override(self, value):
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


def save_shards(folder, names, make, count=3):
    """Holds one shard in memory at a time."""
    index = {}
    for number, own in enumerate(np.array_split(list(names), count), 1):
        file = f"model-{number:05}-of-{count:05}.safetensors"
        safetensors.numpy.save_file({str(name): make(str(name)) for name in own}, folder / file)
        index |= dict.fromkeys(map(str, own), file)
    (folder / INDEX).write_text(json.dumps({"weight_map": index}))


def save(folder, sizes=TINY, seed=0, keys=("libero_spatial_no_noops",), shards=3):
    """The statistics in `config.json`, `means`, `stds` and the adapter are there to be ignored."""
    (folder / "lora_adapter").mkdir(parents=True)
    model = shapes(sizes)["model"]
    save_shards(folder, model, lambda name: tensor(name, model[name], seed), shards)
    save_pt(folder / HEAD_FILE, tensors(sizes, "action_head", seed))
    state = tensors(sizes, "proprio_projector", seed)
    # Float32 values that are not bfloat16 ones, but round to those of `tensors`.
    save_pt(folder / STATE_FILE, {name: value.astype(np.float32) * np.float32(1.001) for name, value in state.items()})
    described = {
        "config.json": {"model_type": "openvla", "text_config": sizes.text_config(), "norm_stats": {"bridge": {}}},
        "preprocessor_config.json": {"tvf_normalize_params": COLOURS, "means": [[0] * 3] * 2, "stds": [[1] * 3] * 2},
        "dataset_statistics.json": dict.fromkeys(keys, STATISTICS),
        "tokenizer.json": tokenizer(),
        "lora_adapter/adapter_config.json": {"r": 32},
    }
    for name, content in described.items():
        (folder / name).write_text(json.dumps(content), "utf-8")
    return folder


def random_policy(sizes=TINY, dtype="bfloat16"):
    """A policy with no checkpoint. Its weights are drawn like those of `tensor`, and go straight to their devices."""
    model = config(sizes)

    def draw(path, leaf):
        name, kind = jax.tree_util.keystr(path), path[-1].key
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        values = rng.standard_normal(min(leaf.size, 2**22 + 15), np.float32)
        if kind == "kernel":
            values /= leaf.shape[-1] ** 0.5
        elif kind in ("bias", "scale", "ls1", "ls2"):
            values = 0.2 * values + (kind != "bias")
        return jax.device_put(np.resize(values.astype(BFLOAT16), leaf.shape), leaf.sharding).block_until_ready()

    params = jax.tree_util.tree_map_with_path(draw, sharding.placed(weight_shapes(model), None, sizes.width))
    with tempfile.TemporaryDirectory() as temporary:
        words, numbers = Path(temporary, "tokenizer.json"), Path(temporary, "statistics.json")
        words.write_text(json.dumps(tokenizer()), "utf-8")
        numbers.write_text(json.dumps({"random": STATISTICS}), "utf-8")
        parts = Prompter(words, model, ""), statistics.read(numbers, "")["random"]
    return Oft(model, params, *parts, checksum="random", dtype=dtype, center_crop=True)


def observation(seed=0, prompt=ENGLISH, size=224):
    rng = np.random.default_rng(seed)
    coarse = rng.integers(0, 256, (2, size // 16, size // 16, 3)).repeat(16, axis=1).repeat(16, axis=2)
    frames = np.clip(coarse + rng.integers(-20, 20, coarse.shape), 0, 255).astype(np.uint8)
    state = rng.uniform(-0.2, 1.2, 8) * np.subtract(*map(STATISTICS["proprio"].get, ("q99", "q01")))
    return {
        "observation/image": frames[0],
        "observation/wrist_image": frames[1],
        "observation/state": state + STATISTICS["proprio"]["q01"],
        "prompt": prompt,
    }
