"""Turns an instruction into the model's padded prompt."""

import functools
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Bool, Int

from vlajax.errors import VlajaxError, cause_of
from vlajax.io.documents import read_object
from vlajax.languages.bert import tokenizer_from
from vlajax.policies.base import PromptTooLongError
from vlajax.policies.oft.config import BOS, STOP, Config
from vlajax.policies.prompts import own_tokens, spell, unboxed

_TEMPLATE = "In: What action should the robot take to {}?\nOut:"
_SPACE = 29871
_LONGEST_SEQUENCE = 2048  # OpenVLA's llm_max_length.
_LONGEST_PIECE = 16
_BUCKET = 32


class Prompt(NamedTuple):
    """The fields of `Inputs` that an instruction decides."""

    ids: Int[np.ndarray, " prompt"]
    present: Bool[np.ndarray, " prompt"]
    language: Bool[np.ndarray, " prompt"]


class Prompter:
    """Llama 2's tokenizer and OpenVLA's template."""

    def __init__(self, file: Path, config: Config, cure: str) -> None:
        description = read_object(file, cure)
        try:
            vocabulary, self._tokenizer = dict(description["model"]["vocab"]), tokenizer_from(description)
            highest = max([*vocabulary.values(), *(token["id"] for token in description["added_tokens"])])
        except Exception as error:  # The library raises a bare Exception.
            raise VlajaxError(f"{file} is not a tokenizer ({cause_of(error)}).\n{cure}") from error
        # JAX would look up a token that has no embedding, and say nothing.
        fits = highest < config.llama.vocabulary
        if not fits or [vocabulary.get(piece) for piece in ("<s>", "</s>", "▁")] != [BOS, STOP, _SPACE]:
            raise VlajaxError(
                f"{file} is not this model's tokenizer, which has <s> at {BOS}, </s> at {STOP}, ▁ at {_SPACE} and "
                f"at most {config.llama.vocabulary:,} pieces.\n{cure}"
            )
        self._others = config.tokens_besides_prompt
        self._empty = self.ids("")
        self._padded = functools.lru_cache(maxsize=4096)(self._pad)

    def ids(self, instruction: str) -> Int[np.ndarray, " token"]:
        """BOS, the prompt, and the lone space that came before the actions in training."""
        most = _LONGEST_SEQUENCE - self._others
        too_long = f"and OpenVLA-OFT reads at most {most:,} tokens. Shorten the instruction."
        if len(instruction) > most * _LONGEST_PIECE:
            raise PromptTooLongError(f"The prompt has {len(instruction):,} characters, {too_long}")
        if any("\ud800" <= character <= "\udfff" for character in instruction):
            raise VlajaxError(f"The prompt {instruction!a} is not valid Unicode. Save its source as UTF-8.")
        ids = [BOS, *self._tokenizer.encode(_TEMPLATE.format(instruction.lower()), add_special_tokens=False).ids]
        if ids[-1] != _SPACE:
            ids.append(_SPACE)
        if len(ids) > most:
            raise PromptTooLongError(f"The prompt has {len(ids):,} tokens, {too_long}")
        return np.array(ids, np.int32)

    def token_text(self, prompt: Prompt) -> list[str]:
        """The text of each token, which is empty for padding."""
        pieces = map(self._tokenizer.id_to_token, prompt.ids.tolist())
        return spell(piece if present else "" for piece, present in zip(pieces, prompt.present, strict=True))

    def _pad(self, instruction: str) -> Prompt:
        ids = self.ids(instruction)
        gap = [len(ids) - 1] * (-(self._others + len(ids)) % _BUCKET)
        fields = (ids, np.ones(len(ids), bool), own_tokens(ids, self._empty))
        return Prompt(*(np.insert(field, gap, 0) for field in fields))

    def __call__(self, instruction: Any) -> Prompt:
        """The prompt, padded before its last token so that the whole sequence is a multiple of 32."""
        text = unboxed(instruction)
        if not isinstance(text, str | bytes):
            raise VlajaxError(f"The prompt must be text, not {type(text).__name__}.")
        padded = self._padded(text.decode(errors="surrogateescape") if isinstance(text, bytes) else text)
        return Prompt(*(field.copy() for field in padded))
