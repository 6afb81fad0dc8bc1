"""What a suite's name tells a policy about the LIBERO tasks that it holds."""

import re

from vlajax.languages.bundled import ALL_SUITES

_PREFIX = "libero:"


def is_libero_reference(suite: str) -> bool:
    """Whether the name is `libero:` and a name or a folder, which may hold any LIBERO scene."""
    return suite.startswith(_PREFIX)


def stock_suite_of(suite: str) -> str | None:
    """The stock LIBERO suite that a suite is, or is named after.

    >>> [stock_suite_of(name) for name in ("libero_goal_lan", "libero:libero_10", "libero_100", "libero:mine")]
    ['libero_goal', 'libero_10', None, None]
    """
    name = re.sub(r"\[[^\[\]]*\]$", "", suite.removeprefix(_PREFIX)).rstrip("/").rpartition("/")[2]
    stock = (known for known in ALL_SUITES if known.startswith("libero_"))
    return next((known for known in stock if f"{name}_".startswith(f"{known}_")), None)
