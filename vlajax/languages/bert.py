"""BERT and XLM-RoBERTa, which most multilingual text encoders are, on weights named as transformers names them."""

import functools
import json
import re
from typing import Any

import jax
import jax.numpy as jnp
import safetensors
from jaxtyping import Array, Bool, Float, Int

MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MINILM_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_WORD_TABLE = "embeddings.word_embeddings.weight"
_UNCUT = re.compile(r'{\s*"version":\s*"1.0",\s*"truncation":\s*null,\s*"padding":\s*null,')
Weights = dict[str, Array]
WordTable = Any
"""A slice of a safetensors file, which reads only the rows that are asked for."""


def tokenizer_from(description: dict[str, Any] | str) -> Any:
    """The tokenizer that a `tokenizer.json` describes, as text or parsed, with nothing cut and nothing padded."""
    import tokenizers

    # Parsing a large vocabulary and writing it again takes a second, which a file that cuts and pads nothing is spared.
    if not (isinstance(description, str) and _UNCUT.match(description)):
        parsed = json.loads(description) if isinstance(description, str) else description
        description = json.dumps({**parsed, "truncation": None, "padding": None})
    tokenizer: Any = tokenizers.Tokenizer.from_str(description)
    # From tokenizers 1.0 on, only a compiled tokenizer encodes.
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


def read_weights(path: str) -> tuple[Weights, WordTable]:
    """Gives the layers, on the device, and the word table, which stays on disk since it is four fifths of the file."""
    file = safetensors.safe_open(path, framework="np")
    names = set(file.keys()) - {_WORD_TABLE, "embeddings.position_ids"}
    return {name: jnp.asarray(file.get_tensor(name), jnp.float32) for name in names}, file.get_slice(_WORD_TABLE)


@functools.partial(jax.jit, static_argnames=("heads", "epsilon", "layers"))
def hidden_states(
    weights: Weights,
    words: Float[Array, "token width"],
    positions: Int[Array, " token"],
    mask: Bool[Array, "#token token"],
    *,
    heads: int,
    epsilon: float,
    layers: tuple[int, ...],
) -> Float[Array, "layer token width"]:
    """Gives the states after each of these numbers of layers. A block-diagonal mask lets several texts share a row."""

    def dense(name: str, x: Array) -> Array:
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"][None]

    def norm(name: str, x: Array) -> Array:
        x = (x - x.mean(-1, keepdims=True)) / jnp.sqrt(x.var(-1, keepdims=True) + epsilon)
        return x * weights[f"{name}.LayerNorm.weight"][None] + weights[f"{name}.LayerNorm.bias"][None]

    x = words + weights["embeddings.position_embeddings.weight"][positions]
    states = [x := norm("embeddings", x + weights["embeddings.token_type_embeddings.weight"][:1])]
    for layer in (f"encoder.layer.{index}" for index in range(max(layers))):
        parts = (dense(f"{layer}.attention.self.{part}", x) for part in ("query", "key", "value"))
        q, k, v = (part.reshape(len(x), heads, -1) for part in parts)
        mixed = jax.nn.dot_product_attention(q, k, v, mask=mask[None]).reshape(x.shape)
        x = norm(f"{layer}.attention.output", x + dense(f"{layer}.attention.output.dense", mixed))
        inner = jax.nn.gelu(dense(f"{layer}.intermediate.dense", x), approximate=False)
        states.append(x := norm(f"{layer}.output", x + dense(f"{layer}.output.dense", inner)))
    return jnp.stack([states[layer] for layer in layers])
