"""Runs openpi's input transforms, refuses a prompt that they would cut, and drops what the model would only mask."""

import copy
import dataclasses
import functools
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import sentencepiece
from jaxtyping import Bool, Float, Int
from openpi import transforms

from vlajax.errors import VlajaxError, cause_of
from vlajax.policies.base import Observation, PromptTooLongError
from vlajax.policies.pi05 import probing
from vlajax.policies.pi05.network import Inputs
from vlajax.policies.pi05.shortcuts import QuickChain
from vlajax.policies.prompts import own_tokens, spell, unboxed

_SMALLEST_BUCKET = 32
_MOST_COUNTED = 2048
_TOKENS, _MASK = "tokenized_prompt", "tokenized_prompt_mask"


def bucket(length: int, limit: int) -> int:
    """The padded length for a prompt: a power of two from 32 up, and never more than openpi pads to."""
    return min(max(_SMALLEST_BUCKET, 2 ** (length - 1).bit_length()), limit)


def _chain(transform: Any) -> list[Any]:
    if isinstance(transform, transforms.CompositeTransform):
        return [inner for part in transform.transforms for inner in _chain(part)]
    return [transform]


def _with_tokenizer(transform: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of a chain of transforms, with another tokenizer."""

    def changed(part: Any) -> Any:
        tokenises = isinstance(part, transforms.TokenizePrompt)
        return dataclasses.replace(part, tokenizer=change(part.tokenizer)) if tokenises else part

    return transforms.compose([changed(part) for part in _chain(transform)])


def uncut(tokenizer: Any) -> Any:
    """A copy of a tokenizer with room to spare, which shows how long a prompt really is."""
    roomy = copy.copy(tokenizer)
    if hasattr(roomy, "_max_len"):
        roomy._max_len += _MOST_COUNTED
    return roomy


class _LongestState:
    """Tokenises as if the state, where the prompt holds it, were the one that takes the most tokens."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer

    @functools.cached_property
    def _longest(self) -> float:
        """The state is written as bins of width 1/128 from -1 to 1, and one more for all below."""
        middles = (np.arange(-129, 128) + 0.5) / 128
        return max(middles, key=lambda value: self._tokenizer.tokenize("", np.full(2, value))[1].sum())

    def tokenize(self, prompt: str, state: Float[np.ndarray, " state"] | None = None) -> tuple[np.ndarray, np.ndarray]:
        return self._tokenizer.tokenize(prompt, None if state is None else np.full(np.shape(state), self._longest))


def _applied(apply: Callable[[Observation], dict[str, Any]], obs: Observation) -> dict[str, Any]:
    try:
        return apply(obs)
    except VlajaxError:
        raise
    except Exception as error:  # The transforms are the user's.
        raise VlajaxError(
            f"openpi's input transforms fail on an observation of shapes {probing.shapes_of(obs)} "
            f"({cause_of(error)}). Give it what the policy was trained on."
        ) from error


def _as_jax_would(leaf: Any) -> np.ndarray:
    array = np.asarray(leaf)
    return array.astype(jax.dtypes.canonicalize_dtype(array.dtype), copy=False)


def real_tokens(data: dict[str, Any]) -> Int[np.ndarray, " token"]:
    """A tokenised prompt without its padding."""
    return np.asarray(data[_TOKENS])[np.asarray(data[_MASK], bool)]


class Preparer:
    """Turns observations into the network's inputs.

    Attributes:
        example: An observation that the transforms accept.
        transformed: What they make of it.
        limit: The most tokens that openpi lets a prompt have.
        state_in_prompt: Whether openpi's tokenizer is given the state.
        prepare_frame: The resizing that a simulator's worker can do, if any.
        cure_for_length: Ends the refusal of a prompt that is too long.
    """

    cure_for_length = "Shorten the instruction, or raise max_token_len in the config."

    def __init__(self, transform: probing.Transform, example: Observation | None) -> None:
        self._transform = _with_tokenizer(transform, uncut)
        self._quick = QuickChain(_chain(self._transform))
        self.prepare_frame = self._quick.prepare_frame
        self._at_longest = _with_tokenizer(self._transform, _LongestState)
        self.example = probing.example_for(self._transform, example)
        self.transformed = probing.apply(self._transform, self.example)
        if missing := {"image", "image_mask", "state", _TOKENS, _MASK} - set(self.transformed):
            raise VlajaxError(
                f"The policy's input transforms give no {', '.join(sorted(missing))}. "
                "Make the policy with openpi's create_trained_policy, which adds the tokenizer and the rest."
            )
        self.limit = len(probing.apply(transform, {**self.example, "prompt": ""})[_TOKENS])
        self._sees_whole = len(self.transformed[_TOKENS]) > self.limit
        self._template = self._template_for(self.example)
        self.state_in_prompt = any(getattr(part, "discrete_state_input", False) for part in _chain(transform))
        self._marked = functools.lru_cache(maxsize=4096)(self._mark)
        self.count_tokens = functools.lru_cache(maxsize=4096)(self._count_tokens)

    def _template_for(self, obs: Observation) -> Int[np.ndarray, " template"]:
        return real_tokens(self._quick({**obs, "prompt": ""}))

    def _mark(self, tokens: tuple[int, ...]) -> Bool[np.ndarray, " token"]:
        return own_tokens(np.array(tokens), self._template)

    def _count_tokens(self, prompt: str) -> int:
        return len(real_tokens(probing.apply(self._at_longest, {**self.example, "prompt": prompt})))

    @functools.cached_property
    def camera_sources(self) -> dict[str, str]:
        """The observation key that each of the model's cameras shows."""
        return probing.camera_sources(self._transform, self.example)

    def token_text(self, inputs: Inputs) -> list[str]:
        """The text of the prompt's tokens. The list is empty unless the tokenizer uses SentencePiece."""
        ids = real_tokens(inputs)
        for transform in _chain(self._transform):
            model = getattr(getattr(transform, "tokenizer", None), "_tokenizer", None)
            if isinstance(model, sentencepiece.SentencePieceProcessor) and (ids < len(model)).all():
                return spell(model.id_to_piece(ids.tolist()))
        return []

    def check_length(self, length: int, when: str = "") -> None:
        """Refuses a length that openpi would cut. A tokenizer of the user's own may have cut a full prompt unseen."""
        most = self.limit if self._sees_whole else self.limit - 1
        if length > most:
            bound = "at least " if length == len(self.transformed[_TOKENS]) else ""
            raise PromptTooLongError(
                f"The prompt has {bound}{length} tokens{when}, and openpi would cut it to {self.limit}. "
                f"{self.cure_for_length}"
            )

    def check_state(self, obs: Observation) -> None:
        """Refuses a short state, for which openpi would shorten the statistics. Theirs may be padded with zeros."""
        chain = _chain(self._transform)
        normaliser = next((index for index, part in enumerate(chain) if isinstance(part, transforms.Normalize)), None)
        if normaliser is None or (statistics := (chain[normaliser].norm_stats or {}).get("state")) is None:
            return
        obs = probing.laid_out_like(self.example, obs)
        shape = np.shape(
            _applied(functools.partial(probing.apply, transforms.compose(chain[:normaliser])), obs)["state"]
        )
        size = len(np.trim_zeros(np.abs(statistics.mean) + statistics.std, "b"))
        if len(shape) != 1 or not size <= shape[0] <= len(statistics.mean):
            raise VlajaxError(
                f"The observation gives a state of shape {shape}, and the policy was trained on ({size},)."
            )

    def unpadded(self, obs: Observation) -> Inputs:
        """What the transforms give, less the cameras that are masked and the prompt's padding."""
        data = _applied(self._quick, obs)
        images = {name: image for name, image in data["image"].items() if data["image_mask"].get(name, True)}
        if odd := {name: np.shape(image) for name, image in images.items() if np.shape(image)[2:] != (3,)}:
            raise VlajaxError(f"Images must be [height, width, 3], and the observation gives {odd}.")
        kept: Inputs = {"image": images, "image_mask": dict.fromkeys(images, True), _TOKENS: real_tokens(data)}
        kept[_MASK] = np.ones(len(kept[_TOKENS]), bool)
        return jax.tree.map(_as_jax_would, data | kept)

    def __call__(self, obs: Observation) -> Inputs:
        """The inputs, with the instruction's tokens marked and the prompt padded to its bucket."""
        prompt = unboxed(obs["prompt"])
        if not isinstance(prompt, str | bytes):
            raise VlajaxError(f"The prompt must be text, not {type(prompt).__name__}.")
        obs = probing.laid_out_like(self.example, obs)
        inputs = self.unpadded(obs)
        length = len(inputs[_TOKENS])
        self.check_length(length)
        inputs["language"] = self._marked(tuple(inputs[_TOKENS].tolist()))
        # Where the example's template is not all there, it depends on the observation, so this one's is made.
        if self.state_in_prompt or np.count_nonzero(~inputs["language"]) < len(self._template):
            inputs["language"] = own_tokens(inputs[_TOKENS], self._template_for(obs))
        padding = bucket(max(self.count_tokens(prompt), length), self.limit) - length
        for key in (_TOKENS, _MASK, "language"):
            inputs[key] = np.concatenate([inputs[key], np.zeros(padding, inputs[key].dtype)])
        return inputs
