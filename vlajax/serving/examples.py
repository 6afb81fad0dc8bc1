"""An observation of the shapes that a policy reads, with which a server warms up and checks requests."""

import math
import re
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.interventions.bank import Bank
from vlajax.interventions.wrapped import optional_keys, unwrap
from vlajax.languages import bundled
from vlajax.plugins import split_pairs
from vlajax.policies.base import Observation, Policy, PolicySpec, look_up
from vlajax.serving.answers import LARGEST_SIDE, SelfDescribing
from vlajax.suites.base import IMAGE, OBJECTS, STATE, WRIST_IMAGE, Suite
from vlajax.suites.observations import also_nested, select

_GOAL_BODIES = 11
_MOST_VALUES = 3 * LARGEST_SIDE**2


def example_for(policy: Policy, given: Observation | None) -> Observation:
    """The given observation, or else the policy's own example, or else one with LIBERO's shapes."""
    if given is None and isinstance(base := unwrap(policy)[-1], SelfDescribing):
        return base.example
    example = _like_libero(policy.spec) if given is None else given
    if missing := [key for key in policy.spec.observation_keys if look_up(example, key) is None]:
        raise VlajaxError(
            f"{policy.spec.name} reads {', '.join(missing)}, whose shape vlajax must know. Give the --suite that it "
            f"runs on, or to serve it, its --bank or the shapes, as in --shapes {missing[0]}=224x224x3. "
            "In Python, pass a whole observation to vlajax.serve or vlajax.verify as example=observation."
        )
    return example


def _like_libero(spec: PolicySpec) -> dict[str, np.ndarray]:
    side = spec.image_size or 224
    image = np.zeros((side, side, 3), np.uint8)
    poses = np.tile([0.0, 0, 0, 1, 0, 0, 0], (_GOAL_BODIES, 1))
    known: dict[str, np.ndarray] = {IMAGE: image, WRIST_IMAGE: image, STATE: np.zeros(8), OBJECTS: poses}
    return {key: known[key] for key in spec.observation_keys if key in known}


def served_example(
    policy: Policy, given: Observation | None, shapes: str | None, suite: Suite | None, bank: Bank | None
) -> Observation:
    """Takes each key from the first that has it: the shapes, the suite, the bank, and LIBERO."""
    if given is not None and shapes is not None:
        raise VlajaxError("An example has its own shapes. Give example or shapes, not both.")
    if isinstance(unwrap(policy)[-1], SelfDescribing) and shapes is not None:
        raise VlajaxError(f"{policy.spec.name} knows the shapes that it reads. Leave --shapes out.")
    if given is not None or isinstance(unwrap(policy)[-1], SelfDescribing):
        return example_for(policy, given)
    written, of_suite = _of_shapes(shapes, policy), (suite and suite.example()) or {}
    sources: list[Observation] = [written, of_suite]
    if bank is not None and bank.origin.get("suite") not in bundled.ALL_SUITES:
        sources += bank.kept_observations()[:1]
    sources.append(_like_libero(policy.spec))
    example: dict[str, Any] = {}
    for key in (*policy.spec.observation_keys, *optional_keys(policy)):
        if found := [value for source in sources if (value := look_up(source, key)) is not None]:
            example[key] = found[0]
    return example_for(policy, select(of_suite, example) | also_nested(example))


def by_key(text: str | None, policy: Policy, flag: str, sample: str) -> dict[str, str]:
    """Reads a flag of the form `KEY=VALUE,...`, whose keys must be ones that the policy reads."""
    values = split_pairs(text or "", flag, sample)
    keys = (*policy.spec.observation_keys, *optional_keys(policy))
    for key, value in values.items():
        if not value:
            raise VlajaxError(f"{flag} gives nothing for {key}. Write it as in {flag} {sample}.")
        if key not in keys:
            raise VlajaxError(
                f"{flag} names {key}, and {policy.spec.name} reads only {', '.join(keys) or 'the prompt'}. "
                "Write the policy's key first."
            )
    return values


def _of_shapes(text: str | None, policy: Policy) -> Observation:
    """Reads `KEY=SHAPE,...` into zeros. What has three axes, the last of them 3, is an image."""
    example = {}
    for key, written in by_key(text, policy, "--shapes", "front=224x224x3,joints=7").items():
        fits = re.fullmatch(r"[0-9]{1,8}(x[0-9]{1,8}){0,4}", written)
        shape = tuple(map(int, written.split("x"))) if fits else (0,)
        if not 0 < math.prod(shape) <= _MOST_VALUES:
            raise VlajaxError(
                f"--shapes: {written!r} is no shape for {key}. Write its sizes as in 7 or 224x224x3, with at most "
                f"{_MOST_VALUES:,} values in all."
            )
        example[key] = np.zeros(shape, np.uint8 if shape[2:] == (3,) else np.float32)
    return example
