"""Counts a prompt's tokens as a policy's preprocessor would, before that cuts it in silence."""

import copy
import functools
import itertools
import math
import threading
from typing import Any

import numpy as np
from lerobot.processor import TokenizerProcessorStep

from vlajax.policies.base import PromptTooLongError
from vlajax.policies.lerobot.model import Model

_REMEMBERED = 4096
# The limit that a message proposes is a multiple of this, so that most prompts of a run propose the same one.
_ROUND_LIMIT = 128
# π0.5 writes the state into its prompt, and a large value takes the most digits.
_LARGE_STATE = 1e6


def tokenizer_step(before: Any) -> Any:
    """The preprocessor's step that tokenises the prompt; None if it has none of LeRobot's usual kind."""
    return next((step for step in before.steps if isinstance(step, TokenizerProcessorStep)), None)


class Prompts:
    """Checks prompts for a model that has a `tokenizer_step`, on a copy of its preprocessor.

    Attributes:
        count: Gives the number of a prompt's tokens, with all that the preprocessor adds to it.
    """

    def __init__(self, model: Model) -> None:
        # A fast tokenizer keeps its last call's truncation, so a server's threads must not share one.
        self._before, self._lock = copy.deepcopy(model.before), threading.Lock()
        self._name, self._step = model.name, tokenizer_step(self._before)
        arrays = model.keys.arrays(model.keys.example())
        longest = {name: np.full_like(each, _LARGE_STATE) if each.ndim == 1 else each for name, each in arrays.items()}
        self._batch = model.batch([longest], [""])
        self.count = functools.lru_cache(_REMEMBERED)(self._count)

    def _count(self, prompt: str) -> int:
        place = next(index for index, step in enumerate(self._before.steps) if step is self._step)
        with self._lock:
            transitions = self._before.step_through({**self._batch, "task": [prompt]})
            [text] = self._step.get_task(next(itertools.islice(transitions, place, None)))
            return len(self._step.input_tokenizer(text, truncation=False, verbose=False)["input_ids"])

    def check(self, prompt: str) -> None:
        """Refuses a prompt that the tokenizer would cut."""
        if self._step.truncation and (count := self.count(prompt)) > self._step.max_length:
            part = "start" if self._step.input_tokenizer.truncation_side == "left" else "end"
            enough = _ROUND_LIMIT * math.ceil(count / _ROUND_LIMIT)
            raise PromptTooLongError(
                f"The prompt has {count} tokens, and {self._name} reads {self._step.max_length}, so LeRobot would cut "
                f"off its {part}. Shorten it, or add [max_tokens={enough}] after the policy's name."
            )
