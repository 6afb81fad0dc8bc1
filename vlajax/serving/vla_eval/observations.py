"""Makes a benchmark's observation into a request for the policy."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.policies.base import Observation, Policy, PolicySpec, look_up
from vlajax.policies.remote.protocol import Message
from vlajax.serving.examples import by_key
from vlajax.serving.vla_eval import messages
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE

INSTRUCTION = "task_description"
FLAG = "--vla-eval-keys"
_IN_LIBERO = {IMAGE: "images/agentview", WRIST_IMAGE: "images/wrist", STATE: "states"}
_BUNDLED = "vla_eval.benchmarks."
# These build on LIBERO, but cannot be asked for `quat_no_antipodal`.
_WITH_FLIPPED_ROTATION = ("libero_pro", "libero_mem", "robocerebra")
_LIKE_LIBERO = ("libero", "libero_plus", *_WITH_FLIPPED_ROTATION)


def _family(benchmark: str) -> str | None:
    """The folder of one of vla-eval's own benchmarks, or None for a user's."""
    return benchmark.removeprefix(_BUNDLED).partition(".")[0] if benchmark.startswith(_BUNDLED) else None


def chosen_names(text: str | None, policy: Policy) -> dict[str, str]:
    """Reads the user's choice of a benchmark's name for some of the policy's keys."""
    return by_key(text, policy, FLAG, "observation/image=images/primary,observation/state=states")


@dataclasses.dataclass(frozen=True)
class Observations:
    """Finds what a policy reads in the observations of any benchmark.

    Attributes:
        spec: The policy's spec.
        example: An observation that the policy takes.
        chosen: The benchmark's names for some of the policy's keys, as the user gives them.
        optional: The keys that the policy reads only if they are there.
    """

    spec: PolicySpec
    example: Observation
    chosen: Mapping[str, str]
    optional: tuple[str, ...]

    def parameters(self) -> Message:
        """What a benchmark is asked to send. The runner leaves out whatever its benchmark does not take."""
        arrays = [np.asarray(look_up(self.example, key)) for key in self.spec.observation_keys]
        pictures = sum(array.ndim == 3 for array in arrays)
        names = (*self.spec.observation_keys, *self.optional, *self.chosen.values())
        asked = {"send_wrist_image": True} if pictures > 1 or any("wrist" in name for name in names) else {}
        return asked | ({"send_state": True, "quat_no_antipodal": True} if pictures < len(arrays) else {})

    def names(self, benchmark: str, payload: Message) -> dict[str, str]:
        """The benchmark's name for each of the policy's keys.

        RoboMME has LIBERO's names for other things, so those count only in LIBERO and in users' own benchmarks.
        """
        usual = _IN_LIBERO if _family(benchmark) in (None, *_LIKE_LIBERO) else {}
        sent, names = dict(_leaves(payload)), {}
        for key in (*self.spec.observation_keys, *self.optional):
            options = [self.chosen[key]] if key in self.chosen else [key, f"images/{key}", usual.get(key)]
            if name := next((name for name in options if name in sent), None):
                names[key] = name
        if missing := [key for key in dict.fromkeys([*self.spec.observation_keys, *self.chosen]) if key not in names]:
            wanted = ", ".join(f"{key} as {self.chosen[key]}" if key in self.chosen else key for key in missing)
            raise VlajaxError(
                f"{self.spec.name} reads {wanted}, and the benchmark sends only {', '.join(sent)[:600]}. Say which is "
                f"which with {FLAG} {missing[0]}=NAME, or have the benchmark send more with the params of its config."
            )
        return names

    def caveats(self, benchmark: str, names: Mapping[str, str]) -> Iterator[str]:
        """How a benchmark's observations may differ from those that the policy was trained on."""
        if absent := [key for key in self.optional if key not in names]:
            yield (
                f"{self.spec.name} can also read {', '.join(absent)}, and runs without. If it was trained with them, "
                f"add {FLAG} {','.join(f'{key}=NAME' for key in absent)}."
            )
        if _family(benchmark) in _WITH_FLIPPED_ROTATION and "states" in names.values():
            yield (
                f"{benchmark} may flip the sign of the rotation in its states, which LIBERO's demonstrations do not. "
                "A policy that was trained on those may do worse for that alone."
            )

    def request(self, names: Mapping[str, str], payload: Message) -> Message:
        """Decodes what the policy reads, and lays it out as the example is."""
        sent, values = dict(_leaves(payload)), {}
        for key, name in names.items():
            value, like = messages.decode(name, sent[name]), np.shape(look_up(self.example, key))
            # A benchmark's images have their channels last, and openpi's ALOHA takes them first.
            turned = isinstance(value, np.ndarray) and value.shape[2:] == (3,) == like[:-2] and like[2] > 4
            values[key] = value.transpose(2, 0, 1) if turned else value
        return {**_laid_out(self.example, values), "prompt": payload[INSTRUCTION]}


def _leaves(payload: Message, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in payload.items():
        if isinstance(value, dict) and not messages.is_encoded(value):
            yield from _leaves(value, f"{prefix}{key}/")
        elif key != INSTRUCTION and value is not None:
            yield f"{prefix}{key}", value


def _laid_out(example: Observation, values: Mapping[str, Any], prefix: str = "") -> Message:
    """Puts each value wherever the example has its key: as `a/b`, under `a`, or both."""
    laid: Message = {}
    for key, like in example.items():
        if f"{prefix}{key}" in values:
            laid[key] = values[f"{prefix}{key}"]
        elif isinstance(like, Mapping) and (inner := _laid_out(like, values, f"{prefix}{key}/")):
            laid[key] = inner
    return laid
