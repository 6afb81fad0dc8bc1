"""Compiles what requests will need before any arrives, since a client may not wait for that."""

import contextlib
from collections.abc import Sequence

import jax
import numpy as np

from vlajax.devices.batching import is_batching
from vlajax.errors import VlajaxError
from vlajax.interventions.wrapped import RewritingPolicy, unwrap
from vlajax.languages import bundled
from vlajax.methods.substitution import SubstitutingPolicy
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation, Policy, PromptTooLongError, look_up
from vlajax.serving.answers import SelfDescribing
from vlajax.suites.base import IMAGE, OBJECTS, STATE, WRIST_IMAGE

_GOAL_BODIES = 11


def example_for(policy: Policy, given: Observation | None) -> Observation:
    """An observation of the shapes that the policy reads."""
    base, side = unwrap(policy)[-1], policy.spec.image_size or 224
    image = np.zeros((side, side, 3), np.uint8)
    poses = np.tile([0.0, 0, 0, 1, 0, 0, 0], (_GOAL_BODIES, 1))
    known = {IMAGE: image, WRIST_IMAGE: image, STATE: np.zeros(8), OBJECTS: poses}
    if given is None and isinstance(base, SelfDescribing):
        return base.example
    example = {key: known[key] for key in policy.spec.observation_keys if key in known} if given is None else given
    if missing := [key for key in policy.spec.observation_keys if look_up(example, key) is None]:
        raise VlajaxError(
            f"{policy.spec.name} reads {', '.join(missing)}, whose shape vlajax must know. "
            "In Python, pass a whole observation to vlajax.serve or vlajax.verify as example=observation."
        )
    return example


def prompts_for(policy: Policy, example: Observation, suite: str | None) -> list[str]:
    """Of the bundled instructions, an English and another one for each length that the policy pads to."""
    rows = [row for name in ([suite] if suite in bundled.SUITES else bundled.SUITES) for row in bundled.rows(name)]
    texts, by_length = [(language, row[language]) for row in rows for language in bundled.LANGUAGES], {}
    for layer in unwrap(policy):
        if isinstance(layer, SubstitutingPolicy):  # It would interpret or translate each prompt that it is to check.
            texts, policy = [*texts, *((bundled.ENGLISH, text) for text in layer.known)], layer.base
    for language, text in texts:
        with contextlib.suppress(PromptTooLongError):
            policy.check_prompt(text)
            by_length[language == bundled.ENGLISH, policy.count_tokens(text) or len(text)] = text
    if not isinstance(base := unwrap(policy)[-1], AlignablePolicy):
        return list(by_length.values())[:1] or [""]

    def padded(text: str) -> tuple[tuple[int, ...], ...]:
        return tuple(map(np.shape, jax.tree.leaves(base.prepare({**example, "prompt": text}))))

    return list({(english, padded(text)): text for (english, _), text in by_length.items()}.values()) or [""]


def batch_sizes(most: int) -> list[int]:
    """A CPU runs every row through one program, and an accelerator pads a batch to a power of two."""
    if not is_batching():
        return [1]
    return sorted({min(2**power, most) for power in range(most.bit_length() + 1)})


def warm_up(policy: Policy, example: Observation, prompt: str, sizes: Sequence[int]) -> None:
    """Runs whole batches, so that one which does not fit the device is refused now."""
    while isinstance(policy, RewritingPolicy):
        prompt, policy = policy.warm_up(prompt), policy.base
    obs = {**example, "prompt": prompt}
    for size in sizes:
        policy.infer_batch([obs] * size, [policy.spec.draw_noise(row) for row in range(size)])
