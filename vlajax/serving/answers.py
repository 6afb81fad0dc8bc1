"""Turns requests into replies, so that no request's fault reaches another."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol, runtime_checkable

import jax
import numpy as np

from vlajax.errors import VlajaxError, cause_of
from vlajax.interventions.wrapped import RewritingPolicy, unwrap
from vlajax.methods.substitution import SubstitutingPolicy
from vlajax.policies.base import (
    NOT_UNDERSTOOD,
    Noise,
    NotUnderstoodError,
    Observation,
    Policy,
    PromptTooLongError,
    checked_noise,
    look_up,
    require_keys,
    under_own_keys,
)
from vlajax.policies.prompts import prompt_text
from vlajax.policies.remote.protocol import CHECK_PROMPT, Message
from vlajax.policies.stateful import Memory, without_memory

Answer = Message | str | Future[str]
"""A reply, what was wrong, or a translation under way, after which the request is to be made again."""
LARGEST_SIDE = 4096


class Query(NamedTuple):
    """A request that waits for the policy.

    Attributes:
        read: Gives the request. Images are unpacked only then, so that no more than a batch of them is in memory.
        memory: What a stateful policy remembers of the client's episode.
    """

    read: Callable[[], Message]
    memory: Memory | None = None


@runtime_checkable
class SelfDescribing(Protocol):
    """A policy for any robot, as openpi's are, whose shapes no suite decides."""

    example: Observation
    metadata: Message

    def check_shapes(self, obs: Observation) -> None:
        """Refuses what `prepare` would misread."""


