"""Errors and warnings that are written for the user."""

import logging
from collections.abc import Sequence

log = logging.getLogger("vlajax")

_MOST_LISTED = 20


class VlajaxError(ValueError):
    """A problem that the user can fix. Its message says where and how, and commands print it with no traceback."""


def bullets(problems: Sequence[str]) -> str:
    """Lists problems one a line, and counts those that would fill the screen."""
    lines = [f"  - {problem}" for problem in problems[:_MOST_LISTED]]
    if len(problems) > _MOST_LISTED:
        lines.append(f"  - and {len(problems) - _MOST_LISTED} more")
    return "\n".join(lines)


def cause_of(error: BaseException) -> str:
    """Another library's error in one line, to quote in a message."""
    first_line = str(error).strip().partition("\n")[0][:200]
    return f"{type(error).__name__}: {first_line}" if first_line else type(error).__name__


def require_count(name: str, value: object, *, least: int = 1, most: int | None = None) -> None:
    """Refuses a value that is not a whole number in the given range."""
    whole = hasattr(value, "__index__") and not isinstance(value, bool)
    if not whole or value < least or (most is not None and value > most):  # type: ignore[operator]
        allowed = f"of at least {least}" if most is None else f"from {least} to {most:,}"
        raise VlajaxError(f"{name} must be a whole number {allowed}, not {value!r}.")
