"""The frozen multilingual text encoder: bundled outputs where there are some, else the real model in JAX."""

import functools
import json
from importlib import resources
from pathlib import Path
from typing import Any

import jax
import numpy as np
import safetensors.numpy
from jaxtyping import Float16

from vlajax.errors import VlajaxError, log
from vlajax.languages import bert, bundled
from vlajax.policies.base import PromptTooLongError
from vlajax.policies.prompts import spell
from vlajax.progress import waiting

MODEL, REVISION = bert.MINILM, bert.MINILM_REVISION
WIDTH = 384
MOST_TOKENS = 126
"""The model was trained on 128 positions, of which the start and end marks take two."""
_LAYERS, _HEADS = 12, 12
_DATA = resources.files("vlajax.policies.mini") / "data"


def bucket(length: int) -> int:
    """The padded length for a prompt: a power of two from 16 up, so that few programs are compiled."""
    return max(16, 2 ** (length - 1).bit_length())


@functools.lru_cache(maxsize=4096)
def encode(text: str) -> Float16[np.ndarray, "token 384"]:
    """The encoder's output for each of the text's own tokens, without the start and end marks."""
    text = text.strip()
    if not text:
        return np.zeros((0, WIDTH), np.float16)
    return _bundled()[text] if text in _bundled() else run_encoder(text)


@functools.cache
def _bundled() -> dict[str, np.ndarray]:
    files = [(_DATA / f"encodings-{name}.safetensors").read_bytes() for name in (*bundled.SUITES, "paraphrases")]
    return {text: value for file in files for text, value in safetensors.numpy.load(file).items()}


@functools.cache
def _bundled_tokens() -> dict[str, list[str]]:
    return {"": [], **json.loads((_DATA / "tokens.json").read_bytes())}


def token_text(text: str) -> list[str]:
    """The text of each token that `encode` gives."""
    text = text.strip()
    return list(_bundled_tokens()[text]) if text in _bundled_tokens() else run_tokenizer(text)


def run_tokenizer(text: str) -> list[str]:
    """Splits a text as the real model does, which also normalises it."""
    return spell(map(_tokenizer().id_to_token, _tokenizer().encode(text).ids[1:-1]))


def run_encoder(text: str) -> Float16[np.ndarray, "token 384"]:
    """Runs the real model, and rounds as the bundled outputs are rounded, so that both paths treat text alike."""
    ids = _tokenizer().encode(text).ids
    if len(ids) - 2 > MOST_TOKENS:
        raise PromptTooLongError(
            f"The prompt has {len(ids) - 2} tokens, and mini reads at most {MOST_TOKENS}. Shorten it."
        )
    weights, word_table = _weights()
    words = np.zeros((bucket(len(ids)), WIDTH), np.float32)
    words[: len(ids)] = np.concatenate([word_table[index : index + 1] for index in ids])
    positions = np.arange(len(words))
    with jax.default_matmul_precision("highest"):
        hidden = bert.hidden_states(
            weights, words, positions, positions[None] < len(ids), heads=_HEADS, epsilon=1e-12, layers=(_LAYERS,)
        )
    return np.asarray(hidden)[0, 1 : len(ids) - 1].astype(np.float16)


def _download(name: str) -> str:
    import huggingface_hub

    try:
        return huggingface_hub.hf_hub_download(MODEL, name, revision=REVISION)
    except Exception as error:  # The hub's failures share no base class across its releases.
        raise VlajaxError(
            f"mini needs {MODEL} for text that is not bundled, and could not get its {name}: {error}\n"
            "Run once with access to huggingface.co (480 MB), or point HF_HOME at a cache that holds the model."
        ) from None


@functools.cache
@waiting("Loading mini's text encoder")
def _tokenizer() -> Any:
    log.info("Some text is not bundled, so mini loads %s (a download of 480 MB, once).", MODEL)
    return bert.tokenizer_from(json.loads(Path(_download("tokenizer.json")).read_bytes()))


@functools.cache
@waiting("Loading mini's text encoder")
def _weights() -> tuple[bert.Weights, bert.WordTable]:
    return bert.read_weights(_download("model.safetensors"))
