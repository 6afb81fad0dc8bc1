"""Writes SmolLM2-135M-Instruct as a GGUF file, which llama.cpp's server runs for the tests and the small study.

llama.cpp's own converter does the same for any model, but it needs torch and is not part of its packages.
"""

import json
from pathlib import Path

import gguf
import huggingface_hub
import ml_dtypes  # noqa: F401  It teaches NumPy the bfloat16 that the weights are in.
import numpy as np
import safetensors.numpy
import tyro

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    """The byte-pair vocabulary, its merges, the special tokens and the chat template."""
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def main(out: Path, /) -> None:
    """Downloads the model, and writes it in float32: a portable build of llama.cpp is slow at float16.

    Args:
        out: The GGUF file.
    """
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"):
        folder = Path(huggingface_hub.hf_hub_download(MODEL, name)).parent
    config = json.loads((folder / "config.json").read_bytes())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    writer = gguf.GGUFWriter(out, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    add_tokenizer(writer, folder)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in safetensors.numpy.load_file(folder / "model.safetensors").items():
        weight = stored.astype(np.float32)
        if count := heads.get(name.split(".")[-2]):
            # transformers rotates a head's two halves against each other, and llama.cpp its neighbouring rows.
            weight = weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weight)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    tyro.cli(main)
