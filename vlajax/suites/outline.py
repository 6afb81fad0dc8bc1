"""A suite's name and tasks, for the callers that run none of its episodes and so need not wait for JAX."""

from vlajax.languages import bundled
from vlajax.languages.layouts import suite_name
from vlajax.suites.base import Suite
from vlajax.suites.registry import load_suite


class _TabletopOutline(Suite):
    name = "tabletop"

    def __init__(self) -> None:
        self.tasks = bundled.tasks(self.name)


def outline_of(suite: Suite | str) -> Suite:
    """Does what `load_suite` does, but gives the tabletop without its simulator, which is written in JAX."""
    is_tabletop = isinstance(suite, str) and suite_name(suite) == _TabletopOutline.name
    return _TabletopOutline() if is_tabletop else load_suite(suite)
