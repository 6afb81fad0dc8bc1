"""Which of a file's columns hold what, and how their labels are spelt."""

import dataclasses
import math
import re
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.io.documents import spelt
from vlajax.languages.codes import find_code
from vlajax.retention.actions import without_unprinted

GROUP_KEYS = ("model", "benchmark", "temperature", "condition")
UNSTATED_LANGUAGE = "und"
_LOGS = ("messages", "traj", "trajectory", "conversation")
_NO_VALUE = re.compile(r"nan|n/a|null|<na>|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)
_OTHER_NAMES = {
    "task": ("task_id", "taskid"),
    "language": ("lang", "locale"),
    "replicate": ("trial", "rep"),
    "actions": ("trace", "tool_calls", *_LOGS),
    "init_state": (),
}


@dataclasses.dataclass(frozen=True)
class Columns:
    """The user's names for columns.

    Attributes:
        named: For any of `task`, `language`, `replicate`, `actions` and `init_state`, the column that holds it.
        group_by: The columns that split the rows into groups; by default, those of `GROUP_KEYS` that there are.
    """

    named: dict[str, str] = dataclasses.field(default_factory=dict)
    group_by: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if unknown := set(self.named) - set(_OTHER_NAMES):
            raise VlajaxError(f"There is no column role {min(unknown)!r}. The roles are {', '.join(_OTHER_NAMES)}.")

    @property
    def group_keys(self) -> tuple[str, ...]:
        """The columns that may split the rows. One that the user gave another role does not."""
        taken = {spelt(name) for name in self.named.values()}
        default = tuple(key for key in GROUP_KEYS if key not in taken)
        return default if self.group_by is None else tuple(dict.fromkeys(map(spelt, self.group_by)))

    def _candidates(self, role: str) -> list[tuple[str, ...]]:
        return [(spelt(self.named[role]),)] if role in self.named else [(role,), _OTHER_NAMES[role]]

    def recognise(self, names: Sequence[str]) -> int:
        """How many roles some names fill."""
        held = set(map(spelt, names))
        return sum(any(held.intersection(each) for each in self._candidates(role)) for role in _OTHER_NAMES)

    def locate(self, names: Sequence[str]) -> tuple[dict[str, int], dict[str, int]]:
        """The index among `names` of each role and of each group key that is there."""
        held = [spelt(name) for name in names]
        listed = ", ".join(name[:40] for name in names[:30]) or "none"

        def find(wanted: Sequence[str], flag: str) -> int | None:
            found = [index for index, name in enumerate(held) if name in wanted]
            if len(found) > 1:
                both = " and ".join(repr(names[index]) for index in found)
                raise VlajaxError(f"the columns {both} could be the same thing. Remove one, or choose with {flag}.")
            return found[0] if found else None

        roles = {}
        for role in _OTHER_NAMES:
            found = (find(each, f"--{role.replace('_', '-')}-column") for each in self._candidates(role))
            if (index := next((each for each in found if each is not None), None)) is not None:
                roles[role] = index
        # A benchmark's own chat logs are in one language, and do not say which.
        is_log = "actions" in roles and held[roles["actions"]] in _LOGS
        for role in _OTHER_NAMES:
            if role not in roles and (
                role in self.named or not (role == "init_state" or (is_log and role == "language"))
            ):
                raise VlajaxError(
                    f"the column {self.named.get(role, role)!r} is missing. The columns there are: {listed}. "
                    f"Add it, or name the one that holds it with --{role.replace('_', '-')}-column."
                )
        keys = {key: index for key in self.group_keys if (index := find([key], "--group-by")) is not None}
        if self.group_by and (absent := [key for key in self.group_keys if key not in keys]):
            raise VlajaxError(f"the column {absent[0]!r} of --group-by is missing. The columns there are: {listed}.")
        return roles, keys


def _text(value: Any) -> str | None:
    """Makes 3, 3.0 and " 3" one label."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    text = " ".join(without_unprinted(unicodedata.normalize("NFKC", str(value))).split())
    if re.search("[\ud800-\udfff]", text):
        raise VlajaxError(f"{text!a} is not valid Unicode. Mend it.")
    return re.sub(r"^(-?\d+)[.,]00?$", r"\1", text) or None


def _temperature(value: Any) -> float | str | None:
    text = _text(value)
    return float(text.replace(",", ".")) if text and re.fullmatch(r"\d*[.,]?\d+([eE][-+]?\d\d?)?", text) else text


def language_label(text: str) -> str:
    """The code of a language, or the text itself if it names none."""
    return find_code(text.rstrip(".")) or text


def cleaner(role: str, *, required: bool) -> Callable[[Any], Hashable]:
    """Gives a column's values their one spelling."""

    def clean(value: Any) -> Hashable:
        text = _text(value)
        if text is None and required:
            raise VlajaxError(f"its {role} is blank. Fill it in, or remove the row.")
        if text and role in ("task", "replicate") and _NO_VALUE.fullmatch(text):
            raise VlajaxError(f"its {role} is {text}, which stands for a missing value. Fill it in, or remove the row.")
        if text and role == "language":
            return language_label(text)
        return str(int(text)) if text and role == "replicate" and text.isdecimal() else text

    return _temperature if role == "temperature" else clean
