"""OpenVLA-OFT at any size, with random weights and a small stand-in for its tokenizer."""

import dataclasses
import json
import tempfile
import zlib
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from vlajax.policies.oft import sharding, statistics
from vlajax.policies.oft.config import Config, LlamaConfig, VisionConfig
from vlajax.policies.oft.network import weight_shapes
from vlajax.policies.oft.policy import Oft
from vlajax.policies.oft.prompter import Prompter

ENGLISH, THAI = "put the bowl on the stove", "วางชามบนเตาไฟ"
COLOURS = [
    {"mean": (0.484375, 0.455078125, 0.40625), "std": (0.228515625, 0.2236328125, 0.224609375)},
    {"mean": (0.5, 0.5, 0.5), "std": (0.5, 0.5, 0.5)},
]
STATISTICS: dict[str, dict[str, list[Any]]] = {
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
    """The sizes of a model. `dino` and `siglip` are each a width, a number of stored blocks and an MLP's width."""

    dino: tuple[int, int, int] = (32, 3, 40)
    siglip: tuple[int, int, int] = (48, 2, 56)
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


TINY = Sizes()
SMALLEST = Sizes((16, 2, 4), (16, 2, 4), 1, 14, 4, 2, 2, 1, 6)
FULL = Sizes((1024, 24, 4096), (1152, 27, 4304), 4, 14, 4096, 32, 32, 32, 11008, 7, 8, 10000.0, 1e-6)


def config(sizes: Sizes) -> Config:
    """The config that `convert-oft` would read from a checkpoint of these sizes."""

    def backbone(width: int, blocks: int, mlp: int, *, is_dino: bool) -> VisionConfig:
        parts: dict[str, Any] = {"class_token": is_dino, "layer_scale": is_dino, **COLOURS[0 if is_dino else 1]}
        parts["registers"] = sizes.registers if is_dino else 0
        return VisionConfig(width=width, layers=blocks - 1, heads=16, mlp=mlp, patch=sizes.patch, **parts)

    shared = {name: getattr(sizes, name) for name in ("width", "layers", "heads", "key_value_heads", "mlp")}
    shared |= {"rope_base": sizes.rope_theta, "epsilon": sizes.rms_norm_eps}
    return Config(
        dino=backbone(*sizes.dino, is_dino=True),
        siglip=backbone(*sizes.siglip, is_dino=False),
        llama=LlamaConfig(head_size=sizes.width // sizes.heads, vocabulary=32064, **shared),
        projector=(4 * (sizes.dino[0] + sizes.siglip[0]), sizes.width),
        state_projector=(sizes.width,),
        head_width=sizes.width,
        head_blocks=2,
    )


def tokenizer() -> dict[str, Any]:
    """A `tokenizer.json` with Llama 2's scheme and special ids, whose pieces are letters and a few merges."""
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


def random_policy(sizes: Sizes = TINY, dtype: str = "bfloat16") -> Oft:
    """A policy whose random weights keep the activations near 1, and go straight to their devices."""
    model = config(sizes)

    def draw(path: Any, leaf: jax.ShapeDtypeStruct) -> jax.Array:
        name, kind = jax.tree_util.keystr(path), path[-1].key
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        values = rng.standard_normal(min(leaf.size, 2**22 + 15), np.float32)  # A large weight repeats, to save time.
        if kind == "kernel":
            values /= leaf.shape[-1] ** 0.5
        elif kind in ("bias", "scale", "ls1", "ls2"):
            values = 0.2 * values + (kind != "bias")
        return jax.device_put(np.resize(values.astype(jnp.bfloat16), leaf.shape), leaf.sharding).block_until_ready()

    params = jax.tree_util.tree_map_with_path(draw, sharding.placed(weight_shapes(model), None, sizes.width))
    with tempfile.TemporaryDirectory() as temporary:
        tokenizer_file, statistics_file = Path(temporary, "tokenizer.json"), Path(temporary, "statistics.json")
        tokenizer_file.write_text(json.dumps(tokenizer()), "utf-8")
        statistics_file.write_text(json.dumps({"random": STATISTICS}), "utf-8")
        parts = Prompter(tokenizer_file, model, ""), statistics.read(statistics_file, "")["random"]
    return Oft(model, params, *parts, checksum="random", dtype=dtype, center_crop=True)


def observation(seed: int = 0, prompt: str = ENGLISH, size: int = 224) -> dict[str, Any]:
    """A random observation with LIBERO's keys. Its images are blocks with noise, of `size` pixels a side."""
    rng = np.random.default_rng(seed)
    coarse = rng.integers(0, 256, (2, size // 16, size // 16, 3)).repeat(16, axis=1).repeat(16, axis=2)
    frames = np.clip(coarse + rng.integers(-20, 20, coarse.shape), 0, 255).astype(np.uint8)
    state = rng.uniform(-0.2, 1.2, 8) * np.subtract(STATISTICS["proprio"]["q99"], STATISTICS["proprio"]["q01"])
    return {
        "observation/image": frames[0],
        "observation/wrist_image": frames[1],
        "observation/state": state + STATISTICS["proprio"]["q01"],
        "prompt": prompt,
    }
