"""Compiles what requests will need before any arrives, since a client may not wait for that."""

import contextlib
from collections.abc import Sequence

import jax
import numpy as np

from vlajax.devices.batching import is_batching
from vlajax.interventions.wrapped import RewritingPolicy, unwrap
from vlajax.languages import bundled
from vlajax.methods.substitution import SubstitutingPolicy
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import NotUnderstoodError, Observation, Policy, PromptTooLongError
from vlajax.policies.stateful import Memory, is_stateful, without_memory
from vlajax.serving.examples import example_for as example_for


def prompts_for(
    policy: Policy, example: Observation, suite: str | None, expected: Sequence[tuple[str, str]]
) -> list[str]:
    """An English prompt and another one for each length that the policy pads to.

    They are of the `expected` instructions, each with its language, and of the bundled ones. A policy that pads to no
    lengths gets one prompt, which is an expected one if there is any.
    """
    rows = [row for name in ([suite] if suite in bundled.SUITES else bundled.SUITES) for row in bundled.rows(name)]
    texts, by_length = list(expected), {}
    for layer in unwrap(policy):
        if isinstance(layer, SubstitutingPolicy):  # It would interpret or translate each prompt that it is to check.
            texts, policy = [*((bundled.ENGLISH, text) for text in layer.known), *texts], layer.base
    base = unwrap(policy)[-1]
    for language, text in [*texts, *((language, row[language]) for row in rows for language in bundled.LANGUAGES)]:
        with contextlib.suppress(PromptTooLongError):
            policy.check_prompt(text)
            if not isinstance(base, AlignablePolicy):
                return [text]
            by_length[language == bundled.ENGLISH, policy.count_tokens(text) or len(text)] = text
    if not isinstance(base, AlignablePolicy):
        return [""]

    def padded(text: str) -> tuple[tuple[int, ...], ...]:
        return tuple(map(np.shape, jax.tree.leaves(base.prepare({**example, "prompt": text}))))

    return list({(english, padded(text)): text for (english, _), text in by_length.items()}.values()) or [""]


def batch_sizes(most: int) -> list[int]:
    """A CPU runs every row through one program, and an accelerator pads a batch to a power of two."""
    if not is_batching():
        return [1]
    return sorted({min(2**power, most) for power in range(most.bit_length() + 1)})


def warm_up(policy: Policy, example: Observation, prompt: str, sizes: Sequence[int]) -> None:
    """Runs whole batches, so that one which does not fit the device is refused now.

    A stateful policy takes one step of an episode that no client ever sees.
    """
    stateful = is_stateful(policy)
    while isinstance(policy, RewritingPolicy):
        prompt, policy = policy.warm_up(prompt), policy.base
    obs = {**example, "prompt": prompt}
    with contextlib.suppress(NotUnderstoodError), without_memory():
        if stateful:
            Memory(0).infer(policy, obs)
        for size in () if stateful else sizes:
            policy.infer_batch([obs] * size, [policy.spec.draw_noise(row) for row in range(size)])
