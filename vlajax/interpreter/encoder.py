"""The interpreter's own multilingual text encoder, from the Hugging Face hub or from a folder."""

import functools
import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jax
import numpy as np
import safetensors
from jaxtyping import Float16

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.interpreter.readings import DEFAULT_ENCODER
from vlajax.languages import bert
from vlajax.progress import waiting

MOST_TOKENS = 128
ROW_LENGTHS = (32, 64, MOST_TOKENS)
_FILES = _CONFIG, _TOKENIZER, _WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
_REVISIONS = {DEFAULT_ENCODER: "836121a0533e5664b21c7aacc5d22951f2b8b25b", bert.MINILM: bert.MINILM_REVISION}
_UNKNOWN = "[UNK]", "<unk>"
_FIRST_POSITION = {"bert": 0, "xlm-roberta": 2}


class Encoded(NamedTuple):
    """A text as the encoder reads it.

    Attributes:
        pieces: The text of each token. One that starts a word has a space before it.
        states: The states after a third, two thirds and all of the layers. The start and end marks are included.
    """

    pieces: list[str]
    states: Float16[np.ndarray, "3 marked_token width"]

    @property
    def tokens(self) -> np.ndarray:
        """The states of the text's own tokens, in float32."""
        return self.states[:, 1:-1].astype(np.float32)


def is_downloaded(name: str) -> bool:
    """Whether the Hugging Face cache holds an encoder's weights."""
    import huggingface_hub

    return isinstance(huggingface_hub.try_to_load_from_cache(name, _WEIGHTS, revision=_REVISIONS.get(name)), str)


def _fetch(name: str, file: str) -> Path:
    if Path(name).is_dir():
        if not (Path(name) / file).is_file():
            raise VlajaxError(f"The encoder's folder {name} lacks {file}. It needs {', '.join(_FILES)}.")
        return Path(name) / file
    import huggingface_hub

    try:
        if file == _WEIGHTS and not is_downloaded(name):
            log.info("Downloading %s, once, into the Hugging Face cache.", name)
        return Path(huggingface_hub.hf_hub_download(name, file, revision=_REVISIONS.get(name)))
    except Exception as error:  # The hub's failures share no base class across its releases.
        source = DEFAULT_ENCODER if Path(name).is_absolute() or name.count("/") != 1 else name
        size = " (1.9 GB)" if source == DEFAULT_ENCODER else ""
        raise VlajaxError(
            f"interpret needs the text encoder {name}, which is no folder here and could not be downloaded "
            f"({cause_of(error)}).\nOn a machine with network access, fetch {', '.join(_FILES)}{size} from "
            f"https://huggingface.co/{source}. Put them in one folder, and name it with --encoder FOLDER, or in "
            "a list of methods as interpret[encoder=FOLDER]."
        ) from None


class Encoder:
    """A sentence encoder of the BERT or XLM-RoBERTa family. Its layers are read when the first text is encoded.

    Args:
        name: Its name on the Hugging Face hub, or its folder.

    Attributes:
        paths: Its files, by name.
        checksum: Tells it from other encoders, whatever its name is.
    """

    @waiting("Loading the text encoder")
    def __init__(self, name: str) -> None:
        self.name, self.paths = name, {file: _fetch(name, file) for file in _FILES}
        try:
            self._config = json.loads(self.paths[_CONFIG].read_bytes())
            if (family := self._config["model_type"]) not in _FIRST_POSITION or self._config["hidden_act"] != "gelu":
                raise VlajaxError(
                    f"{name} is a {family} model with {self._config['hidden_act']}, and interpret runs only bert and "
                    f"xlm-roberta with gelu. Choose such a multilingual encoder, for example {DEFAULT_ENCODER}."
                )
            self._depth = self._config["num_hidden_layers"]
            self._tokenizer = bert.tokenizer_from(self.paths[_TOKENIZER].read_text("utf-8-sig"))
            # Training changes every layer, so the last one's weights tell two encoders apart without reading 2 GB.
            file = safetensors.safe_open(str(self.paths[_WEIGHTS]), framework="np")
            last = file.get_tensor(f"encoder.layer.{self._depth - 1}.output.dense.weight")
        except VlajaxError:
            raise
        except Exception as error:  # tokenizers and safetensors raise plain exceptions.
            raise VlajaxError(
                f"The encoder {name} cannot be read ({cause_of(error)}). Download {', '.join(_FILES)} again, from a "
                f"sentence encoder such as {DEFAULT_ENCODER}."
            ) from None
        self.checksum = hashlib.sha256(last.tobytes()).hexdigest()[:16]

    @functools.cached_property
    @waiting("Loading the text encoder")
    def _weights(self) -> tuple[bert.Weights, bert.WordTable]:
        return bert.read_weights(str(self.paths[_WEIGHTS]))

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def pieces(self, text: str) -> list[str]:
        """Splits a text into tokens, without the start and end marks."""
        pieces = [self._tokenizer.id_to_token(index) for index in self._ids(text)[1:-1]]
        if pieces and pieces[0].startswith("▁"):
            return [piece.replace("▁", " ") for piece in pieces]
        return [piece[2:] if piece.startswith("##") else f" {piece}" for piece in pieces]

    def fits(self, text: str) -> bool:
        """Whether a text is short enough to encode."""
        return len(self._ids(text)) <= MOST_TOKENS

    def knows_letters(self, text: str) -> bool:
        """Whether a text has tokens, and none that stands for unknown letters, which might hide a negation."""
        pieces = self.pieces(text)
        return bool(pieces) and not any(piece.strip() in _UNKNOWN for piece in pieces)

    def encode(self, texts: Sequence[str], advance: Callable[[int], None] = lambda count: None) -> list[Encoded]:
        """Encodes texts that fit, several to a row, and calls `advance` with the number done after each row."""
        states: list[np.ndarray] = []
        for row in _packed([self._ids(text) for text in texts]):
            states += self._run(row, next(length for length in ROW_LENGTHS if length >= sum(map(len, row))))
            advance(len(row))
        return [Encoded(self.pieces(text), state) for text, state in zip(texts, states, strict=True)]

    def warm_up(self) -> None:
        """Compiles the encoder for every length of row."""
        for length in ROW_LENGTHS:
            self._run([self._ids("")], length)

    def _run(self, row: Sequence[list[int]], length: int) -> list[np.ndarray]:
        (weights, word_table), lengths = self._weights, [len(ids) for ids in row]
        padding = 0, length - sum(lengths)
        words = np.concatenate([word_table[index : index + 1] for ids in row for index in ids], dtype=np.float32)
        text = np.pad(np.repeat(np.arange(len(row)), lengths), padding, constant_values=-1)
        positions = np.pad(np.concatenate([np.arange(count) for count in lengths]), padding)
        with jax.default_matmul_precision("highest"):
            states = bert.hidden_states(
                weights,
                np.pad(words, (padding, (0, 0))),
                positions + _FIRST_POSITION[self._config["model_type"]],
                text[:, None] == text[None, :],
                heads=self._config["num_attention_heads"],
                epsilon=self._config["layer_norm_eps"],
                layers=(self._depth // 3, 2 * self._depth // 3, self._depth),
            )
        return np.split(np.asarray(states).astype(np.float16), np.cumsum(lengths), axis=1)[:-1]


def _packed(texts: Sequence[list[int]]) -> Iterator[list[list[int]]]:
    row: list[list[int]] = []
    for ids in texts:
        if sum(map(len, row)) + len(ids) > MOST_TOKENS:
            yield row
            row = []
        row.append(ids)
    if row:
        yield row
