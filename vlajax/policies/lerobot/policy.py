"""A LeRobot policy as one of vlajax's: in chunks if it has no memory, and step by step if it has."""

import collections
import hashlib
import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from vlajax.devices import batching
from vlajax.errors import log
from vlajax.policies.base import Noise, Observation, Policy, PolicySpec, require_keys
from vlajax.policies.lerobot.model import Arrays, Model, OutOfMemoryError
from vlajax.policies.lerobot.prompts import Prompts, tokenizer_step
from vlajax.policies.prompts import prompt_text
from vlajax.policies.stateful import StatefulPolicy, Step
from vlajax.store.digests import digest


class _FromLerobot(Policy):
    """What the two ways of running share.

    Attributes:
        optional_keys: The cameras that are read only if they are there.
        example: An observation that it takes.
        metadata: What a server tells openpi's clients, which is nothing.
        reads_language: Whether its type reads the prompt at all.
    """

    def __init__(self, model: Model, spec: PolicySpec) -> None:
        self.spec, self._model, self._lerobot_keys = spec, model, model.keys
        self.optional_keys, self.example = model.keys.optional_keys, model.keys.example()
        self.metadata: dict[str, Any] = {}
        self.reads_language = model.traits.reads_language
        self._prompts = Prompts(model) if tokenizer_step(model.before) else None

    def check_prompt(self, prompt: str) -> None:
        """Refuses a prompt that LeRobot's tokenizer would cut."""
        if self._prompts:
            self._prompts.check(prompt_text(prompt))

    def count_tokens(self, prompt: str) -> int | None:
        """The length of a prompt with all that the preprocessor adds to it."""
        return self._prompts.count(prompt_text(prompt)) if self._prompts else None

    def check_shapes(self, obs: Observation) -> None:
        """Refuses arrays that the policy would misread."""
        self._model.keys.arrays(obs)

    def _read(self, obs: Observation) -> tuple[Arrays, str]:
        obs = self._model.keys.renamed(obs)
        require_keys(self.spec, obs)
        self.check_prompt(prompt := prompt_text(obs["prompt"]))
        return self._model.keys.arrays(obs), prompt


class Chunked(_FromLerobot):
    """A policy whose chunk depends on nothing but the observation and the noise."""

    _most_rows: int | None = None

    def infer_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
        """Runs rows of the same shapes together on an accelerator, and one by one on a CPU, where no bit may differ."""
        rows = [(*self._read(obs), own) for obs, own in zip(observations, noise, strict=True)]
        together, groups = self._is_batching(), collections.defaultdict[object, list[int]](list)
        for index, (arrays, *_) in enumerate(rows):
            shapes = tuple((name, array.shape, array.dtype) for name, array in arrays.items())
            groups[shapes if together else index].append(index)
        chunks: dict[int, np.ndarray] = {}
        for group in groups.values():
            chunks.update(zip(group, self._within_memory([rows[index] for index in group]), strict=True))
        return [{"actions": chunks[index]} for index in range(len(rows))]

    def _is_batching(self) -> bool:
        """What a row draws from torch's generator would depend on its place in a batch."""
        setting = batching.switch(batching.VARIABLE)
        return not self._model.traits.draws and (self._model.device.type != "cpu" if setting is None else setting)

    def _within_memory(self, rows: list[tuple[Arrays, str, Noise]]) -> list[np.ndarray]:
        chunks: list[np.ndarray] = []
        while rest := rows[len(chunks) :][: self._most_rows]:
            arrays, prompts, noise = zip(*rest, strict=True)
            seed = int.from_bytes(hashlib.sha256(np.asarray(noise[0], np.float32).tobytes()).digest(), "big")
            try:
                chunks += list(self._model.chunks(arrays, prompts, noise, seed))
            except OutOfMemoryError:
                if len(rest) == 1:
                    raise
                self._most_rows = len(rest) // 2
                log.info("%d rows do not fit on the device. Going on with %d at a time.", len(rest), self._most_rows)
        return chunks


class Stepped(_FromLerobot, StatefulPolicy):
    """A policy that sees every step, as in LeRobot's own loop. It keeps its own queue, and gives one action a step."""

    def begin(self, seed: int) -> Step:
        """Starts an episode on its own copy of the policy and its processors."""
        model, steps = self._model.fork(), itertools.count()

        def step(obs: Observation, noise: Noise) -> dict[str, Any]:
            arrays, prompt = self._read(obs)
            return {"actions": model.step(arrays, prompt, noise, step_seed(seed, next(steps)))}

        return step


def step_seed(seed: int, step: int) -> int:
    """What torch is seeded with at one step of an episode."""
    return digest("lerobot", seed, step) % 2**63
