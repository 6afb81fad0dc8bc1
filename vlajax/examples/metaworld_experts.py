"""Meta-World's scripted experts as a policy that reads English: `py:vlajax.examples.metaworld_experts:Experts`."""

import warnings
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

import vlajax
from vlajax.examples.metaworld import TASKS
from vlajax.plugins import import_extra
from vlajax.policies.base import Observation

_WORDS = sorted({word for instruction in TASKS for word in instruction.split()})
_ACTION_SIZE, _SHARPNESS = 4, 20.0


def _count_words(prompt: str) -> Float[np.ndarray, " word"]:
    return np.array([prompt.lower().split().count(word) for word in _WORDS], np.float32)


class Experts(vlajax.AlignablePolicy):
    """Follows the expert whose instruction has the words of the prompt. With none of those words, it averages them all.

    It has a token for each expert's action and one for the prompt's words, so banks and methods work on it. It has
    learned nothing, and its results say nothing of a learned policy.
    """

    spec = vlajax.PolicySpec(
        name="Meta-World's experts",
        fingerprint="metaworld-experts-1",
        observation_keys=("state",),
        image_size=None,
        actions_per_query=1,
        notes=("The policy picks among scripted experts by the English words of the prompt. It has learned nothing.",),
    )
    layout = vlajax.Layout(layers=2, prefix_width=len(_WORDS), action_width=len(_WORDS), action_tokens=1)

    def __init__(self) -> None:
        experts = import_extra("metaworld.policies", "metaworld").ENV_POLICY_MAP
        self._experts = [experts[name]() for name in TASKS.values()]
        counts = np.stack([_count_words(instruction) for instruction in TASKS])
        self.params = jnp.asarray(counts / np.linalg.norm(counts, axis=1, keepdims=True))

    def prepare(self, obs: Observation) -> Float[np.ndarray, "token width"]:
        """Asks every expert. Some of them change the state that they are given, and warn of their own gains."""
        tokens = np.zeros((len(TASKS) + 1, len(_WORDS)), np.float32)
        with warnings.catch_warnings(action="ignore"):
            tokens[:-1, :_ACTION_SIZE] = [expert.get_action(np.array(obs["state"])) for expert in self._experts]
        tokens[-1] = _count_words(obs["prompt"])
        return tokens

    def embed(self, params: Any, inputs: Array) -> vlajax.Tokens:
        """The last token is the prompt's."""
        is_prompt = jnp.arange(len(inputs)) == len(TASKS)
        return vlajax.Tokens(inputs, language=is_prompt, vision=~is_prompt)

    def act(self, params: Any, tokens: vlajax.Tokens, noise: Array, hook: vlajax.Hook) -> tuple[Array, Any]:
        """The layers pass the tokens on unchanged, and the action token starts as the prompt's."""
        memory, prefix = hook.memory, tokens.values
        for layer in range(self.layout.layers):
            memory, prefix = hook.prefix(memory, prefix, layer)
        words = prefix[-1:]
        for layer in range(self.layout.layers):
            memory, words = hook.action(memory, words, layer + 1)
        likeness = words @ params.T / jnp.sqrt(jnp.sum(words**2) + 1e-6)
        return jax.nn.softmax(_SHARPNESS * likeness) @ jnp.clip(prefix[:-1, :_ACTION_SIZE], -1, 1), memory

    def finish(self, inputs: Any, actions: Float[np.ndarray, "1 4"]) -> Float[np.ndarray, "1 4"]:
        """The simulator takes the actions as they are."""
        return actions
