"""Swaps instructions between the steps of a tokenised batch, under `jit`, for the contrast in training."""

from typing import Any

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Int

Inputs = dict[str, Any]


def prompt_fields(inputs: Inputs) -> Inputs:
    """The prompt's tokens, the mask of those in use, and the mask of the instruction's own."""
    return {name: inputs[name] for name in ("tokenized_prompt", "tokenized_prompt_mask", "language")}


def _instruction(inputs: Inputs) -> Int[Array, " token"]:
    """The instruction's own tokens, moved to the front and padded with -1."""
    return jnp.roll(jnp.where(inputs["language"], inputs["tokenized_prompt"], -1), -jnp.argmax(inputs["language"]))


def choose_others(batch: Inputs, count: int) -> tuple[Int[Array, "step other"], Bool[Array, "step other"]]:
    """For each step, the first rows of the batch that bring another instruction, and which of them really do.

    All steps thus meet nearly the same instructions, so the choice barely changes their ranking.
    """
    texts = jax.vmap(_instruction)(prompt_fields(batch))
    same = (texts[:, None] == texts[None]).all(axis=-1)
    is_first = same.argmax(axis=1) == jnp.arange(len(texts))
    usable = is_first[None] & ~same
    rows = jnp.argsort(~usable, axis=1, stable=True)[:, : min(count, len(texts) - 1)]
    return rows, jnp.take_along_axis(usable, rows, axis=1)


def swap_instruction(inputs: Inputs, other: Inputs) -> Inputs:
    """Gives a step another's instruction. The rest of its prompt stays, since π0.5 may write the state there."""
    tokens, position = inputs["tokenized_prompt"], jnp.arange(len(inputs["language"]))
    start, length = jnp.argmax(inputs["language"]), other["language"].sum()
    growth = length - inputs["language"].sum()
    language = (position >= start) & (position < start + length)
    present = position < inputs["tokenized_prompt_mask"].sum() + growth
    around = jnp.where(position < start, tokens, jnp.roll(tokens, growth))
    swapped = jnp.where(language, jnp.roll(_instruction(other), start), around) * present
    return {**inputs, "tokenized_prompt": swapped, "tokenized_prompt_mask": present, "language": language}
