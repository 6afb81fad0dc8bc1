"""A BERT with random weights and a vocabulary of letters, and the same forward pass in plain NumPy."""

import json
import string

import numpy as np
import safetensors.numpy
import scipy.special

WIDTH, HEADS, LAYERS = 16, 2, 3
_LETTERS = string.ascii_lowercase + "äöüéè'-,?"
_VOCABULARY = ["[UNK]", "[CLS]", "[SEP]", "put", "the", "on", "in", *_LETTERS, *(f"##{letter}" for letter in _LETTERS)]


def write_encoder(folder, *, seed=0, **config):
    rng = np.random.default_rng(seed)
    shapes = {
        "embeddings.word_embeddings.weight": (len(_VOCABULARY), WIDTH),
        "embeddings.position_embeddings.weight": (130, WIDTH),
        "embeddings.token_type_embeddings.weight": (2, WIDTH),
    }
    norms, dense = ["embeddings"], {}
    for layer in (f"encoder.layer.{index}" for index in range(LAYERS)):
        norms += [f"{layer}.attention.output", f"{layer}.output"]
        square = ("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense")
        dense |= {f"{layer}.{name}": (WIDTH, WIDTH) for name in square}
        dense |= {f"{layer}.intermediate.dense": (24, WIDTH), f"{layer}.output.dense": (WIDTH, 24)}
    for name, shape in (dense | {f"{norm}.LayerNorm": (WIDTH,) for norm in norms}).items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    weights = {name: rng.normal("LayerNorm.w" in name, 0.3, shape).astype("f") for name, shape in shapes.items()}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": None,
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 2], "cls": ["[CLS]", 1]},
        "decoder": None,
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: index for index, piece in enumerate(_VOCABULARY)},
        },
    }
    usual = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    folder.mkdir()
    (folder / "config.json").write_text(
        json.dumps({**usual, "num_hidden_layers": LAYERS, "num_attention_heads": HEADS, **config})
    )
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    safetensors.numpy.save_file(weights, folder / "model.safetensors")
    return str(folder)


def oracle_states(folder, pieces, first_position=0):
    """The states after each layer, for one text and with no padding."""
    weights = {
        name: value.astype(float) for name, value in safetensors.numpy.load_file(f"{folder}/model.safetensors").items()
    }
    ids = [_VOCABULARY.index(piece) for piece in ["[CLS]", *pieces, "[SEP]"]]

    def dense(name, x):
        return np.einsum("oi,ti->to", weights[f"{name}.weight"], x) + weights[f"{name}.bias"]

    def norm(name, x):
        standard = np.array([(row - row.mean()) / row.std() for row in x])
        return standard * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    x = weights["embeddings.word_embeddings.weight"][ids] + weights["embeddings.token_type_embeddings.weight"][0]
    x, states = (
        norm("embeddings", x + weights["embeddings.position_embeddings.weight"][first_position:][: len(ids)]),
        [],
    )
    for layer in (f"encoder.layer.{index}" for index in range(LAYERS)):
        heads = (np.split(dense(f"{layer}.attention.self.{part}", x), HEADS, 1) for part in ("query", "key", "value"))
        mixed = [scipy.special.softmax(q @ k.T / np.sqrt(WIDTH / HEADS), 1) @ v for q, k, v in zip(*heads, strict=True)]
        x = norm(f"{layer}.attention.output", x + dense(f"{layer}.attention.output.dense", np.hstack(mixed)))
        inner = dense(f"{layer}.intermediate.dense", x)
        x = norm(f"{layer}.output", x + dense(f"{layer}.output.dense", inner * scipy.special.ndtr(inner)))
        states.append(x)
    return np.array(states)
