"""Reads the fields of a JSON object that LeRobot wrote, so that none is misread or passed over in silence."""

import math
import re
from collections.abc import Collection
from typing import Any

from vlajax.errors import VlajaxError, log, require_count


class Fields:
    """An object's fields, with the words by which an error names their place and its cure."""

    def __init__(self, values: Any, place: str, shown: str) -> None:
        if not isinstance(values, dict):
            raise VlajaxError(f"{place} must be a JSON object, not {values!r:.80}. Correct it, or save it again.")
        self.values: dict[str, Any] = values
        self.place, self._shown = place, shown

    def wrong(self, name: str, wanted: str) -> VlajaxError:
        """The error for a field that LeRobot would not have written."""
        value = f"not {self.values[name]!r:.80}" if name in self.values else "and it is missing"
        return VlajaxError(f"{self.place}: {name} must be {wanted}, {value}. Correct it, or save the policy again.")

    def uncovered(self, what: str) -> VlajaxError:
        """The error for something that LeRobot can run and the converted policy cannot."""
        return VlajaxError(
            f"{self.place}: {what}, which conversion does not cover.\n"
            f"In LeRobot's environment, lerobot:{self._shown} runs the policy as it is, with its actions only."
        )

    def count(self, name: str, default: int, least: int = 1) -> int:
        """A whole number."""
        require_count(f"{self.place}: {name}", value := self.values.get(name, default), least=least)
        return value

    def number(self, name: str, default: float) -> float:
        """A finite number that is not negative."""
        value = self.values.get(name, default)
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
            raise self.wrong(name, "a number of at least 0")
        return float(value)

    def is_on(self, name: str, *, default: bool = False) -> bool:
        """A switch."""
        if not isinstance(value := self.values.get(name, default), bool | None):
            raise self.wrong(name, "true or false")
        return bool(value)

    def inner(self, name: str) -> "Fields":
        """An object within this one, which is empty if it is left out or null."""
        value = self.values.get(name)
        return Fields({} if value is None else value, f"{self.place}, {name}", self._shown)

    def check_unknown(self, known: Collection[str]) -> None:
        """Refuses an unknown switch that is on, and warns of any other unknown field that has a value."""
        unknown = {name: value for name, value in self.values.items() if name not in known and value}
        for name, value in unknown.items():
            is_enabled = isinstance(value, dict) and value.get("enabled")
            if value is True or is_enabled or re.match("use_|enable", name):
                raise self.uncovered(f"it switches on {name}")
        if unknown:
            log.warning(
                "%s has settings that vlajax does not know, and the converted policy acts as if they were absent: %s.",
                self.place,
                ", ".join(f"{name}={value!r:.80}" for name, value in unknown.items()),
            )
