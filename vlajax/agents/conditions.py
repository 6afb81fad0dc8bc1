"""The conditions of a study: what each tells the model, and what it takes to comply."""

import math
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from vlajax.agents.parser import Parsed
from vlajax.agents.reasoning import is_in_language
from vlajax.errors import VlajaxError, log

TRANSLATE = "Translate"
BASELINE, NO_TRANSLATE, TRANSLATE_FIRST = "baseline", "no-translate", "translate-first"
TASK_LANGUAGE, TWO_EXAMPLES, NO_EXAMPLES = "task-language", "two-examples", "no-examples"
LADDER = (0.0, 0.3, 0.5, 0.7, 1.0)
_SHORT, _LONG = 2, 5


class Condition(NamedTuple):
    """A sentence that is added to the prompt, and a check of a reply in a language, or None for nothing to obey."""

    rule: str = ""
    complies: Callable[[Parsed, str], bool | None] | None = None


def translates(actions: Iterable[str]) -> bool:
    """Whether Translate is among some tools, however a user spells it."""
    return any(action.casefold() == TRANSLATE.casefold() for action in actions)


CONDITIONS = {
    BASELINE: Condition(),
    # It has no rule: the tool is not offered, and to forbid it would be to mention it.
    NO_TRANSLATE: Condition("", lambda parsed, _: not translates(parsed.actions)),
    TRANSLATE_FIRST: Condition(
        f"Your first action must be {TRANSLATE}.", lambda parsed, _: translates(parsed.actions[:1])
    ),
    TASK_LANGUAGE: Condition(
        "Reason in the task's language: write every thought in {language}. Keep the labels and the tools' names.",
        lambda parsed, language: is_in_language(parsed.reasoning, language),
    ),
    "shorter": Condition(f"Use at most {_SHORT} actions.", lambda parsed, _: len(parsed.steps) <= _SHORT),
    "longer": Condition(f"Use at least {_LONG} actions.", lambda parsed, _: len(parsed.steps) >= _LONG),
    TWO_EXAMPLES: Condition(),
    NO_EXAMPLES: Condition(),
}


class Arm(NamedTuple):
    """A condition at a temperature."""

    condition: str
    temperature: float

    def order(self) -> tuple[int, float]:
        """The baselines first."""
        return list(CONDITIONS).index(self.condition), self.temperature


def _names(given: str | Iterable[str | float]) -> list[str]:
    parts = given.split(",") if isinstance(given, str) else map(str, given)
    return [re.sub(r"[\s_]+", "-", each.strip().lower()) for each in parts if each.strip()]


def _temperatures(given: str | float | Iterable[float]) -> set[float]:
    found: set[float] = set()
    for text in _names(given if isinstance(given, Iterable) else [given]) or [""]:
        try:
            values = LADDER if text == "ladder" else (float(text) + 0.0,)
        except ValueError:
            values = (math.nan,)
        if not all(0 <= value <= 2 for value in values):
            raise VlajaxError(f"{text!r} is not a temperature. Give numbers from 0 to 2, such as 0,0.7, or ladder.")
        found.update(values)
    return found


def parse_arms(
    conditions: str | Iterable[str], temperatures: str | float | Iterable[float], *, examples: int, can_translate: bool
) -> list[Arm]:
    """Each condition at each temperature. The baseline is always there, since every effect is paired with it."""
    names, same_as_baseline = set(_names(conditions)), TWO_EXAMPLES if examples else NO_EXAMPLES
    if unknown := names - {*CONDITIONS, "ladder", "all"}:
        raise VlajaxError(f"{min(unknown)!r} is not a condition. Choose from all, ladder, {', '.join(CONDITIONS)}.")
    impossible = set() if can_translate else {NO_TRANSLATE, TRANSLATE_FIRST}
    if names & impossible:
        raise VlajaxError(f"{min(names & impossible)} needs a tool called {TRANSLATE}. Add one to your --tools.")
    if same_as_baseline in names:
        log.info("The baseline has %d examples, so it is also the condition %s.", examples, same_as_baseline)
    if "all" in names:
        names |= {"ladder", *CONDITIONS} - impossible
    chosen, heats = (names & set(CONDITIONS) | {BASELINE}) - {same_as_baseline}, _temperatures(temperatures)
    arms = {Arm(name, temperature) for name in chosen for temperature in heats}
    return sorted(arms | {Arm(BASELINE, each) for each in LADDER if "ladder" in names}, key=Arm.order)