class Answerer:
    """Answers batches of requests whose arrays are like those of `example`."""

    def __init__(self, policy: Policy, example: Observation) -> None:
        self._policy, base = policy, unwrap(policy)[-1]
        self._describing = base if isinstance(base, SelfDescribing) else None
        self._like = {key: np.asarray(look_up(example, key)) for key in policy.spec.observation_keys}

    def __call__(self, queries: Sequence[Query]) -> list[Answer]:
        """Gives one answer for each request, and raises nothing."""
        answers: dict[int, Answer] = {}
        rows = {}
        for index, (read, memory) in enumerate(queries):
            try:
                if CHECK_PROMPT in (request := read()):
                    prompt = prompt_text(request[CHECK_PROMPT])
                    answers[index] = self._awaited(prompt) or self._check_prompt(prompt)
                    continue
                obs, noise = self._read(request)
                if awaited := self._awaited(obs["prompt"]):
                    answers[index] = awaited
                    continue
                if isinstance(self._policy, SubstitutingPolicy):
                    self._policy.rewrite(obs["prompt"])  # A refusal that is raised here breaks up no batch.
                if memory:  # It goes alone, since a batch that is tried again in halves would take its step twice.
                    [answers[index]] = self._infer([(obs, noise)], memory)
                else:
                    rows[index] = obs, noise
            except Exception as error:  # The policy may be the user's.
                answers[index] = _explain(error)
        if rows:
            answers.update(zip(rows, self._infer(list(rows.values())), strict=True))
        return [answers[index] for index in range(len(queries))]

    def _awaited(self, prompt: str) -> Future[str] | None:
        """The translation that a prompt still lacks. Waiting for it here would hold up every other client."""
        future = self._policy.start_rewriting(prompt) if isinstance(self._policy, RewritingPolicy) else None
        return None if future is None or (future.done() and not future.exception()) else future

    def _infer(self, rows: Sequence[tuple[Observation, Noise]], memory: Memory | None = None) -> list[Answer]:
        began = time.monotonic()
        try:
            if memory:
                results = jax.device_get([memory.infer(self._policy, *rows[0])])
            else:
                with without_memory():
                    results = jax.device_get(self._policy.infer_batch(*map(list, zip(*rows, strict=True))))
            timing = {"policy_timing": {"infer_ms": 1000 * (time.monotonic() - began)}}
            return [{"told": obs["prompt"], **result, **timing} for result, (obs, _) in zip(results, rows, strict=True)]
        except Exception as error:  # The policy may be the user's.
            if len(rows) == 1:
                return [_explain(error)]
        # In halves, so that one bad request costs a large batch few calls.
        return [*self._infer(rows[: len(rows) // 2]), *self._infer(rows[len(rows) // 2 :])]

    def _check_prompt(self, prompt: str) -> Message:
        try:
            self._policy.check_prompt(prompt)
        except PromptTooLongError as error:
            return {"tokens": None, "too_long": str(error)}
        return {"tokens": self._policy.count_tokens(prompt), "too_long": None}

    def _read(self, request: Message) -> tuple[Observation, Noise]:
        request = dict(under_own_keys(self._policy, request))
        # openpi's transforms would pass `actions` on, and each new shape of it would compile a program.
        obs = {key: value for key, value in request.items() if isinstance(key, str) and key not in ("noise", "actions")}
        require_keys(self._policy.spec, obs)
        obs["prompt"] = prompt_text(obs["prompt"])
        for key, like in self._like.items():
            value = look_up(obs, key)
            if like.dtype.kind != "U":
                _put(obs, key, self._like_example(key, _numbers(key, value), like))
            elif np.asarray(value).dtype.kind != "U":  # A user's simulator may give text, as BabyAI does.
                raise VlajaxError(f"{key} must be text, not {type(value).__name__}.")
        if self._describing:
            self._describing.check_shapes(obs)
        noise = request.get("noise")
        return obs, checked_noise(self._policy.spec, obs, None if noise is None else _numbers("noise", noise))

    def _like_example(self, key: str, value: np.ndarray, like: np.ndarray) -> np.ndarray:
        """An image may have any size. openpi's transforms also take its channels first, or its values from 0 to 1."""
        if not (like.ndim == 3 and like.dtype == np.uint8):
            if value.shape != like.shape and not self._describing:
                raise VlajaxError(f"{key} must have the shape {like.shape}, not {value.shape}.")
            return value
        sized = value.ndim == 3 and value.size and max(value.shape) <= LARGEST_SIDE
        if self._describing:
            scaled = sized and value.dtype.kind == "f" and value.min() >= 0 and value.max() <= 1
            fits = sized and 3 in value.shape[::2] and (value.dtype == np.uint8 or scaled)
        else:
            channels = 2 if like.shape[2] <= 4 else 0
            fits = sized and value.shape[channels] == like.shape[channels] and value.dtype == np.uint8
        if not fits:
            raise VlajaxError(
                f"{key} must be a uint8 image such as {like.shape}, of at most {LARGEST_SIDE} pixels a side, "
                f"not {value.dtype} {value.shape}."
            )
        return value


def _put(obs: Message, key: str, value: np.ndarray) -> None:
    """Replaces what `look_up` finds."""
    if key in obs:
        obs[key] = value
        return
    name = next(name for name, inner in obs.items() if key.startswith(f"{name}/") and isinstance(inner, Mapping))
    _put(obs[name], key.removeprefix(f"{name}/"), value)


def _numbers(key: str, value: Any) -> np.ndarray:
    try:
        array = np.asarray(value)
    except ValueError:
        raise VlajaxError(f"{key} must be an array of numbers, and its rows differ in length.") from None
    if array.dtype.kind not in "biuf":
        raise VlajaxError(f"{key} must be an array of numbers, not {type(value).__name__} of {array.dtype}.")
    with np.errstate(over="ignore"):
        if array.dtype.kind == "f" and not np.isfinite(array.astype(np.float32, copy=False)).all():
            raise VlajaxError(f"{key} holds values that are NaN or infinite in float32. Check what measured them.")
    return array


def _explain(error: Exception) -> str:
    if isinstance(error, NotUnderstoodError) and not str(error).startswith(NOT_UNDERSTOOD):
        return f"{NOT_UNDERSTOOD}: {error}"
    return str(error) if isinstance(error, VlajaxError) else f"The policy fails on this request ({cause_of(error)})."
