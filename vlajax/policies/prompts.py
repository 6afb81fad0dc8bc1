"""What policies share to turn a prompt into tokens."""

import json
from typing import Any

import numpy as np
from jaxtyping import Bool, Int


def unboxed(prompt: Any) -> Any:
    """A prompt without the array of one element that openpi's transforms and clients may put it in."""
    return prompt.item() if getattr(prompt, "size", None) == 1 else prompt


def own_tokens(prompt: Int[np.ndarray, " token"], empty: Int[np.ndarray, " template"]) -> Bool[np.ndarray, " token"]:
    """What is left of a prompt without the start and the end that it shares with an empty instruction's."""

    def shared(first: np.ndarray, second: np.ndarray) -> int:
        return int(np.cumprod(first[: len(second)] == second[: len(first)]).sum())

    start = shared(prompt, empty)
    end = len(prompt) - shared(prompt[start:][::-1], empty[start:][::-1])
    return np.isin(np.arange(len(prompt)), np.arange(start, end))


def tokenizer_from(description: dict[str, Any]) -> Any:
    """The tokenizer that a `tokenizer.json` describes, with nothing cut and nothing padded."""
    import tokenizers

    tokenizer: Any = tokenizers.Tokenizer.from_str(json.dumps({**description, "truncation": None, "padding": None}))
    # From tokenizers 1.0 on, only a compiled tokenizer encodes.
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
