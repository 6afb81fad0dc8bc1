"""Which of a data set's features supplies each key of a policy's observation."""

import dataclasses
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from vlajax.errors import VlajaxError, bullets
from vlajax.plugins import split_pairs
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE

Source = tuple[str, ...]
"""The features that supply one key. The numbers of several are joined."""

_PREFIXES = ("", "observation.images.", "observation.", "observation.state.")
# The names that LIBERO's own files and LeRobot's copies of LIBERO, DROID and ALOHA have in place of openpi's.
_OTHER_NAMES: dict[str, tuple[Source, ...]] = {
    IMAGE: (("agentview_rgb",),),
    WRIST_IMAGE: (("observation.images.image2",), ("eye_in_hand_rgb",)),
    STATE: (("ee_states", "gripper_states"),),
    "observation/exterior_image_1_left": (("observation.images.exterior_1_left",),),
    "observation/exterior_image_2_left": (("observation.images.exterior_2_left",),),
    "observation/wrist_image_left": (("observation.images.wrist_left",),),
    "images/cam_high": (("observation.images.top",),),
}


@dataclasses.dataclass(frozen=True)
class Feature:
    """What a data set declares of one of its features. The shape is that of one frame, and empty if unknown."""

    kind: Literal["image", "video", "numbers", "depth", "text"]
    shape: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.kind} {list(self.shape)}" if self.shape and self.kind != "text" else self.kind


class FeatureMap:
    """Finds the features of keys.

    Args:
        path: The data set, for messages.
        features: Its features by name.
        chosen: The user's choices, as a mapping or as the text `KEY=FEATURE,...`.
        first_wins: Whether the first of several features that fit a key is taken. Otherwise the user must choose.
    """

    def __init__(
        self, path: Path, features: Mapping[str, Feature], chosen: str | Mapping[str, str] | None, *, first_wins: bool
    ) -> None:
        self._path, self.features, self._first_wins = path, features, first_wins
        pairs = split_pairs(chosen, "--features", "KEY=FEATURE") if isinstance(chosen, str) else chosen or {}
        self.chosen = {key: self._named(key, text) for key, text in pairs.items()}
        self.preferred: Mapping[str, Sequence[str]] = {}

    def _named(self, key: str, text: str) -> Source:
        names = (text,) if text in self.features else tuple(name.strip() for name in text.split("+") if text)
        if absent := [name for name in names if name not in self.features]:
            raise VlajaxError(f"--features names {absent[0]!r} for {key}, and {self._path} lacks it.{self._listed()}")
        if len(names) > 1 and any(self.features[name].kind != "numbers" for name in names):
            raise VlajaxError(f"--features joins {text} for {key}, but only numbers can be joined. Name one feature.")
        return names

    def _listed(self) -> str:
        return " It has: " + ", ".join(f"{name} ({feature})" for name, feature in self.features.items()) + "."

    def candidates(self, key: str) -> list[Source]:
        """The user's choice; or else the policy's, the key's own name, that name as LeRobot writes it, or another."""
        if key in self.chosen:
            return [self.chosen[key]] if self.chosen[key] else []
        if preferred := [name for name in self.preferred.get(key, ()) if name in self.features]:
            return [(preferred[0],)]
        name = key.removeprefix("observation/").replace("/", ".")
        for sources in ([(key,)], [(prefix + name,) for prefix in _PREFIXES], _OTHER_NAMES.get(key, ())):
            if found := [source for source in sources if all(part in self.features for part in source)]:
                return found[:1] if self._first_wins else found
        return []

    def sources(self, keys: Sequence[str]) -> dict[str, Source]:
        """Gives each key its features, or refuses with the flag that would."""
        found = {key: self.candidates(key) for key in keys}
        if unsettled := [key for key, sources in found.items() if len(sources) != 1]:
            problems = [
                f"{key} could be {' or '.join(map('+'.join, found[key]))}" if found[key] else f"nothing supplies {key}"
                for key in unsettled
            ]
            choices = {key: "+".join(source) for key, source in self.chosen.items()}
            flag = ",".join(f"{key}={name}" for key, name in (choices | dict.fromkeys(unsettled, "FEATURE")).items())
            raise VlajaxError(
                f"The policy's keys do not fit the features of {self._path}:\n{bullets(problems)}\n"
                f"{self._listed().lstrip()}\nSay which to use: --features {shlex.quote(flag)}"
            )
        for key, [source] in found.items():
            if (kind := self.features[source[0]].kind) in ("depth", "text"):
                raise VlajaxError(
                    f"{self._path}: {source[0]}, which would supply {key}, holds {kind}, and vlajax reads colour "
                    f"images and numbers. Choose another: --features {key}=FEATURE"
                )
        return {key: source for key, [source] in found.items()}
