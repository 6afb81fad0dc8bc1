"""Which of a file's columns hold what, and the one spelling that each label is given."""

import dataclasses
import math
import re
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.io.tables import column_key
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
        taken = {column_key(name) for name in self.named.values()}
        default = tuple(key for key in GROUP_KEYS if key not in taken)
        return default if self.group_by is None else tuple(dict.fromkeys(map(column_key, self.group_by)))

    def _candidates(self, role: str) -> list[tuple[str, ...]]:
        return [(column_key(self.named[role]),)] if role in self.named else [(role,), _OTHER_NAMES[role]]

    def recognise(self, names: Sequence[str]) -> int:
        """Counts the roles, such as task and language, that some column names fill."""
        keys = set(map(column_key, names))
        return sum(any(keys.intersection(spellings) for spellings in self._candidates(role)) for role in _OTHER_NAMES)

    def locate(self, names: Sequence[str]) -> tuple[dict[str, int], dict[str, int]]:
        """Returns the index among `names` of each role and of each group key that is there."""
        name_keys = [column_key(name) for name in names]
        listed = ", ".join(name[:40] for name in names[:30]) or "none"

        def find(wanted: Sequence[str], flag: str) -> int | None:
            matches = [index for index, name in enumerate(name_keys) if name in wanted]
            if len(matches) > 1:
                both = " and ".join(repr(names[index]) for index in matches)
                raise VlajaxError(f"the columns {both} could be the same thing. Remove one, or choose with {flag}.")
            return matches[0] if matches else None

        roles = {}
        for role in _OTHER_NAMES:
            indices = (find(spellings, f"--{role.replace('_', '-')}-column") for spellings in self._candidates(role))
            if (index := next((index for index in indices if index is not None), None)) is not None:
                roles[role] = index
        # A benchmark's own chat logs are in one language, and do not say which.
        is_log = "actions" in roles and name_keys[roles["actions"]] in _LOGS
        for role in _OTHER_NAMES:
            is_optional = role == "init_state" or (is_log and role == "language")
            if role not in roles and (role in self.named or not is_optional):
                raise VlajaxError(
                    f"the column {self.named.get(role, role)!r} is missing. The columns there are: {listed}. "
                    f"Add it, or name the one that holds it with --{role.replace('_', '-')}-column."
                )
        keys = {key: index for key in self.group_keys if (index := find([key], "--group-by")) is not None}
        if self.group_by and (absent := [key for key in self.group_keys if key not in keys]):
            raise VlajaxError(f"the column {absent[0]!r} of --group-by is missing. The columns there are: {listed}.")
        return roles, keys


def _text(value: Any) -> str | None:
    """Returns a label as text in which 3, 3.0 and " 3" are the same, or None for a missing one."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if type(value) is int:
        return str(value)
    if type(value) is str and value.isascii() and value.isalnum():
        return value
    text = " ".join(without_unprinted(unicodedata.normalize("NFKC", str(value))).split())
    if re.search("[\ud800-\udfff]", text):
        raise VlajaxError(f"{text!a} is not valid Unicode. Mend it.")
    return re.sub(r"^(-?\d+)[.,]00?$", r"\1", text) or None


def _temperature(value: Any) -> float | str | None:
    text = _text(value)
    return float(text.replace(",", ".")) if text and re.fullmatch(r"\d*[.,]?\d+([eE][-+]?\d\d?)?", text) else text


def language_label(text: str) -> str:
    """Returns the code of the language that a text names, or the text itself if it names none."""
    return find_code(text.rstrip(".")) or text


def cleaner(role: str, *, required: bool) -> Callable[[Any], Hashable]:
    """Returns the function that checks a value of this role's column, and gives it its one spelling."""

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
