"""What policies share to turn a prompt into tokens."""

import codecs
import re
from collections.abc import Iterable
from typing import Any

import numpy as np
from jaxtyping import Bool, Int

from vlajax.errors import VlajaxError, bullets
from vlajax.languages.faults import MOST_CHARACTERS
from vlajax.policies.base import Policy, PromptTooLongError


def unboxed(prompt: Any) -> Any:
    """A prompt without the array of one element that openpi's transforms and clients may put it in."""
    return prompt.item() if getattr(prompt, "size", None) == 1 else prompt


def prompt_text(prompt: Any) -> str:
    """A caller's prompt as text, whether it came as text, as bytes or in an array."""
    prompt = unboxed(prompt)
    try:
        text = prompt.decode() if isinstance(prompt, bytes) else str.encode(prompt).decode()
    except (TypeError, UnicodeError):
        raise VlajaxError(f"The prompt must be text in UTF-8, not this {type(prompt).__name__}.") from None
    if len(text) > MOST_CHARACTERS:
        raise VlajaxError(f"The prompt has {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}. Shorten it.")
    return text


def own_tokens(prompt: Int[np.ndarray, " token"], empty: Int[np.ndarray, " template"]) -> Bool[np.ndarray, " token"]:
    """Marks the instruction's tokens: all but the start and the end that an empty instruction's prompt has too."""

    def shared(first: np.ndarray, second: np.ndarray) -> int:
        return int(np.cumprod(first[: len(second)] == second[: len(first)]).sum())

    start = shared(prompt, empty)
    end = len(prompt) - shared(prompt[start:][::-1], empty[start:][::-1])
    positions = np.arange(len(prompt))
    return (start <= positions) & (positions < end)


def spell(pieces: Iterable[str]) -> list[str]:
    """The text of SentencePiece's pieces. A character that is split into bytes goes to the last of its pieces."""
    decode = codecs.getincrementaldecoder("utf-8")("replace").decode
    return [
        decode(bytes.fromhex(piece[3:5])) if re.fullmatch("<0x[0-9A-F]{2}>", piece) else piece.replace("▁", " ")
        for piece in pieces
    ]


def check_prompts(policy: Policy, prompts: dict[str, str]) -> None:
    """Refuses all the prompts that the policy cannot read whole, each by its name."""
    lines = []
    for name, prompt in prompts.items():
        try:
            policy.check_prompt(prompt)
        except PromptTooLongError as error:
            lines.append(f"{name}: {error}")
        except VlajaxError as error:
            raise VlajaxError(f"{name}: {error}") from None
    if lines:
        raise VlajaxError(lines[0] if len(lines) == 1 else f"{len(lines)} prompts cannot be used:\n{bullets(lines)}")
